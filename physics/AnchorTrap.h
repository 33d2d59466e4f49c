#pragma once

#include "physics/Setup.h"

#include <optional>

namespace springlab {

/// A spring that always pulls can trap the ball at the anchor, where drag makes it rattle ever faster without
/// end. Gives the state after `duration` once the rattle is too fast or too small to follow; until then,
/// nothing. The energy that the ball loses becomes heat.
std::optional<State> stepInAnchorTrap(const Setup& setup, const State& state, double duration);

} // namespace springlab
