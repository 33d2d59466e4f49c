#include "physics/analysis/Bookkeeper.h"
#include "tests/support/Suite.h"
#include "tests/world/Worlds.h"

namespace springlab {

/// Standard problems that the references do not have, against their closed forms. sin 37° is 0.6.
class TextbookWorldsTest : public QObject {
    Q_OBJECT

    using Watched = worlds::Watched;
    using Force = world::Force;

    static QByteArray with37(QByteArray keys) { return keys.replace("37", "36.86989764584402"); }

private slots:
    void aFreeWedgeRecoils()
    {
        Watched run(with37(
            "'bodies': [{'name': 'm', 'mass': 1, 'position': [0.6, 0.55]}, {'name': 'M', 'mass': 4, "
            "'position': [0, 0], "
            "'track': {'from': [-1, -0.65], 'pieces': [{'length': 2.5, 'angle': 37}]}}], 'tracks': [FLOOR]"));
        VERIFY_NEAR(run.body("M", 0.1).acceleration.x, 10 * 0.48 / (4 + 0.36), 1e-10);
        VERIFY_NEAR(run.force("m", {Force::Normal, "M"}, 0.1), 40 * 0.8 / 4.36, 1e-10);
        VERIFY_NEAR(run.at(0.3).momentum.x, 0, 1e-12);
    }

    void aBlockKeepsItsPlaceOnAWedgeThatAcceleratesAtGTanTheta()
    {
        Watched run(with37("'bodies': [{'name': 'm', 'mass': 2, 'position': [0.8, 0.6]}, {'name': 'M', "
                           "'mass': 4, 'position': [0, 0], "
                           "'drive': {'acceleration': [-7.5, 0]}, 'track': {'from': [0, 0], 'pieces': "
                           "[{'length': 2, 'angle': 37}]}}]"));
        VERIFY_NEAR(run.body("m", 2).position.y, 0.6, 1e-10);
        VERIFY_NEAR(run.force("M", {Force::Hand}, 2), std::hypot(6 * 7.5, 60), 1e-9);
    }

    void aHangingWeightPullsACart()
    {
        Watched run("'bodies': [{'name': 'cart', 'mass': 3, 'position': [0, 0]}, {'name': 'weight', 'mass': "
                    "2, 'position': [5.1, -0.5]}], "
                    "'tracks': [{'name': 'table', 'from': [-1, 0], 'pieces': [{'length': 5.8, 'friction': "
                    "0.2}]}], 'links': [{'name': "
                    "'rope', 'law': 'string', 'from': 'cart', 'to': 'weight', 'over': [{'at': [5, -0.1], "
                    "'radius': 0.1, 'turn': 'clockwise'}]}]");
        VERIFY_NEAR(run.body("cart", 1).position.x, 1.4, 1e-10);
        VERIFY_NEAR(run.at(1).links[0].tension, 14.4, 1e-9);
        VERIFY_NEAR(run.at(1).energy.heat, 6 * 1.4, 1e-9);
    }

    void aMovablePulleyHalvesTheTravel()
    {
        Watched run("'bodies': [{'name': 'load', 'mass': 2, 'position': [0, -3]}, {'name': 'weight', 'mass': "
                    "2, 'position': [0.3, -1]}], "
                    "'links': [{'name': 'rope', 'law': 'string', 'from': [-0.1, 0], 'to': 'weight', 'over': "
                    "[{'at': 'load', 'radius': 0.1, "
                    "'turn': 'anticlockwise'}, {'at': [0.2, 0], 'radius': 0.1, 'turn': 'clockwise'}]}]");
        VERIFY_NEAR(run.body("load", 0.5).acceleration.y, 2, 1e-10);
        VERIFY_NEAR(run.body("weight", 0.5).acceleration.y, -4, 1e-10);
        VERIFY_NEAR(run.force("load", {Force::Tension, "rope"}, 0.5), 24, 1e-9);
    }

