#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/cli/ScenarioOptions.h"
#include "app/io/Files.h"
#include "app/io/HaltWords.h"
#include "app/io/JsonField.h"
#include "app/io/RunCsv.h"
#include "app/io/world/WorldCsv.h"
#include "app/io/world/WorldWords.h"
#include "physics/Sampler.h"
#include "physics/Solvers.h"
#include "physics/world/Run.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class SimulateCommand {
    Q_DECLARE_TR_FUNCTIONS(SimulateCommand)
};

constexpr double longestSimulation = 1e7; // s
constexpr double shortestInterval = 1e-6; // s

void declareSimulate(QCommandLineParser& parser)
{
    declareScenarioOptions(parser);
    parser.addOptions({
        {"duration", SimulateCommand::tr("How long to simulate (default 10)."), "SECONDS", "10"},
        {"every", SimulateCommand::tr("The time between rows (default 0.01)."), "SECONDS", "0.01"},
        {{"o", "output"}, SimulateCommand::tr("Write to a file instead of standard output."), "FILE"},
    });
}

Problem halted(const Halt& halt, const Setup& setup)
{
    return Problem(
        [solver = setup.solver, when = QString::number(halt.time, 'g', 5), why = wordsFor(halt, setup)] {
            if (solver == Solver::Accurate)
                return SimulateCommand::tr("The run stops at t = %1 s. %2").arg(when, why());
            return SimulateCommand::tr("The solver %1 blew up after t = %2 s. Use a smaller timeStep or the "
                                       "accurate solver.")
                .arg(toQString(solverInfo(solver).id), when);
        },
        Problem::Kind::Failure);
}

struct RowTimes {
    explicit RowTimes(const QCommandLineParser& parser)
        : duration(numberOption(parser, "duration", 0, longestSimulation, "s")),
          interval(numberOption(parser, "every", shortestInterval, longestSimulation, "s"))
    {
    }

    double duration; // s
    double interval;
};

void writeResult(const QCommandLineParser& parser, const std::function<void(QIODevice&)>& writeRows)
{
    if (parser.isSet("output") && parser.value("output") != "-")
        writeFile(parser.value("output"), writeRows);
    else
        writeOutput(writeRows);
}

void simulateWorld(const QCommandLineParser& parser, const ScenarioSource& source)
{
    constexpr std::size_t noHistory = 0;
    const WorldScene scene = chosenWorld(parser, source);
    const RowTimes times(parser);
    sayWhichRun(scene.compare.size());
    if (!scene.edits.empty()) { // one that the parts forbid is refused before any row is written
        world::Run trial(scene.world, scene.edits, noHistory);
        trial.extendTo(std::min(scene.edits.back().time, times.duration));
        if (const std::optional<world::Halt> halt = trial.halt(); halt && halt->isRefusal())
            throw problemOf(*halt, source.name);
    }
    writeResult(parser, [&](QIODevice& device) {
        std::vector worlds{scene.world};
        for (const world::Edit& edit : scene.edits)
            worlds.push_back(edit.world);
        world::Run run(scene.world, scene.edits, noHistory);
        if (!WorldCsv(device, worlds).write(run, times.duration, times.interval))
            throw problemOf(run.halt().value_or(world::Halt()), source.name);
    });
}

void simulateApparatus(const QCommandLineParser& parser, const ScenarioSource& source)
{
    const Scenario scenario = chosenScenario(parser, source);
    const Setup& setup = scenario.setup;
    const RowTimes times(parser);

    sayWhichRun(scenario.compare.size());
    Scenario alone = scenario;
    alone.compare.clear();
    const std::vector<Run> runs = runsOf(alone, parser.positionalArguments().value(0));

    writeResult(parser, [&](QIODevice& device) {
        RunCsv csv(device, {}, setupsIn(runs));
        if (!scenario.edits.empty()) {
            Run run = runs.back();
            if (!csv.write(run, times.duration, times.interval))
                throw halted(run.halt().value_or(Halt()), run.setupAt(run.endTime()));
            return;
        }
        Sampler sampler(setup, times.interval);
        const std::int64_t lastRow = wholeSteps(times.duration, sampler.interval());
        for (std::int64_t row = 0; row <= lastRow; ++row) {
            const std::optional<Moment> moment = sampler.next();
            if (!moment)
                throw halted(sampler.halt(), setup);
            csv.write(*moment);
        }
    });
}

void simulate(const QCommandLineParser& parser)
{
    const ScenarioSource source = chosenSource(parser);
    holdsWorld(source.keys) ? simulateWorld(parser, source) : simulateApparatus(parser, source);
}

} // namespace

Command simulateCommand()
{
    return {"simulate", SimulateCommand::tr("Solve a scenario and write its motion as CSV."), declareSimulate,
            1, simulate};
}

} // namespace springlab
