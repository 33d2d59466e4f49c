#include "physics/fit/FreePart.h"

#include "physics/fit/Envelope.h"
#include "physics/fit/Jolt.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// The sum of the squared residuals at those of a fit's points that `other` has too.
double squaresWithin(const MotionFit& fit, const MotionFit& other)
{
    double squares = 0;
    for (std::size_t point = std::max(fit.firstPoint, other.firstPoint);
         point < std::min(fit.endPoint(), other.endPoint()); ++point) {
        const std::size_t i = point - fit.firstPoint;
        for (std::size_t channel = 0; channel < fit.curve.channels.size(); ++channel)
            squares += std::pow(fit.measured.channels[channel][i] - fit.curve.channels[channel][i], 2);
    }
    return squares;
}

/// Whether the fit of a declining stretch shows that the one in hand has missed the free motion. Some free
/// motions only look steady for a while, and then one curve does as well for all of it. A fit that is cut
/// within the drive has no such claim.
bool overturns(const MotionFit& decline, const MotionFit& held, const Liveliness& liveliness, bool heldIsCut)
{
    if (decline.quality > FitQuality::Fair || !decline.diesAway() || !decline.period ||
        decline.measured.duration() < 2 * decline.period->value)
        return false;
    const std::size_t first = std::max(decline.firstPoint, held.firstPoint);
    const std::size_t end = std::min(decline.endPoint(), held.endPoint());
    if (held.quality == FitQuality::Unusable)
        return decline.pattern < 0.05;
    if (first >= end ||
        liveliness.share(first, end) < 0.5 * liveliness.share(decline.firstPoint, decline.endPoint()))
        return !held.diesAway() || decline.pattern <= held.pattern;
    if (heldIsCut && decline.quality <= held.quality && 2 * decline.measured.size() > held.measured.size())
        return true;
    const double pattern =
        std::pow(decline.pattern * decline.measured.spread(), 2) * static_cast<double>(end - first);
    const double gain = squaresWithin(held, decline) - squaresWithin(decline, held);
    // Another law of drag has a value more, with which to pass for a drive.
    const bool simpler = held.dragLaw != DragLaw::Linear && decline.dragLaw == DragLaw::Linear;
    const double chance = convincingGain * (simpler ? 0.1 : 0.6);
    return gain > chance * decline.rms * decline.rms + pattern;
}

/// Beats fall between two rises too, but briefly and not as a free motion does.
bool mayBeBeat(const MotionFit& fall, double period)
{
    if (fall.firstPoint == 0)
        return fall.dragLaw == DragLaw::Dry && fall.quality != FitQuality::Good;
    return fall.dragLaw == DragLaw::Dry || fall.quality != FitQuality::Good ||
           fall.measured.duration() < 4 * period;
}

/// Tries the stretches over which the amplitude falls in place of the fit in hand.
class DeclineSearch {
public:
    DeclineSearch(const TimeSeries& whole, const SpanFit& fitOf, MotionFit held)
        : m_whole(whole), m_fitOf(fitOf), m_period(peakOfOscillation(whole.widestChannel()).period()),
          m_declines(declinesOf(whole.widestChannel(), m_period)), m_best(std::move(held))
    {
    }

    void run()
    {
        for (const Decline& decline : m_declines) {
            const bool deepest = &decline == &m_declines.front();
            const bool settled = m_best.quality <= FitQuality::Fair && m_best.diesAway() &&
                                 2 * m_best.measured.size() + firstOf(decline) > endOf(decline);
            if (!deepest && settled)
                continue;
            // The tail of a slackening decay looks steady, so it gets its chance first.
            if (decline.from && (deepest || !decline.to))
                tryInstead(decline, firstOf(decline), m_whole.size());
            if (decline.to)
                tryInstead(decline, firstOf(decline), endOf(decline));
        }
    }

