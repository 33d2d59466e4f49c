#include "physics/Run.h"
#include "physics/Solvers.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

namespace springlab {

class RunTest : public QObject {
    Q_OBJECT

    static void addSolvers()
    {
        QTest::addColumn<Setup>("setup");
        for (const SolverInfo& solver : solvers())
            QTest::newRow(solver.id.data()) << Setup{.solver = solver.solver};
        QTest::newRow("several steps a tick") << Setup{.solver = Solver::Rk4, .timeStep = 0.001};
        QTest::newRow("cord") << Setup{.springLaw = SpringLaw::Cord, .position = {1, 1}};
    }

    static Run playedTo(double time, const Setup& setup = {})
    {
        Run run(setup);
        run.extendTo(time);
        return run;
    }

private slots:
    void everyWayOfPlayingGivesTheSameBits_data() { addSolvers(); }
    void everyWayOfPlayingGivesTheSameBits()
    {
        QFETCH(Setup, setup);
        const Run atOnce = playedTo(6, setup);
        Run byFrames(setup);
        for (int frame = 1; byFrames.endTime() < 6; ++frame)
            QVERIFY(byFrames.extendTo(byFrames.endTime() + 0.0007 * (frame % 37)));
        Run stepped(setup);
        while (stepped.endTime() < 6)
            QVERIFY(stepped.extendTo(stepped.endTime() + stepped.tickAt(0)));
        Run rewound = playedTo(5, setup);
        rewound.truncate(1.2345);
        QCOMPARE(rewound.endTime(), 1.2345);
        QVERIFY(rewound.extendTo(6));

        const auto samples = motions::sample(setup, 5.9, setup.solver == Solver::Accurate ? 0.013 : 0.05);
        QVERIFY(samples.size() > 100);
        for (const Moment& sample : samples) {
            for (const Run* run : std::array<const Run*, 4>{&atOnce, &byFrames, &stepped, &rewound})
                QVERIFY(run->at(sample.time).state == sample.state);
        }
    }

    void editIsBookedAsOutsideWork()
    {
        Run run = playedTo(3);
        const Moment before = run.at(1.001);
        const State earlier = run.at(0.5).state;
        Setup stiffer = run.setupAt(1.001);
        stiffer.stiffness = 300;
        run.edit(1.001, stiffer);
        QCOMPARE(run.endTime(), 1.001);
        QVERIFY(run.at(1.001).state == before.state);
        QVERIFY(run.extendTo(8));
        VERIFY_NEAR(run.at(8).outsideWork, 0.5 * 200 * before.extension * before.extension, 1e-10);
        VERIFY_NEAR(run.at(8).ledgerError, 0, 1e-9);
        QVERIFY(run.at(0.5).state == earlier);
        QCOMPARE(run.at(0.5).outsideWork, 0.0);
        QCOMPARE(run.setupAt(0.5).stiffness, 100.0);
        QCOMPARE(run.origin().stiffness, 100.0);
        QCOMPARE(run.undisturbedSince(5), 1.001);
        QVERIFY(run.followsEdit(run.indexAt(1.001)) && !run.followsEdit(run.indexAt(1.001) + 1));

        run.truncate(0.9); // forgets the edit
        QVERIFY(run.extendTo(3));
        QVERIFY(run.at(3).state == playedTo(3).at(3).state);
        QVERIFY(run.editTimes(0, 3).empty());
    }

    void editThatChangesNothingKeepsTheMotion_data() { addSolvers(); }
    void editThatChangesNothingKeepsTheMotion()
    {
        QFETCH(Setup, setup);
        Run run = playedTo(1.0123, setup);
        run.edit(1.0123, run.setupAt(1.0123));
        QVERIFY(run.extendTo(3));
        QCOMPARE(run.at(3).outsideWork, 0.0);
        VERIFY_NEAR(norm(run.at(3).state.position - playedTo(3, setup).at(3).state.position), 0, 1e-9);
    }

    void editAtTheStartIsANewStart()
    {
        Run run = playedTo(2);
        run.edit(0, motions::straightDrop());
        QVERIFY(run.origin() == motions::straightDrop());
        QCOMPARE(run.endTime(), 0.0);
        QCOMPARE(run.at(0).outsideWork, 0.0);
    }

    void editsWhilePausedReplaceEachOther()
    {
        Run run = playedTo(1);
        const Setup original = run.setupAt(1);
        Setup changed = original;
        for (changed.mass = 1; changed.mass < 50; ++changed.mass)
            run.edit(1, changed);
        run.edit(1, original);
        QCOMPARE(run.lastIndex(), 241);
        QCOMPARE(run.editTimes(0, 2), std::vector{1.0});
        VERIFY_NEAR(run.at(1).outsideWork, 0, 1e-10);
    }

