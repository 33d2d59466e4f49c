#pragma once

// The modes of two balls and one link. `world/parts/Parts.h` has the rule that chooses them.

#include "physics/Reactions.h"
#include "physics/Witness.h"

#include <vector>

namespace springlab {

struct Margin {
    double size = 0;
    double rate = 0; // of a gap, per second; zero for the others
};

/// Each margin has a little slack, so that a mode that has just been chosen starts inside all of them.
void marginsOf(const Setup& setup, const State& state, const Reactions& reactions,
               std::vector<Margin>& margins);

/// Applies any impact, and chooses the modes. Returns false if the parts jam, so that no mode serves.
bool chooseModes(const Setup& setup, State& state, const Witness* witness = nullptr);

/// Takes out the rounding errors that would let the ball drift off what holds it.
void keepToModes(const Setup& setup, State& state, const Witness* witness = nullptr);

} // namespace springlab
