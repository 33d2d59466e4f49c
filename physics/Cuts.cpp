#include "physics/Cuts.h"

namespace springlab {

bool hasTie(const Setup& setup, Tie tie)
{
    if (tie == Tie::Link)
        return setup.springLaw != SpringLaw::None;
    return tie == Tie::Thread ? setup.fittings.thread.has_value()
                              : setup.anchor && setup.anchor->fittings.thread;
}

Setup withCut(Setup setup, Tie tie)
{
    if (tie == Tie::Link)
        setup.springLaw = SpringLaw::None;
    else if (tie == Tie::Thread)
        setup.fittings.thread.reset();
    else if (setup.anchor)
        setup.anchor->fittings.thread.reset();
    return setup;
}

Setup withTiesOf(Setup setup, const Setup& origin)
{
    if (!hasTie(setup, Tie::Link))
        setup.springLaw = origin.springLaw;
    if (!hasTie(setup, Tie::Thread))
        setup.fittings.thread = origin.fittings.thread;
    if (setup.anchor && origin.anchor && hasFreeAnchor(setup) && !hasTie(setup, Tie::AnchorThread))
        setup.anchor->fittings.thread = origin.anchor->fittings.thread;
    return setup;
}

bool onlyCuts(const Edit& before, const Edit& after)
{
    const Setup tied = withTiesOf(after.setup, before.setup);
    Setup same = before.setup;
    same.position = tied.position;
    same.velocity = tied.velocity;
    same.carried = tied.carried;
    same.zeroHeight = tied.zeroHeight;
    if (same.anchor && tied.anchor)
        same.anchor->velocity = tied.anchor->velocity;
    return after.keeps.position && after.keeps.velocity && tied != after.setup && tied == same;
}

std::vector<Cut> cutsIn(const Run& run)
{
    const std::vector<Edit> stages = run.stages();
    std::vector<Cut> cuts;
    for (std::size_t index = 1; index < stages.size(); ++index) {
        for (const Tie tie : allTies) {
            if (hasTie(stages[index - 1].setup, tie) && !hasTie(stages[index].setup, tie))
                cuts.push_back({stages[index].time, tie});
        }
    }
    return cuts;
}

bool followCuts(Run& run, const std::vector<Cut>& cuts, const KeepGoing& keepGoing)
{
    std::vector<Cut> wanted;
    Setup setup = run.origin();
    for (const Cut& cut : cuts) {
        if (hasTie(setup, cut.tie) && cut.time >= run.startTime())
            wanted.push_back(cut);
        setup = withCut(setup, cut.tie);
    }
    const std::vector<Cut> made = cutsIn(run);
    if (made == wanted)
        return false;
    const auto stale = std::ranges::mismatch(made, wanted).in1;
    if (stale != made.end())
        run.truncate(std::nextafter(stale->time, 0.0));
    for (const Cut& cut : wanted) {
        if (run.extendTo(cut.time, keepGoing) && hasTie(run.setupAt(cut.time), cut.tie))
            run.edit(cut.time, withCut(run.setupAt(cut.time), cut.tie));
    }
    return true;
}

} // namespace springlab
