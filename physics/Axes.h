#pragma once

#include "physics/Moment.h"
#include "physics/world/Moment.h"

#include <span>

namespace springlab {

enum class AxesKind {
    Cartesian, // x, y
    Spring,    // along the spring, away from the anchor; across it, anticlockwise
    Path,      // along the velocity; towards the inside of the bend
    Rail,      // along the ball's rail; square to it, anticlockwise
};

/// Two perpendicular unit vectors to resolve forces along.
struct Axes {
    AxesKind kind = AxesKind::Cartesian;
    Vec2 first{1, 0};
    Vec2 second{0, 1};

    [[nodiscard]] Vec2 resolve(Vec2 vector) const { return {dot(vector, first), dot(vector, second)}; }
};

/// Falls back to x and y where the axes asked for do not exist: on the anchor, at rest, or off a rail.
Axes axesAt(AxesKind kind, const Moment& moment, const std::optional<Rail>& rail = {});
/// The same for any body. Its rail is the surface under it.
Axes axesAt(AxesKind kind, const world::Moment& moment, int body);

/// In m/s. Less than this is rounding noise, as at a turning point.
inline constexpr double leastSpeed = 1e-8;
/// Whether the ball has no more speed than that.
bool isAtRest(const Moment& moment);

/// Rounds each part up or down to a multiple of `quantum`, so that together they make their rounded sum.
/// The parts that are nearest to a multiple keep their ordinary rounding.
void roundToAddUp(std::span<double> parts, double quantum);

} // namespace springlab
