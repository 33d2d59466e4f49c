#pragma once

#include "physics/fit/StagedFit.h"

namespace springlab {

/// Swings that start as a fitted wave does. With `radiansPerUnit` zero, how wide they are is left to the fit.
std::vector<CurveModel> guessSwings(const CurveModel& wave, const std::vector<SwingReading>& readings,
                                    double radiansPerUnit);

/// Fills in the periods, the decay and the motion from a fitted swing.
void reportSwing(const Contender& swing, const TimeSeries& record, const FitWatch& watch, MotionFit& fit);

} // namespace springlab
