#include "physics/Transitions.h"

#include "physics/parts/Constraint.h"

namespace springlab {
namespace {

constexpr unsigned springBit = 1U << 15U;

/// A bit for each thing that either ball presses on, or that is taut.
unsigned tightParts(const Moment& moment, Event event, SpringLaw law)
{
    const bool contact = event == Event::LeavesContact;
    unsigned kinds = !contact && law == SpringLaw::String ? Constraint::bitOf(Constraint::Link, TheBall) : 0;
    for (const Ball ball : bothBalls) {
        kinds |= contact
                     ? Constraint::bitOf(Constraint::Floor, ball) | Constraint::bitOf(Constraint::Wall, ball)
                     : Constraint::bitOf(Constraint::Thread, ball);
    }
    const bool springActs =
        law == (contact ? SpringLaw::PushOnly : SpringLaw::Cord) && std::abs(moment.tension) > 1e-9;
    return (moment.state.modes.holding & kinds) | (springActs ? springBit : 0);
}

Vec2 watchedVelocity(const Moment& moment, Event event)
{
    return moment.state.velocity - (event == Event::SameVelocity ? moment.state.anchorVelocity : Vec2{});
}

} // namespace

std::optional<double> transitionBetween(const Run& run, Event event, double earlier, double later,
                                        Ball subject)
{
    earlier = std::max(earlier, run.undisturbedSince(later));
    const SpringLaw law = run.setupAt(later).springLaw;
    const auto at = [&](double time) { return seenAs(subject, run.at(time)); };
    const Moment first = at(earlier);
    const bool stops = event == Event::SameVelocity || event == Event::ComesToRest;
    const Vec2 velocity = watchedVelocity(first, event);
    const auto hasHappened = [&](const Moment& moment) {
        if (stops)
            return norm(velocity) > 1e-8 && dot(unit(velocity), watchedVelocity(moment, event)) < 1e-11;
        return (tightParts(first, event, law) & ~tightParts(moment, event, law)) != 0;
    };
    if (!hasHappened(at(later)))
        return std::nullopt;
    for (int halving = 0; halving < 44; ++halving) {
        const double middle = 0.5 * (earlier + later);
        (hasHappened(at(middle)) ? later : earlier) = middle;
    }
    const Moment found = at(later);
    // A velocity can swing right round without passing through zero. A fixed step only comes near.
    const double slack =
        run.setupAt(later).solver == Solver::Accurate ? 1e-6 : norm(found.acceleration) * run.tickAt(later);
    return !stops || norm(watchedVelocity(found, event)) <= slack ? std::optional(found.time) : std::nullopt;
}

} // namespace springlab
