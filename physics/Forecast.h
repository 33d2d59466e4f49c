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

    Vec2 lowNear{};             // m, the same box as seen from `focusOf`, for a view that follows
    Vec2 highNear{};            // m
    bool followsAnchor = false; // it is driven, and so is the focus
    bool empty = true;

    void include(const Moment& moment);
    [[nodiscard]] bool covers(const Moment& moment) const;
};

/// What a view that follows a travelling apparatus keeps in sight: a driven anchor, or else the centre of
/// mass.
inline Vec2 focusOf(const Moment& moment, bool followsAnchor)
{
    return followsAnchor ? moment.state.anchorPosition : moment.centre;
}

/// Whether a forecast was cut short because the apparatus goes off for good.
bool travels(const Setup& setup, const std::vector<Moment>& moments);

/// A quick, rough look at the minute after `now`, from which views choose scales that will last. It takes a
/// few milliseconds at most, so it sees less far ahead with a very stiff spring, or an apparatus that
/// travels.
std::vector<Moment> forecast(const Setup& setup, const Moment& now);

} // namespace springlab
