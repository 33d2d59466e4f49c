#pragma once

#include "physics/fit/Fit.h"

namespace springlab {

struct SpectralPeak {
    double rate = 0;        // rad/s
    bool standsOut = false; // higher than noise alone would reach

    [[nodiscard]] double period() const;
};

/// The highest peak above `lowestRate`, to a fraction of its width, in the time of one FFT.
SpectralPeak strongestPeak(const TimeSeries& record, std::span<const double> values, double lowestRate = 0);

struct LocalWave {
    double amplitude = 0;
    double squares = 0; // of the residuals
};

/// The least-squares sinusoid of one rate through one signal, about a free level.
LocalWave sinusoidIn(const TimeSeries& signal, double rate);

/// The period at the top of that peak in the Lomb-Scargle periodogram, and how far white noise of standard
/// deviation `noise` would move it.
Estimate peakPeriod(const TimeSeries& record, std::span<const double> values, SpectralPeak peak,
                    double noise);

} // namespace springlab
