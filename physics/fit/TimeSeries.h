#pragma once

#include "physics/Vec2.h"

#include <cstddef>
#include <span>
#include <vector>

namespace springlab {

/// Measured values against time. All are finite, and the times never fall.
struct TimeSeries {
    std::vector<double> times;                 // s
    std::vector<std::vector<double>> channels; // one signal, or x and y

    [[nodiscard]] std::size_t size() const { return times.size(); }
    [[nodiscard]] double duration() const { return times.back() - times.front(); }
    /// The median time between points, which lost frames do not change.
    [[nodiscard]] double usualStep() const;
    /// The root mean square distance of the points from their mean.
    [[nodiscard]] double spread() const;
    /// How many points lie within `span` seconds of the first.
    [[nodiscard]] std::size_t countWithin(double span) const;
    /// `count` points from `first` on, with their times counted from zero.
    [[nodiscard]] TimeSeries part(std::size_t first, std::size_t count) const;
    /// At most `most` of the first `count` points, unevenly spaced so that they keep step with no period.
    [[nodiscard]] TimeSeries sample(std::size_t count, std::size_t most) const;
    /// The channel that moves most, alone.
    [[nodiscard]] TimeSeries widestChannel() const;
};

double meanOf(std::span<const double> values);
double varianceOf(std::span<const double> values);
/// The weights with which two vectors add up to `sum`, or zeros where they are parallel.
Vec2 solvePair(Vec2 first, Vec2 second, Vec2 sum);

} // namespace springlab
