#include "physics/fit/Release.h"

#include "physics/fit/FirstGuess.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace springlab {
namespace {

// A span with less of the record's liveliness is not what was meant to be measured. Any motion has stretches
// that fit fairly, so those must hold more.
constexpr double leastLiveliness = 0.25;
constexpr double leastLivelinessIfFair = 0.5;

/// The first passage from one side of the whole motion to the other. A hand takes the ball to one side only,
/// so by then it is free.
struct FullSweep {
    std::size_t channel = 0;
    std::size_t from = 0;
    std::size_t to = 0;
};

FullSweep firstFullSweep(const TimeSeries& record)
{
    FullSweep sweep;
    double range = 0;
    for (std::size_t channel = 0; channel < record.channels.size(); ++channel) {
        const auto [low, high] = std::ranges::minmax(record.channels[channel]);
        if (high - low > range) {
            range = high - low;
            sweep.channel = channel;
        }
    }
    const std::vector<double>& values = record.channels[sweep.channel];
    double low = values[0];
    double high = values[0];
    while (high - low < 0.8 * range) {
        ++sweep.to;
        low = std::min(low, values[sweep.to]);
        high = std::max(high, values[sweep.to]);
    }
    sweep.from = sweep.to;
    while (sweep.from > 0 && std::abs(values[sweep.from] - values[sweep.to]) < 0.55 * range)
        --sweep.from;
    return sweep;
}

bool canBeFitted(const TimeSeries& whole, std::size_t first, std::size_t end)
{
    return first + 2 * fewestFitPoints <= end &&
           whole.times[first] < whole.times[first + fewestFitPoints - 1] &&
           whole.part(first, end - first).spread() > 1e-6 * whole.spread();
}

/// No free oscillation is slower than its own sweep allows.
SpectralPeak peakAfter(const TimeSeries& record, const FullSweep& sweep)
{
    const TimeSeries free = record.part(sweep.from, record.size() - sweep.from);
    const double longestPeriod = 20 * std::max(free.times[sweep.to - sweep.from], free.usualStep());
    return strongestPeak(free, free.channels[sweep.channel], 2 * std::numbers::pi / longestPeriod);
}

/// The mean square of the residuals outside a span of the record, over that inside it.
double errorOutside(const MotionFit& fit, std::size_t first, std::size_t end)
{
    Vec2 inside; // the sum and the count
    Vec2 outside;
    for (std::size_t i = 0; i < fit.measured.size(); ++i) {
        Vec2& sum = fit.firstPoint + i >= first && fit.firstPoint + i < end ? inside : outside;
        for (std::size_t channel = 0; channel < fit.measured.channels.size(); ++channel)
            sum = sum +
                  Vec2{std::pow(fit.measured.channels[channel][i] - fit.curve.channels[channel][i], 2), 1};
    }
    return outside.y == 0 ? 0 : outside.x * inside.y / (outside.y * inside.x);
}

/// Keeps the fit of the longest span that no shorter one clearly betters.
class SpanSearch {
public:
    SpanSearch(const TimeSeries& whole, const SpanFit& fitOf, const Liveliness& liveliness, double period,
               std::size_t first)
        : m_whole(whole), m_fitOf(fitOf), m_liveliness(liveliness), m_period(period),
          m_best(fitted(first, whole.size()))
    {
    }

    [[nodiscard]] const MotionFit& best() const { return m_best; }
    [[nodiscard]] bool isSound() const { return flawOf(m_best) < 1 && m_best.quality <= FitQuality::Fair; }

    /// A sound fit is tried again only if it errs mostly in what would be left out.
    void tryFrom(std::size_t first)
    {
        const bool likeLastFailure =
            m_whole.times[std::min(first, m_whole.size() - 1)] < m_lastFailure + 0.3 * m_period;
        if (first > m_best.firstPoint && !likeLastFailure &&
            (!isSound() || errorOutside(m_best, first, m_whole.size()) > 3))
            tryInstead(first, m_whole.size());
    }

    void tryUpTo(std::size_t end)
    {
        if (m_best.quality != FitQuality::Unusable && errorOutside(m_best, m_best.firstPoint, end) > 3)
            tryInstead(m_best.firstPoint, end);
    }

private:
    void tryInstead(std::size_t first, std::size_t end)
    {
        constexpr int mostFailures = 4;
        if (m_failures == mostFailures || flawOf(m_best) <= 0.01 || !canBeFitted(m_whole, first, end) ||
            m_liveliness.share(first, end) < leastLiveliness)
            return;
        MotionFit other = fitted(first, end);
        const bool repeats = other.period && other.measured.duration() > 2 * other.period->value;
        // A hand pulls less than one period's worth. To leave out more, the rest must leave no doubt.
        const std::size_t periodOn = m_whole.countWithin(m_whole.times[first] - m_whole.times[0] + m_period);
        const bool leavesOutSwings =
            m_liveliness.share(m_best.firstPoint, first) > m_liveliness.share(first, periodOn);
        if (repeats && (!leavesOutSwings || other.quality == FitQuality::Good) &&
            flawOf(other) < 0.6 * flawOf(m_best)) {
            m_best = std::move(other);
        } else {
            ++m_failures;
            m_lastFailure = m_whole.times[first];
        }
    }