    void aDragCountsAsOneEdit()
    {
        Run run{Setup{}};
        for (const double time : {1.0, 1.02, 1.04, 1.2, 3.0, 3.1}) {
            QVERIFY(run.extendTo(time));
            run.edit(time, run.setupAt(time));
        }
        QCOMPARE(run.editTimes(0, 4), (std::vector{1.0, 3.0}));
        QCOMPARE(run.editTimes(2, 4), std::vector{3.0});
    }

    void zeroHeightIsNoWork()
    {
        Run run = playedTo(2);
        const Moment before = run.at(1);
        Setup lowered = run.setupAt(2);
        lowered.zeroHeight = -5;
        run.edit(2, lowered);
        QCOMPARE(run.at(2).outsideWork, 0.0);
        run.setZeroHeight(-3);
        QVERIFY(run.at(1).state == before.state);
        VERIFY_NEAR(run.at(1).energy.gravitational, before.energy.gravitational + 98 * 3, 1e-11);
        QCOMPARE(run.at(2).outsideWork, 0.0);
        VERIFY_NEAR(run.at(2).ledgerError, 0, 1e-10);
    }

    void changeOfWeightIsMeasuredFromTheZeroHeight()
    {
        Run run = playedTo(1);
        Setup moon = run.setupAt(1);
        moon.gravity = 1.6;
        run.edit(1, moon);
        QVERIFY(run.extendTo(2));
        for (const double height : {0.0, -7.0, 4.0}) {
            run.setZeroHeight(height);
            VERIFY_NEAR(run.at(2).outsideWork, 10 * (1.6 - 9.8) * (moon.position.y - height), 1e-10);
            VERIFY_NEAR(run.at(2).ledgerError, 0, 1e-9);
        }
    }

    void heldBallStaysPut_data() { addSolvers(); }
    void heldBallStaysPut()
    {
        QFETCH(Setup, setup);
        Run run = playedTo(1, setup);
        const Moment before = run.at(1);
        setup.position = {0, 3};
        run.edit(1, setup, true);
        QVERIFY(run.extendTo(2.001));
        QVERIFY(run.at(2.001).state == (State{{0, 3}, {}, before.state.heat}));
        VERIFY_NEAR(run.at(2).outsideWork, 98 * 3 + 50 - before.energy.mechanical(), 1e-10);
        VERIFY_NEAR(run.at(2).ledgerError, before.ledgerError, 1e-10);
        run.edit(2, run.setupAt(2));
        QVERIFY(run.extendTo(2.2));
        QVERIFY(run.at(2.2).state.position.y < 2.9);
    }

    void historyIsTheLastHour()
    {
        const Setup setup{.solver = Solver::Verlet, .timeStep = 0.05};
        Run run = playedTo(10, setup);
        Setup thrown = run.setupAt(10);
        thrown.velocity = {5, 0};
        run.edit(10, thrown);
        const double work = run.at(10).outsideWork;
        QVERIFY(run.extendTo(9000));
        VERIFY_NEAR(run.startTime(), 5400, 0.051);
        VERIFY_NEAR(run.lastIndex() - run.firstIndex(), 72000, 1);
        QCOMPARE(run.at(0).time, run.startTime());
        QCOMPARE(run.at(9000).outsideWork, work);
        QVERIFY(run.editTimes(run.startTime(), 9000).empty());

        const double oldest = run.startTime();
        run.edit(0, thrown); // the oldest moment kept, not a new start
        QVERIFY(run.extendTo(oldest + 1));
        QCOMPARE(run.startTime(), oldest);
        QVERIFY(run.at(oldest).state.velocity == thrown.velocity);
    }

    void tinyStepsRecordNoMoreThanTheAccurateSolver()
    {
        const Run run = playedTo(1, {.solver = Solver::Euler, .timeStep = 0.0001});
        QVERIFY(run.lastIndex() <= 240 && run.lastIndex() > 200);
    }

    void blowUpStopsAtTheLastSoundState()
    {
        Run run({.stiffness = 1e5, .solver = Solver::Euler});
        QVERIFY(!run.extendTo(10));
        const double end = run.endTime();
        QVERIFY(end > 0 && end < 1);
        QVERIFY(std::isfinite(run.at(10).energy.total()));
        QVERIFY(!run.extendTo(10));
        QCOMPARE(run.endTime(), end);

        Setup rescued = run.setupAt(end);
        rescued.solver = Solver::Accurate;
        run.edit(end, rescued);
        QVERIFY(run.extendTo(end + 1));
    }
};

const bool runTestAdded = addToSuite<RunTest>();

} // namespace springlab

#include "RunTest.moc"
