#pragma once

#include "physics/Setup.h"

#include <limits>

namespace springlab {

struct Witness;

/// Advances any apparatus by `duration`, with adaptive Runge-Kutta-Fehlberg 7(8) steps, and locates each
/// change of mode on the way. Adds the steps that it took to `steps`. If the parts jam, or the motion needs
/// too many steps, the state is not finite.
State generalStep(const Setup& setup, State state, double duration, std::int64_t& steps,
                  const Witness* witness = nullptr);

/// The time to cover a distance from this speed, at this acceleration.
inline double timeToCover(double distance, double speed, double acceleration)
{
    const double pace = speed + std::sqrt(speed * speed + 2 * acceleration * distance);
    return pace > 0 ? 2 * distance / pace : std::numeric_limits<double>::infinity();
}

} // namespace springlab
