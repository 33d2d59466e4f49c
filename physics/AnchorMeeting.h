#pragma once

// A spring's force turns right round where its two ends meet, so that place has rules of its own.

#include "physics/Setup.h"

namespace springlab {

struct Witness;

/// Of the natural length: a rattle about the anchor that is smaller than this has come to rest.
inline constexpr double settledRadius = 1e-6;

/// A ball with just the energy to reach the anchor turns back there, on whichever side rounding has put it.
/// Mends `after` if the step from `before` took such a ball through. `parting` is the ball's acceleration
/// from the anchor at `before`. Returns whether it did.
bool turnBackAtAnchor(const Setup& setup, const State& before, Vec2 parting, State& after);

/// At rest on the anchor, a spring that pushes has no side to push the ball to. The other forces choose one.
void nudgeOffAnchor(const Setup& setup, State& state);

/// Ends the ever faster rattle of a ball that an always-pull spring has trapped. Its last energy becomes
/// heat.
void settleOnAnchor(const Setup& setup, State& state, const Witness* witness);

} // namespace springlab
