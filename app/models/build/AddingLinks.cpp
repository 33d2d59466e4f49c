#include "app/models/build/Adding.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Tracks.h"

namespace springlab::build {
namespace {

using world::Place;

constexpr double springSizes = 4; // a new spring's length, in sizes of a body
constexpr double stringSizes = 5;

Thing tie(World& world, SpringLaw law, Place from, Place to, std::vector<world::Pulley> over = {})
{
    if (to.body == none)
        std::swap(from, to);
    const QString name = law == SpringLaw::String ? PartNames::tr("string")
                         : law == SpringLaw::Rod  ? PartNames::tr("rod")
                                                  : PartNames::tr("spring");
    world::Link& link = world.links.emplace_back(world::Link{freshName(world, name), law, from, to});
    link.over = std::move(over);
    if (link.isSpring()) {
        const double length = tidy(norm(pointOf(world, to) - pointOf(world, from)));
        link.restLength =
            law == SpringLaw::PushOnly ? std::min(length, tidy(springSizes * world.size)) : length;
        show(world, {Given::Stiffness, link.name});
        show(world, {Given::Strain, link.name});
    } else if (from.body == none && link.over.empty() && !seatOf(world, stretchesOf(world), to.body)) {
        show(world, {Given::Reach, link.name});
    }
    return {Thing::Link, static_cast<int>(world.links.size()) - 1};
}

/// The nearest of the bodies that pass a test.
int nearestBody(const World& world, Vec2 point, const std::function<bool(int)>& passes)
{
    int found = none;
    for (int body = 0; body < std::ssize(world.bodies); ++body) {
        if (passes(body) && (found == none || norm(world.bodies[body].position - point) <
                                                  norm(world.bodies[found].position - point)))
            found = body;
    }
    return found;
}

/// It is in the air, and tied to nothing.
bool isLoose(const World& world, int body)
{
    return !seatOf(world, stretchesOf(world), body) && !world.bodies[body].rail &&
           !world.bodies[body].drive &&
           std::ranges::none_of(world.links, [body](const world::Link& link) { return link.endsOn(body); });
}

bool ridesOn(const World& world, int body, const std::string& track)
{
    const std::optional<Spot> seat = seatOf(world, stretchesOf(world), body);
    return seat && seat->on.track == track;
}

/// At the end of a long body that faces a point.
Place endFacing(const World& world, int body, Vec2 point)
{
    const world::Body& own = world.bodies[body];
    const Vec2 way = point - own.position;
    return {body,
            {own.length > 0 && std::abs(way.x) > own.length / 2
                 ? std::copysign(tidy((own.length + world.size) / 2), way.x)
                 : 0,
             0}};
}

/// It waits there, loose, for the body that will come along that surface or fall from above.
Thing standSpring(World& world, Spot foot, const Stroke& stroke)
{
    const int above = nearestBody(world, stroke.to, [&](int body) {
        const Vec2 off = world.bodies[body].position - foot.point();
        return foot.on.isLevel() && isLoose(world, body) && off.y > 0 && std::abs(off.x) < 2 * world.size;
    });
    if (above != none) {
        const Thing spring = tie(world, SpringLaw::PushOnly,
                                 {none, {world.bodies[above].position.x, foot.point().y}}, {above});
        show(world, {Given::Gap, world.bodies[above].name, none, world.links.back().name});
        return spring;
    }
    for (const int end : {0, 1}) {
        if (std::abs(foot.along - end * foot.on.length()) < (springSizes - 1) * world.size)
            foot.along = end * foot.on.length();
    }
    int body =
        nearestBody(world, foot.point(), [&](int each) { return ridesOn(world, each, foot.on.track); });
    const double way = foot.on.isEndless(0) && foot.on.isEndless(1)
                           ? stroke.middle.x - stroke.to.x + world.size
                           : foot.on.length() / 2 - foot.along;
    if (body == none) {
        body = newBody(world, world::Look::Block, {farAway, farAway});
        settle(world, body,
               stroke.at(foot.on.at(std::clamp(foot.along + std::copysign(2 * springSizes * world.size, way),
                                               0.0, foot.on.length()))),
               true);
    }
    if (norm(world.bodies[body].position - foot.point()) < springSizes * world.size && !foot.on.isArc())
        settle(world, body,
               stroke.at(foot.on.at(foot.along + std::copysign(springSizes * world.size,
                                                               dot(world.bodies[body].position - foot.point(),
                                                                   foot.tangent())))),
               true);
    const Thing spring = tie(world, SpringLaw::PushOnly,
                             {foot.on.carrier, tidy(foot.point() - pointOf(world, {foot.on.carrier}))},
                             endFacing(world, body, foot.point()));
    show(world, {Given::Gap, world.bodies[body].name, none, world.links.back().name});
    return spring;
}

Thing dropLink(World& world, SpringLaw law, const Stroke& stroke)
{
    const Stretches all = stretchesOf(world);
    const bool spring = law == SpringLaw::Hooke;
    const double length = (spring ? springSizes : stringSizes) * world.size;
    Stretches straight = all;
    std::erase_if(straight, [](const Stretch& each) { return each.isUpright() || each.isArc(); });
    const std::optional<Spot> foot = spotNear(straight, stroke.to, stroke.reach + 1.5 * world.size);
    int body = bodyNear(world, stroke.to, stroke.reach);
    if (spring && foot && (body == none || foot->on.carrier == body))
        return standSpring(world, *foot, stroke);
    if (body != none) {
        const Vec2 position = world.bodies[body].position;
        const std::optional<Spot> seat = seatOf(world, all, body);
        const bool held = !seat && !isLoose(world, body); // a second link pulls it aside
        const Vec2 way = spring && seat ? (seat->tangent().y < 0 ? 1 : -1) * seat->tangent()
                         : held         ? Vec2{1, 0}
                                        : Vec2{0, 1};
        const Vec2 far = tidy(position + (length + world.bodies[body].length / 2) * way);
        return tie(world, law, {none, far}, endFacing(world, body, far));
    }
    body = nearestBody(world, stroke.to, [&](int each) {
        return isLoose(world, each) && norm(world.bodies[each].position - stroke.to) < 2 * length;
    });
    const double step = world.size / 2;
    const Vec2 pivot = tidy(step * Vec2{std::round(stroke.to.x / step), std::round(stroke.to.y / step)});
    if (body != none)
        return tie(world, law, holdAt(world, stroke, {body}), {body});
    const double low = std::max(pivot.y - length, floorUnder(all, pivot).value_or(-farAway));
    return tie(world, law, {none, pivot}, {newBody(world, world::Look::Ball, {pivot.x, low})});
}

/// Where a weight hangs under a point, clear of the floor.
Vec2 hangingUnder(const World& world, Vec2 point, double sizes)
{
    const double floor = floorUnder(stretchesOf(world), point).value_or(-farAway);
    return {point.x, std::max(point.y - sizes * world.size, (floor + point.y) / 2)};
}

int weightAt(World& world, int body, Vec2 top, double sizes)
{
    const Vec2 place = hangingUnder(world, top, sizes);
    if (body == none)
        return newBody(world, world::Look::Block, place);
    const double height = world.bodies[body].position.y;
    moveBody(world, body, {place.x, height < top.y - 1.5 * world.size ? height : place.y});
    return body;
}

/// One strand runs along the surface and the other hangs plumb. The wheel touches the edge.
Thing pulleyAtEdge(World& world, const Stretch& edge, int end, int rider, int weight)
{
    const double radius = world.size / 2;
    const Vec2 outward = edge.outwardAt(end);
    const Vec2 axle = tidy(edge.end(end) + 0.999 * radius * outward - radius * edge.normalAt(0));
    if (rider == none)
        rider = newBody(world, world::Look::Block,
                        edge.end(end) - std::min(7.5 * world.size, 0.8 * edge.length()) * outward);
    weight = weightAt(world, weight, axle + Vec2{std::copysign(radius, outward.x), 0}, 2);
    return tie(world, SpringLaw::String, {rider, tidy((world.bodies[rider].length / 2 + radius) * outward)},
               {weight}, {{{none, axle}, radius, outward.x > 0}});
}

/// A weight that hung from a string over a pulley hangs from a second pulley instead.
std::optional<Thing> movablePulley(World& world, int body)
{
    const std::optional<Hanger> hanger = hangerOf(world, stretchesOf(world), body);
    if (!hanger || world.links[hanger->link].over.empty() || !world.links[hanger->link].endsOn(body))
        return std::nullopt;
    world::Link& link = world.links[hanger->link];
    if (link.from.body == body) {
        std::swap(link.from, link.to);
        std::ranges::reverse(link.over);
        for (world::Pulley& pulley : link.over)
            pulley.clockwise = !pulley.clockwise;
    }
    const world::Pulley last = link.over.back();
    const double radius = 0.7 * world.size;
    const double aside = last.clockwise ? radius : -radius;
    Vec2& position = world.bodies[body].position;
    position =
        tidy(Vec2{position.x + aside, std::min(position.y, pointOf(world, last.place).y - 5 * world.size)});
    link.over.push_back({{body, {0, tidy(1.6 * world.size)}}, tidy(radius), !last.clockwise});
    link.to = {none,
               tidy(Vec2{position.x + aside, pointOf(world, last.place).y + last.radius + world.size / 2})};
    link.restLength.reset();
    return Thing{Thing::Link, hanger->link};
}

} // namespace

Place holdAt(const World& world, const Stroke& stroke, const Place& other)
{
    const Vec2 from = pointOf(world, other);
    const Stretches all = stretchesOf(world);
    const std::optional<Spot> spot = spotNear(all, stroke.to, stroke.reach + 0.6 * world.size);
    const int body = bodyNear(world, stroke.to, stroke.reach);
    if (spot && spot->on.carrier != none && other.body != none &&
        ridesOn(world, other.body, spot->on.track) && (body == none || body == spot->on.carrier))
        return {spot->on.carrier, tidy(spot->point() - world.bodies[spot->on.carrier].position)};
    if (body != none && body != other.body)
        return endFacing(world, body, from);
    if (other.body == none)
        return {none, spot ? spot->point()
                           : tidy(world.size / 2 *
                                  Vec2{std::round(2 * stroke.to.x / world.size),
                                       std::round(2 * stroke.to.y / world.size)})};
    const Vec2 way = caughtDirection(world, other.body, stroke.to - from);
    const double step = world.size / 2;
    const double across = spot ? world::cross(way, spot->tangent()) : 0;
    const double length = std::abs(across) > 0.5 ? world::cross(spot->point() - from, spot->tangent()) /
                                                       across // to that surface
                                                 : step * std::round(dot(stroke.to - from, way) / step);
    return {none, tidy(from + length * way)};
}

Thing addLink(World& world, SpringLaw law, const Stroke& stroke)
{
    int first = bodyNear(world, stroke.from, stroke.reach);
    int second = bodyNear(world, stroke.to, stroke.reach);
    if (stroke.isTap() || (first == second && first != none))
        return dropLink(world, law, stroke);
    if (first == none && second == none) {
        const bool slides =
            spotNear(stretchesOf(world), stroke.to, stroke.reach + 0.6 * world.size).has_value();
        second = newBody(world, slides ? world::Look::Block : world::Look::Ball, {farAway, farAway});
        settle(world, second, stroke, false);
    }
    // A string from a table to what hangs beside it goes over a pulley at the edge.
    for (const auto& [rider, weight] : {std::pair(first, second), std::pair(second, first)}) {
        const std::optional<Spot> seat =
            rider == none || weight == none ? std::nullopt : seatOf(world, stretchesOf(world), rider);
        if (!seat || law != SpringLaw::String || seat->on.isArc() || seat->on.carrier != none ||
            !isLoose(world, weight))
            continue;
        const Vec2 hanging = world.bodies[weight].position;
        const int end = int(hanging.x > seat->point().x);
        if (seat->on.isOpen(end) && hanging.y < seat->on.end(end).y)
            return pulleyAtEdge(world, seat->on, end, rider, weight);
    }
    const int body = second == none ? first : second;
    const Place far = holdAt(world, stroke.at(second == none ? stroke.to : stroke.from), {body});
    return tie(world, law, far, endFacing(world, body, pointOf(world, far)));
}

Thing addPulley(World& world, const Stroke& stroke)
{
    if (const int body = bodyNear(world, stroke.to, stroke.reach + world.size); body != none) {
        if (const std::optional<Thing> movable = movablePulley(world, body))
            return *movable;
    }
    // A string that joins two bodies is taken off, to be put over the pulley.
    const auto joins = std::ranges::find_if(world.links, [&](const world::Link& link) {
        return link.law == SpringLaw::String && link.over.empty() && link.from.body != none &&
               (!seatOf(world, stretchesOf(world), link.from.body) ||
                !seatOf(world, stretchesOf(world), link.to.body));
    });
    if (joins != world.links.end()) {
        forget(world, std::string(joins->name));
        world.links.erase(joins);
    }
    const int loose = nearestBody(world, stroke.to, [&](int body) { return isLoose(world, body); });
    const std::optional<Spot> spot = spotNear(stretchesOf(world), stroke.to, stroke.reach + 2.5 * world.size);
    if (spot && !spot->on.isArc() && !spot->on.isUpright() && spot->on.carrier == none) {
        const bool atEnd = std::min(spot->along, spot->on.length() - spot->along) < 3 * world.size;
        const std::optional<int> cut = atEnd ? std::nullopt : cutFloor(world, spot->on, stroke);
        const Stretch edge = *stretchIn(stretchesOf(world), spot->on.track, spot->on.piece);
        const int end =
            cut.value_or(edge.isLevel() ? int(spot->along > edge.length() / 2) : 1 - edge.lowerEnd());
        if (edge.isOpen(end))
            return pulleyAtEdge(
                world, edge, end,
                nearestBody(world, edge.end(end), [&](int body) { return ridesOn(world, body, edge.track); }),
                loose);
    }
    const double radius = world.size;
    const Vec2 axle = tidy(radius * Vec2{std::round(stroke.to.x / radius), std::round(stroke.to.y / radius)});
    std::array weights{loose, nearestBody(world, stroke.to,
                                          [&](int body) { return body != loose && isLoose(world, body); })};
    if (loose != none &&
        world.bodies[loose].position.x > (weights[1] == none ? axle.x : world.bodies[weights[1]].position.x))
        std::swap(weights[0], weights[1]);
    const bool fresh = weights[0] == none;
    const int left = weightAt(world, weights[0], axle - Vec2{radius, 0}, 5);
    const int right = weightAt(world, weights[1], axle + Vec2{radius, 0}, 7);
    if (fresh) // or nothing would move
        world.bodies[left].mass = 2 * world.bodies[right].mass;
    return tie(world, SpringLaw::String, {left}, {right}, {{{none, axle}, radius, true}});
}

} // namespace springlab::build
