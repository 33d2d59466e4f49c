#include "physics/Events.h"

#include "physics/Ripples.h"
#include "physics/Transitions.h"

#include <algorithm>
#include <utility>

namespace springlab {
namespace {

constexpr double eventNoise = 1e-9; // in an indicator's own unit
constexpr double sameEvent = 1e-6;  // s: an event this close is the one that we stand on

/// One body at one moment.
struct Sighting {
    double time;
    Instant::OfBody motion;
    world::Tether tether;
    bool settles; // its solver can bring it to a dead stop
};

struct Sighter {
    History& run;
    int body;

    [[nodiscard]] Sighting at(double time) const
    {
        const Instant now = run.at(time);
        return {now.time, now.body(body), tetherOf(now, body),
                now.world->make != world::World::Pendulum && !run.isRough(time)};
    }
};

/// Passes through zero at an event.
using Indicator = double (*)(const Sighting&);

double climbing(const Sighting& now)
{
    return now.motion.velocity.y;
}

double sinking(const Sighting& now)
{
    return -now.motion.velocity.y;
}

double slowing(const Sighting& now)
{
    const Vec2 velocity = now.motion.velocity;
    return norm(velocity) < eventNoise ? 0 : -dot(unit(velocity), now.motion.acceleration);
}

double stretched(const Sighting& now)
{
    return now.tether.extension();
}

double lengthening(const Sighting& now)
{
    return dot(unit(now.tether.reach), now.motion.velocity - now.tether.other.velocity);
}

/// In the order of `Event`. All but the natural length count only when they rise.
constexpr std::array<Indicator, 4> indicators{climbing, sinking, slowing, stretched};

/// What peaks at each event, in the same order.
constexpr std::array<RippleFilter::Level, 4> peaking{
    [](const Moment& moment) { return -moment.state.position.y; },
    [](const Moment& moment) { return moment.state.position.y; },
    [](const Moment& moment) { return norm(moment.state.velocity); }, nullptr};

/// Zero within rounding noise, so that a ball at rest or in a circular orbit has no events.
int clearSign(double value)
{
    if (std::abs(value) < eventNoise)
        return 0;
    return value > 0 ? 1 : -1;
}

/// Where an indicator changes sign between two times, given in either order.
double locate(const Sighter& run, Indicator indicator, double first, double second)
{
    const bool firstPositive = indicator(run.at(first)) > 0;
    for (int halving = 0; halving < 48; ++halving) {
        const double middle = 0.5 * (first + second);
        ((indicator(run.at(middle)) > 0) == firstPositive ? first : second) = middle;
    }
    const Sighting one = run.at(first);
    const Sighting other = run.at(second);
    return std::abs(indicator(one)) < std::abs(indicator(other)) ? one.time : other.time;
}

/// Is shown the moments of a run one after another, forwards or backwards, until it sees the event.
class EventWatch {
public:
    EventWatch(const Sighter& run, Event event, double from, int way, double stride,
               const KeepGoing& keepGoing)
        : m_run(run), m_event(event), m_indicator(indicators.at(static_cast<std::size_t>(event))),
          m_from(from), m_way(way), m_previous(run.at(from))
    {
        if (Run* apparatus = run.run.apparatus())
            m_ripples.emplace(Viewpoint{*apparatus, static_cast<Ball>(run.body)},
                              peaking.at(static_cast<std::size_t>(event)), stride, keepGoing);
        restartAt(from);
    }

    std::optional<double> see(double time)
    {
        const double began = m_run.run.undisturbedSince(time);
        if (began != m_run.run.undisturbedSince(m_lastTime)) { // a jump at an edit is no event
            restartAt(time);
            return std::nullopt;
        }
        const Sighting moment = m_run.at(time);
        const int sign = clearSign(m_indicator(moment));
        const bool counts = m_event == Event::NaturalLength || (m_way > 0 ? sign : m_lastSign) > 0;
        std::optional<double> found;
        if (counts && sign * m_lastSign < 0) {
            if (m_event == Event::NaturalLength || !m_ripples ||
                !m_ripples->isRipple(0.5 * (m_lastTime + time)))
                found = ifAhead(locate(m_run, m_indicator, m_lastTime, time));
        } else if (counts && sign == 0 && m_lastSign != 0 && time == began) { // let go from rest
            found = ifAhead(time);
        } else if (sign == 0 && m_lastSign < 0 && m_way > 0 && moment.settles &&
                   m_event != Event::NaturalLength) { // it lands, sticks or coasts, and so stays at its peak
            found = ifAhead(plateauBefore(time));
            m_lastSign = 0;
        } else if (m_event == Event::NaturalLength) {
            found = touchBefore(moment);
        }
        m_previous = moment;
        if (sign != 0) {
            m_lastSign = sign;
            m_lastTime = time;
        }
        return found;
    }

private:
    void restartAt(double time)
    {
        m_previous = m_run.at(time);
        m_lastTime = time;
        m_lastSign = clearSign(m_indicator(m_previous));
    }

