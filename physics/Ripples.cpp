#include "physics/Ripples.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double fairPart = 0.25;
constexpr double longestWindow = 30; // s

/// The time in which the slow motion, if there is one, goes through its range.
double rippleWindow(const Setup& setup)
{
    if (setup.anchor || !hasSpring(setup) || setup.springLaw == SpringLaw::PushOnly)
        return 0; // it may travel, and then every peak would pass for a ripple on the way
    const double across = std::abs(dot(perpendicular(unit(setup.position)), setup.velocity));
    const double orbit =
        setup.gravity == 0 && across > 0 ? 2 * std::numbers::pi * norm(setup.position) / across : 0;
    return std::min(std::max(slowestPeriod(setup), orbit), longestWindow);
}

} // namespace

RippleFilter::RippleFilter(const Viewpoint& view, Level level, double stride, KeepGoing keepGoing)
    : m_run(view.run), m_subject(view.subject), m_level(level), m_stride(stride),
      m_keepGoing(std::move(keepGoing))
{
}

bool RippleFilter::solveTo(double time)
{
    while (m_run.endTime() < time) {
        if (!m_keepGoing(0) || !m_run.lookAheadTo(std::min(time, m_run.endTime() + accurateTick)))
            return false;
    }
    return true;
}

double RippleFilter::levelAt(std::int64_t sample)
{
    const auto [place, isNew] = m_levels.try_emplace(sample);
    if (isNew)
        place->second = levelOf(m_run.at(static_cast<double>(sample) * m_stride));
    return place->second;
}

double RippleFilter::rangeAfter(double time, double window)
{
    const double began = m_run.undisturbedSince(time);
    if (m_rangeTime >= began && std::abs(time - m_rangeTime) < window / 16)
        return m_range;
    solveTo(time + window);
    double low = levelOf(m_run.at(time));
    double high = low;
    for (Run::Index index = m_run.indexAt(time); index <= m_run.indexAt(time + window); ++index) {
        const Moment moment = m_run.momentOf(index);
        if (m_run.undisturbedSince(moment.time) != began)
            break;
        low = std::min(low, levelOf(moment));
        high = std::max(high, levelOf(moment));
    }
    m_rangeTime = time;
    return m_range = high - low;
}

bool RippleFilter::isRipple(double time)
{
    const double began = m_run.undisturbedSince(time);
    const double window = rippleWindow(m_run.setupAt(time));
    if (window == 0)
        return false;
    const double fall = fairPart * rangeAfter(time, window);
    const auto sampled = [&](std::int64_t sample) {
        const double when = static_cast<double>(sample) * m_stride;
        return when >= began && solveTo(when) && m_run.undisturbedSince(when) == began;
    };
    const std::int64_t middle = std::llround(time / m_stride);
    double peak = levelOf(m_run.at(time));
    for (std::int64_t sample = middle - 1; sample <= middle + 1; ++sample)
        peak = sampled(sample) ? std::max(peak, levelAt(sample)) : peak;

    std::array open{true, true}; // the side before, and the side after
    for (std::int64_t away = 2; (open[0] || open[1]) && away <= wholeSteps(window, m_stride); ++away) {
        for (std::size_t side = 0; side < open.size(); ++side) {
            const std::int64_t sample = side == 0 ? middle - away : middle + away;
            open.at(side) = open.at(side) && sampled(sample) && levelAt(sample) >= peak - fall;
            if (open.at(side) && levelAt(sample) > peak)
                return true;
        }
    }
    return false;
}

} // namespace springlab
