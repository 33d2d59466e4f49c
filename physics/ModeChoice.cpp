#include "physics/ModeChoice.h"

#include "physics/Apparatus.h"
#include "physics/world/ModeChange.h"

namespace springlab {

void marginsOf(const Setup& setup, const State& state, const Reactions& /*reactions*/,
               std::vector<Margin>& margins)
{
    const Apparatus::Loan apparatus = Apparatus::borrow(setup);
    const world::Now now = apparatus->take(state);
    apparatus->dynamics.solve(now);
    std::vector<world::Watch> watches;
    world::Outlook outlook{now, apparatus->dynamics, {}, watches};
    outlook.travel.fill(1e9); // m: nothing is out of reach
    for (const world::Part* part : world::parts) {
        if (part->watch)
            part->watch(outlook);
    }
    margins.clear();
    for (const world::Watch& watch : watches) {
        const world::Margin margin = watch.measure(now, apparatus->dynamics, watch);
        margins.push_back({margin.size + watch.slack, margin.rate});
    }
}

bool chooseModes(const Setup& setup, State& state, const Witness* witness)
{
    const Apparatus::Loan apparatus = Apparatus::borrow(setup);
    state.modes.chosen = false;
    apparatus->take(state);
    if (world::changeModes(apparatus->model, apparatus->state, world::usualClingingSpeed,
                           apparatus->relayTo(witness)))
        return false;
    state = apparatus->give(apparatus->state);
    return true;
}

void keepToModes(const Setup& setup, State& state, const Witness* witness)
{
    const Apparatus::Loan apparatus = Apparatus::borrow(setup);
    const Modes modes = state.modes;
    apparatus->take(state);
    world::keepToModes(apparatus->model, apparatus->state, world::holdsOf(apparatus->model, apparatus->state),
                       apparatus->dynamics.system, apparatus->relayTo(witness));
    state = apparatus->give(apparatus->state);
    state.modes = modes;
}

} // namespace springlab
