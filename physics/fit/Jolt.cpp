#include "physics/fit/Jolt.h"

#include "physics/fit/FirstGuess.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// The points in a window: three periods, or enough to judge the noise by.
std::size_t joltWindow(const TimeSeries& record, double period)
{
    return static_cast<std::size_t>(std::clamp(3 * period / record.usualStep(), 2.0 * fewestFitPoints, 1e9));
}

Misfit misfitOfWave(const TimeSeries& signal, std::size_t first, std::size_t count, const FitWatch& watch)
{
    constexpr std::size_t mostPoints = 300;
    const TimeSeries window = signal.part(first, count).sample(count, mostPoints);
    if (window.spread() == 0 || window.duration() == 0)
        return {};
    const CurveModel guess = guessWave(window, strongestPeak(window, window.channels[0]).rate);
    return finishFit(window, {window.size(), {{guess, {}}}}, watch).contenders.front().misfit;
}

} // namespace

std::optional<std::size_t> firstJolt(const TimeSeries& record, double period, const FitWatch& watch)
{
    const TimeSeries signal = record.widestChannel();
    const std::size_t count = joltWindow(signal, period);
    const double least = 0.01 * signal.spread();
    std::vector<double> misses; // of windows that overlap by half
    for (std::size_t start = 0; start + count / 2 < signal.size() && count <= signal.size();
         start += count / 2) {
        const std::size_t first = std::min(start, signal.size() - count);
        const double miss = misfitOfWave(signal, first, count, watch).rms;
        if (misses.size() >= 2) {
            constexpr std::ptrdiff_t remembered = 6;
            const double usual =
                *std::max_element(misses.end() - std::min(remembered, std::ssize(misses)), misses.end() - 1);
            const double chance = 1.2 + 3 / std::sqrt(static_cast<double>(count));
            if (miss > std::max(chance * usual, least))
                return first;
        }
        misses.push_back(miss);
    }
    return std::nullopt;
}

bool runsSmoothly(const TimeSeries& record, double period, const FitWatch& watch)
{
    const std::size_t count = joltWindow(record, period);
    return count <= record.size() && misfitOfWave(record.widestChannel(), 0, count, watch).pattern < 0.05 &&
           !firstJolt(record, period, watch);
}

} // namespace springlab
