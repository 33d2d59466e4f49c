#pragma once

#include "physics/Moment.h"

#include <vector>

namespace springlab {

/// The largest sizes that a motion reaches.
struct Reach {
    Vec2 low;                // m, the corners of a box round the path and the anchor
    Vec2 high;               // m
    double force = 0;        // N
    double drag = 0;         // N
    double net = 0;          // N
    double speed = 0;        // m/s
    double acceleration = 0; // m/s²

    void include(const Moment& moment);
    [[nodiscard]] bool covers(const Moment& moment) const;
};

/// A quick, rough look at the minute after `now`, from which views choose scales that will last. It takes a
/// few milliseconds at most, so it sees less far ahead with a very stiff spring.
std::vector<Moment> forecast(const Setup& setup, const Moment& now);

} // namespace springlab
