#pragma once

#include "physics/History.h"

namespace springlab {

/// How long a world's motion is worth watching.
struct Story {
    /// From instants at even steps, in a scene `size` m across. `isAway` tells that a body is so far out that
    /// only its floor's end is left to meet.
    static Story of(std::span<const Instant> instants, double size,
                    const std::function<bool(const Instant&)>& isAway);

    double span = 10;             // s, a round time that holds what happens, or the first few swings of it
    std::optional<double> stop{}; // s, shortly after the last new thing, if there is a last
    bool collides = false;        // bodies strike each other
};

} // namespace springlab
