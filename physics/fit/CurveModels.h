#pragma once

#include "physics/fit/Fit.h"
#include "physics/fit/LeastSquares.h"

namespace springlab {

// Where each shape keeps its values. They place the point of rest rather than the anchor, and hold the
// hanging length rather than L₀, because the data show those directly: the fit then has no long, bent valley
// to crawl along. Lengths and rates go in as logarithms, which keeps them positive.

/// A string shares the first four.
struct ElasticValue {
    enum : std::size_t { Decay, RestX, RestY, LogLength, LogRate, X, Y, VelocityX, VelocityY };
};
struct StringValue {
    enum : std::size_t { Decay, RestX, RestY, LogLength, Angle, AngularVelocity };
};
/// An oscillator has the first five. A bounce adds a line to move along, which a tilted camera leans.
struct WaveValue {
    enum : std::size_t { Decay, Level, LogRate, Cosine, Sine, RestX, Lean };
};

/// A swing seen in one signal. Its start is scaled as the signal is, so that only the last value says how
/// wide it is; that one is left out where the radians in a unit are known.
struct SwingValue {
    enum : std::size_t { Decay, Level, LogRate, Offset, Speed, LogRadians };
};

/// A shape of motion with values to try. All are in axes with y up.
struct CurveModel {
    FitShape shape = FitShape::Oscillator;
    double ySign = 1;       // −1 where the record's y points down
    double gravity = 0;     // m/s²
    double fastestRate = 0; // rad/s: the record cannot show a faster one
    FitValues values;
    FitValues scales;
    std::optional<SwingReading> reading{}; // makes an oscillator a swing
    double radiansPerUnit = 0;
    /// Any but the linear law adds a last value: what it adds to the decay at the start, or for the elastic
    /// pendulum at 1 m/s.
    DragLaw dragLaw = DragLaw::Linear;

    [[nodiscard]] double addedDecayIn(const FitValues& trial) const
    {
        return dragLaw == DragLaw::Linear ? 0 : trial.back();
    }
    /// The radians in one unit of a swing's `Offset`.
    [[nodiscard]] double radiansIn(const FitValues& trial) const;

    /// Writes the curve in the record's axes at `times`, which start at zero: all of x, then all of y.
    void trace(const FitValues& trial, std::span<const double> times, std::span<double> curve) const;
};

/// The share of its amplitude that an oscillation has left, with each force averaged over a period.
double amplitudeLeft(DragLaw law, double decay, double addedDecay, double time);
/// The c₂/m that adds so much to the decay of an oscillation with this top speed.
double quadraticDragFor(double addedDecay, double topSpeed);
/// In 1/s, for an angle in x and its rate of change in y: the speed that the swing would have at the bottom.
double topSpeedOfSwing(Vec2 swing, double pull);

/// A reading that repeats twice is x (θ′/ω)² + y · 2 (1 − cos θ).
Vec2 weightsOf(SwingReading reading);

} // namespace springlab
