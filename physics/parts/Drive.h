#pragma once

// A driven anchor, τ after its drive began, is at
//   start + A (sin(φ + ωτ) − sin φ) + u τ + ½ a τ².
// At t = 0 the start and the phase φ are zero. After an edit they carry on, so the anchor does not jump.

#include "physics/Setup.h"

namespace springlab {

inline double driveRate(const Setup& setup)
{
    return setup.anchor ? 2 * std::numbers::pi * setup.anchor->frequency : 0;
}

/// Of the bounce or the drive, whichever is the quicker.
inline double quickestRate(const Setup& setup)
{
    return std::max(bounceRate(setup), driveRate(setup));
}

/// In m, once a linear oscillator has settled under an anchor that is shaken by `shake`. Nothing at an
/// undamped resonance.
inline std::optional<double> forcedAmplitude(const Setup& setup, double shake)
{
    const double rate = driveRate(setup);
    const double resistance = std::hypot(setup.stiffness - setup.mass * rate * rate, setup.drag * rate);
    return resistance > 0 ? std::optional(setup.stiffness * shake / resistance) : std::nullopt;
}

/// Puts an anchor that is not free where it belongs at the state's clock, and returns its acceleration.
inline Vec2 followDrive(const Setup& setup, State& state)
{
    if (!setup.anchor || setup.anchor->mass > 0)
        return {};
    const Anchor& drive = *setup.anchor;
    const double rate = driveRate(setup);
    const double time = state.clock;
    const double phase = setup.carried.drivePhase + rate * time;
    const double sine = std::sin(phase);
    state.anchorPosition = setup.carried.anchorPosition +
                           (sine - std::sin(setup.carried.drivePhase)) * drive.amplitude +
                           time * (drive.velocity + 0.5 * time * drive.acceleration);
    state.anchorVelocity =
        rate * std::cos(phase) * drive.amplitude + drive.velocity + time * drive.acceleration;
    return drive.acceleration - rate * rate * sine * drive.amplitude;
}

} // namespace springlab
