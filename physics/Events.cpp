#include "physics/Events.h"

#include <algorithm>

namespace springlab {
namespace {

/// Rises through zero at the event. The natural length counts in both directions.
double indicator(Event event, const Moment& moment)
{
    switch (event) {
    case Event::Lowest:
        return moment.state.velocity.y;
    case Event::Highest:
        return -moment.state.velocity.y;
    case Event::Fastest:
        return -dot(unit(moment.state.velocity), moment.acceleration);
    case Event::NaturalLength:
        break;
    }
    return moment.extension;
}

/// Zero within rounding noise, so that a ball at rest or in a circular orbit has no events.
int signOf(Event event, const Moment& moment)
{
    const bool still = event == Event::Fastest && norm(moment.state.velocity) < 1e-9;
    const double value = indicator(event, moment);
    if (still || std::abs(value) < 1e-9)
        return 0;
    return value > 0 ? 1 : -1;
}

double locate(const Run& run, Event event, double early, double late)
{
    const bool earlyPositive = indicator(event, run.at(early)) > 0;
    for (int halving = 0; halving < 48; ++halving) {
        const double middle = 0.5 * (early + late);
        ((indicator(event, run.at(middle)) > 0) == earlyPositive ? early : late) = middle;
    }
    const Moment before = run.at(early);
    const Moment after = run.at(late);
    return std::abs(indicator(event, before)) < std::abs(indicator(event, after)) ? before.time : after.time;
}

std::optional<double> scan(Run& run, Event event, double from, int way)
{
    constexpr int mostProbes = 15'000;
    constexpr double apart = 1e-6; // s: an event this close is the one that we stand on
    const Setup setup = run.setupAt(from);
    const bool accurate = setup.solver == Solver::Accurate;
    const double stride = accurate ? std::min(accurateTick, 0.5 / bounceRate(setup)) : run.tickAt(from);

    double lastTime = from;
    int lastSign = signOf(event, run.at(from));
    for (int probe = 1; probe <= mostProbes && probe * stride <= 60; ++probe) {
        const double time = std::max(from + way * probe * stride, run.startTime());
        if (!run.extendTo(time))
            break;
        const int sign = signOf(event, run.at(time));
        const bool rises = event == Event::NaturalLength || (way > 0 ? sign : lastSign) > 0;
        const bool unbroken = run.undisturbedSince(time) == run.undisturbedSince(lastTime);
        if (sign * lastSign < 0 && rises && unbroken) {
            const double found = locate(run, event, std::min(time, lastTime), std::max(time, lastTime));
            if (way * (found - from) > apart)
                return found;
        }
        if (time == run.startTime()) { // a ball let go from rest starts at a turning point
            const bool startsThere = sign == 0 && lastSign != 0 && rises && unbroken;
            return startsThere && from - time > apart ? std::optional(time) : std::nullopt;
        }
        if (sign != 0 || !unbroken) {
            lastSign = sign;
            lastTime = time;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<double> findEvent(Run& run, Event event, double from, Direction direction)
{
    const double end = run.endTime();
    const std::optional<double> found = scan(run, event, from, static_cast<int>(direction));
    run.truncate(std::max(end, found.value_or(end)));
    return found;
}

} // namespace springlab
