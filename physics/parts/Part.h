#pragma once

// The force laws of a `Setup`, for the Taylor step and the fixed-step solvers. A new force goes in
// physics/world/parts instead. Each here is a struct in a file of its own, and a row in Parts.h.
//
//   slot                   the member of `Forces` that it adds to
//   inUse(setup, body)     whether it acts at all
//   rate(setup, body)      in rad/s, the oscillation that would need steps as short as it does
//
// and, for the ledger, one of:
//
//   force, energy, stored  it stores energy: `stored` J, in that member of `Energy`
//   damping                its force is −damping · v, and its work becomes heat
//   force                  its work is outside work

#include "physics/Setup.h"

namespace springlab {

/// The forces on a ball, in N.
struct Forces {
    Vec2 gravity;
    Vec2 spring; // or the string's, or the rod's
    Vec2 drag;
    Vec2 net;
    Vec2 normal{}; // of a rail, the floor and the wall together
    Vec2 friction{};
    Vec2 thread{};
    Vec2 push{};

    /// `auto [gravity, spring, drag, net] = forces` names the first four.
    template <std::size_t Place>
    [[nodiscard]] Vec2 get() const
    {
        return std::get<Place>(std::tie(gravity, spring, drag, net));
    }
};

/// In J.
struct Energy {
    double kinetic = 0;
    double gravitational = 0;
    double elastic = 0;
    double heat = 0;

    [[nodiscard]] double mechanical() const { return kinetic + gravitational + elastic; }
    [[nodiscard]] double total() const { return mechanical() + heat; }
};

/// A free ball, as a part sees it.
struct FreeBall {
    FreeBall(const Setup& setup, const State& state, Ball which)
        : ball(which), mass(massOf(setup, which)), position(state.positionOf(which)),
          velocity(state.velocityOf(which)), fromOther(which == TheBall ? state.link() : -state.link()),
          stretch(state.modes.stretch)
    {
    }

    Ball ball;
    double mass;
    Vec2 position;
    Vec2 velocity;
    Vec2 fromOther; // m, from the other end of the link
    int stretch;    // see `Modes`
};

} // namespace springlab

template <>
struct std::tuple_size<springlab::Forces> : std::integral_constant<std::size_t, 4> {
};
template <std::size_t Place>
struct std::tuple_element<Place, springlab::Forces> {
    using type = springlab::Vec2;
};
