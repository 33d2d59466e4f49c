#pragma once

#include "physics/parts/Rail.h"

namespace springlab {

/// `vector`, turned as far as takes the unit vector `from` to `to`.
inline Vec2 turnedWith(Vec2 vector, Vec2 from, Vec2 to)
{
    return dot(vector, from) * to + dot(vector, perpendicular(from)) * perpendicular(to);
}

/// Whether the other end of the link lies on this ball's rail, as on a slope with a spring at its foot.
inline bool linkLiesOnRail(const Setup& setup, Ball ball)
{
    const std::optional<Rail>& rail = fittingsOf(setup, ball).rail;
    const Vec2 link = setup.position - setup.carried.anchorPosition;
    return rail && std::abs(dot(perpendicular(railDirection(*rail)), unit(link))) < 2e-3;
}

/// Such a rail turns about the anchor and takes the ball along. Any other turns about its ball.
inline Setup withRailTilted(const Setup& before, Ball ball, double angle)
{
    const Vec2 from = railDirection(fittingsOf(before, ball).rail.value_or(Rail()));
    const Vec2 to = railDirection({angle});
    const Vec2 anchor = before.carried.anchorPosition;
    Setup setup = before;
    for (const Ball each : freeBalls(before)) {
        std::optional<Rail>& rail = fittingsOf(setup, each).rail;
        if (!rail || (each != ball && !(linkLiesOnRail(before, each) && linkLiesOnRail(before, ball))))
            continue;
        rail->angle = angle;
        Vec2& velocity = each == TheAnchor && setup.anchor ? setup.anchor->velocity : setup.velocity;
        velocity = turnedWith(velocity, from, to);
        if (each == TheBall && linkLiesOnRail(before, each))
            setup.position = anchor + dot(before.position - anchor, from) * to;
    }
    return setup;
}

} // namespace springlab