    void aBeltDoesTwiceTheWorkThatItsLoadKeeps()
    {
        Watched run("'bodies': [{'name': 'box', 'mass': 2, 'position': [0, 0]}], 'tracks': [{'name': 'belt', "
                    "'from': [0, 0], "
                    "'pieces': [{'length': 20, 'friction': 0.2, 'speed': 4}]}]");
        VERIFY_NEAR(run.body("box", 3).position.x, 8, 1e-10);
        VERIFY_NEAR(run.at(3).energy.heat, 16, 1e-10);
        VERIFY_NEAR(run.at(3).outsideWork, 32, 1e-10);
        QCOMPARE(run.force("box", {Force::Friction, "belt"}, 3), 0.0);
    }

    void frictionTurnsRoundOnASlopingBelt()
    {
        Watched run(with37("'bodies': [{'name': 'box', 'mass': 1, 'position': [0, 0]}], 'tracks': [{'name': "
                           "'belt', 'from': [0, 0], "
                           "'pieces': [{'length': 16, 'angle': -37, 'friction': 0.5, 'speed': 10}]}]"));
        VERIFY_NEAR(norm(run.body("box", 0.5).acceleration), 10, 1e-10);
        VERIFY_NEAR(norm(run.body("box", 1.5).acceleration), 2, 1e-10);
        VERIFY_NEAR(run.next(Event::LeavesContact), 2, 1e-8);
        VERIFY_NEAR(run.at(2.5).energy.heat, 24, 1e-7);
    }

    void aBlockAndAPlankReachOneVelocity()
    {
        Watched run("'bodies': [{'name': 'A', 'mass': 1, 'position': [-1.4, 0.1], 'velocity': [4, 0]}, "
                    "{'name': 'B', 'mass': 3, 'position': "
                    "[0, 0], 'length': 3, 'track': {'from': [-1.5, 0.1], 'pieces': [{'length': 3, "
                    "'friction': 0.3}]}}], 'tracks': [FLOOR]");
        VERIFY_NEAR(run.next(Event::SameVelocity), 1, 1e-8);
        VERIFY_NEAR(run.body("A", 2).position.x - run.body("B", 2).position.x, 0.6, 1e-10);
        const Accounts accounts = Bookkeeper().between(run.run, 0, 2).value();
        VERIFY_NEAR(accounts.of("A").entryFor({Force::Friction, "B"}).work, -7.5, 1e-9);
        VERIFY_NEAR(accounts.of("B").entryFor({Force::Friction, "A", true}).work, 1.5, 1e-9);
        VERIFY_NEAR(accounts.of("B").entryFor({Force::Normal, "floor"}).impulse.y, 80, 1e-9);
    }

    void aPlankIsPulledFromUnderABlock()
    {
        Watched run("'bodies': [{'name': 'A', 'mass': 1, 'position': [0, 0.1]}, {'name': 'B', 'mass': 2, "
                    "'position': [0, 0], 'length': 2, "
                    "'push': [10, 0], 'track': {'from': [-1, 0.1], 'pieces': [{'length': 2, 'friction': "
                    "0.2}]}}], 'tracks': [FLOOR]");
        VERIFY_NEAR(run.next(Event::LeavesContact), 1, 1e-8);
        VERIFY_NEAR(norm(run.body("A", 2).velocity - Vec2{2, 0}), 0, 1e-8);
        VERIFY_NEAR(run.body("B", 2).velocity.x, 9, 1e-8);
        VERIFY_NEAR(run.body("A", 2).position.y, 0, 1e-12);
    }

    void impactsKeepMomentumAndRestitution()
    {
        for (const double e : {1.0, 0.5, 0.0}) {
            const Instant after =
                Watched(
                    "'restitution': " + QByteArray::number(e) +
                    ", 'bodies': [{'name': 'A', 'mass': 1, 'position': [0, 0], "
                    "'velocity': [6, 0]}, {'name': 'B', 'mass': 2, 'position': [1, 0]}], 'tracks': [FLOOR]")
                    .at(1);
            VERIFY_NEAR(after.bodies[0].velocity.x, 2 - 4 * e, 1e-12);
            VERIFY_NEAR(after.bodies[1].velocity.x, 2 + 2 * e, 1e-12);
            VERIFY_NEAR(after.energy.heat, 12 * (1 - e * e), 1e-11);
        }
    }

