#include "app/models/build/Adding.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"

namespace springlab::build {
namespace {

bool isLong(const world::Body& body)
{
    return body.length > 0 || body.track;
}

/// Its ends are half a `size` short of its track's, so that it touches others where it is seen to.
void giveTrack(world::Body& body, Tool tool, double size, double length)
{
    const double width = tool == Tool::Wedge ? length * std::cos(30 * degree) : length;
    const world::Piece piece = tool == Tool::Cart ? world::Piece{.radius = length, .turn = 90, .angle = 0}
                               : tool == Tool::Wedge
                                   ? world::Piece{.length = length, .angle = -30}
                                   : world::Piece{.length = length, .angle = 0, .surface = {0.2, 0.2}};
    const double height = tool == Tool::Cart ? 0 : tool == Tool::Wedge ? length / 2 : size;
    body.track = {body.name, tidy(Vec2{-width / 2, height}), {piece}};
    body.length = tidy(width - size);
    body.look = world::Look::Block;
}

std::optional<Spot> spotUnder(const Stretches& all, Vec2 point)
{
    std::optional<Spot> top;
    for (const Stretch& each : all) {
        Vec2 under = point;
        if (each.isArc()) {
            const double aside = point.x - each.centre().x;
            under.y =
                each.centre().y -
                std::copysign(std::sqrt(std::max(each.shape.radius * each.shape.radius - aside * aside, 0.0)),
                              each.shape.turn);
        } else {
            under.y = each.from.y + (point.x - each.from.x) * each.tangentAt(0).y / each.tangentAt(0).x;
        }
        const Spot spot{each, each.nearestTo(under)};
        if (norm(spot.point() - under) < 1e-6 && under.y < point.y && (!top || under.y > top->point().y))
            top = spot;
    }
    return top;
}

/// What a body could stand on: no wall, nothing that it carries itself, and for a long one only what is
/// level.
Stretches footingsFor(const World& world, int body)
{
    const Stretches all = stretchesOf(world);
    const auto isBorne = [&](int carrier) {
        for (int depth = 0; carrier != none && carrier != body && depth < world::mostBodies; ++depth) {
            const std::optional<Spot> seat = seatOf(world, all, carrier);
            carrier = seat ? seat->on.carrier : none;
        }
        return carrier == body;
    };
    Stretches footings = all;
    std::erase_if(footings, [&](const Stretch& each) {
        return each.isUpright() || isBorne(each.carrier) || (isLong(world.bodies[body]) && !each.isLevel());
    });
    return footings;
}

/// It comes to touch a neighbour, a wall, or the place that a pendulum will swing to.
double clearOfOthers(const World& world, int index, const Spot& spot, double reach)
{
    const world::Body& body = world.bodies[index];
    std::vector<std::pair<double, double>> taken; // the middle, and how near a centre may come
    const auto take = [&](Vec2 point, double room) {
        const double along =
            spot.on.isArc() ? spot.on.nearestTo(point) : dot(point - spot.on.from, spot.tangent());
        const double chord = spot.on.isArc() ? 2 * spot.on.shape.radius *
                                                   std::asin(std::min(1.0, room / (2 * spot.on.shape.radius)))
                                             : room;
        if (norm(spot.on.at(along) - point) < 0.01 * world.size)
            taken.emplace_back(along, chord);
    };
    for (const world::Body& other : world.bodies) {
        if (&other != &body)
            take(other.position, world.size + (other.length + body.length) / 2);
    }
    for (const world::Link& link : world.links) {
        if (link.isRigid() && link.over.empty() && link.from.body == none && link.to.body != index)
            take(link.from.at - Vec2{0, norm(pointOf(world, link.to) - link.from.at)},
                 world.size + body.length / 2);
    }
    for (const int end : {0, 1}) {
        if (body.length > 0 && spot.on.corner.at(end) > 0)
            taken.emplace_back(end * spot.on.length(), body.length / 2);
    }
    const auto isClear = [&](double along) {
        return along >= 0 && along <= spot.on.length() &&
               std::ranges::all_of(taken, [along](const auto& each) {
                   return std::abs(along - each.first) > each.second - 1e-9;
               });
    };
    std::vector<double> catches{0, spot.on.length()};
    for (const auto& [middle, room] : taken)
        catches.insert(catches.end(), {middle - room, middle + room});
    std::erase_if(catches, std::not_fn(isClear));
    const auto nearest =
        std::ranges::min_element(catches, {}, [&](double along) { return std::abs(along - spot.along); });
    return nearest != catches.end() && (!isClear(spot.along) || std::abs(*nearest - spot.along) < reach)
               ? *nearest
               : spot.along;
}

/// Friction between two blocks needs the lower one's top to be a track.
void stackOnBlock(World& world, const Stroke& stroke)
{
    const Stretches all = stretchesOf(world);
    for (int index = 0; index < std::ssize(world.bodies); ++index) {
        world::Body& body = world.bodies[index];
        const Vec2 off = (stroke.to - body.position) / world.size;
        const std::optional<Spot> seat = seatOf(world, all, index);
        if (!isLong(body) && body.look == world::Look::Block && std::abs(off.x) < 0.5 && off.y > 0.6 &&
            off.y < 2 && (!seat || seat->on.isLevel())) {
            giveTrack(body, Tool::Plank, world.size, tidy(3 * world.size));
            show(world, {Given::Friction, body.name, 0});
        }
    }
}

/// A plank that is put where a block stands goes under it.
void liftOnto(World& world, int plank, Vec2 place)
{
    for (int index = 0; index < plank; ++index) {
        const Vec2 off = world.bodies[index].position - place;
        if (!isLong(world.bodies[index]) && std::abs(off.y) < 1e-6 &&
            std::abs(off.x) <= world.bodies[plank].length / 2)
            moveBody(world, index, world.bodies[index].position + Vec2{0, world.size});
    }
}

} // namespace

int newBody(World& world, world::Look look, Vec2 position)
{
    world.bodies.push_back({freshLetter(world), 1, tidy(position), {}, look});
    show(world, {Given::Mass, world.bodies.back().name});
    return static_cast<int>(world.bodies.size()) - 1;
}

int bodyNear(const World& world, Vec2 point, double reach)
{
    int found = none;
    for (int index = 0; const world::Body& body : world.bodies) {
        const Vec2 off = point - body.position;
        // What rides on a long body is the likelier of the two.
        const double distance = std::hypot(std::max(std::abs(off.x) - body.length / 2, 0.0), off.y) -
                                (isLong(body) ? 0.3 : 0.5) * world.size;
        if (distance < reach)
            std::tie(found, reach) = std::pair(index, distance);
        ++index;
    }
    return found;
}

void settle(World& world, int body, const Stroke& stroke, bool falls)
{
    const Stretches footings = footingsFor(world, body);
    std::optional<Spot> spot = spotNear(footings, stroke.to, stroke.reach + 0.6 * world.size);
    if (!spot && falls)
        spot = spotUnder(footings, stroke.to);
    if (!spot) { // nothing is put under the ground
        spot = spotNear(footings, stroke.to, farAway);
        if (spot && !falls && !(spot->on.isEndless() && stroke.to.y < spot->point().y))
            spot.reset();
    }
    if (spot) {
        moveBody(world, body, spot->on.at(clearOfOthers(world, body, *spot, stroke.reach)));
        return;
    }
    const double step = world.size / 4;
    Vec2 place = step * Vec2{std::round(stroke.to.x / step), std::round(stroke.to.y / step)};
    for (const world::Body& other : world.bodies) {
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (&other != &world.bodies[body] &&
                std::abs(stroke.to.*axis - other.position.*axis) < stroke.reach)
                place.*axis = other.position.*axis;
        }
    }
    moveBody(world, body, place);
}

