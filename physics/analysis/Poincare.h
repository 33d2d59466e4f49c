#pragma once

#include "physics/Setup.h"

#include <functional>
#include <vector>

namespace springlab {

/// The length (m) and its rate of change (m/s) each time the ball crosses the vertical below the anchor,
/// moving right, with the set-up's own solver and drag. It ends after 1500 crossings, when the swing has died
/// or the solver blows up, or after a fixed amount of work, which takes a few seconds. Any thread may call
/// it.
///
/// `keepGoing` is told the progress, rising from 0 to 1. If it returns false, the points so far are returned.
std::vector<Vec2> poincareSection(const Setup& setup, const std::function<bool(double fraction)>& keepGoing);

} // namespace springlab
