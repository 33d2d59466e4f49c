#pragma once

// Between two close states a body's path is the quintic that has their positions, velocities and
// accelerations. The forces are evaluated on it at three Gauss points, which is exact to the sixth power of
// the step.

#include "physics/world/Moment.h"

namespace springlab {

struct GaussPoint {
    double at;
    double weight;
};
inline constexpr double gaussReach = 0.3872983346207417; // √15 / 10
inline constexpr std::array<GaussPoint, 3> gaussPoints{
    {{0.5 - gaussReach, 5.0 / 18}, {0.5, 8.0 / 18}, {0.5 + gaussReach, 5.0 / 18}}};

/// The position and velocity at the share `s` of a step of `h` seconds.
inline std::pair<Vec2, Vec2> onQuintic(const world::Moment::OfBody& from, const world::Moment::OfBody& to,
                                       double h, double s)
{
    // In powers of s, the path is r + c₁s + c₂s² + … + c₅s⁵.
    const Vec2 c1 = h * from.velocity;
    const Vec2 c2 = 0.5 * h * h * from.acceleration;
    const Vec2 place = to.position - from.position - c1 - c2;
    const Vec2 pace = h * to.velocity - c1 - 2 * c2;
    const Vec2 bend = 0.5 * h * h * to.acceleration - c2;
    const Vec2 c3 = 10 * place - 4 * pace + bend;
    const Vec2 c4 = 7 * pace - 15 * place - 2 * bend;
    const Vec2 c5 = 6 * place - 3 * pace + bend;
    return {from.position + s * (c1 + s * (c2 + s * (c3 + s * (c4 + s * c5)))),
            (c1 + s * (2 * c2 + s * (3 * c3 + s * (4 * c4 + 5 * s * c5)))) / h};
}

} // namespace springlab
