#pragma once

// A rail along the unit vector t keeps g = n · (r − start) at zero, with n a quarter turn from t; λ is the
// normal force N. Friction acts along t: −μ|N| against a slide, and at rest whatever holds the ball, up to
// μₛ|N|.

#include "physics/parts/Constraint.h"

namespace springlab {

inline Vec2 railDirection(const Rail& rail)
{
    return directionOf(rail.angle);
}

inline Constraint railConstraint(const Setup& setup, const State& state, Ball ball, const Rail& rail)
{
    const Vec2 normal = perpendicular(railDirection(rail));
    return onOneBall(Constraint::OnRail, ball, dot(normal, state.positionOf(ball) - startOf(setup, ball)),
                     normal);
}

/// The direction of a rail, from its constraint.
inline Vec2 tangentOf(const Constraint& rail)
{
    return -perpendicular(rail.gradient.at(rail.ball));
}

/// Friction along the rail for each newton of λ, unless the ball is stuck.
inline double frictionPerNormal(const Rail& rail, int grip, int side)
{
    const double coefficient = std::abs(grip) == Modes::Straining ? rail.staticFriction : rail.friction;
    return (grip > 0 ? -coefficient : coefficient) * side;
}

} // namespace springlab
