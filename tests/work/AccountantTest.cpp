#include "physics/analysis/Accountant.h"
#include "physics/Cuts.h"
#include "tests/physics/RandomApparatus.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace springlab {

class AccountantTest : public QObject {
    Q_OBJECT

    static Account accountOf(Run& run, double from, double to)
    {
        run.extendTo(to);
        return Accountant().between(run, from, to).value_or(Account());
    }

    static BallAccount ofBall(const Setup& setup, double from, double to)
    {
        Run run(setup);
        return accountOf(run, from, to)[TheBall];
    }

    /// How far the two theorems miss on either ball, as a share of what is in play.
    static double imbalance(Run& run, double from, double to)
    {
        const Account account = accountOf(run, from, to);
        double worst = 0;
        for (const Ball ball : bothBalls) {
            const BallAccount& own = account.at(ball);
            double joules = joulesOf(own.work.net) + own.handWork;
            Vec2 impulse = own.impulse.net + own.blows.net + own.handImpulse;
            for (const auto& [time, sign] : {std::pair{from, 1}, {to, -1}}) {
                const Moment moment = seenAs(ball, run.at(time));
                const Vec2 momentum = sign * (moment.momentum - moment.anchorMomentum);
                joules += 0.5 * dot(momentum, moment.state.velocity);
                impulse = impulse + momentum;
            }
            worst = std::max(
                {std::abs(joules) / (1 + own.mostKinetic), norm(impulse) / (1 + own.mostMomentum), worst});
        }
        return worst;
    }

private slots:
    void aDropMatchesTheClosedForm()
    {
        const double rate = std::sqrt(10.0);
        const auto stretch = [rate](double time) { return 0.98 * (1 - std::cos(rate * time)); };
        const double from = 0.123;
        const double to = 2.777;
        const BallAccount own = ofBall({.drag = 0, .position = {0, -2}}, from, to);
        VERIFY_NEAR(joulesOf(own.work.gravity), 98 * (stretch(to) - stretch(from)), 1e-9);
        VERIFY_NEAR(joulesOf(own.work.spring), 50 * (std::pow(stretch(from), 2) - std::pow(stretch(to), 2)),
                    1e-9);
        VERIFY_NEAR(own.impulse.gravity.y, -98 * (to - from), 1e-9);
        VERIFY_NEAR(own.impulse.spring.y,
                    98 * (to - from - (std::sin(rate * to) - std::sin(rate * from)) / rate), 1e-9);
        VERIFY_NEAR(own.displacement.y, stretch(from) - stretch(to), 1e-11);
    }

    void dragAloneTakesItsExponentialShare()
    {
        const BallAccount own = ofBall(
            {.mass = 2, .gravity = 0, .drag = 1, .springLaw = SpringLaw::None, .velocity = {3, 0}}, 0, 2);
        VERIFY_NEAR(joulesOf(own.work.drag), -9 * (1 - std::exp(-2.0)), 1e-10);
        VERIFY_NEAR(own.impulse.drag.x, -6 * (1 - std::exp(-1.0)), 1e-10);
    }

    void frictionWorksAlongThePathAndNotTheDisplacement()
    {
        // μmg/k = 0.04 m, so the swings from 0.5 m are 0.92 m and 0.76 m long.
        Setup setup{
            .mass = 1, .gravity = 10, .stiffness = 25, .restLength = 1, .drag = 0, .position = {1.5, 0}};
        setup.fittings.rail = Rail{0, 0.1, 0.1};
        const BallAccount own = ofBall(setup, 0, 2 * std::numbers::pi / 5);
        VERIFY_NEAR(own.distance, 1.68, 1e-9);
        VERIFY_NEAR(joulesOf(own.work.friction), -1.68, 1e-9);
        VERIFY_NEAR(joulesOf(own.work.normal), 0, 1e-12);
        VERIFY_NEAR(own.impulse.friction.x, 0, 1e-9);
    }

    void aPushWorksOnASlope()
    {
        Setup setup{.mass = 2, .gravity = 10, .drag = 0, .springLaw = SpringLaw::None};
        setup.fittings.rail = Rail{30};
        setup.fittings.push = 16 * railDirection({30}); // 3 m/s², so 6 m in 2 s
        const BallAccount own = ofBall(setup, 0, 2);
        VERIFY_NEAR(joulesOf(own.work.push), 96, 1e-9);
        VERIFY_NEAR(joulesOf(own.work.gravity), -60, 1e-9);
    }

    void aStringThatJerksTakesTheRadialEnergy()
    {
        // It falls 1.6 m and meets the string with 80% of its √32 m/s along it.
        const Setup setup{.mass = 1,
                          .gravity = 10,
                          .restLength = 1,
                          .drag = 0,
                          .springLaw = SpringLaw::String,
                          .position = {0.6, 0.8}};
        const BallAccount own = ofBall(setup, 0, 0.8);
        VERIFY_NEAR(joulesOf(own.work.spring), -16 * 0.64, 1e-9);
        VERIFY_NEAR(norm(own.blows.spring), 0.8 * std::sqrt(32.0), 1e-9);
    }

    void aLandingFallsOnOneSideOfAMark()
    {
        Setup setup{.mass = 2, .gravity = 10, .drag = 0, .springLaw = SpringLaw::None, .position = {1, 0}};
        setup.floor = -5; // reached at 1 s, which is on a tick
        Run run(setup);
        const BallAccount own = accountOf(run, 0, 1.5)[TheBall];
        VERIFY_NEAR(joulesOf(own.work.normal), -100, 1e-9);
        VERIFY_NEAR(own.blows.normal.y, 20, 1e-9);
        VERIFY_NEAR(own.impulse.normal.y, 10, 1e-9);
        for (const double off : {-1e-9, -1e-14, 0.0, 1e-14, 1e-12, 1e-9}) {
            VERIFY_NEAR(imbalance(run, 0.5, 1 + off), 0, 1e-10);
            VERIFY_NEAR(imbalance(run, 1 + off, 1.5), 0, 1e-10);
        }
    }

