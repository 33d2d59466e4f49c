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

/// In m/s, the largest change of a velocity that the accelerations do not account for.
double jumpBetween(const Instant& first, const Instant& last)
{
    double most = 0;
    for (int body = 0; body < std::ssize(first.bodies); ++body) {
        const Vec2 gained =
            0.5 * (last.time - first.time) * (first.body(body).acceleration + last.body(body).acceleration);
        most = std::max(most, norm(last.body(body).velocity - first.body(body).velocity - gained));
    }
    return most;
}

/// A track turns a body round a blunt corner with no loss, and that is no impact.
bool turnsCorner(const Instant& before, const Instant& after)
{
    for (int body = 0; body < std::ssize(before.bodies); ++body) {
        const Vec2 was = before.body(body).velocity;
        const Vec2 is = after.body(body).velocity;
        if (norm(is - was) > 1e-6 &&
            (std::abs(norm(is) - norm(was)) > 1e-6 || dot(is, was) <= 0 || !surfaceUnder(before, body)))
            return false;
    }
    return true;
}

std::optional<double> impactBetween(const History& run, Instant first, Instant last)
{
    constexpr double leastJump = 1e-3; // m/s
    for (int halving = 0; halving < 36; ++halving) {
        if (jumpBetween(first, last) < leastJump)
            return std::nullopt;
        const Instant middle = run.at(0.5 * (first.time + last.time));
        (jumpBetween(first, middle) > jumpBetween(middle, last) ? last : first) = middle;
    }
    return turnsCorner(first, last) ? std::nullopt : std::optional(last.time);
}

/// In m/s, of the belt that a body lies on.
std::optional<Vec2> beltVelocity(const Instant& now, int body)
{
    for (const Force& force : now.forces) {
        if (force.on != body || force.kind != Force::Normal || force.byBody)
            continue;
        std::vector<world::Segment> segments;
        addSegments(now.world->tracks[force.by], 0, 0, segments);
        const Vec2 place = now.body(body).position;
        for (const world::Segment& segment : segments) {
            if (segment.surface.speed != 0 && std::abs(segment.gapAt(place)) < 1e-6 &&
                segment.inside(place, -1) >= 0 && segment.inside(place, 1) >= 0)
                return -segment.surface.speed * perpendicular(segment.normalAt(place));
        }
    }
    return std::nullopt;
}

} // namespace

double firstTime(const History& run, double earlier, double later,
                 const std::function<bool(const Instant&)>& hasHappened)
{
    for (int halving = 0; halving < 44; ++halving) {
        const double middle = 0.5 * (earlier + later);
        (hasHappened(run.at(middle)) ? later : earlier) = middle;
    }
    return later;
}

std::optional<double> arrivalBetween(const History& run, const world::Place& place, double earlier,
                                     double later, int body)
{
    earlier = std::max(earlier, run.undisturbedSince(later));
    const auto awayAt = [&](const Instant& now) { return now.body(body).position - now.at(place).position; };
    const auto closingAt = [&](const Instant& now) {
        return now.body(body).velocity - now.at(place).velocity;
    };
    const Instant first = run.at(earlier);
    const double near = world::typedShare * first.world->size;
    const auto hasPassed = [&](const Instant& now) {
        return norm(awayAt(now)) < 1e-10 || dot(awayAt(now), closingAt(now)) >= 0;
    };
    if (hasPassed(first) || !hasPassed(run.at(later)))
        return std::nullopt;
    const double time = firstTime(run, earlier, later, hasPassed);
    return norm(awayAt(run.at(time))) <= near ? std::optional(time) : std::nullopt;
}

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
    if (event == Event::Impact)
        return impactBetween(run, first, last);
    // In place of another body there is the ground, or a belt.
    const std::optional<Vec2> belt = event == Event::SameVelocity ? beltVelocity(first, body) : std::nullopt;
    std::optional<double> soonest;
    const bool alone = event == Event::ComesToRest || first.bodies.size() == 1;
    for (int other = alone || belt ? world::none : 0; other < (alone ? 0 : std::ssize(first.bodies));
         ++other) {
        const auto watched = [&](const Instant& now) {
            return now.body(body).velocity -
                   (other == world::none ? belt.value_or(Vec2{}) : now.body(other).velocity);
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
