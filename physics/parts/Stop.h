#pragma once

// The floor and the wall are smooth and one-sided. The gap is the distance from them, and λ the normal force.

#include "physics/parts/Constraint.h"

namespace springlab {

inline Constraint floorConstraint(double height, const State& state, Ball ball)
{
    return onOneBall(Constraint::Floor, ball, state.positionOf(ball).y - height, {0, 1});
}

inline Constraint wallConstraint(double place, const State& state, Ball ball)
{
    return onOneBall(Constraint::Wall, ball, state.positionOf(ball).x - place, {1, 0});
}

} // namespace springlab
