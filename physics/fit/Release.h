#pragma once

#include "physics/fit/Periodogram.h"

namespace springlab {

/// Fits a record whose times start at zero.
using SpanFit = std::function<MotionFit(const TimeSeries& span)>;

/// Fits the free oscillation in a record: all of it if that fits, and otherwise without the wait, the pull or
/// the shaking before the release, and the catch at the end.
MotionFit fitFromRelease(const TimeSeries& whole, const SpanFit& fitOf);

/// The strongest peak of one signal, unless that is only the drift of its level.
SpectralPeak peakOfOscillation(const TimeSeries& signal);

/// How the to and fro of a record is shared out over its points. A ball at rest or held has none, and nor has
/// noise.
class Liveliness {
public:
    Liveliness(const TimeSeries& record, double period);

    /// From `first` up to `end`, as a share of the whole.
    [[nodiscard]] double share(std::size_t first, std::size_t end) const;

private:
    std::vector<double> m_before; // the sum up to each point, and then of all
};

} // namespace springlab
