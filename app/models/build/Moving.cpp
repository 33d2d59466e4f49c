#include "app/models/build/Moving.h"

#include "app/models/build/Adding.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Tracks.h"
#include "app/models/text/Numbers.h"
#include "physics/world/Hand.h"

namespace springlab::build {
namespace {

double roundAngle(double degrees)
{
    for (const double usual : {0, 30, 37, 45, 53, 60, 90}) {
        if (std::abs(degrees - usual) < 3)
            return usual;
    }
    return 5 * std::round(degrees / 5);
}

double roundLength(double length, double reach)
{
    const double step = roundStepAbove(0.5 * reach);
    return tidy(step * std::round(length / step));
}

Vec2 roundPair(Vec2 pair, double reach)
{
    return {roundLength(pair.x, reach), roundLength(pair.y, reach)};
}

void set(World& world, const Given& given, double value)
{
    const Draft draft(world);
    if (const Measure* measure = draft.find(given))
        measure->set(world, isAngle(given.kind) && draft.figure().schoolAngles ? schoolAngle(value) : value);
}

/// Of the numbers that tell a body's place, a given is made round, or else the nearest thing's distance.
void catchOnRound(World& world, int body, double reach)
{
    for (const bool angles : {true, false}) {
        const Draft draft(world);
        const auto rank = [&](const Measure& each) {
            const bool counts =
                each.places == body && isAngle(each.given.kind) == angles && (angles || each.value > 0);
            return std::tuple(!counts, !draft.shown(each.given), each.minor, each.value);
        };
        const auto best = std::ranges::min_element(draft.measures, {}, rank);
        const std::optional<Spot> seat = seatOf(world, draft.stretches, body);
        const bool touches = std::ranges::any_of(draft.measures, [body](const Measure& each) {
            return each.places == body && each.value == 0 &&
                   (each.given.kind == Given::FromStart || each.given.kind == Given::FromEnd);
        });
        if (best != draft.measures.end() && !std::get<0>(rank(*best)) && !touches &&
            (angles || !seat || !seat->on.isArc()))
            set(world, best->given, angles ? roundAngle(best->value) : roundLength(best->value, reach));
    }
}

bool touchesAnother(const World& world, int body)
{
    const world::Body& own = world.bodies[body];
    return std::ranges::any_of(world.bodies, [&](const world::Body& other) {
        return std::abs(norm(other.position - own.position) - world.size - (other.length + own.length) / 2) <
               1e-9;
    });
}

void dragBody(const Draft& draft, World& world, int index, const Stroke& stroke)
{
    const world::Body& body = draft.world.bodies[index];
    Vec2 target = body.position + stroke.to - stroke.from;
    const std::optional<Hanger> hanger = hangerOf(draft.world, draft.stretches, index);
    if (hanger) {
        const world::Link& link = draft.world.links[hanger->link];
        const Vec2 pivot = pointOf(draft.world, nodeOf(link, hanger->node));
        if (link.over.empty() && link.isRigid()) { // it swings, and its length is typed
            moveBody(world, index, pivot + norm(body.position - pivot) * unit(target - pivot));
            catchOnRound(world, index, stroke.reach);
            show(world, {Given::Swing, link.name});
            return;
        }
        if (!link.over.empty() || link.law == SpringLaw::PushOnly ||
            std::abs(target.x - pivot.x) < stroke.reach)
            target.x = link.over.empty() ? pivot.x : body.position.x;
        moveBody(world, index,
                 {target.x,
                  std::max(target.y, floorUnder(draft.stretches, pivot + Vec2{0, 1e-3}).value_or(-farAway))});
    } else if (body.rail) {
        moveBody(world, index,
                 body.position + component(roundPair(stroke.to - stroke.from, stroke.reach),
                                           directionOf(body.rail->angle)));
    } else {
        const bool tied = std::ranges::any_of(
            draft.world.links, [index](const world::Link& link) { return link.endsOn(index); });
        settle(world, index, stroke.at(target),
               body.look == world::Look::Block && !body.drive &&
                   (!tied || seatOf(draft.world, draft.stretches, index)));
    }
    if (!touchesAnother(world, index))
        catchOnRound(world, index, stroke.reach);
}

void dragEnd(World& world, const Stretch& stretch, int end, const Stroke& stroke)
{
    const Vec2 span = stretch.end(end) + stroke.to - stroke.from - stretch.end(1 - end);
    const double least = 2 * world.size;
    if (stretch.isArc()) {
        const double radius =
            stretch.shape.radius * norm(span) / norm(stretch.end(end) - stretch.end(1 - end));
        reshape(world, stretch, 1 - end, [&](world::Piece& piece) {
            piece.radius = std::max(roundLength(radius, stroke.reach), world.size);
        });
        return;
    }
    const Vec2 was = stretch.outwardAt(end);
    const bool tilts = stretch.isSlope() || stretch.isBelt();
    double rise = std::min(roundAngle(std::abs(angleOf({std::abs(span.x), span.y}))), 85.0);
    rise = stretch.isBelt() ? rise : std::max(rise, 5.0);
    rise = std::copysign(world.figure.value().schoolAngles ? schoolAngle(rise) : rise,
                         stretch.carrier == none ? span.y : was.y);
    reshape(world, stretch, 1 - end, [&](world::Piece& piece) {
        piece.length = std::max(roundLength(tilts ? norm(span) : dot(span, was), stroke.reach), least);
        if (tilts)
            piece.angle = std::remainder((was.x < 0 ? 180 - rise : rise) + 180 * (1 - end), 360) + 0.0;
    });
}

void dragLink(const Draft& draft, World& world, const Thing& thing, const Stroke& stroke)
{
    world::Link& link = world.links[thing.index];
    const int last = lastNodeOf(link);
    Vec2 by = roundPair(stroke.to - stroke.from, stroke.reach);
    const bool isEnd = thing.other == 0 || thing.other == last;
    const bool isSupport = isEnd && link.over.empty() && nodeOf(link, thing.other).body == none && [&] {
        const std::optional<Hanger> hanger =
            hangerOf(draft.world, draft.stretches, nodeOf(link, last - thing.other).body);
        return hanger && hanger->link == thing.index;
    }();
    if (isEnd && link.over.empty() && (!isSupport || bodyNear(world, stroke.to, 0) != none)) {
        nodeOf(link, thing.other) = holdAt(draft.world, stroke, nodeOf(link, last - thing.other));
        if (link.law != SpringLaw::PushOnly)
            link.restLength =
                link.isRigid()
                    ? std::nullopt
                    : std::optional(tidy(norm(pointOf(world, link.to) - pointOf(world, link.from))));
        return;
    }
    // What hangs goes with its support, and comes to touch what hangs beside it.
    for (const world::Link& other : draft.world.links) {
        const Vec2 apart = link.from.at + stroke.to - stroke.from - other.from.at;
        if (other.name != link.name && link.from.body == none && other.from.body == none &&
            norm(apart) < 1.5 * world.size + stroke.reach)
            by = other.from.at + Vec2{std::copysign(world.size, apart.x), 0} - link.from.at;
    }
    for (int node = 0; node <= last; ++node) {
        world::Place& place = nodeOf(link, node);
        const std::optional<Spot> spot =
            place.body == none ? spotNear(draft.stretches, place.at, 1.5 * world.size) : std::nullopt;
        if (spot && node > 0 && node < last) // a pulley stays at its edge
            return;
        if (place.body == none)
            place.at = spot ? spot->on.at(spot->on.nearestTo(place.at + by)) : tidy(place.at + by);
    }
    carry(draft.world, world);
}

} // namespace

std::vector<std::pair<Grip, Mark::Point>> gripsOf(const Draft& draft, const Thing& thing)
{
    const World& world = draft.world;
    std::vector<std::pair<Grip, Mark::Point>> grips;
    const std::string track = thing.kind == Thing::Piece  ? world.tracks[thing.index].name
                              : thing.kind == Thing::Body ? world.bodies[thing.index].name
                                                          : "";
    for (const Stretch& each : draft.stretches) {
        for (const int end : {0, 1}) {
            const bool counts =
                each.track == track && (each.carrier == none ? each.piece == thing.other : each.free.at(end));
            const bool alone = each.free[0] && each.free[1] && each.carrier == none && !each.isArc();
            if (counts && !each.isEndless() && (alone || end != pivotOf(each)) &&
                norm(each.end(0) - each.end(1)) > 1e-6)
                grips.push_back(
                    {{thing, Grip::End, end}, {each.end(end), -each.normalAt(end * each.length())}});
        }
    }
    if (thing.kind == Thing::Link && world.links[thing.index].over.empty()) {
        const world::Link& link = world.links[thing.index];
        for (const int node : {0, 1}) { // one on a body stands clear of it
            const world::Place& end = nodeOf(link, node);
            const Vec2 inward = unit(pointOf(world, nodeOf(link, 1 - node)) - pointOf(world, end));
            if (end.body == none || link.law != SpringLaw::PushOnly)
                grips.push_back({{{Thing::Link, thing.index, node}},
                                 {pointOf(world, end), end.body == none ? Vec2{} : 2 * inward}});
        }
    }
    return grips;
}

Thing drag(const Draft& draft, World& world, const Grip& grip, const Stroke& stroke)
{
    const Thing& thing = grip.thing;
    if (grip.kind == Grip::Velocity || grip.kind == Grip::Force) {
        const Vec2 from = world.bodies[thing.index].position;
        return add(world, grip.kind == Grip::Force ? Tool::Force : Tool::Velocity,
                   {from, stroke.to, 0, stroke.middle});
    }
    if (thing.kind == Thing::Body && grip.kind == Grip::End) {
        const Stretches own = stretchesOf(world.bodies[thing.index].track.value(), thing.index,
                                          world.bodies[thing.index].position);
        dragEnd(world, grip.end == 0 ? own.front() : own.back(), grip.end, stroke);
    } else if (thing.kind == Thing::Body) {
        dragBody(draft, world, thing.index, stroke);
    } else if (thing.kind == Thing::Link) {
        dragLink(draft, world, thing, stroke);
    } else if (thing.kind == Thing::Piece) {
        const Stretch& stretch = *stretchIn(draft.stretches, world.tracks[thing.index].name, thing.other);
        if (grip.kind == Grip::Whole)
            return moveTrack(world, stretch, roundPair(stroke.to - stroke.from, stroke.reach), stroke.reach);
        dragEnd(world, stretch, grip.end, stroke);
    } else if (thing.kind == Thing::Letter) {
        std::vector<world::Letter>& letters = world.figure.value().letters;
        const world::Letter letter = letters[thing.index];
        letters.erase(letters.begin() + thing.index);
        const Vec2 point = pointOf(world, {world::indexOf(world.bodies, letter.on), letter.at});
        const Thing moved = add(world, Tool::Letter, stroke.at(point + stroke.to - stroke.from));
        if (moved.kind == Thing::Letter)
            letters.back().name = letter.name;
        return moved;
    }
    return thing;
}

void remove(World& world, const Thing& thing)
{
    if (thing.kind == Thing::Piece) {
        removePiece(world, stretchesOf(world.tracks[thing.index]).at(thing.other));
    } else if (thing.kind == Thing::Letter) {
        world.figure.value().letters.erase(world.figure.value().letters.begin() + thing.index);
    } else if (thing.kind == Thing::Link) {
        forget(world, std::string(world.links[thing.index].name));
        world.links.erase(world.links.begin() + thing.index);
    } else if (thing.kind == Thing::Body) {
        for (int link = static_cast<int>(world.links.size()); link-- > 0;) {
            bool holds = false;
            for (int node = 0; node <= lastNodeOf(world.links[link]); ++node) {
                int& body = nodeOf(world.links[link], node).body;
                holds = holds || body == thing.index;
                body -= int(body > thing.index);
            }
            if (holds)
                remove(world, {Thing::Link, link});
        }
        forget(world, std::string(world.bodies[thing.index].name));
        world.bodies.erase(world.bodies.begin() + thing.index);
    }
}

Thing copyBody(World& world, int index)
{
    const std::optional<Hanger> hanger = hangerOf(world, stretchesOf(world), index);
    world::Body copy = world.bodies[index];
    copy.name = freshLetter(world);
    copy.velocity = {};
    copy.push.clear();
    if (copy.track)
        copy.track->name = copy.name;
    const int made = static_cast<int>(world.bodies.size());
    if (hanger && world.links[hanger->link].over.empty() && world.links[hanger->link].from.body == none) {
        world::Link link = world.links[hanger->link];
        const double length = norm(copy.position - link.from.at);
        const auto isTaken = [&link](const world::Link& other) {
            return other.from.body == none && norm(other.from.at - link.from.at) < 1e-6;
        };
        while (std::ranges::any_of(world.links, isTaken))
            link.from.at.x = tidy(link.from.at.x + world.size);
        link.name = freshName(world, QString::fromStdString(link.name).section(u' ', 0, 0));
        link.to.body = made;
        copy.position = tidy(link.from.at - Vec2{0, length});
        world.bodies.push_back(copy);
        world.links.push_back(link);
        return {Thing::Body, made};
    }
    const Vec2 place = copy.position + (copy.length + 4 * world.size) * forwardOf(world, index);
    copy.position = {farAway, farAway};
    world.bodies.push_back(copy);
    settle(world, made, {place, place}, seatOf(world, stretchesOf(world), index).has_value());
    show(world, {Given::Mass, copy.name});
    return {Thing::Body, made};
}

bool placeAtRest(World& world)
{
    constexpr double veryLong = 1e6; // times: such a string keeps its direction
    World loose = world;
    std::vector<std::pair<int, Vec2>> level;
    for (int index = 0; index < std::ssize(world.links); ++index) {
        world::Link& link = loose.links[index];
        link.restLength = world.links[index].restLength = link.restLength.value_or(lengthOf(world, index));
        const Vec2 span = link.from.at - pointOf(world, link.to);
        const auto holdsToo = [&link](const world::Link& other) {
            return &other != &link && other.endsOn(link.to.body);
        };
        if (link.law == SpringLaw::String && link.over.empty() && link.from.body == none &&
            std::abs(span.y) < 1e-9 && std::ranges::any_of(loose.links, holdsToo)) {
            level.emplace_back(index, span);
            link.from.at = pointOf(world, link.to) + veryLong * span;
            link.restLength.reset();
        }
    }
    const std::optional<world::PerBody> rest = world::restingPlaces(loose, 60'000);
    for (int body = 0; rest && body < std::ssize(world.bodies); ++body) {
        world.bodies[body].position = rest->at(body);
        world.bodies[body].velocity = {};
    }
    for (const auto& [link, span] : level)
        world.links[link].from.at = pointOf(world, world.links[link].to) + span;
    return rest.has_value();
}

} // namespace springlab::build
