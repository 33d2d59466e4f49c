#include "app/io/Presets.h"
#include "app/io/phases/PhaseWords.h"
#include "tests/support/Suite.h"
#include "tests/world/RandomWorld.h"
#include "tests/world/Worlds.h"

namespace springlab {

class PhasesTest : public QObject {
    Q_OBJECT

    static std::vector<world::Phase> phasesIn(const Scenario& scenario, double duration)
    {
        const WorldScene scene = scenario.world.value_or(WorldScene());
        return phasesOf(scene.world, scene.edits, duration);
    }

private slots:
    void aBeltsPhasesEndWhereTheoryHasThem()
    {
        const std::vector<world::Phase> phases = phasesIn(loadPreset("level-belt"), 3);
        QCOMPARE(std::ssize(phases), 3);
        VERIFY_NEAR(phases[0].end(), 1, 1e-9); // u / μg
        VERIFY_NEAR(phases[1].end(), 2.5, 1e-9);
        QCOMPARE(PhaseWords::ending(phases[0]), "P reaches the belt’s speed");
        QCOMPARE(PhaseWords::ending(phases[1]), "At B, P runs off the belt");
    }

    void bouncesFoldIntoOne()
    {
        const std::vector<world::Phase> phases =
            phasesIn(readScenario(worlds::referencePath("rough-arc-and-bounces")), 6);
        QCOMPARE(std::ssize(phases), 5);
        QVERIFY(phases[3].repeats > 10);
        VERIFY_NEAR(phases[3].end() - phases[2].start, 2.4, 1e-4);
    }

    void aCutAndAnImpactAtTheStartDivide()
    {
        const std::vector<world::Phase> phases =
            phasesIn(worlds::typed("'gravity': 0, 'bodies': [{'name': 'A', 'mass': 1, 'position': [-0.1, 0], "
                                   "'velocity': [1, 0]}, {'name': 'B', 'mass': 1, 'position': [0, 0]}],"
                                   "'links': [{'name': 'rope', 'law': 'string', 'from': [0, 1], 'to': 'B'}],"
                                   "'edits': [{'time': 0.3, 'links.rope': null}]"),
                     0.4);
        QCOMPARE(std::ssize(phases), 3);
        QCOMPARE(phases[0].end(), 0.0);
        QCOMPARE(PhaseWords::ending(phases[0]), "A strikes B");
        QCOMPARE(phases[1].end(), 0.3);
        QCOMPARE(PhaseWords::ending(phases[1]), "The rope is cut");
    }

    void phasesFollowTheRunWithNoGap()
    {
        RandomWorld worlds(7);
        for (int count = 0; count < 150; ++count) {
            const world::World world = worlds.next();
            world::Run run(world);
            double reached = 0;
            for (const world::Phase& phase : phasesOf(world, {}, 1.5)) {
                QCOMPARE(phase.start, std::exchange(reached, phase.end()));
                QVERIFY(phase.end() >= phase.start && !PhaseWords::ending(phase).isEmpty());
                if (!run.extendTo(phase.end()))
                    break;
                for (int body = 0; body < std::ssize(world.bodies); ++body)
                    VERIFY_NEAR(norm(run.at(phase.end()).body(body).position -
                                     phase.ending.before.now().positionOf(body)),
                                0, 1e-6);
            }
        }
    }
};

const bool phasesTestAdded = addToSuite<PhasesTest>();

} // namespace springlab

#include "PhasesTest.moc"
