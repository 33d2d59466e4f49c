#pragma once

#include "physics/Run.h"

#include <vector>

namespace springlab {

/// With ℓ = L₀ + mg/k.
enum class Quantity {
    EquilibriumExtension, // mg/k, in m; measured as the middle of the bounce, or where the ball has settled
    BouncePeriod,         // 2π√(m/k), in s
    SwingPeriod,          // 2π√(ℓ/g), in s
    PeriodRatio,          // swing over bounce: 2 at resonance
    DampingRatio,         // c/(2√(mk)), of the bounce; measured as negative where a solver invents energy
    // The rest come only with parts.
    ReducedPeriod,   // 2π√(μ/k) in s, with μ = m₁m₂/(m₁ + m₂)
    ForcedAmplitude, // kA/√((k − mω²)² + (cω)²), in m
    ForcedPeriod,    // 1/f, in s
    MomentumAlong,   // as it was when nothing outside last acted, in kg·m/s
    FrictionHeat,    // μN times the distance slid, in J
    EnergyKept,      // mechanical energy: as at the start, plus outside work, less heat, in J
};

/// Why a value is missing, or why the two need not agree.
enum class Caveat {
    None,
    NotRunLongEnough,
    NoSuchMotion, // the ball does not bounce, or does not swing
    LargeSwing,   // more than 15° from the vertical
    Coupled,      // bounce and swing disturb each other
    GoesSlack,
    NoGravity,
    NoOscillation, // critically damped or over-damped
    NotHooke,      // a spring that always pulls has been compressed
    HeavyDrag,     // drag lengthens the period by more than 1%, which the formula leaves out
    Upright,       // the ball is balanced on top of the spring, and does not hang from it
    CoarseSolver,  // a fixed time step is long enough to change the result
    OutsideForce,  // changes the momentum
    Interrupted,   // the ball leaves the spring, sticks or meets a stop
    NotSettled,    // the free oscillation has not died away
};

struct Comparison {
    Quantity quantity = Quantity::EquilibriumExtension;
    std::optional<double> theory;
    std::optional<double> measured;
    Caveat caveat = Caveat::None;
};

/// For a plain set-up, a row for each of the first five quantities, in order. For any other, those that
/// apply. The measurements come from the ball's positions in `recentRecord`.
std::vector<Comparison> compareWithTheory(const Run& run, double time);

std::vector<Comparison> compareApparatus(const Run& run, double time);

} // namespace springlab
