#pragma once

#include "physics/parts/Parts.h"

namespace springlab {

/// Whether some force is whatever a string, a rod, a rail, a floor or a wall needs it to be.
inline bool hasConstraints(const Setup& setup)
{
    const auto holds = [](const Fittings& fittings) { return fittings.rail || fittings.thread; };
    return hasRigidLink(setup) || setup.floor || setup.wall || holds(setup.fittings) ||
           (setup.anchor && holds(setup.anchor->fittings));
}

/// On the ball, with the anchor where the set-up has it.
Forces forcesAt(const Setup& setup, Vec2 position, Vec2 velocity);

inline Vec2 accelerationAt(const Setup& setup, Vec2 position, Vec2 velocity)
{
    return forcesAt(setup, position, velocity).net / setup.mass;
}

/// The same for a set-up that `isPlain`. It is inline because the solvers spend most of their time in it.
[[gnu::flatten]] inline Vec2 plainAcceleration(const Setup& setup, Vec2 position, Vec2 velocity)
{
    return loadOn<PlainParts>(setup, {setup, {position, velocity}, TheBall}).forces.net / setup.mass;
}

/// The rate at which drag on the ball makes heat, in W.
inline double dragPower(const Setup& setup, Vec2 velocity)
{
    return loadOn(setup, {setup, {{}, velocity}, TheBall}).heatPower;
}

/// The fastest that any part changes the motion, in 1/s.
double fastestRate(const Setup& setup, const State& state);

} // namespace springlab