Thing addBody(World& world, Tool tool, const Stroke& stroke)
{
    const bool plain = tool == Tool::Ball || tool == Tool::Block;
    const Stretches all = stretchesOf(world);
    if (!plain && std::ranges::none_of(all, &Stretch::isLevel))
        addPiece(world, Tool::Floor,
                 stroke.at({stroke.to.x, all.empty() ? stroke.to.y : groundOf(world) - 4 * world.size}));
    if (tool == Tool::Block)
        stackOnBlock(world, stroke);
    const int index =
        newBody(world, tool == Tool::Ball ? world::Look::Ball : world::Look::Block, {farAway, farAway});
    const std::string name = world.bodies[index].name;
    if (!plain) {
        giveTrack(world.bodies[index], tool, world.size,
                  tidy((tool == Tool::Plank   ? 10
                        : tool == Tool::Wedge ? 7.5
                                              : 4) *
                       world.size));
        world.bodies[index].mass = 2;
        show(world, {tool == Tool::Plank   ? Given::Length
                     : tool == Tool::Wedge ? Given::Angle
                                           : Given::Radius,
                     name, 0});
    }
    if (tool == Tool::Plank) {
        show(world, {Given::Friction, name, 0});
        if (const std::optional<Spot> spot = spotNear(footingsFor(world, index), stroke.to, farAway))
            liftOnto(world, index, spot->point());
    }
    settle(world, index, stroke, tool != Tool::Ball);
    const Stretches now = stretchesOf(world);
    for (int rider = 0; rider <= index; ++rider) {
        const std::optional<Spot> seat = seatOf(world, now, rider);
        const bool onPlank = seat && seat->on.isLevel() && seat->on.carrier != none;
        if ((onPlank && (rider == index || seat->on.carrier == index)) ||
            (seat && seat->on.isBelt() && rider == index))
            show(world, {Given::Slip, world.bodies[rider].name});
    }
    return {Thing::Body, index};
}

} // namespace springlab::build