    [[nodiscard]] MotionFit fitted(std::size_t first, std::size_t end) const
    {
        MotionFit fit = m_fitOf(m_whole.part(first, end - first));
        fit.firstPoint = first;
        return fit;
    }

    [[nodiscard]] double flawOf(const MotionFit& fit) const
    {
        const bool counts = fit.quality != FitQuality::Unusable &&
                            m_liveliness.share(fit.firstPoint, fit.firstPoint + fit.measured.size()) >=
                                (fit.quality == FitQuality::Good ? leastLiveliness : leastLivelinessIfFair);
        return counts ? fit.pattern : std::numeric_limits<double>::infinity();
    }

    const TimeSeries& m_whole;
    const SpanFit& m_fitOf;
    const Liveliness& m_liveliness;
    double m_period;
    MotionFit m_best;
    int m_failures = 0;
    double m_lastFailure = -std::numeric_limits<double>::infinity(); // s, where it started
};

} // namespace

Liveliness::Liveliness(const TimeSeries& record, double period) : m_before(record.size() + 1)
{
    const auto size = static_cast<double>(record.size());
    const auto lag = static_cast<std::size_t>(std::clamp(period / 2 / record.usualStep(), 1.0, size / 2));
    const double noiseWeight = lag >= 3 ? 1 : 0; // noise differs as much from one point to the next
    for (std::size_t i = 0; i < record.size(); ++i) {
        m_before[i + 1] = m_before[i];
        if (i < lag)
            continue;
        for (const std::vector<double>& values : record.channels) {
            m_before[i + 1] += std::pow(values[i] - values[i - lag], 2) -
                               noiseWeight * std::pow(values[i] - values[i - 1], 2);
        }
    }
}

double Liveliness::share(std::size_t first, std::size_t end) const
{
    if (m_before.back() <= 0)
        return static_cast<double>(end - first) / static_cast<double>(m_before.size() - 1);
    return (m_before[end] - m_before[first]) / m_before.back();
}

SpectralPeak peakOfOscillation(const TimeSeries& signal)
{
    const SpectralPeak strongest = strongestPeak(signal, signal.channels[0]);
    const FullSweep sweep = firstFullSweep(signal);
    if (3 * strongest.period() < signal.duration() || !canBeFitted(signal, sweep.from, signal.size()))
        return strongest;
    const SpectralPeak quicker = peakAfter(signal, sweep);
    return quicker.standsOut ? quicker : strongest;
}

MotionFit fitFromRelease(const TimeSeries& whole, const SpanFit& fitOf)
{
    const std::size_t size = whole.size();
    const FullSweep sweep = firstFullSweep(whole);
    if (!canBeFitted(whole, sweep.from, size))
        return fitOf(whole.part(0, size));

    const SpectralPeak peak = peakAfter(whole, sweep);
    const double period = peak.period();
    if (1.5 * period > whole.times.back() - whole.times[sweep.from])
        return fitOf(whole.part(0, size));
    const Liveliness liveliness(whole, period);
    const auto after = [&](std::size_t point, double periods) {
        return whole.countWithin(whole.times[point] - whole.times[0] + periods * period);
    };

    // A fit across a long wait is slow and bound to fail.
    const double lead = (whole.times[sweep.from] - whole.times[0]) / period;
    const bool waited = lead > 3 && liveliness.share(0, sweep.from) / lead <
                                        0.1 * liveliness.share(sweep.from, after(sweep.from, 1));
    SpanSearch search(whole, fitOf, liveliness, period, waited ? sweep.from : 0);
    for (const std::size_t first : {releasePoint(whole, peak), sweep.from, sweep.to, after(sweep.to, 1),
                                    after(sweep.to, 3), after(sweep.to, 6)}) {
        search.tryFrom(first);
    }
    const std::size_t last = search.best().firstPoint + search.best().measured.size() - 1;
    for (const double periods : {1, 2, 4})
        search.tryUpTo(after(last, -periods));
    return search.best();
}

} // namespace springlab
