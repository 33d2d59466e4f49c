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

/// What slows the motion, beside a drag in proportion to the speed.
enum class DragLaw {
    Linear,    // nothing
    Quadratic, // a drag in proportion to its square, so the decay slackens
    Dry,       // a friction of constant size, so the decay quickens
};

/// Why the fit leaves out the start or the end of a record.
enum class CutCause {
    Disturbance, // a hand, a knock or chaos
    Drive,       // the motion is kept up there, or grows
    Drift,       // the motion changes smoothly, in a way that the model lacks
};

/// The best values whether or not the data determine them, for setting the motion going again.
struct FittedMotion {
    double rate = 0;          // rad/s, undamped: √(k/m), or √(g/L) for a string
    double decay = 0;         // 1/s
    double hangingLength = 0; // m; zero for an oscillator
    Vec2 position;            // at t = 0, from the anchor; an oscillator's is in y, from its rest level
    Vec2 velocity;
    double quadraticDrag = 0; // c₂/m, per unit of `position`; `decay` leaves it out
};

/// Hangs an oscillator's motion, in metres, from a spring long enough to keep the ball clear of the anchor.
FittedMotion hungAsBounce(FittedMotion motion, double gravity);

/// What one signal shows of a pendulum that does not stretch.
enum class SwingReading {
    Angle,
    AngularVelocity,
    Sideways,    // sin θ: x, or the acceleration along the path
    Tension,     // the string's pull, or an accelerometer along the string
    Centripetal, // the same accelerometer with gravity taken out
    Height,
};

/// These are alike on either side, so they go through two cycles in one swing.
constexpr bool repeatsTwice(SwingReading reading)
{
    return reading >= SwingReading::Tension;
}

/// How many times longer a swing of this amplitude, in radians, takes than a small one.
double swingSlowing(double amplitude);

struct SwingHints {
    std::vector<SwingReading> readings; // what the signal may be
    double radiansPerUnit = 0;          // for the first of them; zero if unknown
};

/// A signal that a pendulum's equation explains, with the size of the swing.
struct FittedSwing {
    SwingReading reading = SwingReading::Angle;
    double level = 0; // of the signal at rest
    double radiansPerUnit = 1;
    double amplitude = 0;       // rad, at the start
    bool periodChanges = false; // by over 1% in the record, so the period given is that of a small swing
    std::optional<Estimate> middlePeriod{}; // s, in the middle of the motion
};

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

    /// The index of the first point fitted. What comes before the release is left out, and so is an end that
    /// the model cannot follow.
    std::size_t firstPoint = 0;
    /// The points fitted, with t from zero; x and y are measured from the anchor with y up.
    TimeSeries measured;
    TimeSeries curve; // the model at the same times
    double rms = 0;   // of the residuals, per coordinate
    FittedMotion motion;

    double pattern = 0; // the size of the pattern in the residuals, as a share of the motion
    std::optional<Estimate> smallSwingPeriod; // s, where the size of a swing is known
    std::optional<FittedSwing> swing;         // if set, `motion` is in radians
    bool repeatedTwice = false;               // the period and decay are the swing's, not the signal's

    /// Unless it is linear, `decay` is that of the linear drag that would take as much energy.
    DragLaw dragLaw = DragLaw::Linear;
    CutCause cutBefore = CutCause::Disturbance;
    CutCause cutAfter = CutCause::Disturbance;

    /// The index after the last point fitted.
    [[nodiscard]] std::size_t endPoint() const { return firstPoint + measured.size(); }
    /// Whether the amplitude falls by more than chance or a drive's unsteadiness would make it.
    [[nodiscard]] bool diesAway() const;
    /// Makes it unusable, with nothing determined.
    void withdraw();
};

/// Either fit needs this many points, over some time, that are not all the same.
inline constexpr std::size_t fewestFitPoints = 12;

/// Fits the elastic pendulum to x and y in metres, from any origin and with y up or down. It needs no
/// starting guess, and gives nothing if cancelled.
std::optional<MotionFit> fitPendulum(const TimeSeries& record, double gravity,
                                     const FitProgress& progress = {});
/// The same for a record that is known to start after the release.
std::optional<MotionFit> fitFreePendulum(const TimeSeries& record, double gravity,
                                         const FitProgress& progress = {});
/// Fits level + exp(−decay t) (a cos ωt + b sin ωt) to one signal in any unit.
std::optional<MotionFit> fitOscillator(const TimeSeries& record, const FitProgress& progress = {});
/// The same, or a pendulum's equation where that explains the signal better: a wide swing is slower.
std::optional<MotionFit> fitSwing(const TimeSeries& record, const SwingHints& hints,
                                  const FitProgress& progress = {});

enum class SwingSigns { Against, Open, For };

/// Whether a free oscillation is one of these readings of a swing rather than a plain wave. Their level sinks
/// as the swing dies away.
std::optional<SwingSigns> swingSignsIn(const TimeSeries& record, const std::vector<SwingReading>& readings,
                                       const FitProgress& progress = {});

} // namespace springlab
