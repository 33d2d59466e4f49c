#pragma once

#include "physics/KeepGoing.h"
#include "physics/Setup.h"

namespace springlab {

/// Where the ball stays, as seen from the anchor, without the help of friction and with no shaking.
struct Rest {
    Vec2 way{1, 0};       // a unit vector
    double length = 0;    // m
    double extension = 0; // m; a slack spring has none
    bool slack = false;   // so the ball would as soon stay elsewhere

    [[nodiscard]] Vec2 link() const { return length * way; }
};

/// In N: the ball's weight and push, less what it takes to keep up with an accelerating anchor.
Vec2 steadyLoad(const Setup& setup);
/// Whether the link lies along this unit vector, and neither the start nor a shaken anchor moves it off.
bool keepsToLine(const Setup& setup, Vec2 way);

/// Found as in a lab, by letting the ball go and steadying it until it keeps still. Nothing if it never does.
std::optional<Rest> measureRest(const Setup& setup, const KeepGoing& keepGoing = {});

} // namespace springlab
