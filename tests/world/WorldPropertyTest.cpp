#include "physics/analysis/Bookkeeper.h"
#include "physics/world/Hand.h"
#include "physics/world/ModeChange.h"
#include "physics/world/parts/Track.h"
#include "tests/support/Suite.h"
#include "tests/world/RandomWorld.h"
#include "tests/world/Worlds.h"

namespace springlab {

/// What must hold for any combination of parts. SPRINGLAB_WORLD_COUNT asks for more of them.
class WorldPropertyTest : public QObject {
    Q_OBJECT

    using World = world::World;
    using Force = world::Force;

    static QByteArray textOf(const World& world)
    {
        Scenario scenario;
        scenario.world = {world};
        return scenarioBytes(scenario).simplified();
    }

    static int forEachWorld(int share, const std::function<void(const World&, bool round)>& check)
    {
        const int count = std::max(qEnvironmentVariableIntValue("SPRINGLAB_WORLD_COUNT"), 600) / share;
        RandomWorld random(static_cast<quint32>(share));
        for (int number = 0; number < count && !QTest::currentTestFailed(); ++number) {
            const World world = random.next();
            check(world, random.isRound());
            if (QTest::currentTestFailed())
                qWarning().noquote() << textOf(world);
        }
        return count;
    }

    static bool canRattle(const World& world)
    {
        const auto rattles = [](const world::Piece& piece) {
            return piece.surface.friction > 0 && piece.restitution > 0;
        };
        return std::ranges::any_of(world.bodies, [&](const world::Body& body) {
            return body.track && std::ranges::any_of(body.track->pieces, rattles);
        });
    }

    static void verifyHolds(const world::Run::Frame& frame)
    {
        world::Dynamics dynamics;
        QVERIFY(dynamics.solve(frame.now()));
        for (const world::Hold& hold : dynamics.holds) {
            const double newtons = 100 * forceSlack(*frame.model, hold, dynamics.loads.scales);
            VERIFY_NEAR(hold.gap, 0, 1e-9);
            QVERIFY(hold.bond.twoSided || hold.bond.side * hold.normal >= -newtons);
            QVERIFY(std::abs(hold.friction) <= hold.surface.staticFriction * std::abs(hold.normal) + newtons);
        }
    }

    static void verifyPairs(const Instant& now)
    {
        for (const Force& force : now.forces) {
            Vec2 sum;
            for (const Force& other : now.forces) {
                const bool between = force.byBody && other.byBody && other.kind == force.kind &&
                                     std::minmax(other.on, other.by) == std::minmax(force.on, force.by);
                sum = between ? sum + other.vector : sum;
            }
            VERIFY_NEAR(norm(sum), 0, 1e-9 * (1 + norm(force.vector)));
        }
    }

    /// Round bodies never overlap, and a string is never too long.
    static void verifyRoom(const Instant& now, const world::Model& model)
    {
        const auto isRound = [&](int body) {
            return !model.world.bodies[body].track && model.world.bodies[body].length == 0;
        };
        for (int body = 0; body < model.bodyCount(); ++body) {
            for (int other = 0; other < body && isRound(body); ++other)
                QVERIFY(!isRound(other) || model.rebounds[body][other].kind == world::Rebound::Passes ||
                        norm(now.bodies[body].position - now.bodies[other].position) >
                            model.world.size - 1e-8);
        }
        for (int link = 0; link < model.linkCount(); ++link)
            QVERIFY(!model.world.links[link].isRigid() || !now.links[link].tied ||
                    now.links[link].extension() < 1e-9);
    }

    /// The level part of the ground has nothing that would take a free body through it.
    static void verifyFloor(const Instant& before, const Instant& now, const world::Run::Frame& frame)
    {
        for (int body = 0; body < std::ssize(now.bodies); ++body) {
            const Vec2 was = before.bodies[body].position;
            const Vec2 is = now.bodies[body].position;
            const bool feelsIt = frame.state.modes.leaders[body] == body && !frame.model->isDriven(body) &&
                                 std::ranges::count(frame.state.modes.leaders, body) == 1;
            QVERIFY(!feelsIt || std::max(std::abs(was.x), std::abs(is.x)) > 4.5 || was.y < -1e-9 ||
                    is.y > -1e-9);
        }
    }

