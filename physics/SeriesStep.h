#pragma once

#include "physics/Setup.h"

#include <optional>

namespace springlab {

/// Advances by summing the motion's Taylor series, which for a short step is several times cheaper than a
/// Runge-Kutta step of the same order. Gives nothing unless the series has converged to rounding. The caller
/// sees to it that the set-up `isPlain`, and that no kink in the force lies within the step.
std::optional<State> seriesStep(const Setup& setup, const State& state, double duration);
/// The same, for a caller that has the state's acceleration already.
std::optional<State> seriesStep(const Setup& setup, const State& state, Vec2 acceleration, double duration);

} // namespace springlab
