#pragma once

// An impact acts along the normals, and friction gives no impulse. With P an impulse and g′ its gap's rate,
// the energy lost is −Σ P (g′ before + g′ after) / 2, which is heat.

#include "physics/world/parts/Parts.h"

namespace springlab::world {

enum class Outcome {
    Done,
    Changed, // a link has snapped or bodies have stuck, so the bonds must be gathered again
    Failed,
};

/// Changes the velocities until none of the state's bonds is closing.
Outcome strike(const Model& model, State& state, double clingingSpeed, const Witness* witness);

/// Takes a body round a corner as a tiny smooth arc would. That keeps the kinetic energy, and whatever
/// momentum nothing outside can take.
void takeTurn(const Model& model, State& state, const Gathering::Turn& turn, const Witness* witness);

/// The work that driven bodies do against an impulse along this gradient, in J for each N·s.
double drivenWork(const Model& model, const Motion& motion, const Gradient& gradient);

} // namespace springlab::world
