#pragma once

#include "physics/fit/Periodogram.h"
#include "physics/fit/StagedFit.h"

namespace springlab {

/// The first point after a wait at the start that the oscillation does not explain, or zero.
std::size_t releasePoint(const TimeSeries& record, SpectralPeak peak);

// Starting values from the data alone, for records whose times start at zero.

/// An oscillator for one channel, or a bounce for two.
CurveModel guessWave(const TimeSeries& record, double rate);

/// Several guesses of each shape, with y up and with y down. `peaks` are those of x and y.
std::vector<CurveModel> guessPendulums(const TimeSeries& record, double gravity,
                                       std::span<const SpectralPeak> peaks, const FitWatch& watch);

} // namespace springlab
