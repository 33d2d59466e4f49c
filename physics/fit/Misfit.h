#pragma once

#include "physics/fit/CurveModels.h"

namespace springlab {

/// A gain in the sum of squares, in units of the noise's variance, that chance does not reach even when it
/// may pick the best of thousands of frequencies.
inline constexpr double convincingGain = 30;

/// How a model's curve differs from a record.
struct Misfit {
    TimeSeries curve;
    double squares = 0; // the sum over all channels; infinite if the curve blew up
    double rms = 0;
    /// For each channel, the standard deviation of white noise that would mislead a fit as much as these
    /// residuals do. It exceeds their size where neighbours err together.
    std::vector<double> noise;
    FitQuality quality = FitQuality::Unusable;
    double pattern = 1; // the size of the pattern in the residuals, as a share of the motion

    [[nodiscard]] double largestNoise() const;
};

/// How much worse than `best` it fits, in units of the noise's variance.
double lossAgainst(const Misfit& misfit, const Misfit& best);

Misfit misfitOf(const CurveModel& model, const TimeSeries& record);

/// The estimate, unless its error exceeds `largestError`.
std::optional<Estimate> ifWithin(Estimate estimate, double largestError);
/// A decay near zero still counts as measured if the record shows that the amplitude hardly changes.
std::optional<Estimate> ifDecayShows(Estimate decay, double duration);

} // namespace springlab
