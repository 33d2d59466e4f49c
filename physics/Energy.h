#pragma once

#include "physics/Forces.h"

namespace springlab {

/// In J.
struct Energy {
    double kinetic = 0;
    double gravitational = 0;
    double elastic = 0;
    double heat = 0;

    [[nodiscard]] double mechanical() const { return kinetic + gravitational + elastic; }
    [[nodiscard]] double total() const { return mechanical() + heat; }
};

/// The work done against the spring from its natural length to this extension.
inline double elasticEnergy(const Setup& setup, double extension)
{
    // Every law is a straight line from zero to this extension, so the area is a triangle.
    return 0.5 * tension(setup, extension) * extension;
}

inline Energy energyOf(const Setup& setup, const State& state)
{
    return {
        .kinetic = 0.5 * setup.mass * dot(state.velocity, state.velocity),
        .gravitational = setup.mass * setup.gravity * (state.position.y - setup.zeroHeight),
        .elastic = elasticEnergy(setup, norm(state.position) - setup.restLength),
        .heat = state.heat,
    };
}

} // namespace springlab
