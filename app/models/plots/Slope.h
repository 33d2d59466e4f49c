#pragma once

#include "app/models/plots/Charts.h"

namespace springlab {

/// The slope of a series' curve just after the playhead, from the motion itself and not from the plotted
/// points. Nothing while the ball is held, or where the curve stands upright or is a single point.
std::optional<double> slopeOf(const Series& series, const ChartSpec& spec, const RunModel& run,
                              const Vantage& vantage);

} // namespace springlab
