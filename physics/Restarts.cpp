// The part of History that knows what an edit has changed, and how to begin again.

#include "physics/History.h"

namespace springlab {
namespace {

/// With the ties of `origin`, and if `placed`, its positions and velocities too.
world::World asAtStart(world::World now, const world::World& origin, bool placed)
{
    for (world::Link& link : now.links) {
        if (const int old = world::indexOf(origin.links, link.name);
            old != world::none && link.law == SpringLaw::None)
            link.law = origin.links[old].law;
    }
    for (world::Body& body : now.bodies) {
        if (const int old = world::indexOf(origin.bodies, body.name); old != world::none && placed) {
            body.position = origin.bodies[old].position;
            body.velocity = origin.bodies[old].velocity;
        }
    }
    now.zeroHeight = origin.zeroHeight;
    return now;
}

auto outlineOf(const Run& run)
{
    std::vector<Edit> stages = run.stages();
    while (stages.size() > 1 && onlyCuts(stages[stages.size() - 2], stages.back()))
        stages.pop_back();
    std::pair both{run.origin(), stages.back()};
    both.first.zeroHeight = both.second.setup.zeroHeight = 0;
    return both;
}

auto outlineOf(const world::Run& run)
{
    world::Edit last{0, run.origin()};
    last.world.zeroHeight = 0;
    last.world.figure.reset();
    const world::World origin = last.world;
    for (world::Edit& edit : run.edits().value_or(std::vector{world::Edit{run.endTime(), {}}})) {
        edit.world = asAtStart(edit.world, origin, false);
        edit.world.figure.reset();
        if (edit.world != last.world || edit.gives != world::Edit().gives)
            last = edit;
    }
    return std::pair{origin, last};
}

} // namespace

Setup movedTo(Setup setup, const Setup& other)
{
    setup.position = other.position;
    setup.velocity = other.velocity;
    setup.carried = other.carried;
    if (setup.anchor && other.anchor && hasFreeAnchor(setup) == hasFreeAnchor(other))
        setup.anchor->velocity = other.anchor->velocity;
    return setup;
}

/// Parts that fitted mid-run may not fit the start.
History History::restarted(double time) const
{
    if (world()) {
        const world::Run again(asAtStart(world()->modelOf(indexAt(time)).world, world()->origin(), true));
        return History(again.halt() ? world::Run(world()->origin()) : again);
    }
    const Setup& origin = apparatus()->origin();
    const Setup again = drawnOntoParts(withTiesOf(movedTo(apparatus()->setupAt(time), origin), origin));
    return History(Run(faultOf(again) ? origin : tautened(again)));
}

bool History::startsAs(const History& other) const
{
    return world() ? other.world() && world()->origin() == other.world()->origin()
                   : other.apparatus() && apparatus()->origin() == other.apparatus()->origin();
}

bool History::movesAs(const History& other) const
{
    return world() ? other.world() && outlineOf(*world()) == outlineOf(*other.world())
                   : other.apparatus() && outlineOf(*apparatus()) == outlineOf(*other.apparatus());
}

std::vector<Cut> History::cuts() const
{
    if (apparatus())
        return cutsIn(*apparatus());
    std::vector<Cut> made;
    const auto stages = world()->stages();
    for (std::size_t index = 1; index < stages.size(); ++index) {
        const std::vector<world::Link>& before = stages[index - 1].second->links;
        const std::vector<world::Link>& after = stages[index].second->links;
        for (std::size_t link = 0; link < std::min(before.size(), after.size()); ++link) {
            if (before[link].law != SpringLaw::None && after[link].law == SpringLaw::None)
                made.push_back({stages[index].first, static_cast<Tie>(link)});
        }
    }
    return made;
}

bool History::followCuts(const std::vector<Cut>& cuts, const KeepGoing& keepGoing)
{
    if (apparatus())
        return springlab::followCuts(*apparatus(), cuts, keepGoing);
    std::vector<Cut> wanted = cuts;
    std::erase_if(wanted, [this](const Cut& cut) {
        const std::vector<world::Link>& links = world()->origin().links;
        const auto link = static_cast<std::size_t>(cut.tie);
        return link >= links.size() || links[link].law == SpringLaw::None || cut.time < startTime();
    });
    const std::vector<Cut> made = this->cuts();
    if (made == wanted)
        return false;
    const auto [stale, first] = std::ranges::mismatch(made, wanted);
    if (stale != made.end())
        truncate(stale->time - 1e-9);
    for (const Cut& cut : std::span(first, wanted.end())) {
        if (!extendTo(cut.time, keepGoing))
            break;
        world::Edit edit{cut.time, *at(cut.time).world};
        edit.world.links.at(static_cast<std::size_t>(cut.tie)).law = SpringLaw::None;
        world()->edit(edit);
    }
    return true;
}

} // namespace springlab
