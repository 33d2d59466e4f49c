#include "physics/fit/PairDoubt.h"

#include "physics/fit/Misfit.h"
#include "physics/fit/Periodogram.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace springlab {
namespace {

double squaresBetween(const std::vector<double>& first, const std::vector<double>& second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0, std::plus{},
                              [](double a, double b) { return (a - b) * (a - b); });
}

/// The sum of squares that the best quartic in `x` leaves of `y`.
double squaresOffPath(const std::vector<double>& x, const std::vector<double>& y)
{
    const double middle = meanOf(x);
    const double width = std::sqrt(varianceOf(x));
    const auto residuals = [&](const FitValues& terms, std::span<double> rows) {
        for (std::size_t i = 0; i < x.size(); ++i) {
            const double place = (x[i] - middle) / width;
            rows[i] = std::accumulate(terms.rbegin(), terms.rend(), 0.0,
                                      [place](double sum, double term) { return sum * place + term; }) -
                      y[i];
        }
    };
    const SquaresProblem problem{x.size(), FitValues(5, std::sqrt(varianceOf(y))), residuals};
    std::vector<double> left(x.size());
    residuals(minimiseSquares(problem, {meanOf(y), 0, 0, 0, 0}, 5, 1e-6), left);
    return std::inner_product(left.begin(), left.end(), left.begin(), 0.0);
}

bool keepsToOnePath(const MotionFit& fit)
{
    const std::vector<double>& y = fit.measured.channels[1];
    const double bySpring = squaresBetween(y, fit.curve.channels[1]);
    const double allowed = bySpring * (1.1 + convincingGain / static_cast<double>(y.size()));
    return squaresOffPath(fit.curve.channels[0], y) < allowed ||
           squaresOffPath(fit.measured.channels[0], y) < allowed;
}

/// Whether two waves that know nothing of each other fit as well.
bool fitsApart(const MotionFit& fit)
{
    double variance = 0;
    for (const std::vector<double>& values : fit.measured.channels) {
        const TimeSeries alone{fit.measured.times, {values}};
        const std::optional<MotionFit> wave = alone.spread() > 0 ? fitOscillator(alone) : std::nullopt;
        variance += wave ? wave->rms * wave->rms / 2 : 0;
    }
    return variance < fit.rms * fit.rms;
}

PairDoubt doubtAboutBounce(const MotionFit& fit, bool named)
{
    const TimeSeries& record = fit.measured;
    const SpectralPeak across = strongestPeak(record, record.channels[0]);
    const double sideways = varianceOf(record.channels[0]) / varianceOf(record.channels[1]);
    if (!across.standsOut)
        return PairDoubt::None;
    if (std::abs(across.rate / fit.motion.rate - 2) < 0.03 && sideways > 1e-4) // a swing, filmed on its side
        return PairDoubt::OnePath;
    const bool inStep = std::abs(across.rate / fit.motion.rate - 1) < 0.03;
    return inStep && (!named || sideways > 0.1) ? PairDoubt::InStep : PairDoubt::None;
}

} // namespace

PairDoubt doubtAbout(const MotionFit& fit, double gravity, bool named)
{
    if (fit.quality == FitQuality::Unusable || fit.shape == FitShape::String)
        return PairDoubt::None;
    if (fit.shape == FitShape::Bounce)
        return doubtAboutBounce(fit, named);

    const FittedMotion& motion = fit.motion;
    const double restLength = motion.hangingLength - gravity / (motion.rate * motion.rate);
    const double slip = (motion.rate - std::sqrt(gravity / motion.hangingLength)) * fit.measured.duration();
    if (std::abs(restLength) < 0.15 * motion.hangingLength && std::abs(slip) < std::numbers::pi)
        return PairDoubt::InStep;
    if (restLength < 0)
        return PairDoubt::NegativeLength;
    if (keepsToOnePath(fit))
        return PairDoubt::OnePath;
    return !named && fitsApart(fit) ? PairDoubt::Unrelated : PairDoubt::None;
}

} // namespace springlab