    static World mirrored(World world)
    {
        const auto mirrorTrack = [](world::Track& track) {
            // Run backwards, so that bodies are on its left again.
            std::vector<world::Segment> segments;
            addSegments(track, 0, 0, segments);
            double heading = 0;
            for (world::Piece& piece : track.pieces) {
                heading = piece.angle.value_or(heading) + piece.turn;
                piece.angle = -std::remainder(heading, 360);
                piece.surface.speed = -piece.surface.speed;
            }
            std::ranges::reverse(track.pieces);
            track.from = {-segments.back().ends[1].point.x, segments.back().ends[1].point.y};
        };
        std::ranges::for_each(world.tracks, mirrorTrack);
        for (world::Body& body : world.bodies) {
            body.position.x *= -1;
            body.velocity.x *= -1;
            for (world::PushRow& row : body.push)
                row.force.x *= -1;
            if (body.rail)
                body.rail->angle *= -1;
            if (body.drive)
                body.drive->amplitude.x *= -1;
            if (body.track)
                mirrorTrack(*body.track);
        }
        for (world::Link& link : world.links) {
            link.from.at.x *= -1;
            for (world::Pulley& pulley : link.over)
                pulley = {{pulley.place.body, {-pulley.place.at.x, pulley.place.at.y}},
                          pulley.radius,
                          !pulley.clockwise};
        }
        return world;
    }

    static World shiftedAndReordered(World world, Vec2 shift)
    {
        const auto move = [&](world::Place& place) {
            place = place.body == world::none
                        ? world::Place{world::none, place.at + shift}
                        : world::Place{static_cast<int>(world.bodies.size()) - 1 - place.body, place.at};
        };
        for (world::Body& body : world.bodies)
            body.position = body.position + shift;
        for (world::Track& track : world.tracks)
            track.from = track.from + shift;
        for (world::Link& link : world.links) {
            move(link.from);
            move(link.to);
            for (world::Pulley& pulley : link.over)
                move(pulley.place);
        }
        std::ranges::reverse(world.bodies);
        std::ranges::reverse(world.tracks);
        std::ranges::reverse(world.links);
        return world;
    }

private slots:
    void everyRunKeepsItsLawsAndEndsOrSaysWhy()
    {
        std::map<world::Halt::Cause, int> stops;
        const int count = forEachWorld(1, [&stops](const World& world, bool) {
            world::Run run(world);
            if (!run.extendTo(5)) {
                const world::Halt halt = run.halt().value_or(world::Halt());
                ++stops[halt.cause];
                QVERIFY(!halt.names.empty());
                if (qEnvironmentVariableIsSet("SPRINGLAB_WORLD_STOPS"))
                    qInfo().noquote() << "stops" << halt.cause << halt.time << textOf(world);
            }
            double peak = 0.01; // J: one that never moves has only rounding to show
            double error = 0;
            Instant before = run.at(0);
            for (int sample = 0; 0.013 * sample < run.endTime() && !QTest::currentTestFailed(); ++sample) {
                const world::Run::Frame frame = run.frameAt(0.013 * sample);
                const Instant now = run.observe(frame, 0.013 * sample);
                verifyHolds(frame);
                verifyPairs(now);
                verifyRoom(now, *frame.model);
                verifyFloor(before, now, frame);
                QVERIFY2(now.energy.heat >= before.energy.heat - 1e-9 && !QTest::currentTestFailed(),
                         qPrintable(QString::number(now.time)));
                peak = std::max(peak, now.energy.kinetic);
                error = std::max(error, std::abs(now.ledgerError));
                before = now;
            }
            VERIFY_NEAR(error / peak, 0, 1e-8);
        });
        for (const auto& [cause, stopped] : stops)
            qInfo() << stopped << "of" << count << "stop with cause" << cause;
        QCOMPARE(stops[world::Halt::OpenLedger], 0);
        QVERIFY(stops[world::Halt::Jammed] + stops[world::Halt::Wedged] + stops[world::Halt::TooQuick] <=
                count / 25);
    }

    void momentumIsKeptWhenNothingOutsideActs()
    {
        forEachWorld(4, [](World world, bool) {
            world.gravity = world.drag = 0;
            world.tracks.clear();
            std::erase_if(world.links, [](const world::Link& link) {
                return link.from.body == world::none || !link.over.empty();
            });
            Vec2 momentum;
            for (world::Body& body : world.bodies) {
                body = {body.name, body.mass, body.position, body.velocity, {}, {},
                        {},        {},        body.track,    body.length};
                momentum = momentum + body.mass * body.velocity;
            }
            world::Run run(world);
            run.extendTo(5);
            if (!run.halt()
                     .value_or(world::Halt())
                     .isRefusal()) // less what was drawn onto a rod at the start
                VERIFY_NEAR(norm(run.at(5).momentum - run.at(0).momentum), 0, 1e-9 * (1 + norm(momentum)));
        });
    }