    /// Galperin: each pair of impacts turns the heavy block's share of the speed by 2 arctan √(m/M).
    void aLightBlockRattlesBetweenAHeavyOneAndAWall()
    {
        Watched run("'bodies': [{'name': 'M', 'mass': 100, 'position': [0, 0], 'velocity': [1, 0]}, {'name': "
                    "'m', 'mass': 1, 'position': "
                    "[1, 0]}], 'tracks': [{'name': 'way', 'from': [-99, 0], 'pieces': [{'length': 101}, "
                    "{'length': 1, 'angle': 90, 'restitution': 1}]}]");
        VERIFY_NEAR(run.body("M", 30).velocity.x, std::cos(32 * std::atan(0.1)), 1e-10);
    }

    void aBallisticPendulumRises()
    {
        Watched run("'restitution': 'stick', 'bodies': [{'name': 'block', 'mass': 0.99, 'position': [0, 0]}, "
                    "{'name': 'bullet', 'mass': 0.01, "
                    "'position': [-0.1, 0], 'velocity': [200, 0]}], 'links': [{'name': 's', 'law': 'string', "
                    "'from': [0, 1], 'to': 'block'}]");
        VERIFY_NEAR(run.at(0).links[0].tension, 14, 1e-9);
        VERIFY_NEAR(run.body("block", run.next(Event::Highest)).position.y, 0.2, 1e-9);
        VERIFY_NEAR(run.at(1).energy.heat, 198, 1e-8);
    }

    void threeBlocksSqueezeASpring()
    {
        Watched run(
            "'bodies': [{'name': 'A', 'mass': 2, 'position': [-1, 0], 'velocity': [6, 0]}, {'name': 'B', "
            "'mass': 2, 'position': [0, 0], "
            "'velocity': [6, 0]}, {'name': 'C', 'mass': 4, 'position': [1, 0]}], 'tracks': [FLOOR], "
            "'contacts': [{'between': ['B', 'C'], "
            "'restitution': 'stick'}], 'links': [{'name': 'k', 'from': 'A', 'to': 'B', 'stiffness': 400}]");
        const Instant closest = run.at(run.next(Event::SameVelocity, 0, 0.16));
        VERIFY_NEAR(closest.bodies[0].velocity.x, 3, 1e-6);
        VERIFY_NEAR(closest.energy.elastic, 12, 1e-9);
    }

    void aLoopNeedsRootFiveGROnATrackAndRootFourInATube()
    {
        const auto thrown = [](double speed, const QByteArray& tube) {
            return Watched("'bodies': [{'name': 'm', 'mass': 1, 'position': [-0.5, 0], 'velocity': [" +
                           QByteArray::number(speed, 'g', 17) +
                           ", 0]}], 'tracks': [{'name': 'loop', 'tube': " + tube +
                           ", 'from': [-9, 0], 'pieces': [{'length': 9}, {'radius': 0.5, "
                           "'turn': 360}, {'length': 50}]}]");
        };
        Watched just = thrown(5, "false");
        VERIFY_NEAR(just.force("m", {Force::Normal, "loop"}, just.next(Event::Highest)), 0, 1e-8);
        VERIFY_NEAR(just.body("m", 2).velocity.x, 5, 1e-8);
        Watched slow = thrown(4, "false");
        VERIFY_NEAR(slow.body("m", slow.next(Event::LeavesContact)).position.y, 0.7, 1e-8);
        QVERIFY(thrown(std::sqrt(20.01), "true").body("m", 3).velocity.x > 4);
        QVERIFY(thrown(std::sqrt(19.99), "true").body("m", 3).velocity.x < -4);
    }

