#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/Teacher.h"
#include "tests/world/Worlds.h"

namespace springlab {

using world::Given;

/// Textbook problems, from New scene to the answer, with one finger and the paper's own numbers.
class QuickBuildTest : public QObject {
    Q_OBJECT

    static constexpr int reachesFirstLetter = Playback::Impact + 1;

    static void finish(Teacher& teacher)
    {
        qInfo("%d touches", teacher.touches);
        QVERIFY(teacher.touches <= 25);
        QCOMPARE(layoutFaults(teacher.rig), QStringList());
        const Scenario built = teacher.rig.lab.experiment()->scenario();
        QVERIFY(parseScenario(scenarioBytes(built), "saved").world == built.world);
        if (const QString folder = qEnvironmentVariable("SPRINGLAB_PICTURES"); !folder.isEmpty())
            teacher.rig.picture().save(folder + u'/' + QTest::currentTestFunction() + ".png");
    }

    /// 2 kg, 1 m above a spring of 100 N/m on a slope of 37° with μ = 0.25.
    static void buildSlope(Teacher& teacher)
    {
        teacher.tap({"tool-slope"});
        teacher.carry("spring", teacher.piece(0, 0).end(1));
        teacher.type("angle.slope.1", "37");
        teacher.type("gap.A.spring", "1");
        teacher.type("friction.slope.1", "0.25");
        teacher.type("mass.A", "2");
        teacher.type("stiffness.spring", "100");
    }

private slots:
    void aBlockAboveASpringOnARoughSlope()
    {
        Teacher teacher;
        teacher.tap({"newScene"});
        buildSlope(teacher);
        QCOMPARE(layoutFaults(teacher.rig), QStringList());
        teacher.goTo(Playback::Lowest);
        // mg (sin θ − μ cos θ)(1 + x) = ½kx²
        VERIFY_NEAR(teacher.live(Given::Strain), (8 + std::sqrt(64 + 1600.0)) / 100, 1e-8);
        QVERIFY(teacher.tag("strain.spring"));
        finish(teacher);
    }

    void aBlockOnAPlank()
    {
        Teacher teacher({1024, 768});
        teacher.tap({"newScene", "tool-plank", "tool-block", "tool-velocity"});
        teacher.type("speed.B", "4");
        teacher.type("mass.A", "3");
        teacher.type("length.A.1", "3");
        teacher.type("friction.A.1", "0.3");
        teacher.goTo(Playback::SameVelocity);
        VERIFY_NEAR(teacher.now().body(0).velocity.x, 4.0 / (1 + 3), 1e-8);
        VERIFY_NEAR(teacher.live(Given::Slip), 4 * 4 * 3 / (2 * 0.3 * 10 * (1 + 3)), 1e-8);
        finish(teacher);
    }

    void aLevelBelt()
    {
        Teacher teacher;
        teacher.tap({"newScene", "tool-belt", "tool-block", "tool-letter"});
        teacher.type("length.belt.1", "10");
        teacher.type("belt-speed.belt.1", "4");
        teacher.type("friction.belt.1", "0.2");
        teacher.goTo(reachesFirstLetter + 1);
        VERIFY_NEAR(teacher.now().time, 4 / 2.0 + (10 - 4) / 4.0, 1e-7);
        VERIFY_NEAR(teacher.live(Given::Slip), 4, 1e-7);
        finish(teacher);
    }

    void atwoodsMachine()
    {
        Teacher teacher({1920, 1080});
        teacher.tap({"newScene", "tool-pulley"});
        teacher.type("mass.A", "3");
        teacher.type("mass.B", "2");
        teacher.tap({"buildDone"});
        VERIFY_NEAR(teacher.now().links.at(0).tension, 2 * 3 * 2 * 10 / 5.0, 1e-9);
        QCOMPARE(teacher.now().body(1).acceleration.x, 0.0); // the strands are plumb
        finish(teacher);
    }

    void aCartAndAHangingWeight()
    {
        Teacher teacher;
        teacher.tap({"newScene", "tool-floor", "tool-block"});
        teacher.carry("pulley", teacher.placeOf(0) + Vec2{2, 0});
        teacher.type("mass.A", "4");
        teacher.type("friction.floor.1", "0.1");
        teacher.tap({"buildDone"});
        VERIFY_NEAR(teacher.now().body(0).acceleration.x, (10 - 0.1 * 40) / 5, 1e-9);
        VERIFY_NEAR(teacher.now().body(1).acceleration.x, 0, 1e-9);
        finish(teacher);
    }

