#pragma once

#include "physics/parts/Part.h"

namespace springlab {

/// What the forces did to one ball over some time.
struct BallAccount {
    Forces work;    // J, as ∫ Fx dx and ∫ Fy dy, whose sum is the work
    Forces impulse; // N·s, ∫ F dt between impacts
    Forces blows;   // N·s, at impacts

    double handWork = 0; // J, of whatever edits the run or holds the ball
    Vec2 handImpulse{};  // N·s

    Vec2 displacement{}; // m, ∫ v dt
    Vec2 velocityGain{}; // m/s, ∫ a dt between impacts
    double distance = 0; // m, ∫ |v| dt

    double mostKinetic = 0;  // J
    double mostMomentum = 0; // kg·m/s

    /// With a sign of −1 it takes the other away again, but for the two peaks.
    void add(const BallAccount& other, double sign = 1);
    /// A force that acts for `time` while the ball moves by `way`.
    void addPull(const Forces& forces, double time, Vec2 way);
    void addBlow(Vec2 Forces::*slot, Vec2 blow, Vec2 meanVelocity);
    void addWork(Vec2 Forces::*slot, Vec2 joules);
};

/// By `Ball`. An anchor that is not free has its motion here, and no forces.
using Account = std::array<BallAccount, 2>;

void addTo(Account& account, const Account& other, double sign = 1);

/// Of an entry in `BallAccount::work`.
constexpr double joulesOf(Vec2 work)
{
    return work.x + work.y;
}

} // namespace springlab
