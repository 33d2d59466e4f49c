#pragma once

#include "physics/fit/StagedFit.h"

namespace springlab {

/// Where an oscillation first changes abruptly, as at a knock or a catch: a point a little before that. Over
/// a few periods a damped wave follows any smooth change, so it is where such a wave suddenly fits worse.
std::optional<std::size_t> firstJolt(const TimeSeries& record, double period, const FitWatch& watch);

/// Whether a record is a smooth oscillation from its first point on.
bool runsSmoothly(const TimeSeries& record, double period, const FitWatch& watch);

} // namespace springlab
