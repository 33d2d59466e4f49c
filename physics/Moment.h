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
    double tension = 0;   // N, negative when the spring pushes
    Energy energy;
    double outsideWork = 0; // J, done by a hand or a slider since the start
    double ledgerError = 0; // J, total − total at the start − outside work
};

/// The ledger's entries that are not part of the state, in J.
struct Books {
    double startTotal = 0;
    double outsideWork = 0;
};

Moment observe(const Setup& setup, const State& state, double time, const Books& books);

inline State startState(const Setup& setup)
{
    return {setup.position, setup.velocity, 0};
}

inline Books openBooks(const Setup& setup)
{
    return {energyOf(setup, startState(setup)).total(), 0};
}

} // namespace springlab
