#pragma once

// With r the position and Δ = |r| − L₀:
//   gravity  (0, −mg)
//   spring   −T r/|r|, zero at r = 0;  T = kΔ (hooke), k·max(Δ, 0) (cord), k|Δ| (always-pull)
//   drag     −c v

#include "physics/Setup.h"

namespace springlab {

/// The forces on the ball, in N.
struct Forces {
    Vec2 gravity;
    Vec2 spring;
    Vec2 drag;
    Vec2 net;
};

/// In N; negative where the spring pushes.
double tension(const Setup& setup, double extension);
Forces forcesAt(const Setup& setup, Vec2 position, Vec2 velocity);
Vec2 accelerationAt(const Setup& setup, Vec2 position, Vec2 velocity);
/// The rate at which drag makes heat, in W.
double dragPower(const Setup& setup, Vec2 velocity);

} // namespace springlab
