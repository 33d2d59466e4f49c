#include "physics/Events.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

namespace springlab {

class EventsTest : public QObject {
    Q_OBJECT

    static double period() { return 2 * motions::pi / std::sqrt(10); }
    static double next(Run& run, Event event, double from)
    {
        return findEvent(run, event, from, Direction::Forward).value_or(-1);
    }
    static double previous(Run& run, Event event, double from)
    {
        return findEvent(run, event, from, Direction::Back).value_or(-1);
    }

private slots:
    void areFoundBetweenTicksBothWays_data()
    {
        QTest::addColumn<Event>("event");
        QTest::addColumn<QList<double>>("periods");
        // The ball is let go 1.96 m above equilibrium, so it passes the natural length at cos ωt = ½.
        QTest::newRow("lowest") << Event::Lowest << QList{0.5, 1.5, 2.5};
        QTest::newRow("highest") << Event::Highest << QList{1.0, 2.0, 3.0};
        QTest::newRow("fastest") << Event::Fastest << QList{0.25, 0.75, 1.25};
        QTest::newRow("natural length") << Event::NaturalLength << QList{1.0 / 6, 5.0 / 6, 7.0 / 6};
    }

    void areFoundBetweenTicksBothWays()
    {
        QFETCH(Event, event);
        QFETCH(QList<double>, periods);
        Run run({.drag = 0, .position = {0, -1.02}});
        double time = 0;
        for (const double expected : periods) {
            time = next(run, event, time);
            VERIFY_NEAR(time, expected * period(), 1e-9);
            QCOMPARE(run.endTime(), time);
        }
        for (const double expected : {periods[1], periods[0]}) {
            time = previous(run, event, time);
            VERIFY_NEAR(time, expected * period(), 1e-9);
        }
        VERIFY_NEAR(run.endTime(), periods[2] * period(), 1e-9);
    }

    void releaseFromRestIsATurningPoint()
    {
        Run run(motions::straightDrop());
        QVERIFY(run.extendTo(0.3));
        QCOMPARE(previous(run, Event::Highest, 0.3), 0.0);
        QCOMPARE(previous(run, Event::NaturalLength, 0.3), 0.0);
        QCOMPARE(previous(run, Event::Lowest, 0.3), -1.0);
        QCOMPARE(previous(run, Event::Fastest, 0.3), -1.0);
        QCOMPARE(previous(run, Event::Highest, 0), -1.0);
    }

    void naturalLengthCountsWhenOnlyTouched()
    {
        Run run(motions::straightDrop());
        const double first = next(run, Event::NaturalLength, 0);
        VERIFY_NEAR(first, period(), 1e-8);
        const double second = next(run, Event::NaturalLength, first);
        VERIFY_NEAR(second, 2 * period(), 1e-8);
        VERIFY_NEAR(previous(run, Event::NaturalLength, second), period(), 1e-8);
    }

    void briefCompressionBetweenTwoTicksIsFound()
    {
        Run run({.drag = 0, .position = {0, -3.960001}});
        const double half = std::acos(0.98 / 0.980001) / std::sqrt(10);
        const double enters = next(run, Event::NaturalLength, 0);
        VERIFY_NEAR(enters, period() / 2 - half, 1e-8);
        const double leaves = next(run, Event::NaturalLength, enters);
        VERIFY_NEAR(leaves, period() / 2 + half, 1e-8);
        VERIFY_NEAR(previous(run, Event::NaturalLength, leaves), enters, 1e-8);
    }

    void steadyMotionHasNone()
    {
        const Setup hanging{.position = {0, -2.98}};
        const Setup circling{.gravity = 0, .drag = 0, .position = {3, 0}, .velocity = {0, std::sqrt(30)}};
        Run still(hanging);
        for (const Event event : {Event::Lowest, Event::Highest, Event::Fastest, Event::NaturalLength})
            QCOMPARE(next(still, event, 0), -1.0);
        QCOMPARE(still.endTime(), 0.0);
        Run orbit(circling);
        QCOMPARE(next(orbit, Event::Fastest, 0), -1.0);
        Run whirled({.gravity = 0, .drag = 0, .position = {2, 0}});
        QCOMPARE(next(whirled, Event::NaturalLength, 0), -1.0);
    }

    void fixedStepsGiveTheNearestTickAndMoveOn()
    {
        Setup setup = motions::straightDrop();
        setup.solver = Solver::Rk4;
        Run run(setup);
        double time = 0;
        for (const double periods : {0.5, 1.5, 2.5, 3.5}) {
            time = next(run, Event::Lowest, time);
            QCOMPARE(time, std::round(periods * period() * 60) / 60);
        }
        QCOMPARE(previous(run, Event::Lowest, time), std::round(2.5 * period() * 60) / 60);
    }

    void stiffSpringBouncesWithinATick()
    {
        Run run({.mass = 0.01, .stiffness = 1e5, .drag = 0, .position = {0, -1.9}});
        const double bounce = 2 * motions::pi / std::sqrt(1e7);
        const double first = next(run, Event::Lowest, 0);
        VERIFY_NEAR(first, 0.5 * bounce, 1e-9);
        VERIFY_NEAR(next(run, Event::Lowest, first), 1.5 * bounce, 1e-9);
    }

    void anEditIsNoEvent()
    {
        Run run(motions::straightDrop());
        QVERIFY(run.extendTo(0.3));
        Setup thrownUp = run.setupAt(0.3);
        thrownUp.velocity = -thrownUp.velocity; // retraces its path
        run.edit(0.3, thrownUp);
        VERIFY_NEAR(next(run, Event::Lowest, 0), 0.6 + period() / 2, 1e-9);
    }

    void releaseByHandIsATurningPoint()
    {
        Run run{Setup{}};
        QVERIFY(run.extendTo(1.001));
        run.edit(1.001, motions::straightDrop());
        QVERIFY(run.extendTo(1.3));
        QCOMPARE(previous(run, Event::Highest, 1.3), 1.001);
    }

    void searchKeepsTheOldestHistory()
    {
        Run run({.drag = 50, .solver = Solver::Verlet, .timeStep = 0.05});
        QVERIFY(run.extendTo(4000));
        const double oldest = run.startTime();
        QCOMPARE(next(run, Event::Lowest, 4000), -1.0);
        QCOMPARE(run.startTime(), oldest);
    }
};

const bool eventsTestAdded = addToSuite<EventsTest>();

} // namespace springlab

#include "EventsTest.moc"