    void theLoop()
    {
        Teacher teacher;
        teacher.tap({"newScene", "tool-floor", "tool-slope", "tool-loop", "tool-ball"});
        teacher.type("height.A", "1.2");
        teacher.type("radius.floor.3", "0.4");
        teacher.carry("letter", teacher.piece(0, 2).centre() + Vec2{0, 0.4});
        teacher.goTo(reachesFirstLetter);
        VERIFY_NEAR(norm(teacher.now().body(0).velocity), std::sqrt(2 * 10 * (1.2 - 0.8)), 1e-7);
        VERIFY_NEAR(teacher.now().netOn(0).y, -20, 1e-6);
        VERIFY_CONTAINS(teacher.rig.lab.notice()->text(), "2.83 m/s");
        finish(teacher);
    }

    void offATable()
    {
        Teacher teacher;
        teacher.tap({"newScene", "tool-floor", "tool-floor", "tool-ball", "tool-velocity"});
        teacher.type("speed.A", "3");
        teacher.type("rise.table.1", "1.25");
        teacher.watch();
        QVERIFY(!teacher.rig.lab.playback()->playing());
        VERIFY_NEAR(teacher.live(Given::Range), 3 * 0.5, 1e-7);
        finish(teacher);
    }

    void aCollisionThatSticks()
    {
        Teacher teacher;
        teacher.tap({"newScene", "tool-floor", "tool-block", "tool-velocity", "tool-block"});
        teacher.type("speed.A", "6");
        teacher.type("mass.B", "2");
        teacher.tapTag(Dimensions::idOf({build::Thing::Pair, 0, 1}));
        teacher.tap({"choice-meeting2"});
        teacher.goTo(Playback::Impact);
        VERIFY_NEAR(teacher.now().body(0).velocity.x, 6, 1e-9);
        teacher.goTo(Playback::Impact);
        VERIFY_NEAR(teacher.now().body(1).velocity.x, 2, 1e-9);
        // Its 18 J are not flattened by a zero height far below, or by the air.
        VERIFY_NEAR(teacher.now().energy.mechanical(), 6, 1e-9);
        VERIFY_NEAR(teacher.now().energy.heat, 12, 1e-9);
        QVERIFY(teacher.rig.lab.view()->timeSpan() <= 3 * teacher.now().time);
        finish(teacher);
    }

    void aPushAtAnAngleThatEnds()
    {
        Teacher teacher;
        teacher.tap({"newScene", "tool-floor", "tool-block", "tool-force"});
        teacher.type("mass.A", "5");
        teacher.type("force.A", "40");
        teacher.type("force-angle.A", "37");
        teacher.type("force-time.A", "2");
        teacher.type("friction.floor.1", "0.25");
        teacher.goTo(Playback::ComesToRest);
        const double speed = 2 * (32 - 0.25 * (50 - 24)) / 5;
        VERIFY_NEAR(teacher.now().time, 2 + speed / 2.5, 1e-7);
        finish(teacher);
    }

    void goingToAPointShowsHowTheBodyArrives()
    {
        Teacher teacher;
        teacher.rig.lab.open(worlds::typed("'bodies': [{'name': 'A', 'mass': 1, 'position': [-0.8, 2.05]}],"
                                           "'tracks': [{'name': 'table', 'from': [-0.8, 2.05], 'pieces': "
                                           "[{'radius': 0.8, 'turn': 90, 'angle': -90},"
                                           "            {'length': 1, 'friction': 0.25}]}, {'name': 'floor', "
                                           "'from': [-5, 0], 'pieces': [{'length': 900}]}],"
                                           "'figure': {'givens': [{'show': 'range', 'of': 'A'}]}"));
        teacher.goTo(Playback::Lowest);
        VERIFY_NEAR(teacher.now().netOn(0).y, 30 - 10, 1e-6);
        teacher.goTo(Playback::Impact);
        VERIFY_NEAR(norm(teacher.now().body(0).velocity), 6, 1e-6);
        VERIFY_NEAR(teacher.live(Given::Range), 0.5 * std::sqrt(11.0), 1e-6);
        teacher.goTo(Playback::Impact);
        VERIFY_NEAR(norm(teacher.now().body(0).velocity), std::sqrt(11.0), 1e-6);
        teacher.goTo(Playback::LeavesContact); // none is to come
        VERIFY_NEAR(teacher.placeOf(0).x, 1, 1e-6);
    }

    void aFloorAtTheFootOfASlopeIsLevelWithIt()
    {
        for (const double aside : {-4.0, 1.2}) {
            Teacher teacher;
            teacher.tap({"newScene", "tool-slope", "zoomOut", "zoomOut"});
            const Vec2 foot = teacher.piece(0, 0).end(1);
            teacher.carry("floor", foot + Vec2{aside, -0.1});
            QCOMPARE(teacher.world().tracks.size(), aside > 0 ? 1U : 2U);
            VERIFY_NEAR(build::stretchesOf(teacher.world()).back().end(1).y, foot.y, 1e-9);
        }
    }

