#include "physics/fit/Misfit.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace springlab {
namespace {

/// The correlation of residuals `lag` points apart, or zero if white noise could show as much.
double residualCorrelation(std::span<const double> residuals, std::size_t lag, double squares)
{
    const auto later = residuals.subspan(lag);
    const double correlation =
        std::inner_product(later.begin(), later.end(), residuals.begin(), 0.0) / squares;
    const double chance = std::min(0.6, 3.5 / std::sqrt(static_cast<double>(residuals.size())));
    return std::abs(correlation) > chance ? correlation : 0;
}

/// The sizes are root mean square distances: of the motion, of the residuals, and of the pattern in them.
FitQuality gradeOfFit(double motion, double residual, double pattern)
{
    if (pattern > 0.6 * motion)
        return FitQuality::Unusable;
    if (pattern > 0.1 * motion || residual > 0.7 * motion)
        return FitQuality::Poor;
    return pattern > 0.01 * motion ? FitQuality::Fair : FitQuality::Good;
}

} // namespace

double Misfit::largestNoise() const
{
    return *std::max_element(noise.begin(), noise.end());
}

double lossAgainst(const Misfit& misfit, const Misfit& best)
{
    return (misfit.squares - best.squares) / std::pow(best.largestNoise(), 2);
}

bool MotionFit::diesAway() const
{
    constexpr double leastFall = 0.02;
    return decay && decay->value > std::max(3 * decay->error, leastFall / measured.duration());
}

void MotionFit::withdraw()
{
    quality = FitQuality::Unusable;
    period = smallSwingPeriod = stiffnessPerMass = restLength = decay = std::nullopt;
    anchor.reset();
    yPointsUp.reset();
}

Misfit misfitOf(const CurveModel& model, const TimeSeries& record)
{
    const std::size_t size = record.size();
    std::vector<double> curve(size * record.channels.size());
    model.trace(model.values, record.times, curve);

    const auto count = static_cast<double>(size);
    const auto rows = static_cast<double>(curve.size());
    const double freedom = count * (1 - static_cast<double>(model.values.size()) / rows);
    const double motion = record.spread();
    Misfit misfit;
    misfit.curve.times = record.times;
    double patternSquares = 0;
    for (std::size_t channel = 0; channel < record.channels.size(); ++channel) {
        const auto traced = std::span(curve).subspan(channel * size, size);
        misfit.curve.channels.emplace_back(traced.begin(), traced.end());
        std::vector<double> residuals(size);
        std::transform(traced.begin(), traced.end(), record.channels[channel].begin(), residuals.begin(),
                       std::minus{});
        const double squares = std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
        misfit.squares += squares;

        // A missed oscillation of four points a period shows only at the second lag.
        const double next = residualCorrelation(residuals, 1, squares);
        patternSquares +=
            squares * std::max(std::abs(next), std::abs(residualCorrelation(residuals, 2, squares)));
        // So many neighbours count as one point, if each residual remembers the one before.
        const double alike = std::clamp((1 + next) / (1 - next), 1.0, std::max(1.0, count / 8));
        // Computed records have no noise, but the curve has the solver's error.
        misfit.noise.push_back(std::max(std::sqrt(alike * squares / freedom), 1e-5 * motion));
    }
    if (!std::isfinite(misfit.squares)) {
        misfit.squares = misfit.rms = std::numeric_limits<double>::infinity();
        return misfit;
    }
    misfit.rms = std::sqrt(misfit.squares / rows);
    misfit.pattern = std::sqrt(patternSquares / count) / motion;
    const double explained = motion * motion * count - misfit.squares;
    if (explained > convincingGain * misfit.squares / (freedom * static_cast<double>(record.channels.size())))
        misfit.quality =
            gradeOfFit(motion, std::sqrt(misfit.squares / count), std::sqrt(patternSquares / count));
    return misfit;
}

std::optional<Estimate> ifWithin(Estimate estimate, double largestError)
{
    if (std::isfinite(estimate.value) && estimate.error <= largestError)
        return estimate;
    return std::nullopt;
}

std::optional<Estimate> ifDecayShows(Estimate decay, double duration)
{
    return ifWithin(decay, std::max(0.5 * std::abs(decay.value), 0.05 / duration));
}

} // namespace springlab
