#include "app/cli/WorldTrials.h"

#include "app/cli/Console.h"
#include "app/io/TypedNumber.h"
#include "app/io/phases/PhaseWords.h"
#include "app/io/trials/EventReading.h"
#include "app/io/trials/TrialsCsv.h"

#include <set>

namespace springlab {
namespace {

class WorldTrialsCommand {
    Q_DECLARE_TR_FUNCTIONS(WorldTrialsCommand)
};

constexpr int readingFigures = 6;

using WorldMaker = std::function<world::World(double)>;

void checkNames(const QString& option, const world::World& world, const std::vector<std::string>& names)
{
    QStringList known;
    const auto add = [&known](const auto& parts) {
        for (const auto& part : parts)
            known << toQString(part.name);
    };
    add(world.bodies);
    add(world.tracks);
    add(world.links);
    add(world.figure.value_or(world::Figure()).letters);
    for (const std::string& name : names) {
        if (!name.empty() && !known.contains(toQString(name))) {
            throw Problem([=] {
                return WorldTrialsCommand::tr("%1: “%2” is no body, track, link, letter or event here. The "
                                              "names are %3. The events are start, %4.")
                    .arg(option, excerpt(toQString(name)), known.join(", "), occasionKindIds().join(", "));
            });
        }
    }
}

std::vector<EventReading> chosenReadings(const QStringList& ids, const world::World& world)
{
    std::vector<EventReading> readings;
    for (const QString& id : ids) {
        const std::optional<EventReading> reading = EventReading::fromId(id);
        if (!reading || world::indexOf(world.bodies, reading->body) == world::none) {
            checkNames("--read", world, {reading ? reading->body : ""});
            throw Problem([id] {
                return WorldTrialsCommand::
                    tr("--read needs BODY.QUANTITY@EVENT, as in A.speed@B, not “%1”. The quantities are %2.")
                        .arg(excerpt(id), EventReading::quantityIds().join(", "));
            });
        }
        checkNames("--read", world, {reading->when.body, reading->when.other});
        readings.push_back(*reading);
    }
    if (readings.empty())
        throw Problem([] {
            return WorldTrialsCommand::tr(
                "Say what to read in each trial of a world, as in --read A.speed@B, or give --just.");
        });
    return readings;
}

void printSeries(const QString& key, const std::vector<double>& values, const WorldMaker& worldWith,
                 const QStringList& ids)
{
    std::vector<world::World> worlds(values.size());
    std::ranges::transform(values, worlds.begin(), worldWith);
    const std::vector<EventReading> readings = chosenReadings(ids, worlds.front());
    QStringList headings{csvText(key)};
    for (const EventReading& reading : readings)
        headings << csvText(csvHeading(reading.id(), reading.unit()));
    printOutput(csvHeadings(headings, {}));
    for (std::size_t trial = 0; trial < values.size(); ++trial) {
        std::vector<std::optional<double>> cells{values[trial]};
        std::set<world::Occasion> missed;
        for (const std::optional<double> value : takeReadings(worlds[trial], readings)) {
            if (!value && missed.insert(readings[cells.size() - 1].when).second)
                printMessage(WorldTrialsCommand::tr("%1=%2: within %3 s it does not happen that %4.")
                                 .arg(key, exactNumber(values[trial]), exactNumber(world::occasionHorizon),
                                      PhaseWords::clause(readings[cells.size() - 1].when)));
            cells.push_back(roundedReading(value, readingFigures));
        }
        printOutput(csvCells(cells, {}));
    }
}

void printCritical(const QString& key, const std::vector<double>& values, const WorldMaker& worldWith,
                   const QString& id)
{
    const std::optional<world::Occasion> occasion = occasionFromId(id);
    if (values.size() != 2 || values[0] == values[1] || !occasion || !occasion->kind)
        throw Problem([] {
            return WorldTrialsCommand::tr("--just needs an event, and the two ends of a range, as in --just "
                                          "runs-off:A:B --vary KEY=1,5.");
        });
    const auto [from, to] = std::minmax(values[0], values[1]);
    std::ignore = worldWith(to);
    checkNames("--just", worldWith(from), {occasion->body, occasion->other});
    const auto ifPossible = [&worldWith](double value) -> std::optional<world::World> {
        try {
            return worldWith(value);
        } catch (const Problem&) {
            return std::nullopt;
        }
    };
    const world::CriticalValues found = findCriticalValues(ifPossible, *occasion, from, to);
    printOutput(csvHeadings({csvText(key), "happens"}, {}));
    for (const world::Threshold& each : found.thresholds)
        printOutput(csvHeadings(
            {QString::number(each.value, 'g', readingFigures), each.happensAbove ? "above" : "below"}, {}));
    if (found.thresholds.empty()) {
        printMessage((found.happened > 0
                          ? WorldTrialsCommand::tr(
                                "There is no such value in this range: %1 at every one that was tried.")
                          : WorldTrialsCommand::tr("There is no such value in this range: at none that was "
                                                   "tried does it happen that %1."))
                         .arg(PhaseWords::clause(*occasion)));
    }
}

} // namespace

void declareWorldTrials(QCommandLineParser& parser)
{
    parser.addOptions(
        {{"read", WorldTrialsCommand::tr("What to read at an event, as in A.speed@B. May be repeated."),
          "READING"},
         {"just",
          WorldTrialsCommand::tr(
              "Find the values, between the two of --vary, at which this only just happens."),
          "EVENT"}});
}

void runWorldTrials(const QCommandLineParser& parser, const ScenarioSource& source, const QString& key,
                    const QStringList& values)
{
    const WorldScene scene = chosenAsWorld(parser, source);
    std::vector<double> numbers;
    for (const QString& text : values)
        numbers.push_back(JsonField(text, "--vary", key).number(-1e10, 1e10));
    if (parser.isSet("just") && parser.isSet("read"))
        throw Problem([] { return WorldTrialsCommand::tr("Give --read or --just, not both."); });
    ScenarioSource start = source;
    for (const QString& member : source.keys.keys()) {
        if (QStringList{"edits", "compare"}.contains(foldedName(member)))
            start.keys.remove(member);
    }
    const auto worldWith = [&](double value) {
        try {
            return chosenAsWorld(parser, start, {key + u'=' + exactNumber(value)}).world;
        } catch (const Problem& problem) {
            throw Problem([words = problem.text()] { return words().replace("--set", "--vary"); });
        }
    };
    sayWhatTrialsLeaveOut(scene.compare.size(), !scene.edits.empty());
    if (parser.isSet("just"))
        printCritical(key, numbers, worldWith, parser.value("just"));
    else
        printSeries(key, numbers, worldWith,
                    parser.isSet("read") ? parser.values("read")
                                         : scenarioFromJson(source.keys, source.name).trials.readings);
}

void sayWhatTrialsLeaveOut(std::size_t compared, bool edits)
{
    sayWhichRun(compared);
    if (edits)
        printMessage(WorldTrialsCommand::tr("Each trial runs from the start. The “edits” are left out."));
}

} // namespace springlab