    [[nodiscard]] MotionFit explained(const FitWatch& watch) const
    {
        MotionFit fit = m_best;
        if (fit.quality == FitQuality::Unusable)
            return fit;
        const bool mayBeChaos = fit.shape == FitShape::Elastic;
        const auto drivenBefore = [&](const Decline& decline) {
            return decline.drivenBefore && periodsBetween(fit.firstPoint, firstOf(decline)) < 3 &&
                   fit.firstPoint < endOf(decline);
        };
        const auto drivenAfter = [&](const Decline& decline) {
            return decline.drivenAfter && std::abs(periodsBetween(fit.endPoint(), endOf(decline))) < 3;
        };
        if (fit.firstPoint > 0) {
            const bool fallsAtOnce = !m_declines.empty() && !m_declines.front().from;
            if (std::ranges::any_of(m_declines, drivenBefore))
                fit.cutBefore = CutCause::Drive;
            else if (!mayBeChaos && fallsAtOnce && periodsBetween(0, fit.firstPoint) > 1 &&
                     runsSmoothly(m_whole.part(0, fit.endPoint()), m_period, watch))
                fit.cutBefore = CutCause::Drift;
        }
        if (fit.endPoint() < m_whole.size()) {
            if (std::ranges::any_of(m_declines, drivenAfter))
                fit.cutAfter = CutCause::Drive;
            else if (!mayBeChaos && !firstJolt(m_whole.part(fit.firstPoint, m_whole.size() - fit.firstPoint),
                                               m_period, watch))
                fit.cutAfter = CutCause::Drift;
        }
        return fit;
    }

private:
    void tryInstead(const Decline& decline, std::size_t first, std::size_t end)
    {
        if (first + 2 * fewestFitPoints > end)
            return;
        const TimeSeries part = m_whole.part(first, end - first);
        if (part.spread() < 1e-6 * m_whole.spread() || part.duration() == 0)
            return;
        MotionFit other = fitFromRelease(part, m_fitOf);
        other.firstPoint += first;
        // The drive may have stopped during the fall of a beat, and then most of the decline lies beyond
        // that.
        if (decline.from && first == firstOf(decline) && other.endPoint() + other.measured.size() < end) {
            tryInstead(decline,
                       m_whole.countWithin(m_whole.times[other.endPoint()] - m_whole.times[0] + m_period),
                       end);
            if (m_best.firstPoint > other.endPoint())
                return;
        }
        if (decline.to && other.endPoint() < m_whole.size() && mayBeBeat(other, m_period))
            return;
        const bool cutInDrive =
            (decline.drivenBefore && m_best.firstPoint > 0 && m_best.firstPoint < first) ||
            (decline.drivenAfter && m_best.endPoint() < m_whole.size() && m_best.endPoint() > end);
        if (overturns(other, m_best, Liveliness(m_whole, m_period), cutInDrive))
            m_best = std::move(other);
    }

    [[nodiscard]] std::size_t firstOf(const Decline& decline) const
    {
        return decline.from ? m_whole.countWithin(*decline.from - m_whole.times[0]) : 0;
    }
    [[nodiscard]] std::size_t endOf(const Decline& decline) const
    {
        return decline.to ? m_whole.countWithin(*decline.to - m_whole.times[0]) : m_whole.size();
    }
    [[nodiscard]] double periodsBetween(std::size_t from, std::size_t to) const
    {
        const std::size_t last = m_whole.size() - 1;
        return (m_whole.times[std::min(to, last)] - m_whole.times[std::min(from, last)]) / m_period;
    }

    const TimeSeries& m_whole;
    const SpanFit& m_fitOf;
    double m_period;
    std::vector<Decline> m_declines;
    MotionFit m_best;
};

} // namespace

MotionFit fitFreePart(const TimeSeries& whole, const SpanFit& fitOf, const FitWatch& watch)
{
    MotionFit fit = fitFromRelease(whole, fitOf);
    // A spring passes its energy between swing and bounce, so neither need decline by itself.
    if (fit.shape == FitShape::Elastic && fit.quality == FitQuality::Good &&
        fit.measured.size() == whole.size())
        return fit;
    DeclineSearch search(whole, fitOf, std::move(fit));
    search.run();
    return search.explained(watch);
}

} // namespace springlab
