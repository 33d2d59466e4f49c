#include "app/io/PartsJson.h"
#include "app/io/Scenario.h"
#include "app/io/TypedNumber.h"
#include "physics/Cuts.h"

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
    if (hasFreeAnchor(setup))
        layers << "centre-of-mass";
    layers.removeDuplicates();
    return layers;
}

std::vector<Run> runsOf(const Scenario& scenario, const QString& source, const KeepGoing& keepGoing)
{
    const Run mainRun(scenario.setup, scenario.edits,
                      partOf(keepGoing, 0, 1.0 / static_cast<double>(scenario.compare.size() + 1)));
    if (const std::optional<Run::Refusal> refusal = mainRun.refusal()) {
        throw Problem([source, refusal = *refusal] {
            return QCoreApplication::translate("ScenarioMessages", "%1, the edit at %2 s: %3")
                .arg(source, exactNumber(refusal.time), wordsFor(refusal.fault)());
        });
    }
    std::vector<Run> runs;
    for (Setup setup : scenario.compare) {
        setup.zeroHeight = scenario.setup.zeroHeight;
        followCuts(runs.emplace_back(setup), cutsIn(mainRun), partOf(keepGoing, 0, 0));
    }
    runs.push_back(mainRun);
    solveAll(runs, mainRun.endTime(), keepGoing);
    return runs;
}

void solveAll(std::vector<Run>& runs, double time, const KeepGoing& keepGoing)
{
    const double share = 1.0 / static_cast<double>(runs.size());
    double done = 0;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run, done += share) {
        run->extendTo(time, partOf(keepGoing, done, done + share));
        time = std::min(time, runs.back().endTime());
    }
}

} // namespace springlab
