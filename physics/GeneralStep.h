#pragma once

#include "physics/Halt.h"

#include <limits>

namespace springlab {

struct Witness;

/// Advances any apparatus by `duration`, with the world's solver. Adds the steps that it took to `steps`. If
/// it cannot go on, it says why and how far in, and `state` is of no further use.
std::optional<Halt> tryGeneralStep(const Setup& setup, State& state, double duration, std::int64_t& steps,
                                   const Witness* witness = nullptr);
/// The same, but where it cannot go on, the state is not finite.
State generalStep(const Setup& setup, State state, double duration, std::int64_t& steps,
                  const Witness* witness = nullptr);

/// The time to cover a distance from this speed, at this acceleration.
inline double timeToCover(double distance, double speed, double acceleration)
{
    const double pace = speed + std::sqrt(speed * speed + 2 * acceleration * distance);
    return pace > 0 ? 2 * distance / pace : std::numeric_limits<double>::infinity();
}

} // namespace springlab
