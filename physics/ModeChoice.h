#pragma once

// One rule serves every part that changes mode. A mode holds while each of its margins is positive: a gap
// that is open, a force that has the right sign, a slide that goes on, friction that is within its limit.
// When one runs out, impacts are applied, every mode that the touching parts allow is tried, and one whose
// margins hold is taken.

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
