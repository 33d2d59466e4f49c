#include "app/models/build/Adding.h"

#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"

namespace springlab::build {
namespace {

Thing addArrow(World& world, Tool tool, int index, Vec2 way)
{
    if (index == none)
        return {};
    const Stretches all = stretchesOf(world);
    const std::optional<Spot> seat = seatOf(world, all, index);
    way = way == Vec2{} ? forwardOf(world, index) : caughtDirection(world, index, way);
    world::Body& body = world.bodies[index];
    if (tool == Tool::Force) {
        const SteadyPush was = SteadyPush::of(body).value_or(SteadyPush());
        body.push =
            SteadyPush{tidy((was.force == Vec2{} ? 5 * body.mass : norm(was.force)) * way), was.lasts}.rows();
        show(world, {Given::Force, body.name});
        return {Thing::Body, index};
    }
    const bool guided = body.rail || hangerOf(world, all, index) || (seat && dot(way, seat->normal()) < 0.1);
    if (const Vec2 forward = forwardOf(world, index); guided)
        way = dot(way, forward) < 0 ? -forward : forward;
    body.velocity = tidy((body.velocity == Vec2{} ? 2 : norm(body.velocity)) * way);
    show(world, {Given::Speed, body.name});
    if (!guided || (seat && seat->on.carrier == none && floorUnder(all, body.position)))
        show(world, {Given::Range, body.name});
    return {Thing::Body, index};
}

Thing addLetter(World& world, const Spot& spot)
{
    const auto isThere = [&](const world::Letter& letter) {
        return norm(pointOf(world, {world::indexOf(world.bodies, letter.on), letter.at}) - spot.point()) <
               0.01 * world.size;
    };
    std::vector<world::Letter>& letters = world.figure.value().letters;
    if (std::ranges::any_of(letters, isThere) || std::ssize(letters) == world::Figure::mostLetters)
        return {};
    if (letters.empty() && world.bodies.size() == 1 && world.bodies[0].name == "A" && !isTaken(world, "P"))
        rename(world, "A", "P"); // a body that is alone shows no name, and the points begin at A
    const bool carried = spot.on.carrier != none;
    letters.push_back({freshLetter(world), tidy(spot.point() - pointOf(world, {spot.on.carrier})),
                       carried ? world.bodies[spot.on.carrier].name : ""});
    return {Thing::Letter, static_cast<int>(letters.size()) - 1};
}

/// Its ends, and the top, the bottom and the sides of an arc.
std::vector<Spot> pointsOf(const Stretch& stretch)
{
    std::vector<Spot> spots;
    for (const int end : {0, 1}) {
        if (!stretch.isEndless(end) && !(stretch.isUpright() && stretch.free.at(end)))
            spots.push_back({stretch, end * stretch.length()});
    }
    for (const Vec2 way : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {
        if (stretch.isArc())
            spots.push_back({stretch, stretch.nearestTo(stretch.centre() + way)});
    }
    return spots;
}

Thing letterNear(World& world, const Stroke& stroke)
{
    std::optional<Spot> spot = spotNear(stretchesOf(world), stroke.to, stroke.reach + 2 * world.size);
    if (!spot)
        return {};
    const Vec2 point = spot->point();
    const std::vector<Spot> points = pointsOf(spot->on);
    const auto nearest = std::ranges::min_element(
        points, {}, [point](const Spot& each) { return norm(each.point() - point); });
    return addLetter(world,
                     nearest != points.end() && norm(nearest->point() - point) < stroke.reach + world.size
                         ? *nearest
                         : *spot);
}

/// Every end and joint, and the top of a loop, in the order of the tracks.
Thing letterAll(World& world)
{
    Thing last;
    for (const Stretch& stretch : stretchesOf(world)) {
        std::vector<Spot> spots = pointsOf(stretch);
        std::erase_if(spots, [](const Spot& each) {
            return each.on.carrier != none ||
                   (each.along > 0 && each.along < each.on.length() && std::abs(each.normal().x) > 1e-9);
        });
        std::ranges::sort(spots, {}, &Spot::along);
        for (const Spot& spot : spots) {
            if (const Thing made = addLetter(world, spot); made.kind != Thing::Nothing)
                last = made;
        }
    }
    return last;
}

/// The highest place to start from, on a track that nothing rides yet.
std::optional<Vec2> emptyStart(const World& world, const Stretches& all)
{
    const auto isRidden = [&](const Stretch& stretch) {
        for (int body = 0; body < std::ssize(world.bodies); ++body) {
            if (const std::optional<Spot> seat = seatOf(world, all, body);
                seat && seat->on.track == stretch.track)
                return true;
        }
        return false;
    };
    std::optional<Vec2> best;
    for (const Stretch& each : all) {
        if (isRidden(each) || each.isUpright() || std::abs(each.shape.turn) > 180 || each.isEndless())
            continue;
        const Vec2 top = each.carrier != none && each.isArc() ? each.end(0) - Vec2{3 * world.size, 0}
                         : each.isBelt() || each.isLevel() ? each.at(each.isFloor() ? each.length() / 2 : 0)
                                                           : each.end(1 - each.lowerEnd());
        if (!best || top.y > best->y)
            best = top;
    }
    return best;
}

/// Where a body is most likely wanted: on a plank or a wedge that has none, at the top of a slope, or to the
/// right of the last one.
Vec2 placeForBody(const World& world, Tool tool, const Stroke& stage)
{
    const Stretches all = stretchesOf(world);
    if (const std::optional<Vec2> start = tool <= Tool::Block ? emptyStart(world, all) : std::nullopt)
        return *start;
    Vec2 place = stage.middle - Vec2{(tool <= Tool::Block ? 6 : 2) * world.size,
                                     all.empty() && tool > Tool::Block ? 3 * world.size : 0};
    if (!world.bodies.empty()) {
        const world::Body& last = std::ranges::max(
            world.bodies, {}, [](const world::Body& body) { return body.position.x + body.length / 2; });
        place = last.position + Vec2{last.length / 2 + (tool <= Tool::Block ? 6 : 9) * world.size, 0};
    }
    const std::optional<Spot> under = spotNear(all, place, farAway);
    return under ? under->point() : place;
}

std::optional<Vec2> openEndOnGround(const World& world, const Stretches& all)
{
    std::optional<Vec2> best;
    for (const Stretch& each : all) {
        for (const int end : {0, 1}) {
            if (each.carrier == none && each.isOpen(end) && !each.isUpright() &&
                each.end(end).y < groundOf(world) + 1e-9)
                best = each.end(end);
        }
    }
    return best;
}

/// A track goes on from where it is open, lowest first; and a floor gets things to its right.
Vec2 placeForPiece(const World& world, Tool tool, const Stroke& stage)
{
    const Stretches all = stretchesOf(world);
    const std::optional<Vec2> best = openEndOnGround(world, all);
    const auto floor = std::ranges::max_element(
        all, {}, [](const Stretch& each) { return each.isEndless() ? 2 * each.isEndless(1) + 1 : 0; });
    if (best || floor == all.end() || !floor->isEndless()) {
        const double low =
            world.bodies.empty()
                ? stage.middle.y - (tool == Tool::Floor || tool == Tool::Belt ? 3 : 0) * world.size
                : std::min(groundOf(world), stage.middle.y) - (world.links.empty() ? 0 : 3) * world.size;
        return best.value_or(Vec2{stage.middle.x, low});
    }
    if (tool == Tool::Floor && floor->isEndless(0) && floor->isEndless(1)) // a table
        return {stage.middle.x - 5 * world.size, floor->from.y + 4 * world.size};
    const bool fromLeft = floor->isEndless(0) && floor->isEndless(1) && world.bodies.empty() &&
                          (tool == Tool::Slope || tool == Tool::Arc);
    double x = floor->isEndless(0) ? (floor->isEndless(1) ? stage.middle.x : floor->end(1).x) : floor->from.x;
    const double way = fromLeft || !floor->isEndless(1) ? -1 : 1;
    for (const world::Body& body : world.bodies)
        x = way * std::max(way * x, way * body.position.x + body.length / 2);
    return {x + way * (tool == Tool::Wall ? 6 : tool == Tool::Loop ? 5 : 9) * world.size, floor->from.y};
}

} // namespace

std::vector<world::PushRow> SteadyPush::rows() const
{
    using Rows = std::vector<world::PushRow>;
    return lasts > 0 ? Rows{{0, force}, {lasts, force}, {lasts, {}}} : Rows{{0, force}};
}

std::optional<SteadyPush> SteadyPush::of(const world::Body& body)
{
    if (body.push.empty())
        return std::nullopt;
    const SteadyPush push{body.push.front().force, body.push.size() == 1 ? 0 : body.push.back().time};
    return body.push.size() == 1 || push.rows() == body.push ? std::optional(push) : std::nullopt;
}

Vec2 forwardOf(const World& world, int body)
{
    const Stretches all = stretchesOf(world);
    Vec2 way{1, 0};
    if (const std::optional<Rail>& rail = world.bodies[body].rail) {
        way = directionOf(rail->angle);
    } else if (const std::optional<Spot> seat = seatOf(world, all, body)) {
        way = seat->tangent();
    } else if (const std::optional<Hanger> hanger = hangerOf(world, all, body)) {
        const world::Link& link = world.links[hanger->link];
        const Vec2 up = unit(pointOf(world, nodeOf(link, hanger->node)) - world.bodies[body].position);
        way = !link.over.empty() ? Vec2{0, 1} : link.isRigid() ? perpendicular(up) : up;
    }
    return way.x < -1e-9 || (std::abs(way.x) <= 1e-9 && way.y > 0) ? -way : way;
}

Vec2 caughtDirection(const World& world, int body, Vec2 way)
{
    for (const Vec2 line : {forwardOf(world, body), Vec2{1, 0}, Vec2{0, 1}}) {
        if (std::abs(world::cross(line, unit(way))) < 0.2)
            return dot(line, way) < 0 ? -line : line;
    }
    return directionOf(15 * std::round(angleOf(way) / 15));
}

Thing add(World& world, Tool tool, const Stroke& stroke)
{
    if (tool <= Tool::Cart)
        return addBody(world, tool, stroke);
    if (tool <= Tool::Rod)
        return addLink(world,
                       tool == Tool::Spring ? SpringLaw::Hooke
                       : tool == Tool::Rod  ? SpringLaw::Rod
                                            : SpringLaw::String,
                       stroke);
    if (tool == Tool::Pulley)
        return addPulley(world, stroke);
    if (tool == Tool::Letter)
        return letterNear(world, stroke);
    if (tool >= Tool::Force)
        return addArrow(world, tool, bodyNear(world, stroke.from, stroke.reach + world.size),
                        stroke.isTap() ? Vec2{} : stroke.to - stroke.from);
    const World before = world;
    const Thing piece = addPiece(world, tool, stroke);
    // Blocks that waited for it, or whose floor it has taken, stand on it.
    for (int body = 0; body < std::ssize(world.bodies); ++body) {
        const world::Body& own = world.bodies[body];
        const bool tied =
            std::ranges::any_of(world.links, [body](const world::Link& link) { return link.endsOn(body); });
        if (!seatOf(world, stretchesOf(world), body) && !own.rail && !tied)
            settle(world, body, stroke.at(own.position),
                   own.look == world::Look::Block || seatOf(before, stretchesOf(before), body));
    }
    return piece;
}

Thing addUnasked(World& world, Tool tool, const Stroke& stage, const Thing& chosen)
{
    const int body = chosen.kind == Thing::Body ? chosen.index : world.bodies.size() == 1 ? 0 : none;
    if (tool <= Tool::Cart)
        return add(world, tool, stage.at(placeForBody(world, tool, stage)));
    if (tool >= Tool::Floor && tool <= Tool::Belt)
        return add(world, tool, stage.at(placeForPiece(world, tool, stage)));
    if (tool == Tool::Letter)
        return world.figure.value().letters.empty() ? letterAll(world) : Thing();
    if (tool >= Tool::Force)
        return addArrow(world, tool, body, {});
    const bool blank = world.bodies.empty() && world.tracks.empty();
    return blank ? add(world, tool, stage.at(stage.middle + Vec2{0, 4 * world.size})) : Thing();
}

} // namespace springlab::build
