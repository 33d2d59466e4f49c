#include "app/models/build/LiveMeasures.h"

#include "physics/Transitions.h"

namespace springlab::build {
namespace {

Measure spanning(const Given& given, Mark::Point first, Mark::Point second, Vec2 side, double lift)
{
    return {given, norm(second.at - first.at), {Mark::Span, first, second, side, lift}};
}

Vec2 above(Vec2 line)
{
    const Vec2 across = perpendicular(unit(line));
    return across.y < -1e-9 || (std::abs(across.y) <= 1e-9 && across.x < 0) ? -across : across;
}

/// The piece that bears a body, where that piece is now.
std::optional<Spot> footingOf(const Instant& now, int body)
{
    for (const world::Force& force : now.forces) {
        if (force.on != body || force.kind != world::Force::Normal || force.carries)
            continue;
        const Stretches own = force.byBody ? stretchesOf(now.world->bodies[force.by].track.value(), force.by,
                                                         now.body(force.by).position)
                                           : stretchesOf(now.world->tracks[force.by]);
        return spotNear(own, now.body(body).position, world::typedShare * now.world->size);
    }
    return std::nullopt;
}

std::optional<Measure> strain(const Given& given, const Instant& now)
{
    const int index = world::indexOf(now.world->links, given.of);
    if (index == none || !now.links[index].tied || !now.world->links[index].isSpring() ||
        std::abs(now.links[index].tension) < 1e-9)
        return std::nullopt;
    const world::Link& link = now.world->links[index];
    const auto [root, tip] =
        link.to.body == none ? std::pair(link.to, link.from) : std::pair(link.from, link.to);
    const Vec2 end = now.at(tip).position;
    const Vec2 way = unit(end - now.at(link.over.empty() ? root : link.over.back().place).position);
    const Vec2 off = tip.at == Vec2{} ? -way : Vec2{};
    return spanning(given, {end - now.links[index].extension() * way, off}, {end, off}, above(way), 1);
}

/// Along the straight piece that it is on, from where it began or came onto it.
Measure travel(const Given& given, int body, Vec2 start, const Instant& now)
{
    const Vec2 place = now.body(body).position;
    const std::optional<Spot> spot = footingOf(now, body);
    if (spot && spot->on.carrier == none && !spot->on.isArc())
        start = spot->on.at(spot->on.nearestTo(start));
    if (spot && spot->on.carrier == none && spot->on.isLevel() &&
        std::abs(start.y - now.world->bodies[body].position.y) > 1e-9 && spot->on.free[0] != spot->on.free[1])
        start = spot->on.end(int(spot->on.free[0]));
    const bool under = now.world->bodies[body].track.has_value();
    return spanning(given, {start}, {place}, under ? Vec2{0, -1} : above(place - start), under ? 3 : 1);
}

} // namespace

const LiveMeasures::Spell& LiveMeasures::spellOf(const Given& given, const History& run, double until,
                                                 const std::function<bool(const Instant&)>& holds)
{
    Spell& spell = m_spells[{given.kind, given.of}];
    const History::Index last = run.indexAt(until);
    for (History::Index index = std::max(spell.read + 1, run.firstIndex()); index <= last + 1 && !spell.last;
         ++index) {
        // The playhead may stand between two ticks.
        const double time = index <= last ? run.timeOf(index) : until;
        const Instant instant = index <= last ? run.momentOf(index) : run.at(until);
        spell.read = std::min(index, last);
        if (holds(instant) == spell.first.has_value() || (spell.first && time <= spell.first->time))
            continue;
        const double before = index > run.firstIndex() ? run.timeOf(index - 1) : time;
        const double change = firstTime(
            run, before, time, [&](const Instant& each) { return holds(each) != spell.first.has_value(); });
        (spell.first ? spell.last : spell.first) = run.at(change);
        if (spell.last && change - spell.first->time < 1e-6) // as at the top of an arc, where it is let go
            spell.first = spell.last = std::nullopt;
    }
    return spell;
}

/// From the place on a plank or a belt at which it began.
std::optional<Measure> LiveMeasures::slip(const Given& given, int body, const History& run,
                                          const Instant& now)
{
    const Spell& spell = spellOf(given, run, now.time, [body](const Instant& each) {
        const std::optional<Spot> spot =
            body < std::ssize(each.bodies) ? footingOf(each, body) : std::nullopt;
        return spot && (spot->on.carrier != none || spot->on.isBelt());
    });
    const std::optional<Spot> spot =
        spell.first && spell.first->time < now.time ? footingOf(*spell.first, body) : std::nullopt;
    if (!spot || !spell.first)
        return std::nullopt;
    const Instant& last = spell.last && spell.last->time < now.time ? *spell.last : now;
    const int carrier = spot->on.carrier;
    const auto carried = [&](const Instant& then) {
        return then.body(body).position - then.body(carrier).position + now.body(carrier).position;
    };
    const Vec2 mark = carried(*spell.first) +
                      spot->on.shape.surface.speed * (last.time - spell.first->time) * spot->tangent();
    return spanning(given, {mark}, {carried(last)}, spot->normal(), 1);
}

/// Of its first flight, along the ground.
std::optional<Measure> LiveMeasures::range(const Given& given, int body, const History& run,
                                           const Instant& now)
{
    const Spell& spell = spellOf(given, run, now.time, [body](const Instant& each) {
        return std::ranges::none_of(each.forces, [body](const world::Force& force) {
            return force.on == body && force.kind != world::Force::Gravity &&
                   force.kind != world::Force::Drag && force.kind != world::Force::Push &&
                   norm(force.vector) > 0;
        });
    });
    if (!spell.first || spell.first->time >= now.time)
        return std::nullopt;
    const Vec2 end = (spell.last && spell.last->time < now.time ? *spell.last : now).body(body).position;
    const double y = floorUnder(stretchesOf(*now.world), end + Vec2{0, 1e-3}).value_or(end.y);
    return spanning(given, {{spell.first->body(body).position.x, y}, {0, -1}}, {{end.x, y}, {0, -1}}, {0, -1},
                    0.3);
}

std::vector<Measure> LiveMeasures::at(const Draft& draft, const History& run, const Instant& now)
{
    std::vector<Measure> measures;
    for (const Given& given : draft.figure().givens) {
        const int body = world::indexOf(now.world->bodies, given.of);
        const int first = world::indexOf(draft.world.bodies, given.of);
        if (!given.isLive() || now.time == 0 ||
            ((body == none || first == none) && given.kind != Given::Strain))
            continue;
        const Vec2 start = first == none ? Vec2{} : draft.world.bodies[first].position;
        const Vec2 place = now.body(body).position;
        std::optional<Measure> measure;
        if (given.kind == Given::Strain)
            measure = strain(given, now);
        else if (given.kind == Given::Slip)
            measure = slip(given, body, run, now);
        else if (given.kind == Given::Range)
            measure = range(given, body, run, now);
        else if (given.kind == Given::Travel)
            measure = travel(given, body, start, now);
        else
            measure = spanning(given, {{place.x, start.y}}, {place}, {place.x < start.x ? -1.0 : 1.0, 0}, 1);
        if (measure && measure->value > 1e-6)
            measures.push_back(*measure);
    }
    return measures;
}

} // namespace springlab::build
