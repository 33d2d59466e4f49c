#include "app/models/scene/Story.h"

#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

/// Which forces act, and which of them slide.
std::vector<std::tuple<int, int, int, bool>> actingIn(const Instant& instant)
{
    std::vector<std::tuple<int, int, int, bool>> acting;
    for (const world::Force& force : instant.forces) {
        const bool lasting =
            force.kind == world::Force::Tension && instant.world->links[force.by].law == SpringLaw::Hooke;
        if (lasting || norm(force.vector) > 1e-9 * instant.massOf(force.on))
            acting.emplace_back(force.on, force.kind, force.by, force.slides);
    }
    return acting;
}

/// How many bodies are struck, or have a jump in their acceleration, between two instants.
std::pair<int, int> jumpsBetween(const Instant& before, const Instant& after)
{
    std::pair<int, int> jumps;
    const double step = after.time - before.time;
    for (std::size_t index = 0; index < before.bodies.size(); ++index) {
        const Instant::OfBody& was = before.bodies[index];
        const Instant::OfBody& is = after.bodies[index];
        const double pace = std::max(norm(was.acceleration), norm(is.acceleration));
        jumps.first += int(norm(is.velocity - was.velocity) > 2 * pace * step + 1e-3);
        jumps.second += int(norm(is.acceleration - was.acceleration) > 1e-6 * (1 + pace));
    }
    return jumps;
}

/// The last instant at which a track holds a body that then falls for good, unless its range is what is
/// asked.
std::optional<double> dropIn(std::span<const Instant> instants)
{
    const world::World& world = *instants.back().world;
    if (!world.figure || world.gravity == 0 ||
        std::ranges::count(world.figure->givens, world::Given::Range, &world::Given::kind) > 0)
        return std::nullopt;
    std::optional<double> drop;
    for (int body = 0; body < std::ssize(world.bodies); ++body) {
        const auto isHeld = [body](const Instant& instant) {
            return std::ranges::any_of(instant.forces, [body](const world::Force& force) {
                return force.on == body && force.kind == world::Force::Normal;
            });
        };
        const auto held = std::find_if(instants.rbegin(), instants.rend(), isHeld);
        const auto falls = [&](const Instant& instant) {
            return norm(instant.body(body).acceleration + Vec2{0, world.gravity}) < 1e-9;
        };
        // A bounce shows in no acceleration, so it must also end up far below.
        if (held != instants.rend() && held->time > instants.front().time &&
            std::all_of(instants.rbegin(), held, falls) &&
            instants.back().body(body).position.y < held->body(body).position.y - 20 * world.size)
            drop = std::max(drop.value_or(0), held->time);
    }
    return drop;
}

double roundTimeAbove(double time)
{
    const double decade = std::pow(10.0, std::floor(std::log10(time)));
    for (const double digits : {1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (digits * decade >= time * (1 - 1e-9))
            return roundToFigures(digits * decade, 3);
    }
    return roundToFigures(10 * decade, 3);
}

/// Long enough to see how they go on, and not so long that they are far off.
double stopAfter(std::span<const Instant> instants, double last, double size)
{
    const auto settled = std::ranges::lower_bound(instants, last, {}, &Instant::time);
    const auto far = std::find_if(settled, instants.end() - 1, [&](const Instant& now) {
        return !std::ranges::equal(now.bodies, settled->bodies,
                                   [size](const Instant::OfBody& is, const Instant::OfBody& was) {
                                       return norm(is.position - was.position) < 0.25 * size;
                                   });
    });
    const double stop = std::min(far->time, (instants.back().energy.kinetic < 1e-12 ? 1.1 : 1.9) * last);
    const double step = roundStepBelow(stop / 10);
    return roundToFigures(step * std::ceil(stop / step - 1e-9), 3);
}

} // namespace

Story Story::of(std::span<const Instant> instants, double size,
                const std::function<bool(const Instant&)>& isAway)
{
    constexpr std::size_t mostChanges = 8;
    constexpr std::size_t turnsToSee = 3;
    Story story;
    std::vector<double> changes; // s; a force that varies smoothly counts only where it ends
    std::vector<double> turns;   // at which the kinetic energy is least
    double unsteady = 0;
    double end = instants.back().time;
    for (std::size_t index = 1; index < instants.size(); ++index) {
        const Instant& before = instants[index - 1];
        const Instant& now = instants[index];
        const auto [struck, bent] = jumpsBetween(before, now);
        if (isAway(now) && std::ranges::none_of(now.forces, &world::Force::slides)) {
            end = now.time;
            break;
        }
        story.collides = story.collides ||
                         (struck > 1 && std::ranges::none_of(now.world->links, [](const world::Link& link) {
                              return !link.over.empty();
                          }));
        if (struck > 0 || actingIn(before) != actingIn(now))
            changes.push_back(now.time);
        unsteady = struck + bent > 0 ? now.time : unsteady;
        if (index + 1 < instants.size() && now.energy.kinetic < before.energy.kinetic - 1e-12 &&
            now.energy.kinetic < instants[index + 1].energy.kinetic - 1e-12)
            turns.push_back(now.time);
    }
    const double last = std::max(unsteady, changes.empty() ? 0 : changes.back());
    const double step = instants.size() > 1 ? instants[1].time - instants[0].time : 0;
    const bool settles = last < end - 3 * step && changes.size() <= 2 * mostChanges;
    const bool rests = instants.back().energy.kinetic < 1e-12;
    double span = end;
    if (const std::optional<double> drop = dropIn(instants); drop && settles && last < *drop + 2 * step)
        span = story.stop.emplace(*drop);
    else if (settles && last > 2 * step)
        span = story.stop.emplace(stopAfter(instants, last, size));
    else if (settles)
        span = rests ? 2 : std::min(0.6 * end, 4.0);
    else if (changes.size() > mostChanges)
        span = changes[mostChanges - 1];
    else if (turns.size() > turnsToSee)
        span = std::max(turns[turnsToSee], changes.empty() ? 0 : std::min(1.3 * changes.back(), end));
    story.span = std::clamp(roundTimeAbove(std::max(span, 0.01)), 0.05, 20.0);
    return story;
}

} // namespace springlab
