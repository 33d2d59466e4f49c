#pragma once

#include "physics/Setup.h"

#include <cstdint>

namespace springlab {

/// Advances by `duration` with adaptive Runge-Kutta-Fehlberg 7(8) steps, or with one Taylor series where the
/// motion is smooth and slow enough. It keeps nothing between calls, so a run resumed from any recorded state
/// equals an unbroken one. Meant for durations of about a tick: a motion that needs too many steps gives a
/// state that is not finite.
State accurateStep(const Setup& setup, const State& state, double duration);
/// Also adds the steps that it took to `steps`: a measure of work that is the same on every computer.
State countedAccurateStep(const Setup& setup, const State& state, double duration, std::int64_t& steps);
/// The same by the shortcuts for a set-up that `isPlain`. Any other takes `generalStep`.
State plainStep(const Setup& setup, const State& state, double duration, std::int64_t& steps);

} // namespace springlab
