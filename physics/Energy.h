#pragma once

#include "physics/Forces.h"

namespace springlab {

/// Summed over the free balls.
[[gnu::flatten]] inline Energy energyOf(const Setup& setup, const State& state)
{
    Energy energy{.heat = state.heat};
    const auto add = [&](const FreeBall& body) {
        energy.kinetic += 0.5 * body.mass * dot(body.velocity, body.velocity);
        forEachPart(setup, body, [&]<typename Part>(Part) {
            if constexpr (Stores<Part>)
                energy.*Part::energy += Part::stored(setup, body);
        });
    };
    add({setup, state, TheBall});
    if (hasFreeAnchor(setup))
        add({setup, state, TheAnchor});
    return energy;
}

} // namespace springlab
