#include "app/io/ScenarioFile.h"
#include "physics/Reactions.h"
#include "physics/Run.h"
#include "physics/parts/Rail.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace springlab {

/// A run is true, or it stops and says why.
class HaltTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{18};

    double between(double low, double high) { return low + (high - low) * m_random.generateDouble(); }
    /// Half of them are round, since those make things happen exactly on a tick.
    double number(double low, double high)
    {
        return m_random.bounded(2) == 0 ? between(low, high) : std::ceil(2 * between(low, high)) / 2;
    }

    static unsigned bit(Constraint::Kind kind) { return Constraint::bitOf(kind, TheBall); }

    /// Both ways of solving stop at `time`, blame those parts, and show nothing false before it.
    static void verifyJams(const Setup& setup, double time, unsigned parts)
    {
        Sampler sampler(setup, 0.003);
        double peak = 1;
        while (const std::optional<Moment> now = sampler.next()) {
            QVERIFY(now->time <= time + 1e-9);
            for (const Constraint& each : constraintsOf(setup, now->state))
                VERIFY_NEAR(each.twoSided ? each.gap : std::min(each.gap, 0.0), 0, 1e-9);
            peak = std::max(peak, now->energy.kinetic);
            VERIFY_NEAR(now->ledgerError / peak, 0, 1e-7);
        }
        Run run(setup);
        QVERIFY(run.extendTo(time - 1e-4));
        QVERIFY(!run.extendTo(time + 1e-4));
        QVERIFY(run.endTime() <= time && run.endTime() > time - 1.01 * apparatusTick);
        for (const Halt& halt : {sampler.halt(), run.halt().value_or(Halt())}) {
            QCOMPARE(halt.cause, Halt::Jammed);
            QCOMPARE(halt.parts, parts);
            VERIFY_NEAR(halt.time, time, 1e-6);
        }
    }

private slots:
    void aLinkThatIsPulledOffItsRailStopsTheRunWhenItIsSquareToIt()
    {
        for (int count = 0; count < 96 && !QTest::currentTestFailed(); ++count) {
            const Rail rail{15.0 * m_random.bounded(24)};
            const Vec2 along = railDirection(rail);
            const bool rod = count % 3 != 0;
            const double speed = number(0.5, 3);
            Setup setup{.mass = number(0.2, 10),
                        .gravity = rod ? 9.8 : 0,
                        .restLength = number(0.5, 2),
                        .drag = count % 2 == 0 ? 0 : 0.1,
                        .springLaw = rod ? SpringLaw::Rod : SpringLaw::String};
            setup.position = setup.restLength * along;
            setup.fittings.rail = rail;
            setup.anchor = {.velocity = speed * perpendicular(along)};
            verifyJams(setup, setup.restLength / speed, bit(Constraint::Link) | bit(Constraint::OnRail));
        }
    }

    void aThreadOrAFloorThatIsOverPulledIsNamed()
    {
        // The ball hangs between a string and a thread, both 1 m long, whose ends part from 1.2 m to 2 m.
        Setup setup{.mass = 1, .restLength = 1, .springLaw = SpringLaw::String, .position = {0.6, -0.8}};
        setup.fittings.thread = Vec2{1.2, 0};
        setup.anchor = {.velocity = {-0.5, 0}};
        verifyJams(setup, 1.6, bit(Constraint::Link) | bit(Constraint::Thread));

        setup = {.mass = 1, .restLength = 1, .springLaw = SpringLaw::Rod, .position = {0, -1}, .floor = -1.5};
        setup.anchor = {.velocity = {0, -0.7}};
        verifyJams(setup, 0.5 / 0.7, bit(Constraint::Link) | bit(Constraint::Floor));
    }

    void aDriveThatStopsJustShortOfAJamGoesOn()
    {
        Setup setup{.mass = 1, .restLength = 1, .drag = 0, .springLaw = SpringLaw::Rod, .position = {1, 0}};
        setup.fittings.rail = Rail();
        setup.anchor = {.amplitude = {0, 0.9999}, .frequency = 0.5};
        VERIFY_NEAR(motions::momentAfter(setup, 4.5).state.position.x, std::sqrt(1 - 0.9999 * 0.9999), 1e-8);
    }

    void theLedgerCheckSeesEnergyThatComesFromNowhere()
    {
        const Setup setup;
        const State before = motions::momentAfter(setup, 1).state;
        State after = motions::momentAfter(setup, 1.01).state;
        QVERIFY(Balance(setup, after).follows({setup, before}));
        after.heat += 1e-3;
        QVERIFY(!Balance(setup, after).follows({setup, before}));
        after.work += 1e-3;
        QVERIFY(Balance(setup, after).follows({setup, before}));
    }

    /// Let go from twice its hanging length, it just reaches the anchor: y = −h (1 + cos ωt).
    void aBallThatJustTouchesTheAnchorTurnsBack()
    {
        for (int count = 0; count < 60; ++count) {
            Setup setup{.mass = number(0.5, 4),
                        .gravity = 10,
                        .stiffness = 50 * number(1, 6),
                        .restLength = number(0.5, 2),
                        .drag = 0};
            if (count == 0)
                setup = {.mass = 1, .gravity = 10, .restLength = 1, .drag = 0};
            setup.position = {0, -2 * hangingLength(setup)};
            if (count % 2 == 1)
                setup.fittings.rail = {90};
            const double time = 6 * motions::pi / bounceRate(setup);
            VERIFY_NEAR(motions::momentAfter(setup, time).state.position.y, setup.position.y, 1e-6);
        }
        const Setup faster{.mass = 1, .gravity = 10, .restLength = 1, .drag = 0, .position = {0, -2.2001}};
        QVERIFY(motions::momentAfter(faster, 0.6).state.position.y > 1.7);
    }

    void anAlwaysPullSpringSettlesOnTheAnchorWithOtherParts()
    {
        for (const double angle : {0.0, 30.0}) {
            Setup setup{
                .mass = 1, .gravity = 10, .restLength = 1, .drag = 2, .springLaw = SpringLaw::AlwaysPull};
            setup.fittings.rail = {angle};
            setup.position = 0.5 * railDirection({angle});
            const Moment end = motions::momentAfter(setup, 60);
            QVERIFY(end.state.position == Vec2{} && norm(end.state.velocity) < 1e-12);
            VERIFY_NEAR(norm(end.forces.net), 0, 1e-9);
            VERIFY_NEAR(end.energy.heat, 50 * (1 - 0.5 * 0.5) + 10 * setup.position.y, 1e-6);
        }
    }
};

const bool haltTestAdded = addToSuite<HaltTest>();

} // namespace springlab

#include "HaltTest.moc"
