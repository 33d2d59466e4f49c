#include "app/io/Files.h"
#include "app/io/ScenarioFile.h"
#include "physics/Cuts.h"
#include "physics/Equilibrium.h"
#include "physics/Events.h"
#include "tests/physics/Motions.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace springlab {

/// The parts against an independent solver, and against the textbook.
class ApparatusTest : public QObject {
    Q_OBJECT

    static Run solved(const Scenario& scenario, double duration)
    {
        Run run = runsOf(scenario, "test").back();
        run.extendTo(duration);
        return run;
    }

    static Run reference(const QString& name, double duration = 0)
    {
        return solved(readScenario(SPRINGLAB_SOURCE_DIR "/tests/data/apparatus/" + name + ".json"), duration);
    }

    static Run typed(const QByteArray& keys, double duration = 0)
    {
        return solved(
            parseScenario(QByteArray("{'gravity': 10, 'drag': 0, " + keys + "}").replace('\'', '"'), "test"),
            duration);
    }

    static Moment next(Run& run, Event event, double from = 0)
    {
        return run.at(findEvent(run, event, from, Direction::Forward).value_or(-1));
    }

private slots:
    void matchesTheReferences_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files =
            QDir(SPRINGLAB_SOURCE_DIR "/tests/data/apparatus").entryInfoList({"*.csv"});
        QCOMPARE(files.size(), 10);
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void matchesTheReferences()
    {
        QFETCH(QString, path);
        Run run = reference(QTest::currentDataTag());
        for (const QByteArray& row : readFile(path, 100'000).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = row.trimmed().split(',');
            QVERIFY(run.extendTo(cells[0].toDouble()));
            const Moment now = run.at(cells[0].toDouble());
            const State& state = now.state;
            const std::array ours{state.position.x,       state.position.y,   state.anchorPosition.x,
                                  state.anchorPosition.y, now.energy.kinetic, state.heat,
                                  now.outsideWork};
            for (std::size_t column = 0; column < ours.size(); ++column)
                VERIFY_NEAR(ours.at(column), cells.at(static_cast<qsizetype>(column + 1)).toDouble(),
                            column < 4 ? 1e-8 : 1e-7);
        }
    }

    void aStringsTensionIsTheWeightsShareAndTheTurning()
    {
        const Run run = reference("string-swing", 5);
        for (const double time : {0.0, 0.3, 1.1, 4.9}) {
            const State state = run.at(time).state;
            VERIFY_NEAR(run.at(time).tension,
                        0.5 * (-9.8 * state.position.y + dot(state.velocity, state.velocity)), 1e-10);
        }
    }

    void aStringGoesSlackThirtyDegreesAboveTheAnchor()
    {
        Run run = reference("string-goes-slack");
        VERIFY_NEAR(next(run, Event::GoesSlack).state.position.y, 0.5, 1e-9);
        VERIFY_NEAR(next(run, Event::Highest).state.position.y, 11.0 / 16, 1e-9);
    }

    void aRingFallsRootThreeLengths()
    {
        Run run = reference("ring-on-rod");
        const Moment lowest = next(run, Event::ComesToRest);
        VERIFY_NEAR(lowest.state.position.y, -std::sqrt(3), 1e-9);
        VERIFY_NEAR(lowest.energy.elastic, 10 * std::sqrt(3), 1e-8);
    }

    void aBlockIsPushedOffAndSlidesToRest()
    {
        Run run = reference("pushed-off");
        VERIFY_NEAR(run.at(0).acceleration.x, 14, 1e-12);
        VERIFY_NEAR(next(run, Event::LeavesContact).state.position.x, 0.5, 1e-9);
        VERIFY_NEAR(next(run, Event::Fastest).extension, -2.0 / 160, 1e-9);
        VERIFY_NEAR(next(run, Event::ComesToRest).state.position.x, 0.8, 1e-9);
    }

    void aTrampolineSinks()
    {
        Run run = reference("trampoline");
        VERIFY_NEAR(next(run, Event::Lowest).extension, -0.1 - std::sqrt(1.01), 1e-9);
    }

    void onlyStaticFrictionHoldsTheBlockAtTheEnd()
    {
        const Moment end = reference("stick-slip", 20).at(20);
        VERIFY_NEAR(std::abs(end.extension), 0.00447, 1e-9);
        QVERIFY(norm(end.forces.friction) > 0.085 * 7.35 && norm(end.forces.net) < 1e-12 &&
                end.state.velocity == Vec2{});
    }

    void theAnchorLeavesTheWallAtTheNaturalLength()
    {
        Run run = reference("leaves-the-wall");
        const Moment leaving = next(run, Event::LeavesContact);
        VERIFY_NEAR(leaving.extension, 0, 1e-9);
        const Moment together = next(run, Event::SameVelocity, leaving.time);
        VERIFY_NEAR(together.momentum.x, 2 * std::sqrt(2.7), 1e-9);
        VERIFY_NEAR(together.state.anchorVelocity.x, 2 * std::sqrt(2.7) / 3, 1e-9);
        const auto fastest = findEvent(run, Event::Fastest, 0, Direction::Forward, {}, TheAnchor);
        VERIFY_NEAR(run.at(fastest.value_or(0)).state.anchorVelocity.x, 4 * std::sqrt(2.7) / 3, 1e-9);
    }

    void atACutASpringsForceStaysAndAStringsJumps()
    {
        const Run spring = reference("cut-the-thread");
        VERIFY_NEAR(spring.justBefore(0.5).forces.thread.x, 7.5, 1e-9);
        VERIFY_NEAR(spring.at(0.5).tension, 12.5, 1e-9);
        VERIFY_NEAR(norm(spring.at(0.5).acceleration - Vec2{-7.5, 0}), 0, 1e-9);

        Setup setup = spring.origin();
        setup.springLaw = SpringLaw::String;
        setup.restLength = 1.25;
        Run string(setup);
        QVERIFY(followCuts(string, cutsIn(spring)));
        VERIFY_NEAR(string.justBefore(0.5).tension, 12.5, 1e-9);
        VERIFY_NEAR(string.at(0.5).tension, 8, 1e-9);
        VERIFY_NEAR(norm(string.at(0.5).acceleration), 6, 1e-9);
        QVERIFY(followCuts(string, {}) && cutsIn(string).empty());
    }

    void cuttingAStretchedSpringIsOutsideWork()
    {
        const Moment end =
            typed("'mass': 1, 'position': [0, -2.1], 'edits': [{'time': 1, 'springLaw': 'none'}]", 2).at(2);
        VERIFY_NEAR(end.outsideWork, -0.5, 1e-10);
        VERIFY_NEAR(end.state.position.y, -7.1, 1e-10);
    }

    void aDrivenBallSettlesAtTheTextbooksAmplitude()
    {
        Run run = reference("driven", 60);
        const double rate = 2 * motions::pi * 2.3;
        VERIFY_NEAR(next(run, Event::Highest, 60).state.position.y + 0.34,
                    0.25 / std::hypot(25 - 0.1 * rate * rate, 0.1 * rate), 1e-9);
    }

    void aChangedDriveGoesOnFromWhereTheAnchorIs()
    {
        const Run lift =
            typed("'mass': 1, 'position': [0, -2.12], 'anchor': {'acceleration': [0, 2]}, 'edits': [{'time': "
                  "2, 'anchor': {'acceleration': [0, 0]}}, {'time': 3, 'anchor': null}]",
                  4);
        VERIFY_NEAR(lift.at(1.5).tension, 12, 1e-9);
        VERIFY_NEAR(lift.at(2.5).state.anchorPosition.y, 6, 1e-12);
        VERIFY_NEAR(lift.at(4).state.anchorPosition.y, 8, 1e-12);
        VERIFY_NEAR(lift.at(4).ledgerError, 0, 1e-10);

        const QByteArray shaken =
            "'anchor': {'amplitude': [0.1, 0], 'frequency': 1}, 'edits': [{'time': 0.3, ";
        VERIFY_NEAR(typed(shaken + "'mass': 3}]", 2).at(1.2).state.anchorPosition.x,
                    0.1 * std::sin(2.4 * motions::pi), 1e-12);
        VERIFY_NEAR(typed(shaken + "'anchor': {'frequency': 2}}]", 2).at(1.2).state.anchorPosition.x,
                    0.1 * std::sin(0.6 * motions::pi + 3.6 * motions::pi), 1e-12);
    }

    void aFallReachesItsTerminalSpeed()
    {
        for (const char* solver : {"accurate", "rk4", "verlet", "semi-implicit-euler", "euler"}) {
            const Run run = typed("'mass': 2, 'springLaw': 'none', 'quadraticDrag': 0.8, 'solver': '" +
                                      QByteArray(solver) + "'",
                                  20);
            VERIFY_NEAR(run.at(20).state.velocity.y, -5, 1e-9);
        }
    }

    void anImpactTakesOnlyTheVelocityThatIsForbidden()
    {
        const Moment landed =
            typed("'mass': 2, 'springLaw': 'none', 'position': [0, 5], 'velocity': [3, 0], 'floor': 0", 2)
                .at(2);
        VERIFY_NEAR(norm(landed.state.position - Vec2{6, 0}), 0, 1e-10);
        VERIFY_NEAR(landed.state.heat, 100, 1e-9);
        VERIFY_NEAR(landed.forces.normal.y, 20, 1e-12);

        const Moment jerked = typed("'mass': 1, 'springLaw': 'string', 'position': [1, 0], 'velocity': [3, "
                                    "0], 'floor': 0, 'anchor': {'mass': 2}",
                                    1)
                                  .at(1);
        VERIFY_NEAR(jerked.state.anchorVelocity.x, 1, 1e-10);
        VERIFY_NEAR(jerked.state.heat, 3, 1e-10);
    }

    void staticFrictionTakesTheLoadBeforeAThreadDoes()
    {
        for (const double push : {3.0, 4.5, 8.0}) {
            const Moment held = typed("'mass': 1, 'springLaw': 'none', 'rail': {'friction': 0.4, "
                                      "'staticFriction': 0.5}, 'thread': {'to': [0, 0]}, 'push': [" +
                                          QByteArray::number(push) + ", 0]",
                                      1)
                                    .at(1);
            VERIFY_NEAR(held.forces.friction.x, -std::min(push, 5.0), 1e-9);
            VERIFY_NEAR(held.forces.thread.x, -std::max(push - 5, 0.0), 1e-9);
            VERIFY_NEAR(held.state.position.x, 2, 1e-11);
        }
    }

    void twoBlocksOnAStringShareThePull()
    {
        const Moment now = typed("'mass': 2, 'springLaw': 'string', 'rail': {'friction': 0.2}, 'push': [15, "
                                 "0], 'anchor': {'mass': 1, 'rail': {'friction': 0.2}}",
                                 1)
                               .at(1);
        VERIFY_NEAR(now.acceleration.x, 3, 1e-10);
        VERIFY_NEAR(now.tension, 5, 1e-10);
    }

    void fromTheAnchorTheBallGoesDownWhateverItsParts()
    {
        const Run run =
            typed("'mass': 1, 'stiffness': 1000, 'position': [0, 0], 'rail': {'angle': 90}", 0.05);
        VERIFY_NEAR(run.at(0.05).state.position.y, -2.01 * (1 - std::cos(0.05 * std::sqrt(1000))), 1e-8);
    }

    void placeAtRestFindsTheEquilibrium()
    {
        const auto rest = [](const QByteArray& keys) {
            return placedAtRest(typed("'mass': 1, 'restLength': 1, " + keys).origin())
                .value_or(Setup{.position = {99, 99}});
        };
        VERIFY_NEAR(norm(rest("'push': [7.5, 0]").position - 1.125 * Vec2{0.6, -0.8}), 0, 1e-12);
        VERIFY_NEAR(rest("'anchor': {'acceleration': [0, 2]}").position.y, -1.12, 1e-12);
        VERIFY_NEAR(
            norm(rest("'position': [1.2, -1.6], 'rail': {'angle': -53.13010235415598, 'friction': 0.3}")
                     .position),
            1.08, 1e-8);
        VERIFY_NEAR(rest("'position': [0, 3], 'springLaw': 'push-only', 'rail': {'angle': 90}").position.y,
                    0.9, 1e-8);
        const Setup stacked = rest("'position': [0, 1], 'floor': -0.5, 'anchor': {'mass': 2}");
        VERIFY_NEAR(stacked.position.y, 0.9, 1e-8);
        VERIFY_NEAR(stacked.floor.value_or(1), 0, 1e-12);
        QVERIFY(!placedAtRest(typed("'springLaw': 'none', 'rail': {'angle': 30}").origin()));
    }
};

const bool apparatusTestAdded = addToSuite<ApparatusTest>();

} // namespace springlab

#include "ApparatusTest.moc"
