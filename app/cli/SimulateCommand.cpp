#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/cli/ScenarioOptions.h"
#include "app/io/Files.h"
#include "app/io/HaltWords.h"
#include "app/io/JsonField.h"
#include "app/io/RunCsv.h"
#include "physics/Sampler.h"
#include "physics/Solvers.h"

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
        [solver = setup.solver, when = QString::number(halt.time), why = wordsFor(halt, setup)] {
            if (solver == Solver::Accurate)
                return SimulateCommand::tr("The run stops at t = %1 s. %2").arg(when, why());
            return SimulateCommand::tr("The solver %1 blew up after t = %2 s. Use a smaller timeStep or the "
                                       "accurate solver.")
                .arg(toQString(solverInfo(solver).id), when);
        },
        Problem::Kind::Failure);
}

void simulate(const QCommandLineParser& parser)
{
    const Scenario scenario = chosenScenario(parser);
    const Setup& setup = scenario.setup;
    const double duration = numberOption(parser, "duration", 0, longestSimulation, "s");
    const double interval = numberOption(parser, "every", shortestInterval, longestSimulation, "s");

    sayWhichRun(scenario);
    Scenario alone = scenario;
    alone.compare.clear();
    const std::vector<Run> runs = runsOf(alone, parser.positionalArguments().value(0));

    const auto writeRows = [&](QIODevice& device) {
        RunCsv csv(device, {}, setupsIn(runs));
        if (!scenario.edits.empty()) {
            Run run = runs.back();
            if (!csv.write(run, duration, interval))
                throw halted(run.halt().value_or(Halt()), run.setupAt(run.endTime()));
            return;
        }
        Sampler sampler(setup, interval);
        const std::int64_t lastRow = wholeSteps(duration, sampler.interval());
        for (std::int64_t row = 0; row <= lastRow; ++row) {
            const std::optional<Moment> moment = sampler.next();
            if (!moment)
                throw halted(sampler.halt(), setup);
            csv.write(*moment);
        }
    };
    if (parser.isSet("output") && parser.value("output") != "-")
        writeFile(parser.value("output"), writeRows);
    else
        writeOutput(writeRows);
}

} // namespace

Command simulateCommand()
{
    return {"simulate", SimulateCommand::tr("Solve a scenario and write its motion as CSV."), declareSimulate,
            1, simulate};
}

} // namespace springlab
