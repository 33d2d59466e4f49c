#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

namespace springlab {

/// Faults that other simulations of this system have had.
class KnownFaultsTest : public QObject {
    Q_OBJECT

    static void showAllArrows(WindowRig& rig)
    {
        for (const char* layer : {"components", "velocity", "acceleration"})
            rig.lab.view()->showLayer(layer, true);
    }

    static bool labelsAreApart(WindowRig& rig)
    {
        rig.settle();
        const std::vector<QRectF>& boxes = rig.stage().labelBoxes();
        return !boxes.empty() && std::ranges::all_of(boxes, [&](const QRectF& box) {
            return rig.stage().boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5).contains(box) &&
                   std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }) ==
                       1;
        });
    }

private slots:
    void arrowsAreNotStaleAfterAnEditWhilePaused()
    {
        WindowRig rig;
        rig.lab.openSetup({.drag = 0, .position = {0, -2.5}});
        rig.lab.view()->setView({.show = {"acceleration"}});
        const auto arrowReaches = [&rig](double acceleration) {
            const QImage picture = rig.picture();
            const QPointF tip =
                rig.ball() - QPointF(0, 0.9 * acceleration * rig.stage().camera().acceleration);
            return showsColourAt(picture, rig.stage().colours().acceleration, tip);
        };
        QVERIFY(arrowReaches(-4.8)); // (50 − 98) N on 10 kg
        rig.enter("stiffnessField", "400");
        VERIFY_NEAR(rig.stage().scene().main.apparatus->moment.acceleration.y, 10.2, 1e-12);
        QVERIFY(arrowReaches(10.2) && !arrowReaches(-4.8));
        VERIFY_CONTAINS(rig.allText(), "102.0"); // the net force, in the legend
    }

    void steppingAndPlayingGiveTheSameMotion()
    {
        WindowRig rig;
        for (const Solver solver : {Solver::Accurate, Solver::Verlet}) {
            rig.lab.openSetup({.solver = solver, .timeStep = 0.05});
            for (int count = 0; count < 10; ++count)
                rig.click("stepForward");
            const Moment stepped = rig.lab.now();
            QCOMPARE(stepped.time, 0.5);
            rig.click("restart");
            rig.lab.playFor(0.7, 0.0171);
            rig.lab.playback()->seek(0.5);
            QCOMPARE(rig.lab.now().state, stepped.state);
        }
    }

    void slowMotionDoesNotChangeTheResult()
    {
        WindowRig rig;
        std::vector<State> states;
        for (const char* speed : {"speed0", "speed6"}) {
            rig.click("restart");
            rig.click("speed");
            rig.click(speed);
            rig.lab.playFor(1.1);
            rig.lab.playback()->seek(1);
            states.push_back(rig.lab.now().state);
        }
        QCOMPARE(rig.lab.playback()->speed(), 4.0);
        QCOMPARE(states[0], states[1]);
    }

    void resetDuringADragLetsGoOfTheBall()
    {
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            WindowRig rig;
            rig.press(rig.ball(), pointer);
            rig.moveTo(rig.onStage({-1, -1}));
            QVERIFY(rig.lab.run()->isHeld());
            rig.key(Qt::Key_R, Qt::ShiftModifier);
            rig.moveTo(rig.onStage({-1, -3}));
            QVERIFY(!rig.lab.run()->isHeld());
            rig.release();
            QCOMPARE(rig.lab.now().state.position, (Vec2{2, 0}));
            rig.lab.playFor(0.1);
            VERIFY_NEAR(rig.lab.now().state.position.y, -0.049, 1e-4);
        }
    }

    void energyIsRightAfterReset()
    {
        WindowRig rig;
        const QString opening = rig.allText();
        rig.lab.playFor(2);
        rig.enter("massField", "3");
        rig.drag(rig.ball(), rig.onStage({-1, -1}));
        rig.lab.playFor(1);
        rig.click("reset");
        QCOMPARE(rig.lab.now().energy.total(), 539.0); // 98 N, 5.5 m above the zero height
        QCOMPARE(rig.lab.now().energy.heat, 0.0);
        QCOMPARE(rig.lab.now().outsideWork, 0.0);
        QCOMPARE(rig.plot(0).entry(5)->value(), "539.0");
        QCOMPARE(rig.allText(), opening);
    }

    void heatDoesNotChangeWithZeroDrag()
    {
        WindowRig rig;
        rig.lab.playFor(2);
        rig.enter("dragField", "0");
        const double heat = rig.lab.now().energy.heat;
        QVERIFY(heat > 0);
        for (const Solver solver : {Solver::Accurate, Solver::Euler}) { // whose error must not pass for heat
            rig.lab.run()->setSolver(static_cast<int>(solver));
            rig.enter("massField", solver == Solver::Euler ? "7" : "5");
            rig.lab.playFor(2);
            QCOMPARE(rig.lab.now().energy.heat, heat);
        }
    }

    void labelsDoNotOverlapWhenForcesLineUpOrReverse()
    {
        WindowRig rig({1024, 768});
        for (const Setup& setup : {Setup{.drag = 2, .position = {0, -1.2}}, Setup{}}) {
            rig.lab.openSetup(setup);
            showAllArrows(rig);
            for (int instant = 0; instant <= 20; ++instant) {
                rig.lab.playback()->runTo(0.1 * instant);
                QVERIFY2(labelsAreApart(rig), qPrintable(rig.text("clock")));
            }
            for (int step = 0; step < analysisSteps; ++step) {
                rig.key(Qt::Key_PageDown);
                QVERIFY2(labelsAreApart(rig), qPrintable(QString::number(step)));
            }
        }
    }

    void aLanguageSwitchPushesNothingOffTheScreen()
    {
        WindowRig rig({1024, 768}, "zh_CN");
        for (const char* control : {"language0", "analyse", "language1", "language0"}) {
            rig.click(control);
            QCOMPARE(layoutFaults(rig).join(u'\n'), "");
            QCOMPARE(rig.window().size(), QSize(1024, 768));
        }
    }

    void noCurveIsLostOnWhite()
    {
        WindowRig rig;
        const Palette ink = rig.stage().colours();
        QCOMPARE(ink.surface, QColor(Qt::white));
        for (const std::string_view id : chartIds) {
            for (const Series& series : Charts::spec(QString::fromStdString(std::string(id))).series)
                QVERIFY2(contrastRatio(ink.line(series.hue), ink.surface) >= 3, qPrintable(series.name));
        }
    }

    void arrowsAreNotToldApartByColourAlone()
    {
        WindowRig rig;
        rig.lab.playback()->runTo(0.8);
        rig.lab.view()->setView({.show = {}});
        rig.click("page1");
        rig.click("coverValues"); // even then
        QSet<QString> symbols;
        for (const Vector::Kind vector : {Vector::Gravity, Vector::Spring, Vector::Drag, Vector::Net,
                                          Vector::Velocity, Vector::Acceleration}) {
            const std::size_t labels = rig.stage().labelBoxes().size();
            rig.click("show-" + layerOf(vector));
            QCOMPARE(rig.stage().labelBoxes().size(), labels + 1);
            symbols << Names::symbol(vector);
        }
        QCOMPARE(symbols.size(), 6);
    }

    void aVeryShortOrStiffSpringDoesNotFlyOff()
    {
        WindowRig rig;
        for (const auto& [stiffness, length] : {std::pair{"100000", "2"}, {"100000", "0.01"}, {"100", "0"}}) {
            rig.click("reset");
            rig.enter("stiffnessField", stiffness);
            rig.enter("restLengthField", length);
            rig.enter("massField", "0.01");
            // With the energy of its start, ½kΔ² ≤ mg(L₀ + Δ).
            const double sag = 0.098 / QString(stiffness).toDouble();
            const double rest = QString(length).toDouble();
            for (int frame = 0; frame < 10; ++frame) {
                rig.lab.playFor(0.05);
                QVERIFY(rig.lab.now().length <= rest + sag + std::sqrt(sag * sag + 2 * sag * rest) + 1e-9);
            }
            rig.settle();
            QCOMPARE(rig.text("clock"), "0.500 s");
            QVERIFY(WindowRig::boxOf(rig.stage()).contains(rig.ball()));
        }
    }

    void theBallCanBeDroppedExactlyOnTheAnchor()
    {
        WindowRig rig;
        showAllArrows(rig);
        rig.settle();
        rig.drag(rig.ball(), rig.onStage({}));
        QCOMPARE(rig.lab.now().state.position, Vec2{});
        QCOMPARE(rig.lab.now().forces.net, (Vec2{0, -98}));
        for (int step = 0; step <= rig.lab.analysis()->stepsOfForm(); ++step) {
            rig.key(Qt::Key_PageDown);
            QVERIFY(!rig.allText().contains("nan", Qt::CaseInsensitive));
        }
        rig.enter("dragField", "0");
        rig.key(Qt::Key_L);
        VERIFY_NEAR(rig.lab.now().state.position.y, -2 * 2.98, 1e-6); // as far again beyond the equilibrium
    }

    void timeDoesNotJumpAfterTheMachineSleeps()
    {
        WindowRig rig;
        rig.click("start");
        rig.lab.pass(1);
        rig.lab.playback()->elapse(3600);
        QVERIFY(rig.lab.run()->time() > 1 && rig.lab.run()->time() < 1.02);
        rig.lab.playback()->elapse(0.001); // and there is no backlog
        QVERIFY(rig.lab.run()->time() < 1.02);
        QVERIFY(rig.lab.playback()->playing());
    }
};

const bool knownFaultsTestAdded = addToSuite<KnownFaultsTest>();

} // namespace springlab

#include "KnownFaultsTest.moc"
