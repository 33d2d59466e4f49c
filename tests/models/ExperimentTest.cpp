#include "app/io/Presets.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class ExperimentTest : public QObject {
    Q_OBJECT

    static void setMass(Lab& lab, double mass)
    {
        Setup setup = lab.run()->apparatus()->setup;
        setup.mass = mass;
        lab.run()->edit(setup);
    }

private slots:
    void restartKeepsTheSetUpAndResetDoesNot()
    {
        QuietLab lab;
        lab.playFor(1);
        setMass(lab, 4);
        lab.view()->showLayer("strobe", true);
        lab.playback()->play();
        lab.experiment()->restart();
        QVERIFY(!lab.playback()->playing());
        QCOMPARE(lab.run()->endTime(), 0.0);
        QCOMPARE(lab.now().state, (State{{2, 0}, {}, 0}));
        QCOMPARE(lab.run()->apparatus()->setup.mass, 4.0);
        QVERIFY(lab.view()->layers().contains("strobe"));
        lab.experiment()->reset();
        QVERIFY(lab.experiment()->scenario() == loadPreset("release"));
    }

    void anEditInThePastContinuesFromThere()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        lab.playback()->runTo(5);
        lab.playback()->seek(2);
        setMass(lab, 4);
        QCOMPARE(lab.run()->endTime(), 2.0);
        lab.playFor(1);
        // From there it is a bounce at 5 rad/s about −2.392 m.
        const double rate = std::sqrt(10.0);
        const double offset = -2.98 + 0.98 * std::cos(2 * rate) + 2.392;
        const double speed = -0.98 * rate * std::sin(2 * rate);
        VERIFY_NEAR(lab.now().state.position.y, -2.392 + offset * std::cos(5) + speed / 5 * std::sin(5),
                    1e-9);
    }

    void comparedRunsShareAClockAndSayWhatDiffers()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        Experiment& experiment = *lab.experiment();
        experiment.pin();
        VERIFY_CONTAINS(experiment.difference(), "Change one thing");
        QCOMPARE(lab.view()->charts().at(1), "distance");
        setMass(lab, 4);
        QCOMPARE(asRead(experiment.difference()).simplified(), "A: m = 10 kg B: m = 4 kg");
        lab.playFor(2);
        lab.playback()->seek(1);
        VERIFY_NEAR(experiment.runs().at(0)->apparatus()->moment.state.position.y,
                    -2.98 + 0.98 * std::cos(std::sqrt(10.0)), 1e-9);
        VERIFY_NEAR(lab.now().state.position.y, -2.392 + 0.392 * std::cos(5), 1e-9);
        experiment.unpin();
        QVERIFY(!experiment.comparing());
        QVERIFY(!lab.view()->charts().contains("distance"));
        QCOMPARE(lab.run()->time(), 1.0);
    }

    void comparedRunsShareTheirZeroHeight()
    {
        QuietLab lab;
        lab.experiment()->pin();
        lab.run()->setZeroHeight(-1);
        for (const RunModel* run : lab.experiment()->runs())
            VERIFY_NEAR(run->instant().energy.gravitational, 98, 1e-12);
    }

    void aComparedRunThatBlowsUpStopsBothAtOneTime()
    {
        QuietLab lab;
        lab.openSetup({.stiffness = 1e5, .solver = Solver::Euler, .timeStep = 0.1});
        lab.experiment()->pin();
        lab.run()->setSolver(static_cast<int>(Solver::Accurate));
        lab.playFor(60);
        VERIFY_CONTAINS(lab.notice()->text(), "Euler solver blew up");
        VERIFY_NEAR(lab.run()->time(), lab.experiment()->runs().at(0)->time(), 1e-9);
    }

    void anUnknownIdIsANoticeAndChangesNothing()
    {
        QuietLab lab;
        lab.playFor(1);
        lab.openPreset("nonesuch");
        VERIFY_CONTAINS(lab.notice()->text(), "nonesuch");
        lab.openLesson("neither");
        VERIFY_CONTAINS(lab.notice()->text(), "neither");
        QCOMPARE(lab.run()->clock(), "1.000");
    }
};

const bool experimentTestAdded = addToSuite<ExperimentTest>();

} // namespace springlab

#include "ExperimentTest.moc"
