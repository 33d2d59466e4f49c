#include "physics/fit/Release.h"

#include "physics/fit/FirstGuess.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace springlab {
namespace {

/// A span with less of the record's liveliness is not what was meant to be measured.
constexpr double leastLiveliness = 0.25;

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
    SpanSearch(const TimeSeries& whole, const SpanFit& fitOf, const Liveliness& liveliness, std::size_t first)
        : m_whole(whole), m_fitOf(fitOf), m_liveliness(liveliness), m_best(fitted(first, whole.size()))
    {
    }

    [[nodiscard]] const MotionFit& best() const { return m_best; }
    [[nodiscard]] bool isSound() const { return flawOf(m_best) < 1 && m_best.quality <= FitQuality::Fair; }

    /// A sound fit is tried again only if it errs mostly in what would be left out.
    void tryInstead(std::size_t first, std::size_t end)
    {
        constexpr int mostFailures = 4;
        if (m_failures == mostFailures || flawOf(m_best) <= 0.01 || !canBeFitted(m_whole, first, end) ||
            m_liveliness.share(first, end) < leastLiveliness ||
            (isSound() && errorOutside(m_best, first, end) < 3))
            return;
        MotionFit other = fitted(first, end);
        if (flawOf(other) < 0.6 * flawOf(m_best))
            m_best = std::move(other);
        else
            ++m_failures;
    }

private:
    [[nodiscard]] MotionFit fitted(std::size_t first, std::size_t end) const
    {
        MotionFit fit = m_fitOf(m_whole.part(first, end - first));
        fit.firstPoint = first;
        return fit;
    }

    [[nodiscard]] double flawOf(const MotionFit& fit) const
    {
        const bool counts =
            fit.quality != FitQuality::Unusable &&
            m_liveliness.share(fit.firstPoint, fit.firstPoint + fit.measured.size()) >= leastLiveliness;
        return counts ? fit.pattern : std::numeric_limits<double>::infinity();
    }

    const TimeSeries& m_whole;
    const SpanFit& m_fitOf;
    const Liveliness& m_liveliness;
    MotionFit m_best;
    int m_failures = 0;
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

MotionFit fitFromRelease(const TimeSeries& whole, const SpanFit& fitOf)
{
    const std::size_t size = whole.size();
    const FullSweep sweep = firstFullSweep(whole);
    if (!canBeFitted(whole, sweep.from, size))
        return fitOf(whole.part(0, size));

    const TimeSeries free = whole.part(sweep.from, size - sweep.from);
    const double longestPeriod = 20 * std::max(free.times[sweep.to - sweep.from], free.usualStep());
    const SpectralPeak peak =
        strongestPeak(free, free.channels[sweep.channel], 2 * std::numbers::pi / longestPeriod);
    const double period = peak.period();
    const Liveliness liveliness(whole, period);
    const auto after = [&](std::size_t point, double periods) {
        return whole.countWithin(whole.times[point] - whole.times[0] + periods * period);
    };

    // A fit across a long wait is slow and bound to fail.
    const double lead = (whole.times[sweep.from] - whole.times[0]) / period;
    const bool waited = lead > 3 && liveliness.share(0, sweep.from) / lead <
                                        0.1 * liveliness.share(sweep.from, after(sweep.from, 1));
    SpanSearch search(whole, fitOf, liveliness, waited ? sweep.from : 0);
    for (const std::size_t first : {releasePoint(whole, peak), sweep.from, sweep.to, after(sweep.to, 1),
                                    after(sweep.to, 3), after(sweep.to, 6)}) {
        if (first > search.best().firstPoint)
            search.tryInstead(first, size);
    }
    const std::size_t last = search.best().firstPoint + search.best().measured.size() - 1;
    for (const double periods : {1, 2, 4}) {
        if (search.best().quality != FitQuality::Unusable)
            search.tryInstead(search.best().firstPoint, after(last, -periods));
    }
    return search.best();
}

} // namespace springlab
