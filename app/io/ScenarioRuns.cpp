#include "app/io/PartsJson.h"
#include "app/io/Scenario.h"
#include "app/io/TypedNumber.h"
#include "app/io/world/WorldWords.h"

#include <QCoreApplication>

namespace springlab {

QStringList partLayers(const Setup& setup)
{
    QStringList layers;
    for (const Ball ball : freeBalls(setup)) {
        const Fittings& fittings = fittingsOf(setup, ball);
        if (fittings.rail || setup.floor || setup.wall)
            layers << "normal";
        if (fittings.rail && fittings.rail->isRough())
            layers << "friction";
        if (fittings.thread)
            layers << "thread";
        if (fittings.push)
            layers << "push";
    }
    layers.removeDuplicates();
    return layers;
}

void Scenario::setRun(const History& run)
{
    if (const world::Run* own = run.world()) {
        world = {own->origin(), own->edits().value_or(std::vector<world::Edit>()),
                 world ? world->compare : std::vector<world::World>()};
    } else {
        setup = run.apparatus()->origin();
        edits = run.apparatus()->edits().value_or(std::vector<Edit>());
    }
}

void Scenario::addCompared(const History& run)
{
    if (world)
        world->compare.push_back(run.world()->origin());
    else
        compare.push_back(run.apparatus()->origin());
}

static History mainRunOf(const Scenario& scenario, const QString& source, const KeepGoing& keepGoing)
{
    if (scenario.world) {
        const std::vector<world::Edit>& edits = scenario.world->edits;
        world::Run run(scenario.world->world, edits);
        run.extendTo(edits.empty() ? 0 : edits.back().time, keepGoing);
        if (const std::optional<world::Halt> halt = run.halt(); halt && halt->isRefusal())
            throw problemOf(*halt, source);
        return History(run);
    }
    const Run run(scenario.setup, scenario.edits, keepGoing);
    if (const std::optional<Run::Refusal> refusal = run.refusal()) {
        throw Problem([source, refusal = *refusal] {
            return QCoreApplication::translate("ScenarioMessages", "%1, the edit at %2 s: %3")
                .arg(source, exactNumber(refusal.time), wordsFor(refusal.fault)());
        });
    }
    return History(run);
}

std::vector<History> historiesOf(const Scenario& scenario, const QString& source, const KeepGoing& keepGoing)
{
    const History main = mainRunOf(
        scenario, source, partOf(keepGoing, 0, 1.0 / static_cast<double>(scenario.comparedCount() + 1)));
    std::vector<History> runs;
    for (std::size_t place = 0; place < scenario.comparedCount(); ++place) {
        runs.push_back(scenario.world ? History(world::Run(scenario.world->compare[place]))
                                      : History(Run(scenario.compare[place])));
        runs.back().setZeroHeight(main.zeroHeight());
        runs.back().followCuts(main.cuts(), partOf(keepGoing, 0, 0));
    }
    runs.push_back(main);
    solveAll(runs, main.endTime(), keepGoing);
    return runs;
}

std::vector<Run> runsOf(const Scenario& scenario, const QString& source, const KeepGoing& keepGoing)
{
    std::vector<Run> runs;
    for (const History& run : historiesOf(scenario, source, keepGoing))
        runs.push_back(*run.apparatus());
    return runs;
}

void solveAll(std::vector<History>& runs, double time, const KeepGoing& keepGoing)
{
    const double share = 1.0 / static_cast<double>(runs.size());
    double done = 0;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run, done += share) {
        run->extendTo(time, partOf(keepGoing, done, done + share));
        time = std::min(time, runs.back().endTime());
    }
}

} // namespace springlab
