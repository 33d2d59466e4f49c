#include "app/models/Opening.h"

namespace springlab {

Opening::Opening(Scenario given, const KeepGoing& keepGoing) : scenario(std::move(given))
{
    for (Setup setup : scenario.compare) {
        setup.zeroHeight = scenario.setup.zeroHeight;
        runs.emplace_back(setup);
    }
    const double share = 1.0 / static_cast<double>(runs.size() + 1);
    runs.emplace_back(scenario.setup, scenario.edits, partOf(keepGoing, 0, share));
    solveAll(runs, runs.back().endTime(), keepGoing);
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
