#pragma once

#include <QStringList>

#include <algorithm>
#include <limits>

namespace springlab {

struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isEmpty() const { return low > high; }
    [[nodiscard]] double size() const { return high - low; }
    [[nodiscard]] double peak() const { return isEmpty() ? 0 : std::max(-low, high); }
    [[nodiscard]] bool holds(const Range& other) const { return other.low >= low && other.high <= high; }
    /// Passes over a value that is not a number.
    void include(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    void include(const Range& other)
    {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }

    friend bool operator==(const Range&, const Range&) = default;
};

/// The page of a time axis that shows `time`: the `current` one while it does.
Range pageAt(double time, double span, const Range& current);

/// A chart's axis with round ticks.
struct Axis {
    Range range{0, 1};
    QList<double> ticks;
    QStringList labels;

    [[nodiscard]] double fractionOf(double value) const { return (value - range.low) / range.size(); }

    /// Covers exactly this range.
    static Axis over(Range range, int mostSteps);
    /// Reaches out to the round values around this range.
    static Axis around(Range range, int mostSteps);
    /// For values that are logarithms: labelled in powers of ten.
    static Axis decades(Range range, int mostSteps);

    friend bool operator==(const Axis&, const Axis&) = default;
};

} // namespace springlab
