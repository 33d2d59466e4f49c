#pragma once

#include "physics/Setup.h"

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
double elasticEnergy(const Setup& setup, double extension);
Energy energyOf(const Setup& setup, const State& state);

} // namespace springlab
