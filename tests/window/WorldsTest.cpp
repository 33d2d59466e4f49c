#include "tests/world/Worlds.h"
#include "app/io/Files.h"
#include "app/items/export/Picture.h"
#include "app/items/export/Worksheet.h"
#include "app/models/files/Documents.h"
#include "app/models/work/WorkTables.h"
#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/WindowRig.h"

#include <QTemporaryDir>

namespace springlab {

/// What the window does for two balls, it does for any body of any world.
class WorldsTest : public QObject {
    Q_OBJECT

    static void open(WindowRig& rig, const QString& name)
    {
        Documents(rig.lab).open(worlds::referencePath(name));
        rig.lab.playback()->seek(0);
        rig.settle();
    }

    static void open(WindowRig& rig, const Scenario& scenario)
    {
        rig.lab.open(scenario);
        rig.settle();
    }

    static void press(WindowRig& rig, std::initializer_list<const char*> names)
    {
        for (const char* name : names)
            rig.click(name, Pointer::Finger);
    }

    static Scenario atwood()
    {
        return worlds::typed("'bodies': [{'name': 'A', 'mass': 3, 'position': [-0.2, -2]}, {'name': 'B', "
                             "'mass': 2, 'position': [0.2, -2]}],"
                             "'links': [{'name': 'rope', 'law': 'string', 'from': 'A', 'to': 'B',"
                             "           'over': [{'at': [0, 0], 'radius': 0.2, 'turn': 'clockwise'}]}]");
    }

    /// 1 kg at 4 m/s on 3 kg, with μ = 0.3: both have 1 m/s after 1 s, and the heat is 6 J.
    static Scenario blockOnPlank()
    {
        return worlds::typed(
            "'bodies': [{'name': 'A', 'mass': 1, 'position': [-1.4, 0.1], 'velocity': [4, 0]},"
            "           {'name': 'B', 'mass': 3, 'position': [0, 0], 'length': 3,"
            "            'track': {'from': [-1.5, 0.1], 'pieces': [{'length': 3, 'friction': 0.3}]}}],"
            "'tracks': [FLOOR]");
    }

    static Instant::OfBody body(WindowRig& rig, int index) { return rig.lab.run()->instant().body(index); }

private slots:
    void everyReferenceWorldPlaysAsItIsSolved()
    {
        WindowRig rig({1024, 768});
        for (const QString& name : worlds::referenceNames()) {
            open(rig, name);
            rig.lab.playFor(0.5, 0.03);
            rig.settle();
            const Instant now = rig.lab.run()->instant();
            QVERIFY2(now.bodies ==
                         worlds::Watched(readScenario(worlds::referencePath(name))).at(now.time).bodies,
                     qPrintable(name));
            QCOMPARE(layoutFaults(rig).join(u'\n'), QString());
            for (int index = 0; index < std::ssize(now.bodies); ++index) {
                rig.lab.view()->setSubject(index);
                QVERIFY2(WindowRig::boxOf(rig.stage()).contains(rig.ball()), qPrintable(name));
                QCOMPARE(rig.lab.analysis()->body().motion.acceleration, now.bodies[index].acceleration);
                VERIFY_CONTAINS(rig.lab.spokenState(), "metres");
            }
        }
    }

    void aTapChoosesTheBodyThatIsAnalysed()
    {
        WindowRig rig;
        open(rig, atwood());
        rig.clickAt(rig.onStage(body(rig, 1).position), Pointer::Finger);
        QCOMPARE(rig.lab.experiment()->subject(), 1);
        QCOMPARE(body(rig, 1).position, (Vec2{0.2, -2}));
        press(rig, {"analyse", "solvePage1", "analysisNext"});
        VERIFY_CONTAINS(rig.allText(), "24");
        QCOMPARE(layoutFaults(rig), QStringList());
    }

    void aNumberIsChangedComparedAndUndone()
    {
        WindowRig rig;
        open(rig, atwood());
        const Scenario opened = rig.lab.experiment()->scenario();
        press(rig, {"compare"});
        rig.enter("mass.AField", "8");
        VERIFY_NEAR(body(rig, 0).acceleration.y, -6, 1e-12);
        QCOMPARE(rig.lab.experiment()->runs().size(), 2U);
        VERIFY_CONTAINS(rig.allText(), "Ⅱ");
        press(rig, {"undo", "undo"});
        QVERIFY(rig.lab.experiment()->scenario().world == opened.world);
    }

