#pragma once

#include "physics/Energy.h"
#include "physics/Forces.h"

namespace springlab {

/// Everything that can be read off the system at one instant.
struct Moment {
    double time = 0; // s
    State state;
    Forces forces;
    Vec2 acceleration;    // m/s²
    double length = 0;    // m
    double extension = 0; // m, negative when shorter than the natural length
    double tension = 0;   // N, negative when the link pushes
    Energy energy;
    double outsideWork = 0; // J, done by a hand, a slider, a push or a drive since the start
    double ledgerError = 0; // J, total − total at the start − outside work

    Forces anchorForces{};     // if it is free
    Vec2 anchorAcceleration{}; // m/s²
    Vec2 momentum{};           // kg·m/s, of the free balls
    Vec2 anchorMomentum{};     // kg·m/s, the anchor's share of that
    Vec2 centre{};             // m, of mass of the free balls
    Vec2 centreVelocity{};     // m/s
};

/// With the anchor as `subject`, the two balls change places, so that whatever reads the ball reads the
/// anchor.
Moment seenAs(Ball subject, Moment moment);
Setup seenAs(Ball subject, Setup setup);

/// The ledger's entries that are not part of the state, in J.
struct Books {
    double startTotal = 0;
    double outsideWork = 0;
};

Moment observe(const Setup& setup, const State& state, double time, const Books& books);

/// As the set-up has it, before any impact.
State givenState(const Setup& setup);
/// The same, after any impact that the start itself brings, and with its modes chosen.
State startState(const Setup& setup);
/// The set-up with the positions and velocities of this state, from which the same motion goes on.
Setup continuedFrom(Setup setup, const State& state);

inline Books openBooks(const Setup& setup)
{
    return {energyOf(setup, givenState(setup)).total(), 0};
}

} // namespace springlab
