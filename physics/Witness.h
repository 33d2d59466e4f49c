#pragma once

#include "physics/parts/Part.h"

#include <functional>

namespace springlab {

/// Hears how the solver gets from one state to the next. It changes nothing in the motion.
struct Witness {
    /// A smooth step, all in the modes of `from`.
    std::function<void(const State& from, const State& to, double duration)> glide;
    /// One force's share of an impact, in N·s, with the mean of the ball's velocities before and after.
    std::function<void(Ball ball, Vec2 Forces::*slot, Vec2 impulse, Vec2 meanVelocity)> blow;
};

} // namespace springlab