    void aTypedVelocityJerksTheOtherBodyAlong()
    {
        WindowRig rig;
        open(rig, atwood());
        press(rig, {"build"});
        rig.clickAt(rig.onStage(body(rig, 1).position), Pointer::Finger);
        rig.enter("card-speed.B", "1");
        QCOMPARE(rig.text("card-speed.B"), "1");
        VERIFY_NEAR(body(rig, 0).velocity.y, 2.0 / (2 + 3), 1e-12);
    }

    void aFloorDoesNoWorkAndTheLandingHasItsOwnRow()
    {
        QuietLab lab;
        lab.open(
            worlds::typed("'bodies': [{'name': 'A', 'mass': 2, 'position': [0, 0.8]}], 'tracks': [FLOOR]"));
        lab.playFor(1);
        History run = lab.run()->history();
        const Interval interval{run.at(0), run.at(1), Bookkeeper().between(run, 0, 1).value()};
        QStringList rows;
        for (const WorkRow& row : WorkTables(interval, {lab.run()->castOf(0)}).work().rows)
            rows << row.name + u' ' + row.figures.first();
        QCOMPARE(rows, QStringList({"Gravity 16.00", "Normal force 0.00", "Impacts −16.00", "Total work 0.00",
                                    "Kinetic energy 0.00"}));
    }

    void theHandKeepsABlockOnItsPlank()
    {
        WindowRig rig;
        open(rig, blockOnPlank());
        rig.drag(rig.ball(), rig.onStage({-0.5, -0.6}), Pointer::Finger);
        VERIFY_NEAR(body(rig, 0).position.x, -0.5, 0.1);
        VERIFY_NEAR(body(rig, 0).position.y, 0.1, 1e-9);
    }

    void theScissorsLetBothFallAndRestartTiesTheRope()
    {
        WindowRig rig;
        open(rig, atwood());
        rig.lab.playFor(0.3);
        rig.settle();
        press(rig, {"cut0", "stepForward"});
        QCOMPARE(body(rig, 1).acceleration, (Vec2{0, -10}));
        press(rig, {"restart"});
        VERIFY_NEAR(rig.lab.run()->instant().links.at(0).tension, 24, 1e-12);
    }

    void goToFindsTheCommonVelocityAndTheTableHasItsHeat()
    {
        WindowRig rig;
        open(rig, blockOnPlank());
        press(rig, {"jump", "next4"});
        rig.key(Qt::Key_Escape);
        VERIFY_NEAR(rig.lab.run()->time(), 1, 1e-8);
        VERIFY_NEAR(rig.lab.run()->instant().energy.heat, 6, 1e-7);
        press(rig, {"analyse", "solvePage2"});
        VERIFY_CONTAINS(rig.allText(), "−7.50"); // friction's work on A: ½(1² − 4²) J
        QCOMPARE(layoutFaults(rig), QStringList());
    }

    void anEditedWorldIsRescuedAndExported()
    {
        const QTemporaryDir home;
        Scenario left;
        {
            WindowRig rig({1280, 720}, "en", home.filePath("springlab.ini"));
            open(rig, blockOnPlank());
            rig.lab.playFor(0.5);
            rig.enter("mass.AField", "2");
            left = rig.lab.experiment()->scenario();
            Documents(rig.lab).saveCsv(home.filePath("run.csv"), QLocale::c());
            VERIFY_CONTAINS(readFile(home.filePath("run.csv"), 1'000'000), "A.friction.B (N)");
            QVERIFY(Picture::ofStage(rig.lab, rig.stage().colours()).svg().contains(">B</text>"));
            QVERIFY(Worksheet::pdf("Plank", rig.lab.run()->snapshot(), 1).startsWith("%PDF"));
        }
        QuietLab next("en", home.filePath("springlab.ini"));
        next.openUnsaved(0);
        QVERIFY(left.hasEdits() && next.experiment()->scenario().world == left.world);
    }
};

const bool worldsTestAdded = addToSuite<WorldsTest>();

} // namespace springlab

#include "WorldsTest.moc"
