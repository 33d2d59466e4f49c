#pragma once

#include "physics/fit/StagedFit.h"

namespace springlab {

/// Fills in the period, k/m, the decay and the motion from a fitted oscillator or bounce.
void reportWave(const Contender& wave, const TimeSeries& record, const FitWatch& watch, MotionFit& fit);

} // namespace springlab