    /// Ties and chaos aside: a world counts if a nudge to its start changes its end by little.
    void aMirroredShiftedOrReorderedWorldMovesAlike()
    {
        int counted = 0;
        const int count = forEachWorld(2, [&counted](const World& world, bool round) {
            constexpr Vec2 shift{17, -4};
            World nudged = world;
            nudged.gravity *= 1 + 1e-9;
            for (world::Body& body : nudged.bodies)
                body.mass *= 1 + 1e-9 * body.mass;
            std::vector<Instant> ends;
            for (const World& each : {world, nudged, mirrored(world), shiftedAndReordered(world, shift)}) {
                world::Run run(each);
                if (round || world.rebound.kind == world::Rebound::Sticks || !run.extendTo(2))
                    return;
                ends.push_back(run.at(2));
            }
            const auto isNear = [](const Instant::OfBody& one, const Instant::OfBody& other) {
                return norm(one.position - other.position) < 1e-6;
            };
            if (!std::ranges::equal(ends[0].bodies, ends[1].bodies, isNear))
                return;
            ++counted;
            // A rattle on a rough track is followed only down to the clinging speed, and friction acts on the
            // rest.
            const double bound = canRattle(world) ? 2 * world::usualClingingSpeed : 1e-6; // m, in 2 s
            for (std::size_t body = 0; body < world.bodies.size(); ++body) {
                const Vec2 place = ends[0].bodies[body].position;
                VERIFY_NEAR(norm(ends[2].bodies[body].position - Vec2{-place.x, place.y}), 0, bound);
                VERIFY_NEAR(norm(ends[3].bodies[world.bodies.size() - 1 - body].position - shift - place), 0,
                            bound);
            }
        });
        QVERIFY(counted > count / 4);
    }

    void playingRewindingEditingAndSavingAgreeBitForBit()
    {
        forEachWorld(3, [](const World& world, bool round) {
            world::Run straight(world);
            History run(straight);
            if (!straight.extendTo(2))
                return;
            for (const double time : {0.4, 0.41, 2.0})
                QVERIFY(run.extendTo(time));
            run.truncate(0.77);
            run.extendTo(2);
            QVERIFY(run.at(1.9).bodies == straight.at(1.9).bodies);

            const double time = round ? 0.5 : 0.503;
            world::Edit heavier{time, *run.at(time).world};
            heavier.world.bodies[0].mass *= 1.5;
            run.world()->edit(heavier);
            run.extendTo(1);
            run.world()->edit(
                world::dragged(*run.world(), 1, 0, run.at(1).bodies[0].position + Vec2{0.2, 0.3}, 0.05));
            run.followCuts({{1.2, Tie::Link}});
            run.setZeroHeight(-1);
            run.extendTo(2);
            Scenario scenario;
            scenario.setRun(run);
            const Scenario read = parseScenario(scenarioBytes(scenario), "saved");
            QVERIFY(read.world == scenario.world);
            History again = historiesOf(read, "saved").back();
            again.extendTo(2);
            QCOMPARE(again.endTime(), run.endTime());
            QVERIFY(again.at(2).bodies == run.at(2).bodies &&
                    again.at(2).energy.total() == run.at(2).energy.total());
            VERIFY_NEAR(again.at(2).ledgerError, 0,
                        1e-8 * (10 + again.at(2).energy.kinetic + again.at(2).energy.heat));
        });
    }

    void eachBodysWorkAndImpulseGiveItsMotion()
    {
        forEachWorld(5, [](const World& world, bool) {
            History run{world::Run(world)};
            run.extendTo(1);
            run.world()->edit(
                world::dragged(*run.world(), 1, 0, run.at(1).bodies[0].position + Vec2{0.2, 0.3}, 0.05));
            if (!run.extendTo(2))
                return;
            const Accounts accounts = Bookkeeper().between(run, 0.105, 1.9).value();
            for (std::size_t body = 0; body < world.bodies.size(); ++body) {
                const BodyAccount account = accounts.of(world.bodies[body].name);
                const Vec2 first = run.at(0.105).bodies[body].velocity;
                const Vec2 last = run.at(1.9).bodies[body].velocity;
                double work = account.handWork;
                Vec2 impulse = account.handImpulse;
                for (const BodyAccount::Entry& entry : account.entries) {
                    work += entry.work;
                    impulse = impulse + entry.impulse + entry.blows;
                }
                VERIFY_NEAR(work, 0.5 * world.bodies[body].mass * dot(last - first, last + first),
                            1e-6 * (1 + account.mostKinetic));
                VERIFY_NEAR(norm(impulse - world.bodies[body].mass * (last - first)), 0,
                            1e-6 * (1 + account.mostMomentum));
            }
        });
    }

    void historyKeepsWithinItsMemory()
    {
        const World world = readScenario(worlds::referencePath("cradle")).world->world;
        world::Run brief(world, {}, 100'000);
        world::Run whole(world);
        QVERIFY(brief.extendTo(30) && whole.extendTo(30));
        QVERIFY(brief.memory() < 120'000 && brief.startTime() > 20 && whole.startTime() == 0);
        QVERIFY(brief.at(29.5).bodies == whole.at(29.5).bodies);
    }
};

const bool worldPropertyTestAdded = addToSuite<WorldPropertyTest>();

} // namespace springlab

#include "WorldPropertyTest.moc"
