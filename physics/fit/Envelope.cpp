#include "physics/fit/Envelope.h"

#include "physics/fit/Periodogram.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace springlab {
namespace {

constexpr std::size_t fewestWindowPoints = 9;

/// The amplitude in windows that overlap.
struct Envelope {
    std::vector<double> times; // of their middles
    std::vector<double> logs;  // of the amplitude, which is at least `floor`
    double floor = 0;          // below this it is at rest, or lost in the noise
    double error = 0;          // of an amplitude
    double period = 0;         // s
    double width = 0;          // s

    [[nodiscard]] bool moves(std::size_t i) const { return logs[i] > std::log(1.3 * floor); }
};

/// At the rate expected, unless another fits far better.
LocalWave waveInWindow(const TimeSeries& window, double rate)
{
    const LocalWave expected = sinusoidIn(window, rate);
    LocalWave best = expected;
    double middle = rate;
    for (const double ratio : {1.25, 1.06, 1.015, 1.004}) {
        const double around = middle;
        for (int step = -3; step <= 3; ++step) {
            const double tried = around * std::pow(ratio, step);
            const LocalWave wave = sinusoidIn(window, tried);
            if (wave.squares < best.squares && tried > 0.4 * rate && tried * window.usualStep() < 2.5) {
                best = wave;
                middle = tried;
            }
        }
    }
    constexpr double chanceGain = 12;
    const double variance = best.squares / static_cast<double>(window.size() - 4);
    return expected.squares - best.squares > chanceGain * variance ? best : expected;
}

Envelope envelopeOf(const TimeSeries& signal, double period)
{
    constexpr double mostWindows = 400;
    constexpr std::size_t mostPoints = 100;
    Envelope envelope;
    envelope.period = period;
    envelope.width = std::max(1.5 * period, (fewestWindowPoints + 1) * signal.usualStep());
    const double hop = std::max(envelope.width / 3, signal.duration() / mostWindows);
    std::vector<double> amplitudes;
    std::vector<double> errors;
    for (int place = 0; place * hop + envelope.width <= signal.duration(); ++place) {
        const std::size_t first = place == 0 ? 0 : signal.countWithin(place * hop);
        const std::size_t count = signal.countWithin(place * hop + envelope.width) - first;
        if (count < fewestWindowPoints ||
            signal.times[first + count - 1] - signal.times[first] < 0.7 * envelope.width)
            continue;
        const TimeSeries window = signal.part(first, count).sample(count, mostPoints);
        const LocalWave wave = waveInWindow(window, 2 * std::numbers::pi / period);
        envelope.times.push_back(signal.times[first] + envelope.width / 2);
        amplitudes.push_back(wave.amplitude);
        errors.push_back(std::sqrt(2 * wave.squares) / static_cast<double>(window.size() - 2));
    }
    if (amplitudes.empty())
        return envelope;
    std::ranges::sort(errors);
    envelope.error = errors[errors.size() / 2];
    envelope.floor = std::max({4 * envelope.error, 0.03 * std::ranges::max(amplitudes), 1e-30});
    for (const double amplitude : amplitudes)
        envelope.logs.push_back(std::log(std::max(amplitude, envelope.floor)));
    return envelope;
}

struct WindowRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Where the amplitude loses most against one that decays at `rate`.
WindowRange steepestRange(const Envelope& envelope, WindowRange within, double rate)
{
    const auto lead = [&](std::size_t i) { return envelope.logs[i] + rate * envelope.times[i]; };
    WindowRange best{within.first, within.first};
    std::size_t top = within.first;
    for (std::size_t i = top + 1; i <= within.last; ++i) {
        if (lead(i) >= lead(top))
            top = i;
        else if (lead(top) - lead(i) > lead(best.first) - lead(best.last))
            best = {top, i};
    }
    return best;
}

/// In 1/s, by least squares.
double decayOver(const Envelope& envelope, WindowRange range)
{
    const std::size_t count = range.last - range.first + 1;
    const auto times = std::span(envelope.times).subspan(range.first, count);
    const double middle = meanOf(times);
    double sum = 0;
    for (std::size_t i = range.first; i <= range.last; ++i)
        sum += (middle - envelope.times[i]) * (envelope.logs[i] - envelope.logs[range.first]);
    return count < 2 ? 0 : sum / (varianceOf(times) * static_cast<double>(count));
}

/// The stretches between clear rises, longest first.
std::vector<WindowRange> rangesBetweenRises(const Envelope& envelope)
{
    std::vector<WindowRange> ranges{{0, 0}};
    for (std::size_t i = 1; i < envelope.logs.size(); ++i) {
        WindowRange& range = ranges.back();
        if (std::exp(envelope.logs[i]) > 1.05 * std::exp(envelope.logs[range.last]) + 5 * envelope.error)
            ranges.push_back({i, i});
        else if (envelope.logs[i] < envelope.logs[range.last])
            range.last = i;
    }
    std::ranges::stable_sort(ranges, std::greater{},
                             [](WindowRange range) { return range.last - range.first; });
    return ranges;
}

std::optional<Decline> declineWithin(const Envelope& envelope, WindowRange within, bool betweenRises)
{
    const auto secondsIn = [&](WindowRange range) {
        return envelope.times[range.last] - envelope.times[range.first];
    };
    // A steady stretch gains on a third of the free decay and a free one loses, so that parts them.
    WindowRange fall;
    double decay = 0;
    for (int round = 0; round < 4; ++round) {
        fall =
            steepestRange(envelope, within, std::max(decay / 3, 0.02 / (envelope.width + secondsIn(within))));
        decay = decayOver(envelope, fall);
    }
    if (!(decay > 0) || (betweenRises && secondsIn(fall) < 3 * envelope.period))
        return std::nullopt;
    const auto keepsUp = [&](WindowRange range, double periods) {
        return secondsIn(range) > periods * envelope.period && decayOver(envelope, range) < 0.25 * decay;
    };
    // The change may lie anywhere in its window, and noise hides a slow decay for a while.
    const auto marginAt = [&](std::size_t i) {
        return envelope.width / 2 +
               std::min(1.5 * envelope.error / std::exp(envelope.logs[i]) / decay, 0.12 * secondsIn(fall));
    };

    WindowRange before{fall.first, fall.first};
    while (before.first > 0 && envelope.moves(before.first - 1))
        --before.first;
    WindowRange wide{fall.first, fall.first};
    while (wide.first > 0 && envelope.logs[wide.first - 1] > envelope.logs[fall.first] - 1)
        --wide.first;
    WindowRange after{fall.last, envelope.logs.size() - 1};
    while (after.last > after.first && !envelope.moves(after.last))
        --after.last;

    Decline decline;
    if (keepsUp(before, 0.4) || (betweenRises && fall.first > 0))
        decline.from = envelope.times[fall.first] + marginAt(fall.first);
    decline.drivenBefore = keepsUp(before, 2) && secondsIn(wide) > 2 * envelope.period;
    decline.drivenAfter = keepsUp(after, 0.9);
    if (decline.drivenAfter || (betweenRises && after.last > after.first))
        decline.to = envelope.times[fall.last] - marginAt(fall.last);
    return decline;
}

} // namespace

std::vector<Decline> declinesOf(const TimeSeries& signal, double period)
{
    const Envelope envelope = envelopeOf(signal, period);
    if (envelope.logs.empty())
        return {};
    std::vector<Decline> declines{
        declineWithin(envelope, {0, envelope.logs.size() - 1}, false).value_or(Decline())};
    constexpr std::size_t mostDeclines = 3;
    const std::vector<WindowRange> ranges = rangesBetweenRises(envelope);
    for (const WindowRange range : ranges) {
        const std::optional<Decline> decline = declineWithin(envelope, range, true);
        if (decline && ranges.size() > 1 && declines.size() < mostDeclines &&
            (decline->from != declines.front().from || decline->to != declines.front().to))
            declines.push_back(*decline);
    }
    return declines;
}

} // namespace springlab
