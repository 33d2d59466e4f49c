#pragma once

#include "physics/Vec2.h"
#include "physics/fit/TimeSeries.h"

#include <functional>
#include <optional>

namespace springlab {

struct Estimate {
    double value = 0;
    double error = 0; // one standard error
};

/// Called often, on the fitting thread, with a fraction that never falls. Returning false cancels the fit.
using FitProgress = std::function<bool(double fraction)>;

/// The simplest motion that explains the record.
enum class FitShape {
    Elastic,    // x and y: it swings and stretches
    String,     // x and y: no stretch shows, so the stiffness does not either
    Bounce,     // x and y: no swing shows, so the length does not either
    Oscillator, // one signal
};

enum class FitQuality {
    Good,     // the residuals are noise, or tiny
    Fair,     // the residuals show a pattern, and the errors are widened for it
    Poor,     // the curve misses much of the motion
    Unusable, // the curve says nothing about the motion
};

/// The best values whether or not the data determine them, for setting the motion going again.
struct FittedMotion {
    double rate = 0;          // rad/s, undamped: √(k/m), or √(g/L) for a string
    double decay = 0;         // 1/s
    double hangingLength = 0; // m; zero for an oscillator
    Vec2 position;            // at t = 0, from the anchor; an oscillator's is in y, from its rest level
    Vec2 velocity;
};

/// Hangs an oscillator's motion, in metres, from a spring long enough to keep the ball clear of the anchor.
FittedMotion hungAsBounce(FittedMotion motion, double gravity);

/// Positions fix only k/m and c/m, so no mass appears here. What the data cannot determine is empty.
struct MotionFit {
    FitShape shape = FitShape::Oscillator;
    FitQuality quality = FitQuality::Unusable;

    std::optional<Estimate> period;           // s
    std::optional<Estimate> stiffnessPerMass; // 1/s²
    std::optional<Estimate> restLength;       // m
    std::optional<Estimate> decay; // 1/s: the amplitude falls as exp(−decay t), and c/m is twice it
    std::optional<Vec2> anchor;    // m, in the record's own axes
    std::optional<bool> yPointsUp;

    /// The index of the first point fitted. A wait before the release is left out, and so is an end that
    /// the model cannot follow.
    std::size_t firstPoint = 0;
    /// The points fitted, with t from zero; x and y are measured from the anchor with y up.
    TimeSeries measured;
    TimeSeries curve; // the model at the same times
    double rms = 0;   // of the residuals, per coordinate
    FittedMotion motion;
};

/// Either fit needs this many points, over some time, that are not all the same.
inline constexpr std::size_t fewestFitPoints = 12;

/// Fits the elastic pendulum to x and y in metres, from any origin and with y up or down. It needs no
/// starting guess, and gives nothing if cancelled.
std::optional<MotionFit> fitPendulum(const TimeSeries& record, double gravity,
                                     const FitProgress& progress = {});
/// Fits level + exp(−decay t) (a cos ωt + b sin ωt) to one signal in any unit.
std::optional<MotionFit> fitOscillator(const TimeSeries& record, const FitProgress& progress = {});

} // namespace springlab
