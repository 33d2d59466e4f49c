#include "physics/Transitions.h"

namespace springlab {
namespace {

using world::Force;

/// Whether it is a contact that bears, or a tie that is taut, as the event asks. Of two balls, either's
/// counts.
bool isTight(const Instant& now, const Force& force, Event event, int body)
{
    const world::World& world = *now.world;
    if (force.on != body && world.make == world::World::Own)
        return false;
    const bool contact = event == Event::LeavesContact;
    if (force.kind != Force::Tension)
        return contact ? force.kind == Force::Normal || force.kind == Force::Touch
                       : force.kind == Force::Thread;
    const SpringLaw law = world.links[force.by].law;
    return (!contact && law == SpringLaw::String) ||
           (law == (contact ? SpringLaw::PushOnly : SpringLaw::Cord) &&
            std::abs(now.links[force.by].tension) > 1e-9);
}

bool hasLetGo(const Instant& first, const Instant& now, Event event, int body)
{
    return std::ranges::any_of(first.forces, [&](const Force& was) {
        return isTight(first, was, event, body) && std::ranges::none_of(now.forces, [&](const Force& is) {
                   return std::tie(is.kind, is.on, is.by, is.byBody) ==
                              std::tie(was.kind, was.on, was.by, was.byBody) &&
                          isTight(now, is, event, body);
               });
    });
}

/// The first time at which it has happened.
double firstTime(const History& run, double earlier, double later,
                 const std::function<bool(const Instant&)>& hasHappened)
{
    for (int halving = 0; halving < 44; ++halving) {
        const double middle = 0.5 * (earlier + later);
        (hasHappened(run.at(middle)) ? later : earlier) = middle;
    }
    return later;
}

} // namespace

std::optional<double> transitionBetween(const History& run, Event event, double earlier, double later,
                                        int body)
{
    earlier = std::max(earlier, run.undisturbedSince(later));
    const Instant first = run.at(earlier);
    const Instant last = run.at(later);
    if (event == Event::LeavesContact || event == Event::GoesSlack) {
        const auto hasHappened = [&](const Instant& now) { return hasLetGo(first, now, event, body); };
        return hasHappened(last) ? std::optional(run.at(firstTime(run, earlier, later, hasHappened)).time)
                                 : std::nullopt;
    }
    std::optional<double> soonest;
    const bool alone = event == Event::ComesToRest || first.bodies.size() == 1;
    for (int other = alone ? world::none : 0; other < (alone ? 0 : std::ssize(first.bodies)); ++other) {
        const auto watched = [&](const Instant& now) {
            return now.body(body).velocity - now.body(other).velocity;
        };
        const Vec2 velocity = watched(first);
        const auto hasHappened = [&](const Instant& now) {
            return dot(unit(velocity), watched(now)) < 1e-11;
        };
        if (norm(velocity) <= 1e-8 || !hasHappened(last))
            continue;
        // A velocity can swing right round without passing through zero. A fixed step only comes near.
        const Instant found = run.at(firstTime(run, earlier, later, hasHappened));
        const double slack =
            run.isRough(later) ? norm(found.body(body).acceleration) * run.tickAt(later) : 1e-6;
        if (norm(watched(found)) <= slack)
            soonest = std::min(found.time, soonest.value_or(found.time));
    }
    return soonest;
}

std::optional<double> transitionBetween(const Run& run, Event event, double earlier, double later,
                                        Ball subject)
{
    return transitionBetween(History(run), event, earlier, later, static_cast<int>(subject));
}

} // namespace springlab
