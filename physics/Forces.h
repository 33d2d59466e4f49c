#pragma once

// With r the position and Δ = |r| − L₀:
//   gravity  (0, −mg)
//   spring   −T r/|r|, zero at r = 0;  T = kΔ (hooke), k·max(Δ, 0) (cord), k|Δ| (always-pull)
//   drag     −c v

#include "physics/Setup.h"

#include <algorithm>

namespace springlab {

/// The forces on the ball, in N.
struct Forces {
    Vec2 gravity;
    Vec2 spring;
    Vec2 drag;
    Vec2 net;
};

// The laws are inline because the solvers spend most of their time in them.

/// In N; negative where the spring pushes.
inline double tension(const Setup& setup, double extension)
{
    switch (setup.springLaw) {
    case SpringLaw::Cord:
        return setup.stiffness * std::max(extension, 0.0);
    case SpringLaw::AlwaysPull:
        return setup.stiffness * std::abs(extension);
    case SpringLaw::Hooke:
        break;
    }
    return setup.stiffness * extension;
}

inline Forces forcesAt(const Setup& setup, Vec2 position, Vec2 velocity)
{
    const double length = norm(position);
    const Vec2 gravity{0, -setup.mass * setup.gravity};
    const Vec2 spring =
        length > 0 ? -tension(setup, length - setup.restLength) * (position / length) : Vec2{};
    const Vec2 drag = -setup.drag * velocity;
    return {gravity, spring, drag, gravity + spring + drag};
}

inline Vec2 accelerationAt(const Setup& setup, Vec2 position, Vec2 velocity)
{
    return forcesAt(setup, position, velocity).net / setup.mass;
}

/// The rate at which drag makes heat, in W.
inline double dragPower(const Setup& setup, Vec2 velocity)
{
    return setup.drag * dot(velocity, velocity);
}

} // namespace springlab