    void aLiftWorksThroughItsSpring()
    {
        Setup setup{
            .mass = 1, .gravity = 10, .stiffness = 50, .restLength = 0.5, .drag = 0, .position = {0, -0.74}};
        setup.anchor = Anchor{.acceleration = {0, 2}};
        VERIFY_NEAR(joulesOf(ofBall(setup, 0, 2).work.spring), 12 * 4, 1e-9);
    }

    void twoBallsTradeEqualImpulses()
    {
        Setup setup{
            .mass = 2, .gravity = 0, .stiffness = 24, .restLength = 1.2, .drag = 0, .position = {1.2, 0}};
        setup.anchor = Anchor{.mass = 1, .velocity = {3, 0}};
        Run run(setup);
        const Account account = accountOf(run, 0, std::numbers::pi / 12); // until both go at 1 m/s
        VERIFY_NEAR(account[TheBall].impulse.spring.x, 2, 1e-9);
        VERIFY_NEAR(account[TheAnchor].impulse.spring.x, -2, 1e-9);
        VERIFY_NEAR(joulesOf(account[TheBall].work.spring), 1, 1e-9);
        VERIFY_NEAR(joulesOf(account[TheAnchor].work.spring), -4, 1e-9);
    }

    void aHandThatLiftsTheBallWorksAgainstGravityAndTheSpring()
    {
        Run run({.drag = 0, .position = {0, -2.98}});
        run.extendTo(1);
        Setup lifted = run.setupAt(1);
        lifted.position = {0, -2};
        run.edit(1, lifted, true);
        const BallAccount own = accountOf(run, 0.5, 3)[TheBall];
        VERIFY_NEAR(joulesOf(own.work.gravity), -96.04, 1e-9);
        VERIFY_NEAR(joulesOf(own.work.spring), 48.02, 1e-9);
        VERIFY_NEAR(own.handWork, 48.02, 1e-9);
        VERIFY_NEAR(own.handImpulse.y, 2 * 98, 1e-9);
    }

    void theTheoremsHoldAtEveryKink()
    {
        for (const Setup& setup :
             {Setup{}, Setup{.drag = 0, .position = {0, -7}}, Setup{.drag = 0, .position = {1e-4, -7}},
              Setup{.springLaw = SpringLaw::Cord, .position = {1, 1}},
              Setup{.springLaw = SpringLaw::AlwaysPull, .position = {1.2, 0}},
              Setup{.springLaw = SpringLaw::AlwaysPull, .position = {0, 0}},
              Setup{.mass = 0.01, .stiffness = 100000, .position = {2.01, 0}},
              Setup{.mass = 0.01, .drag = 100}, Setup{.gravity = 0}}) {
            Run run(setup);
            VERIFY_NEAR(imbalance(run, 0.01, setup.mass < 1 ? 0.2 : 3.3), 0, 1e-6);
        }
    }

    void theTheoremsHoldForAnyApparatusThroughEditsAndCuts()
    {
        RandomApparatus random(13);
        for (int count = 0; count < 300; ++count) {
            Run run(random.next());
            QVERIFY(run.extendTo(0.7));
            const Account unedited = accountOf(run, 0, 0.7);
            const auto gain = [&run](double Energy::*part) {
                return run.at(0.7).energy.*part - run.at(0).energy.*part;
            };
            VERIFY_NEAR(joulesOf(unedited[0].work.gravity + unedited[1].work.gravity),
                        -gain(&Energy::gravitational), 1e-7);

            Setup heavier = run.setupAt(0.7);
            heavier.mass *= 1.5;
            run.edit(0.7, heavier, count % 3 == 0);
            run.extendTo(1);
            run.edit(1, withCut(run.setupAt(1), count % 2 == 0 ? Tie::Link : Tie::Thread));
            for (const auto& [from, to] : {std::pair{0.0, 2.0}, {0.333, 0.7}, {0.7, 1.777}})
                QVERIFY2(imbalance(run, from, to) < 1e-7,
                         qPrintable(QString("%1: %2").arg(count).arg(imbalance(run, from, to))));
        }
    }

    void aPoorSolverFailsTheTheorem()
    {
        // Euler's method multiplies an oscillator's energy by 1 + (ωh)² at every step.
        Run run({.gravity = 0, .drag = 0, .position = {3, 0}, .solver = Solver::Euler, .timeStep = 0.01});
        const BallAccount own = accountOf(run, 0, 2)[TheBall];
        VERIFY_NEAR(run.at(2).energy.kinetic - joulesOf(own.work.net), 50 * (std::pow(1.001, 200) - 1), 1e-6);
    }

    void whatItRemembersChangesNothingAndItCanBeStopped()
    {
        Run run({});
        run.extendTo(20);
        Accountant seasoned;
        int asked = 0;
        QVERIFY(!seasoned.between(run, 0, 20, [&asked](double) { return ++asked < 1000; }));
        QVERIFY(seasoned.between(run, 0, 20));
        asked = 0;
        const Account again =
            seasoned.between(run, 1.1, 19.3, [&asked](double) { return ++asked > 0; }).value_or(Account());
        QVERIFY(asked < 260); // of 4368 ticks
        QVERIFY(again[TheBall].work.drag == accountOf(run, 1.1, 19.3)[TheBall].work.drag);
    }
};

const bool accountantTestAdded = addToSuite<AccountantTest>();

} // namespace springlab

#include "AccountantTest.moc"
