#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace springlab {

class PlaybackTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;

private slots:
    void opensPausedWithTheTimerStopped()
    {
        QuietLab lab;
        QVERIFY(!lab.clock().isActive());
        QCOMPARE(lab.run()->clock(), "0.000");
        lab.playback()->toggle();
        QVERIFY(lab.clock().isActive());
        lab.playback()->toggle();
        QVERIFY(!lab.clock().isActive());
    }

    void theTimerMovesTheRunAndNeverAheadOfTheWallClock()
    {
        QuietLab lab;
        lab.clock().blockSignals(false);
        QElapsedTimer wall;
        wall.start();
        lab.playback()->play();
        QTRY_VERIFY_WITH_TIMEOUT(lab.run()->time() > 0.05, 120'000);
        QVERIFY(lab.run()->time() <= 1e-9 * static_cast<double>(wall.nsecsElapsed()));
    }

    void speedScalesWallTime()
    {
        const std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
        for (int index = 0; index < std::ssize(speeds); ++index) {
            QuietLab lab;
            lab.playback()->setSpeedIndex(index);
            lab.playback()->play();
            for (int frame = 0; frame < 100; ++frame)
                lab.playback()->elapse(0.001); // at most a tick, which no lack of time cuts short
            VERIFY_NEAR(lab.run()->time(), 0.1 * speeds.at(index), 1e-12);
        }
    }

    void speedStopsAtItsEnds()
    {
        QuietLab lab;
        lab.playback()->setSpeed(100);
        lab.playback()->setSpeedIndex(lab.playback()->speedIndex() + 1);
        QCOMPARE(lab.playback()->speed(), 4.0);
        lab.playback()->setSpeed(0);
        lab.playback()->setSpeedIndex(lab.playback()->speedIndex() - 1);
        QCOMPARE(lab.playback()->speed(), 0.05);
    }

    void followsTheClosedFormAtAnyFrameRate()
    {
        for (const double frame : {1.0 / 144, 1.0 / 60, 0.2}) {
            QuietLab lab;
            lab.openSetup(dropSetup());
            lab.playFor(3.21, frame);
            VERIFY_NEAR(lab.now().state.position.y, -2.98 + 0.98 * std::cos(std::sqrt(10.0) * 3.21), 1e-9);
        }
    }

    void stepsLandOnRoundTimes()
    {
        QuietLab lab;
        lab.playback()->step(-1);
        QCOMPARE(lab.run()->clock(), "0.000");
        lab.playback()->runTo(0.123);
        lab.playback()->play();
        lab.playback()->step(1);
        QVERIFY(!lab.playback()->playing());
        QCOMPARE(lab.run()->clock(), "0.150");
        lab.playback()->step(-1);
        QCOMPARE(lab.run()->clock(), "0.100");
        lab.playback()->setSpeed(0.1);
        lab.playback()->step(1);
        QCOMPARE(lab.run()->clock(), "0.105");
    }

    void aFixedStepSolverStepsByItsOwnStep()
    {
        QuietLab lab;
        lab.openSetup({.drag = 0, .solver = Solver::SemiImplicitEuler, .timeStep = 0.1});
        lab.playback()->step(1);
        VERIFY_NEAR(lab.now().state.velocity.y, -0.98, 1e-12);
        VERIFY_NEAR(lab.now().state.position.y, -0.098, 1e-12);
        lab.playback()->step(1);
        lab.playback()->step(-1);
        QCOMPARE(lab.run()->clock(), "0.100");
    }

    void seekingStaysWithinTheRecord()
    {
        QuietLab lab;
        lab.playback()->runTo(2);
        lab.playback()->seek(-5);
        QCOMPARE(lab.run()->time(), 0.0);
        lab.playback()->seek(50);
        QCOMPARE(lab.run()->time(), 2.0);
    }

    void pausesExactlyAtAStopTime()
    {
        QuietLab lab;
        lab.playback()->setStopTime(0.777);
        lab.playFor(2);
        QCOMPARE(lab.run()->time(), 0.777);
        lab.playFor(1);
        VERIFY_NEAR(lab.run()->time(), 1.777, 1e-9);
    }

    void jumpsToLandmarks()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        const double rate = std::sqrt(10.0);
        lab.playback()->jump(Playback::Fastest, 1);
        VERIFY_NEAR(lab.run()->time(), pi / 2 / rate, 1e-7);
        VERIFY_NEAR(lab.now().state.velocity.y, -0.98 * rate, 1e-9);
        lab.playback()->jump(Playback::Lowest, 1);
        VERIFY_NEAR(lab.now().state.position.y, -3.96, 1e-9);
        QCOMPARE(lab.notice()->text(), "Lowest point, at 0.993 s");
        lab.playback()->jump(Playback::Lowest, 1);
        VERIFY_NEAR(lab.run()->time(), 3 * pi / rate, 1e-7);
        lab.playback()->jump(Playback::Highest, -1);
        VERIFY_NEAR(lab.run()->time(), 2 * pi / rate, 1e-7);

        // Twice the amplitude: the spring is at its natural length where the cosine is a half.
        lab.openSetup({.drag = 0, .position = {0, -2.98 + 1.96}});
        lab.playback()->jump(Playback::NaturalLength, 1);
        VERIFY_NEAR(lab.run()->time(), pi / 3 / rate, 1e-7);
    }

    void saysWhenThereIsNoSuchLandmark()
    {
        QuietLab lab;
        lab.openPreset("bounce"); // always stretched
        lab.playback()->jump(Playback::NaturalLength, 1);
        VERIFY_CONTAINS(lab.notice()->text(), "no such point in the next minute");
        QCOMPARE(lab.run()->endTime(), 0.0);
        lab.playback()->jump(Playback::Highest, -1);
        VERIFY_CONTAINS(lab.notice()->text(), "no such point in the last minute");
    }

    void aBlowUpPausesAndSaysWhyInTheLanguageOnShow()
    {
        QuietLab lab;
        lab.openSetup({.stiffness = 1e5, .solver = Solver::Euler, .timeStep = 0.1});
        lab.playback()->play();
        lab.pass(60);
        QVERIFY(!lab.playback()->playing());
        QVERIFY(lab.notice()->isProblem());
        QVERIFY(std::isfinite(lab.now().energy.total()));
        VERIFY_CONTAINS(lab.notice()->text(), "the Euler solver blew up, because a time step of 0.100 s");
        lab.preferences()->setLanguage("zh_CN");
        VERIFY_CONTAINS(lab.notice()->text(), "欧拉");
        lab.experiment()->restart();
        QCOMPARE(lab.notice()->text(), "");
    }
};

const bool playbackTestAdded = addToSuite<PlaybackTest>();

} // namespace springlab

#include "PlaybackTest.moc"