    [[nodiscard]] std::optional<double> ifAhead(double time) const
    {
        return m_way * (time - m_from) > sameEvent ? std::optional(time) : std::nullopt;
    }

    [[nodiscard]] double plateauBefore(double time) const
    {
        double moving = m_lastTime;
        for (int halving = 0; halving < 44; ++halving) {
            const double middle = 0.5 * (moving + time);
            (clearSign(m_indicator(m_run.at(middle))) < 0 ? moving : time) = middle;
        }
        return time;
    }

    /// The spring may reach its natural length and turn back between two moments, as in a drop with no drag.
    [[nodiscard]] std::optional<double> touchBefore(const Sighting& moment) const
    {
        const double before = lengthening(m_previous);
        const double after = lengthening(moment);
        const double travel = (std::abs(before) + std::abs(after)) * std::abs(moment.time - m_previous.time);
        if (clearSign(before) == 0 || clearSign(before) == clearSign(after) ||
            std::abs(stretched(moment)) > travel + eventNoise)
            return std::nullopt;
        const double turn = locate(m_run, lengthening, m_previous.time, moment.time);
        const int signAtTurn = clearSign(stretched(m_run.at(turn)));
        if (signAtTurn == 0)
            return ifAhead(turn);
        for (const Sighting& end : {m_previous, moment}) {
            if (clearSign(stretched(end)) != -signAtTurn)
                continue;
            if (const auto crossing = ifAhead(locate(m_run, stretched, end.time, turn)))
                return crossing;
        }
        return std::nullopt;
    }

    Sighter m_run;
    Event m_event;
    Indicator m_indicator;
    double m_from;
    int m_way;
    Sighting m_previous;
    std::optional<RippleFilter> m_ripples;
    double m_lastTime = 0; // when the indicator last had a clear sign
    int m_lastSign = 0;
};

constexpr double horizon = 60; // s

double strideOf(const History& run, double from)
{
    return run.isRough(from) ? run.tickAt(from) : std::min(accurateTick, 0.5 / run.quickestRate(from));
}

/// Asks `between(earlier, later)` of one stride after another.
std::optional<double> scanStrides(History& run, double from, int way, const KeepGoing& keepGoing,
                                  const std::function<std::optional<double>(double, double)>& between)
{
    const double stride = strideOf(run, from);
    double time = from;
    for (int probe = 1; probe * stride <= horizon && (!keepGoing || keepGoing(probe * stride / horizon));
         ++probe) {
        const double last = std::exchange(time, std::max(from + way * probe * stride, run.startTime()));
        if (last == time || !run.lookAheadTo(time))
            break;
        const auto found = between(std::min(last, time), std::max(last, time));
        if (found && way * (*found - from) > sameEvent)
            return found;
    }
    return std::nullopt;
}

std::optional<double> scan(History& run, Event event, double from, int way, const KeepGoing& keepGoing,
                           int subject)
{
    if (event >= Event::SameVelocity) {
        return scanStrides(run, from, way, keepGoing, [&](double earlier, double later) {
            return transitionBetween(run, event, earlier, later, subject);
        });
    }
    const double stride = strideOf(run, from);
    double time = from;
    const KeepGoing stillWanted = [&](double) {
        return !keepGoing || keepGoing(std::abs(time - from) / horizon);
    };
    EventWatch watch({run, subject}, event, from, way, stride, stillWanted);
    for (int probe = 1; probe * stride <= horizon && stillWanted(0); ++probe) {
        const double began = run.undisturbedSince(time);
        time = from + way * probe * stride;
        if (time <= began) { // going back, stop at the moment of release on the way
            if (const auto found = watch.see(began); found || began == run.startTime())
                return found;
        }
        if (!run.lookAheadTo(time))
            break;
        if (const auto found = watch.see(std::max(time, run.startTime())))
            return found;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> findEvent(History& run, Event event, double from, Direction direction,
                                const KeepGoing& keepGoing, int body)
{
    const double end = run.endTime();
    const std::optional<double> found = scan(run, event, from, static_cast<int>(direction), keepGoing, body);
    run.truncate(std::max(end, found.value_or(end)));
    return found;
}

std::optional<double> findArrival(History& run, const world::Place& place, double from, Direction direction,
                                  const KeepGoing& keepGoing, int body)
{
    const double end = run.endTime();
    const std::optional<double> found =
        scanStrides(run, from, static_cast<int>(direction), keepGoing, [&](double earlier, double later) {
            return arrivalBetween(run, place, earlier, later, body);
        });
    run.truncate(std::max(end, found.value_or(end)));
    return found;
}

std::optional<double> findEvent(Run& run, Event event, double from, Direction direction,
                                const KeepGoing& keepGoing, Ball subject)
{
    History history(run);
    const std::optional<double> found =
        findEvent(history, event, from, direction, keepGoing, static_cast<int>(subject));
    run = std::move(*history.apparatus());
    return found;
}

} // namespace springlab