    void aSlopeRunsOntoARoughFloor()
    {
        Watched run(with37("'bodies': [{'name': 'm', 'mass': 1, 'position': [0, 3]}], 'tracks': [{'name': "
                           "'way', 'from': [0, 3], 'pieces': "
                           "[{'length': 5, 'angle': -37, 'friction': 0.25}, {'length': 20, 'angle': 0, "
                           "'friction': 0.25}]}]"));
        VERIFY_NEAR(run.body("m", 9).position.x, 3 / 0.25, 1e-9);
    }

    void aBallLeavesATableAndLandsOnASlope()
    {
        Watched run(with37("'bodies': [{'name': 'm', 'mass': 1, 'position': [-1, 0], 'velocity': [4, 0]}], "
                           "'tracks': [{'name': 'way', "
                           "'from': [-2, 0], 'pieces': [{'length': 2}, {'length': 20, 'angle': -37}]}]"));
        const double landing = 0.25 + 2 * 4 * 0.75 / 10;
        VERIFY_NEAR(run.body("m", landing - 1e-6).acceleration.y, -10, 1e-12);
        VERIFY_NEAR(norm(run.body("m", landing + 1e-6).acceleration), 6, 1e-10);
        VERIFY_NEAR(run.at(1).energy.heat, 0.5 * 2.4 * 2.4, 1e-8);
    }

    void aBallLeavesAQuarterCircleCartAndFallsBackIntoIt()
    {
        Watched run("'bodies': [{'name': 'm', 'mass': 1, 'position': [-1, 0], 'velocity': [6, 0]}, {'name': "
                    "'M', 'mass': 1, 'position': [0, 0], "
                    "'length': 0.5, 'track': {'from': [-0.25, 0], 'pieces': [{'radius': 0.5, 'turn': "
                    "90}]}}], 'tracks': [FLOOR]");
        VERIFY_NEAR(run.body("m", run.next(Event::Highest)).position.y, 0.9, 1e-8);
        VERIFY_NEAR(run.body("m", 3).velocity.x, 0, 1e-7);
        VERIFY_NEAR(run.body("M", 3).velocity.x, 6, 1e-7);
    }

    void coupledOscillatorsBeat()
    {
        Watched run("'bodies': [{'name': 'A', 'mass': 1, 'position': [1.1, 0]}, {'name': 'B', 'mass': 1, "
                    "'position': [2, 0]}], 'tracks': [FLOOR], "
                    "'links': [{'name': 'l', 'from': [0, 0], 'to': 'A', 'stiffness': 16, 'restLength': 1}, "
                    "{'name': 'm', 'from': 'A', 'to': 'B', "
                    "'stiffness': 4.5, 'restLength': 1}, {'name': 'r', 'from': 'B', 'to': [3, 0], "
                    "'stiffness': 16, 'restLength': 1}]");
        VERIFY_NEAR(run.body("B", 7).position.x, 2 + 0.05 * (std::cos(4 * 7) - std::cos(5 * 7)), 1e-11);
    }

    void aLadderOfTwoRingsFalls()
    {
        Watched run("'restitution': 'pass', 'bodies': [{'name': 'a', 'mass': 1, 'position': [0, 0.8], "
                    "'rail': {'angle': 90}}, {'name': 'b', 'mass': 1, "
                    "'position': [0.6, 0], 'rail': {}}], 'links': [{'name': 'rod', 'law': 'rod', 'from': "
                    "'a', 'to': 'b'}]");
        VERIFY_NEAR(run.body("a", run.next(Event::ComesToRest, 1)).velocity.y, -4, 1e-7);
    }

    void aLiftsFloorPressesWithGPlusA()
    {
        Watched run("'bodies': [{'name': 'rider', 'mass': 50, 'position': [0, 0.1]}, {'name': 'lift', "
                    "'mass': 500, 'position': [0, 0], 'drive': "
                    "{'acceleration': [0, 2]}, 'track': {'from': [-1, 0.1], 'pieces': [{'length': 2}]}}], "
                    "'edits': [{'time': 1, "
                    "'bodies.lift.drive.acceleration': [0, -12]}]");
        VERIFY_NEAR(run.force("rider", {Force::Normal, "lift"}, 0.5), 600, 1e-9);
        VERIFY_NEAR(run.body("rider", 1.5).acceleration.y, -10, 1e-12);
    }

