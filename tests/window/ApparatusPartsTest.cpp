#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/items/export/Worksheet.h"
#include "app/items/stage/Framing.h"
#include "app/models/analysis/TheoryModel.h"
#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/WindowRig.h"

namespace springlab {

/// The parts that two balls and a link can have.
class ApparatusPartsTest : public QObject {
    Q_OBJECT

    static void tap(WindowRig& rig, std::initializer_list<const char*> names)
    {
        for (const char* name : names)
            rig.click(name, Pointer::Finger);
    }

    static QPointF handle(const WindowRig& rig, Handle::Kind kind)
    {
        const StageItem& stage = rig.stage();
        for (const Handle& each :
             handlesOf(stage.scene().main, stage.camera(), stage.boundingRect(), stage.colours().unit)) {
            if (each.kind == kind)
                return stage.mapToScene(each.point);
        }
        return {};
    }

private slots:
    void aRoughSlopeIsTiltedByItsHandle()
    {
        WindowRig rig;
        rig.lab.openSetup({.fittings = {.rail = Rail{0, 0.2, 0.2}}});
        rig.lab.view()->showLayer("normal", true);
        rig.settle();
        const QPointF pivot = rig.onStage({});
        const QPointF from = handle(rig, Handle::RailAngle);
        const double reach = from.x() - pivot.x();
        rig.drag(from, from + reach * QPointF(0.6 - 1, -0.45), Pointer::Finger);
        QCOMPARE(rig.lab.run()->apparatus()->setup.fittings.rail.value_or(Rail()).angle, 37.0);
        const double angle = qDegreesToRadians(37.0);
        VERIFY_NEAR(rig.lab.now().length, 2, 1e-12); // the spring turns with it
        VERIFY_NEAR(norm(rig.lab.now().acceleration), 9.8 * (std::sin(angle) - 0.2 * std::cos(angle)), 1e-9);
        QVERIFY(!rig.lab.parts()->setting("x")); // a typed place would be off the rail

        tap(rig, {"analyse"});
        QCOMPARE(rig.lab.analysis()->axes(), static_cast<int>(AxesKind::Rail));
        tap(rig, {"analysisNext", "analysisNext"});
        VERIFY_CONTAINS(rig.allText(), "mg cos θ");
    }

    void theHandCannotMakeAForbiddenStart()
    {
        WindowRig rig;
        rig.lab.openSetup({.floor = -1.0});
        rig.settle();
        tap(rig, {"law", "law4", "more"});
        const QRectF stage = WindowRig::boxOf(rig.stage());
        for (const QPointF to : {stage.bottomRight(), stage.bottomLeft(), stage.topLeft()}) {
            rig.drag(rig.ball(), to, Pointer::Finger);
            QVERIFY(rig.lab.now().length < 2 + 1e-12 && !faultOf(rig.lab.run()->apparatus()->setup));
        }
        tap(rig, {"solver", "solver1"});
        VERIFY_CONTAINS(rig.lab.notice()->text(), "needs the accurate solver");
    }

    void theScissorsCutEveryRunAndShowBeforeBesideAfter()
    {
        WindowRig rig;
        rig.lab.openPreset("cut-thread");
        rig.settle();
        tap(rig, {"cut1"});
        const Scene scene = rig.stage().scene();
        QCOMPARE(scene.beforeCut.size(), 2U);
        VERIFY_NEAR(scene.beforeCut[0].apparatus->moment.tension, 12.5, 1e-9);
        VERIFY_NEAR(scene.ghosts.at(0).apparatus->moment.tension, 8, 1e-9);
        VERIFY_NEAR(scene.main.apparatus->moment.acceleration.x, -7.5, 1e-9);
        QCOMPARE(rig.text("title"), "Cutting the thread");
        const Scenario saved = parseScenario(scenarioBytes(rig.lab.experiment()->scenario()), "saved");
        VERIFY_NEAR(runsOf(saved, "saved")[0].at(1).tension, 8, 1e-9);
        tap(rig, {"stepForward"});
        QVERIFY(rig.stage().scene().beforeCut.empty());
        tap(rig, {"restart"});
        for (const RunModel* run : rig.lab.experiment()->runs())
            QVERIFY(hasTie(run->apparatus()->setup, Tie::Thread));
    }

