#pragma once

#include "app/models/scene/RunModel.h"

namespace springlab {

/// The line along which the charts of an oscillation measure it, and from where.
struct Gauge {
    enum Origin { Equilibrium, OtherEnd, Start };

    Vec2 line{1, 0};
    Origin origin = Equilibrium;
    bool hasChoice = false; // the motion is along both x and y

    friend bool operator==(const Gauge&, const Gauge&) = default;
};

/// Along the ball's rail, or else the way that it swings most. `upright` is the user's choice, if there is
/// one.
Gauge gaugeFor(const RunModel& run, const Cast::Member& subject, std::optional<bool> upright);

} // namespace springlab