    void bouncesEndInTheirSeriesTime()
    {
        Watched run("'bodies': [{'name': 'm', 'mass': 1, 'position': [0, 5]}], 'tracks': [FLOOR], "
                    "'contacts': [{'between': ['m', 'floor'], 'restitution': 0.8}]");
        QVERIFY(run.at(8.99).energy.kinetic > 0);
        QCOMPARE(run.at(9.0001).energy.kinetic, 0.0);
        VERIFY_NEAR(run.at(10).energy.heat, 50, 1e-8);
    }

    void aStringSnapsAtItsStrengthAndAtAnyJerk()
    {
        const QByteArray string = "], 'links': [{'name': 's', 'law': 'string', 'from': [0, 1], 'to': 'm', "
                                  "'restLength': 1, 'breaksAt': 30}]";
        Watched swung("'bodies': [{'name': 'm', 'mass': 1, 'position': [-1, 1]}" + string);
        VERIFY_NEAR(swung.body("m", swung.next(Event::GoesSlack)).position.x, 0, 1e-4);
        Watched dropped("'bodies': [{'name': 'm', 'mass': 1, 'position': [0, 0.5]}" + string);
        VERIFY_NEAR(dropped.body("m", 1).velocity.y, -10, 1e-10);
    }

    void aBeadSettlesInTheCornerOfABentWire()
    {
        Watched run(with37("'bodies': [{'name': 'm', 'mass': 1, 'position': [-0.8, 0.6]}], 'tracks': "
                           "[{'name': 'wire', 'tube': true, 'from': [-1.6, 1.2], "
                           "'pieces': [{'length': 2, 'angle': -37, 'friction': 0.25}, {'length': 2, 'angle': "
                           "37, 'friction': 0.25}]}]"));
        VERIFY_NEAR(run.body("m", run.next(Event::ComesToRest)).position.y, 0.3, 1e-8);
        VERIFY_NEAR(norm(run.body("m", 20).position), 0, 1e-9);
        VERIFY_NEAR(run.at(20).energy.heat, 6, 1e-8);
    }

    void whereASpringsEndsMeetItIsAsForTwoBalls()
    {
        Watched touching("'bodies': [{'name': 'm', 'mass': 1, 'position': [0, -2.2]}], 'links': [{'name': "
                         "'k', 'from': [0, 0], 'to': 'm', 'restLength': 1}]");
        VERIFY_NEAR(touching.body("m", 0.2 * std::numbers::pi).position.y, -2.2, 1e-6);
        Watched trapped("'drag': 6, 'bodies': [{'name': 'm', 'mass': 1, 'position': [0, -0.5]}], 'links': "
                        "[{'name': 'k', 'law': 'always-pull', "
                        "'from': [0, 0], 'to': 'm', 'restLength': 1}]");
        QCOMPARE(trapped.body("m", 6).position, Vec2{});
        VERIFY_NEAR(trapped.at(6).links[0].tension, 10, 1e-9);
    }

    void aRunStopsWhereAnEndReachesItsPulley()
    {
        Watched run("'bodies': [{'name': 'A', 'mass': 3, 'position': [-0.1, 1]}, {'name': 'B', 'mass': 2, "
                    "'position': [0.1, 1]}], 'links': "
                    "[{'name': 'rope', 'law': 'string', 'from': 'A', 'to': 'B', 'over': [{'at': [0, 2], "
                    "'radius': 0.1, 'turn': 'clockwise'}]}]");
        QVERIFY(run.run.extendTo(0.999) && !run.run.extendTo(1.001));
        const world::Halt halt = run.run.world()->halt().value_or(world::Halt());
        QCOMPARE(halt.cause, world::Halt::ReachesPulley);
        QCOMPARE(halt.names, std::vector<std::string>{"rope"});
        VERIFY_NEAR(halt.time, 1, 1e-5);
    }
};

const bool textbookWorldsTestAdded = addToSuite<TextbookWorldsTest>();

} // namespace springlab

#include "TextbookWorldsTest.moc"