    void theAnalysisHasTheAnswersLastFigure()
    {
        Teacher teacher;
        teacher.tap({"newScene", "choice-gravity1", "tool-slope"});
        teacher.carry("pulley", teacher.piece(0, 0).end(0));
        teacher.type("mass.A", "2");
        teacher.type("mass.B", "3");
        teacher.type("friction.slope.1", "0.2");
        teacher.tap({"analyse", "solvePage1"});
        teacher.rig.lab.view()->setSubject(0);
        for (int step = 0; step < 5; ++step)
            teacher.tap({"analysisNext"});
        VERIFY_CONTAINS(teacher.rig.allText(), "3.24"); // 9.8 (3 − 1 − 0.4 cos 30°) / 5 = 3.241
        QVERIFY(!teacher.rig.allText().contains("3.25"));
    }

    void itWorksInPresentAndInChinese()
    {
        Teacher teacher({1920, 1080}, "zh_CN");
        teacher.rig.window().setProperty("presenting", true);
        teacher.rig.settle();
        teacher.tap({"presenterMenu", "newScenePresenting", "tool-string", "choice-law1"});
        teacher.draw(teacher.placeOf(0), teacher.placeOf(0) + Vec2{-0.87, 0.48});
        QCOMPARE(layoutFaults(teacher.rig), QStringList());
        teacher.goTo(Playback::Lowest);
        VERIFY_NEAR(teacher.now().links.at(0).tension, 10 * (3 - 2 * 0.5), 1e-7); // it caught on 60°
        finish(teacher);
    }

    void aReadySceneNamesItsPartsInChinese()
    {
        Teacher teacher({1280, 720}, "zh_CN");
        for (const QString& id : presetIds()) {
            teacher.rig.lab.openPreset(id);
            teacher.rig.settle();
            const QRegularExpressionMatch english =
                QRegularExpression("spring|string|floor|track|table|belt|tube|left|right")
                    .match(teacher.rig.allText());
            QVERIFY2(!english.hasMatch(), qPrintable(id + ": " + english.captured()));
        }
    }

    void everyStepIsUndone()
    {
        Teacher teacher;
        const Scenario first = teacher.rig.lab.experiment()->scenario();
        teacher.tap({"newScene"});
        buildSlope(teacher);
        const world::World built = teacher.world();
        for (int step = 0; step < 8 && teacher.rig.lab.history()->property("canUndo").toBool(); ++step)
            teacher.tap({"undo"});
        QVERIFY(teacher.rig.lab.experiment()->scenario() == first && !teacher.rig.lab.builder()->active());
        while (teacher.rig.lab.history()->property("canRedo").toBool())
            teacher.tap({"redo"});
        QVERIFY(teacher.world() == built);
    }

    void aReadySceneTakesItsNumbersOnTheFigure()
    {
        Teacher teacher;
        teacher.rig.lab.openPreset("slope-to-floor");
        teacher.rig.settle();
        teacher.watch();
        teacher.type("height.P", "1.8");
        QCOMPARE(teacher.now().time, 0.0);
        teacher.type("angle.track.1", "53");
        VERIFY_NEAR(teacher.placeOf(0).x, -1.8 * 0.75, 1e-9); // it has kept its height
        teacher.watch();
        VERIFY_NEAR(teacher.live(Given::Travel), 1.8 / 0.4, 1e-7);
    }

    void twoBallsAreBuiltOnWithoutAChangeInTheirMotion()
    {
        Teacher teacher;
        teacher.tap({"buildOn", "buildDone"});
        QVERIFY(teacher.rig.lab.run()->apparatus() &&
                !teacher.rig.lab.history()->property("canUndo").toBool());
        teacher.rig.lab.playback()->runTo(1);
        const Vec2 place = teacher.placeOf(0);
        teacher.tap({"buildOn"});
        teacher.type("mass.A", "10");
        QVERIFY(!teacher.rig.lab.run()->apparatus());
        teacher.rig.lab.playback()->runTo(1);
        VERIFY_NEAR(norm(teacher.placeOf(0) - place), 0, 1e-8);
    }

    void aBareStageRefusesToStart()
    {
        Teacher teacher({800, 480});
        teacher.tap({"newScene"});
        QCOMPARE(layoutFaults(teacher.rig), QStringList());
        teacher.tap({"start"});
        VERIFY_CONTAINS(teacher.rig.lab.notice()->text(), "nothing to move");
        QVERIFY(!teacher.rig.lab.playback()->playing());
        teacher.rig.lab.work()->setActive(true);
        teacher.tap({"analyse"});
        QVERIFY(!teacher.rig.lab.work()->active() && !teacher.rig.lab.analysis()->active());
        QVERIFY(teacher.rig.lab.builder()->active());
    }
};

const bool quickBuildTestAdded = addToSuite<QuickBuildTest>();

} // namespace springlab

#include "QuickBuildTest.moc"
