#include "physics/fit/Periodogram.h"

#include <boost/math/tools/minima.hpp>
#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <bit>
#include <numbers>

namespace springlab {
namespace {

constexpr double radiansPerCycle = 2 * std::numbers::pi;

struct Sinusoid {
    std::vector<double> values; // less their mean
    double amplitude = 0;
};

/// The least-squares sinusoid of one rate about a free level.
Sinusoid bestSinusoid(std::span<const double> times, std::span<const double> values, double rate)
{
    std::vector<double> cosines(times.size());
    std::vector<double> sines(times.size());
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double phase = rate * (times[i] - times.front());
        cosines[i] = std::cos(phase);
        sines[i] = std::sin(phase);
    }
    const Vec2 meanWave{meanOf(cosines), meanOf(sines)};
    const double meanValue = meanOf(values);
    Vec2 byCosine;
    Vec2 bySine;
    Vec2 byValue;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const Vec2 wave = Vec2{cosines[i], sines[i]} - meanWave;
        byCosine = byCosine + wave.x * wave;
        bySine = bySine + wave.y * wave;
        byValue = byValue + (values[i] - meanValue) * wave;
    }
    const Vec2 amplitudes = solvePair(byCosine, bySine, byValue);
    for (std::size_t i = 0; i < times.size(); ++i)
        cosines[i] = dot(amplitudes, Vec2{cosines[i], sines[i]} - meanWave);
    return {std::move(cosines), norm(amplitudes)};
}

double sinusoidPower(const std::vector<double>& sinusoid)
{
    return varianceOf(sinusoid) * static_cast<double>(sinusoid.size());
}

} // namespace

double SpectralPeak::period() const
{
    return radiansPerCycle / rate;
}

SpectralPeak strongestPeak(const TimeSeries& record, std::span<const double> values, double lowestRate)
{
    // Each point is shared between its two neighbours on an even grid, and lost frames stay zero.
    const auto count = static_cast<double>(record.size());
    const double step = std::max(record.usualStep(), record.duration() / (32 * count));
    const std::size_t size = std::bit_ceil(4 * static_cast<std::size_t>(record.duration() / step + 2));
    std::vector<double> grid(size);
    const double mean = meanOf(values);
    for (std::size_t i = 0; i < record.size(); ++i) {
        const double place = (record.times[i] - record.times.front()) / step;
        const auto cell = static_cast<std::size_t>(place);
        const double share = place - static_cast<double>(cell);
        grid[cell] += (1 - share) * (values[i] - mean);
        grid[cell + 1] += share * (values[i] - mean);
    }
    Eigen::FFT<double> transform;
    transform.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> spectrum;
    transform.fwd(spectrum, grid);

    const double binRate = radiansPerCycle / (step * static_cast<double>(size));
    const double slowest = std::max(lowestRate, 0.5 * radiansPerCycle / record.duration());
    const auto lastBin = static_cast<double>(spectrum.size() - 2);
    const auto firstBin = static_cast<std::ptrdiff_t>(std::clamp(slowest / binRate, 1.0, lastBin));
    const auto top = std::max_element(spectrum.begin() + firstBin, spectrum.end() - 1,
                                      [](auto a, auto b) { return std::norm(a) < std::norm(b); });
    const double before = std::abs(top[-1]);
    const double after = std::abs(top[1]);
    const double bend = 2 * std::abs(*top) - before - after;
    const double shift = bend > 0 ? std::clamp(0.5 * (after - before) / bend, -0.5, 0.5) : 0;

    // Noise has exponentially distributed power, whose largest of n is about ln n times the mean.
    std::vector<double> powers;
    std::transform(spectrum.begin() + firstBin, spectrum.end(), std::back_inserter(powers),
                   [](auto bin) { return std::norm(bin); });
    const auto median = powers.begin() + std::ssize(powers) / 2;
    std::nth_element(powers.begin(), median, powers.end());
    const double noisePower = *median / std::numbers::ln2;
    return {(static_cast<double>(top - spectrum.begin()) + shift) * binRate,
            std::norm(*top) > (std::log(count) + 8) * noisePower};
}

LocalWave sinusoidIn(const TimeSeries& signal, double rate)
{
    const Sinusoid sinusoid = bestSinusoid(signal.times, signal.channels[0], rate);
    return {sinusoid.amplitude,
            std::max(sinusoidPower(signal.channels[0]) - sinusoidPower(sinusoid.values), 0.0)};
}

Estimate peakPeriod(const TimeSeries& record, std::span<const double> values, SpectralPeak peak, double noise)
{
    const double width = std::min(0.4 * radiansPerCycle / record.duration(), 0.5 * peak.rate);
    const auto sinusoidAt = [&](double offset) {
        return bestSinusoid(record.times, values, peak.rate + offset * width).values;
    };
    constexpr int bits = 20;
    std::uintmax_t mostSteps = 40;
    const auto [top, lowest] = boost::math::tools::brent_find_minima(
        [&](double offset) { return -sinusoidPower(sinusoidAt(offset)); }, -1.0, 1.0, bits, mostSteps);

    // The power is yᵀΠy for a projection Π, so noise e tilts it by 2 eᵀΠ′y, and the top moves by that over
    // its curvature. This holds even where the signal is no plain sinusoid.
    constexpr double nudge = 0.01;
    const std::vector<double> below = sinusoidAt(top - nudge);
    const std::vector<double> above = sinusoidAt(top + nudge);
    const double curvature = (-2 * lowest - sinusoidPower(below) - sinusoidPower(above)) / (nudge * nudge);
    double tilt = 0;
    for (std::size_t i = 0; i < below.size(); ++i)
        tilt += (above[i] - below[i]) * (above[i] - below[i]);
    const double rateError = width * noise * std::sqrt(tilt) / nudge / std::abs(curvature);
    const double rate = peak.rate + top * width;
    return {radiansPerCycle / rate, radiansPerCycle * rateError / (rate * rate)};
}

} // namespace springlab
