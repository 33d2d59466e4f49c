#pragma once

#include "physics/fit/Release.h"
#include "physics/fit/StagedFit.h"

namespace springlab {

/// As `fitFromRelease`, but also without a stretch that is driven, however well a wave would fit that. It
/// says why it left out what it did.
MotionFit fitFreePart(const TimeSeries& whole, const SpanFit& fitOf, const FitWatch& watch);

} // namespace springlab
