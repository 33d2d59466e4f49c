#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/cli/ScenarioOptions.h"
#include "app/io/phases/PhaseWords.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/io/world/WorldWords.h"

namespace springlab {
namespace {

class PhasesCommand {
    Q_DECLARE_TR_FUNCTIONS(PhasesCommand)
};

void declarePhases(QCommandLineParser& parser)
{
    declareScenarioOptions(parser);
    parser.addOption(
        {"duration", PhasesCommand::tr("How long to follow the motion (default 10)."), "SECONDS", "10"});
}

void printPhases(const QCommandLineParser& parser)
{
    const ScenarioSource source = chosenSource(parser);
    const WorldScene scene = chosenAsWorld(parser, source);
    sayWhichRun(scene.compare.size());
    const double duration = numberOption(parser, "duration", 0, world::Run::historyLength, "s");
    const std::vector<world::Phase> phases = phasesOf(scene.world, scene.edits, duration);
    const std::optional<world::Halt>& halt = phases.back().ending.halt;
    if (halt && halt->isRefusal())
        throw problemOf(*halt, source.name);

    const auto timeCell = [](double time) { return QString::number(time, 'g', 9); };
    QByteArray rows = csvHeadings({"start (s)", "end (s)", "ends when"}, {});
    for (const world::Phase& phase : phases)
        rows += csvHeadings(
            {timeCell(phase.start), timeCell(phase.end()), csvText(PhaseWords::ending(phase))}, {});
    printOutput(rows);
    if (halt)
        throw problemOf(*halt, source.name);
}

} // namespace

Command phasesCommand()
{
    return {"phases", PhasesCommand::tr("Divide a scenario's motion into phases, and write them as CSV."),
            declarePhases, 1, printPhases};
}

} // namespace springlab
