#pragma once

#include "physics/fit/TimeSeries.h"

namespace springlab {

/// The points, three in a row at most, that the record leaps out to and back from, as when a tracker picks
/// the wrong spot. Even one would lead least squares astray. They come in rising order.
std::vector<std::size_t> strayPoints(const TimeSeries& record);

TimeSeries withoutPoints(const TimeSeries& record, std::span<const std::size_t> points);

} // namespace springlab