    void aComparedStringsCurveIsItsTension()
    {
        WindowRig rig;
        rig.lab.openPreset("cut-thread");
        const Plot& plot = rig.plot(0).plot();
        QCOMPARE(plot.series.at(1).name, "Spring force or tension");
        QStringList labels;
        for (const Curve& curve : plot.curves) {
            if (curve.series == 1)
                labels << curve.letter + curve.symbol;
        }
        labels.sort();
        QCOMPARE(labels, QStringList({"A$T$", "B$F_{s}$"}));
        QCOMPARE(plot.y.range.low, 0.0);
    }

    void theCutPanelsHaveRoomForTheApparatus()
    {
        WindowRig rig;
        rig.lab.openPreset("cut-thread");
        rig.settle();
        tap(rig, {"cut1"});
        const Scene scene = rig.stage().scene();
        // The apparatus is 1.5 m by 1 m, and an arrow takes a third of the height at most.
        QVERIFY(frameInstants(scene.beforeCut, scene.peaks, {0, 0, 300, 300}).metre > 100);
    }

    void eitherBallCanBeLookedAt()
    {
        WindowRig rig;
        rig.lab.openPreset("two-balls");
        rig.settle();
        tap(rig, {"jump", "next4"});
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.plot(0).entry(0)->value(), "1.000");
        QCOMPARE(rig.plot(0).entry(1)->value(), "1.000");
        QCOMPARE(rig.plot(1).entry(2)->value(), "3.000");
        rig.clickAt(rig.onStage(rig.lab.now().state.anchorPosition), Pointer::Finger);
        rig.lab.view()->showChart(1, "force-x");
        VERIFY_CONTAINS(rig.plot(1).title(), "ball 2");
        QCOMPARE(rig.plot(1).entry(1)->value(), "−12.00");
        VERIFY_NEAR(rig.lab.analysis()->body().motion.acceleration.x, -12, 1e-8);
        VERIFY_CONTAINS(rig.lab.spokenState(), "Spring force: 12.0 newtons, to the left.");
    }

    void theViewFollowsAnApparatusThatTravels()
    {
        for (const char* id : {"two-balls", "lift"}) {
            WindowRig rig;
            rig.lab.openPreset(id);
            rig.settle();
            const double metre = rig.stage().camera().metre;
            for (int second = 1; second <= 30; ++second) {
                rig.lab.playFor(1, 0.1);
                rig.settle();
                for (const Ball ball : bothBalls)
                    QVERIFY(WindowRig::boxOf(rig.stage())
                                .contains(rig.onStage(rig.lab.now().state.positionOf(ball))));
                VERIFY_NEAR(rig.stage().camera().metre / metre, 1, 0.01);
            }
        }
    }

    void everyToolWorksAndFitsForEveryExperiment()
    {
        WindowRig rig({1024, 768});
        for (const QString& id : presetIds()) {
            if (const Scenario scenario = loadPreset(id); isPlain(scenario.setup) && !scenario.world)
                continue;
            rig.lab.preferences()->useLanguage(id.size() % 2 == 0 ? "en" : "zh_CN");
            rig.lab.openPreset(id);
            rig.lab.playback()->runTo(rig.lab.run()->apparatus() ? 3.3 : 0.55);
            QStringList faults;
            for (const char* control :
                 {"page1", "page2", "page0", "more", "analyse", "solvePage1", "analysisNext", "analysisNext",
                  "analysisNext", "analysisNext", "solveClose"}) {
                rig.settle();
                rig.click(control);
                faults << layoutFaults(rig);
            }
            QVERIFY2(faults.isEmpty(), qPrintable(id + ": " + faults.value(0)));
            QVERIFY(Worksheet::pdf(rig.lab).size() > 10'000);
            if (!rig.lab.run()->apparatus())
                continue;
            for (const Comparison& row : compareWithTheory(*rig.lab.run()->history().apparatus(), 3.3)) {
                if (row.caveat == Caveat::None)
                    VERIFY_NEAR(row.measured.value_or(qQNaN()), row.theory.value_or(qQNaN()),
                                0.01 * std::abs(row.theory.value_or(0)) + 1e-9);
            }
        }
    }
};

const bool apparatusPartsTestAdded = addToSuite<ApparatusPartsTest>();

} // namespace springlab

#include "ApparatusPartsTest.moc"
