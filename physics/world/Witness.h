#pragma once

#include "physics/world/Moment.h"
#include "physics/world/State.h"

#include <functional>

namespace springlab::world {

/// Hears how the solver gets from one state to the next. It changes nothing in the motion.
struct Witness {
    /// A smooth step, all in the modes of `from`.
    std::function<void(const State& from, const State& to, double duration)> glide;
    /// One force's share of an impact, in N·s, with the mean of the body's velocities before and after.
    std::function<void(const Force& impulse, Vec2 meanVelocity)> blow;
};

} // namespace springlab::world
