#pragma once

#include <optional>
#include <span>

namespace springlab {

/// What a stopwatch and a ruler tell of a signal that goes to and fro. No model of the spring goes into it.
struct Oscillation {
    double period = 0;       // s, the mean
    double cycles = 0;       // how many whole periods were timed
    double centre = 0;       // the level that it swings about
    double dampingRatio = 0; // from the logarithmic decrement; negative where it grows
    double unevenness = 0;   // the longest half period less the shortest, over their mean
    double decay = 0;        // ln(first amplitude / last amplitude)
    double weakest = 0;      // the smallest amplitude
};

/// Needs three turning points: one whole period. Wiggles smaller than `noise` are not turning points.
std::optional<Oscillation> measureOscillation(std::span<const double> samples, double interval, double noise);

/// The top or bottom of the parabola through three evenly spaced values.
struct Vertex {
    double offset; // in samples, from the middle one
    double value;
};
Vertex vertexOf(double before, double middle, double after);

} // namespace springlab
