#pragma once

// A string, a rod, a rail, a floor or a wall is a constraint: it keeps a gap g at zero, or at zero or more,
// by whatever force λ that takes. With J the gap's gradient for each ball,
//   g′ = J · v,    g″ = J · a + curving,    and the force on each ball is λ J.

#include "physics/parts/Part.h"

namespace springlab {

using PerBall = std::array<Vec2, 2>;

struct Constraint {
    enum Kind { Link, OnRail, Thread, Floor, Wall };

    Kind kind = Link;
    Ball ball = TheBall;
    bool twoSided = false; // otherwise it can let go, and λ is never negative
    double gap = 0;        // m
    PerBall gradient{};
    double curving = 0; // m/s²

    /// Its place in `Modes::holding`.
    [[nodiscard]] unsigned bit() const { return bitOf(kind, ball); }
    [[nodiscard]] static constexpr unsigned bitOf(Kind kind, Ball ball) { return 1U << (kind + 5 * ball); }
    [[nodiscard]] double along(const PerBall& vectors) const
    {
        return dot(gradient[0], vectors[0]) + dot(gradient[1], vectors[1]);
    }
    [[nodiscard]] double opening(const State& state) const
    {
        return along({state.velocity, state.anchorVelocity});
    }
    [[nodiscard]] Vec2 Forces::*slot() const
    {
        return kind == Link ? &Forces::spring : kind == Thread ? &Forces::thread : &Forces::normal;
    }
};

/// One that touches a single ball, and pushes it along `way`.
inline Constraint onOneBall(Constraint::Kind kind, Ball ball, double gap, Vec2 way)
{
    Constraint made{kind, ball, kind == Constraint::OnRail, gap};
    made.gradient.at(ball) = way;
    return made;
}

} // namespace springlab
