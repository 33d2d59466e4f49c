#pragma once

// For a string or a rod of length L along r, with its ends' relative velocity v:
//   g = L − |r|,    curving = −(v across r)² / |r|,    and λ is the tension.

#include "physics/parts/Constraint.h"

namespace springlab {

inline Constraint tether(Constraint::Kind kind, Ball ball, double length, Vec2 reach, Vec2 velocity)
{
    const double distance = norm(reach);
    const Vec2 outward = distance > 0 ? reach / distance : Vec2{};
    const double across = dot(perpendicular(outward), velocity);
    Constraint made = onOneBall(kind, ball, length - distance, -outward);
    made.curving = distance > 0 ? -across * across / distance : 0;
    return made;
}

inline Constraint linkConstraint(const Setup& setup, const State& state)
{
    Constraint link = tether(Constraint::Link, TheBall, setup.restLength, state.link(),
                             state.velocity - state.anchorVelocity);
    link.gradient[TheAnchor] = -link.gradient[TheBall];
    link.twoSided = setup.springLaw == SpringLaw::Rod;
    return link;
}

/// Zero where there is no thread.
inline double threadLength(const Setup& setup, Ball ball)
{
    const std::optional<Vec2>& to = fittingsOf(setup, ball).thread;
    if (!to || (ball == TheAnchor && !setup.anchor))
        return 0;
    const double tied = setup.carried.threadLengths.at(ball);
    return tied > 0 ? tied : norm(startOf(setup, ball) - *to);
}

inline Constraint threadConstraint(const Setup& setup, const State& state, Ball ball, Vec2 to)
{
    return tether(Constraint::Thread, ball, threadLength(setup, ball), state.positionOf(ball) - to,
                  state.velocityOf(ball));
}

} // namespace springlab
