#include "app/io/Presets.h"
#include "physics/Events.h"
#include "tests/experiments/Support.h"

using namespace springlab;

/// What each ready world's caption says, as the textbook works it out.
class ReadyScenesTest : public QObject {
    Q_OBJECT

    static History runOf(const QString& id)
    {
        History run = historiesOf(loadPreset(id), id).back();
        run.extendTo(6);
        return run;
    }

    static Instant when(History& run, Event event, int body = 0, double from = 0)
    {
        return run.at(findEvent(run, event, from, Direction::Forward, {}, body).value_or(0));
    }

    static Instant reaching(History& run, Vec2 place)
    {
        return run.at(findArrival(run, {world::none, place}, 0, Direction::Forward, {}, 0).value_or(0));
    }

    static double apart(const Instant& now) { return now.body(0).position.x - now.body(1).position.x; }

private slots:
    void planks()
    {
        History thrown = runOf("block-on-plank");
        const Instant common = when(thrown, Event::SameVelocity);
        VERIFY_NEAR(common.time, 1, 1e-8);
        VERIFY_NEAR(common.body(1).velocity.x, 1, 1e-8);
        VERIFY_NEAR(apart(common) - apart(thrown.at(0)), 2, 1e-8);
        History pulled = runOf("pulled-plank");
        VERIFY_NEAR(pulled.at(0).body(0).acceleration.x, 2, 1e-12);
        VERIFY_NEAR(pulled.at(0).body(1).acceleration.x, 4, 1e-12);
        VERIFY_NEAR(when(pulled, Event::LeavesContact).time, 1, 1e-8);
    }

    void belts()
    {
        History level = runOf("level-belt");
        const Instant common = when(level, Event::SameVelocity);
        VERIFY_NEAR(common.time, 1, 1e-8);
        VERIFY_NEAR(2 * common.time - common.body(0).position.x, 1, 1e-8);
        History sloping = runOf("sloping-belt");
        VERIFY_NEAR(norm(sloping.at(0.39).body(0).acceleration), 10, 1e-9);
        VERIFY_NEAR(norm(sloping.at(0.41).body(0).acceleration), 2, 1e-9);
        VERIFY_NEAR(reaching(sloping, {}).time, 1.4, 1e-7);
    }

    void pulleys()
    {
        History atwood = runOf("atwood");
        VERIFY_NEAR(atwood.at(0).links[0].tension, 24, 1e-9);
        VERIFY_NEAR(atwood.at(0).body(1).acceleration.y, 2, 1e-9);
        VERIFY_NEAR(when(atwood, Event::Impact).time, 1, 1e-8);
        const Instant cart = runOf("cart-and-weight").at(0.5);
        VERIFY_NEAR(cart.links[0].tension, 8, 1e-9);
        VERIFY_NEAR(cart.body(0).acceleration.x, 2, 1e-9);
        const Instant movable = runOf("movable-pulley").at(0.5);
        VERIFY_NEAR(movable.links[0].tension, 6, 1e-9);
        VERIFY_NEAR(movable.body(0).acceleration.y, -4, 1e-9);
        VERIFY_NEAR(movable.body(1).acceleration.y, 2, 1e-9);
    }

    void collisions()
    {
        for (const auto& [id, first, second, lost] : {std::tuple{"elastic-collision", -1.0, 2.0, 0.0},
                                                      {"inelastic-collision", 0.0, 1.5, 2.25},
                                                      {"sticking-collision", 1.0, 1.0, 3.0}}) {
            History run = runOf(id);
            const Instant after = when(run, Event::Impact);
            VERIFY_NEAR(after.time, 0.5, 1e-8);
            VERIFY_NEAR(after.body(0).velocity.x, first, 1e-9);
            VERIFY_NEAR(after.body(1).velocity.x, second, 1e-9);
            VERIFY_NEAR(after.energy.heat, lost, 1e-9);
        }
    }

    void pendulumsThatAreStruck()
    {
        History ballistic = runOf("ballistic-pendulum");
        VERIFY_NEAR(when(ballistic, Event::Impact).body(1).velocity.x, 2, 1e-3);
        VERIFY_NEAR(when(ballistic, Event::Highest, 1, 0.1).body(1).position.y, 0.2, 1e-3);
        History cradle = runOf("newtons-cradle");
        const Instant after = when(cradle, Event::Impact);
        for (int ball = 0; ball < 5; ++ball)
            VERIFY_NEAR(after.body(ball).velocity.x, ball == 4 ? 2 : 0, 1e-7);
    }

    void threeBlocks()
    {
        History run = runOf("three-blocks");
        const Instant struck = when(run, Event::Impact);
        VERIFY_NEAR(struck.body(1).velocity.x, 3, 1e-9);
        const Instant shortest = when(run, Event::SameVelocity, 2, struck.time);
        VERIFY_NEAR(shortest.body(0).velocity.x, 2, 1e-7);
        VERIFY_NEAR(shortest.energy.elastic, 3, 1e-7);
    }

    void loops()
    {
        History open = runOf("loop");
        const Instant top = reaching(open, {0, 1});
        VERIFY_NEAR(top.body(0).velocity.x, -std::sqrt(2 * 10 * 0.5), 1e-7);
        VERIFY_NEAR(top.netOn(0).y, -2 * 10, 1e-6);
        History tube = runOf("loop-in-a-tube");
        const Instant slow = reaching(tube, {0, 1.2});
        VERIFY_NEAR(slow.body(0).velocity.x, -1, 1e-7);
        VERIFY_NEAR(slow.netOn(0).y + 10, 10 - 1 / 0.6, 1e-6);
    }

    void slopeAndTable()
    {
        History slope = runOf("slope-to-floor");
        VERIFY_NEAR(norm(reaching(slope, {}).body(0).velocity), 4, 1e-7);
        VERIFY_NEAR(when(slope, Event::ComesToRest).body(0).position.x, 2, 1e-8);
        VERIFY_NEAR(when(slope, Event::Impact).time, 0, 0); // the corner is none
        History table = runOf("off-a-table");
        const Instant landing = when(table, Event::Impact);
        VERIFY_NEAR(landing.time - when(table, Event::LeavesContact).time, 0.4, 1e-8);
        VERIFY_NEAR(landing.body(0).position.x, 1.2, 1e-8);
    }

    void tracksThatGiveWay()
    {
        History wedge = runOf("free-wedge");
        VERIFY_NEAR(when(wedge, Event::Impact).body(1).position.x, -1.6 / (1 + 3), 1e-7);
        History cart = runOf("curved-cart");
        const Instant top = when(cart, Event::Highest);
        VERIFY_NEAR(top.body(0).position.y, 0.6, 1e-8);
        VERIFY_NEAR(top.body(1).velocity.x, 1, 1e-7);
        VERIFY_NEAR(cart.at(3).body(0).velocity.x, -2, 1e-7);
    }

    void coupledOscillators()
    {
        // The two modes have ω² = 36 and 44, and fall out of step after π/(ω₂ − ω₁) = 4.96 s.
        const History run = runOf("coupled-oscillators");
        for (const double time : {1.0, 4.96}) {
            const double slow = 0.15 * std::cos(6 * time);
            const double fast = 0.15 * std::cos(std::sqrt(44.0) * time);
            VERIFY_NEAR(run.at(time).body(0).position.x, -0.5 - slow - fast, 1e-8);
            VERIFY_NEAR(run.at(time).body(1).position.x, 0.5 - slow + fast, 1e-8);
        }
    }
};

QTEST_GUILESS_MAIN(ReadyScenesTest)
#include "ReadyScenesTest.moc"
