#include "app/models/build/Adding.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Tracks.h"

namespace springlab::build {
namespace {

using world::Piece;

constexpr double usualSlope = 30; // degrees

/// From left to right, and level unless it is given another heading.
Piece usualPiece(Tool tool, double size)
{
    switch (tool) {
    case Tool::Wall:
        return {.length = tidy(5 * size), .angle = 90};
    case Tool::Slope:
        return {.length = tidy(10 * size), .angle = usualSlope};
    case Tool::Arc:
        return {.radius = tidy(4 * size), .turn = 90, .angle = 0};
    case Tool::Loop:
        return {.radius = tidy(2.5 * size), .turn = 360, .angle = 0};
    case Tool::Belt:
        return {.length = tidy(10 * size), .angle = 0, .surface = {0.2, 0.2, 2}};
    default:
        return {.length = tidy(7.5 * size), .angle = 0};
    }
}

Thing made(World& world, Tool tool, const std::string& track, int piece)
{
    for (const Given::Kind kind : tool == Tool::Slope                       ? std::vector{Given::Angle}
                                  : tool == Tool::Arc || tool == Tool::Loop ? std::vector{Given::Radius}
                                  : tool == Tool::Belt
                                      ? std::vector{Given::Length, Given::Friction, Given::BeltSpeed}
                                      : std::vector<Given::Kind>())
        show(world, {kind, track, piece});
    const int fixed = world::indexOf(world.tracks, track);
    return fixed == none ? Thing{Thing::Body, world::indexOf(world.bodies, track)}
                         : Thing{Thing::Piece, fixed, piece};
}

/// An arc ends level at the foot of a slope, and else upright. `rise` is its first heading above the level.
double turnOfArc(double rise, bool down)
{
    if (rise < -1)
        return tidy(-rise);
    return tidy(down ? -90 - rise : rise > 89 ? 90 : 90 - rise);
}

Thing grow(World& world, Tool tool, const Stretch& from, int end, Vec2 finger)
{
    const double side = end == 1 ? 1 : -1; // of what is open, seen going outward
    const Vec2 point = from.end(end);
    const Vec2 outward = from.outwardAt(end);
    const double level = end == 1 ? 0 : 180;
    const double rise = std::asin(std::clamp(outward.y, -1.0, 1.0)) / degree;
    const double onward = end == 1 ? from.headingAt(from.length()) : from.heading + 180;
    const bool down = finger.y < point.y - world.size;
    Piece floor = usualPiece(Tool::Floor, world.size);
    floor.angle = level;
    if (from.carrier == none && point.y < groundOf(world) + 1e-9)
        floor.length = tidy(farAway - side * point.x);

    Piece piece = tool == Tool::Floor ? floor : usualPiece(tool, world.size);
    if (tool == Tool::Slope) {
        const bool runsOn = from.isArc() && std::abs(rise) > 1 && std::abs(rise) < 89;
        piece.angle = runsOn ? onward : level + (down ? -side : side) * usualSlope;
    } else if (tool == Tool::Wall) {
        piece.angle = from.isArc() ? onward : onward + side * 90;
    } else if (tool == Tool::Arc || tool == Tool::Loop) {
        piece.angle = onward;
        piece.turn = side * (tool == Tool::Loop ? 360 : turnOfArc(rise, down));
    } else {
        piece.angle = level;
    }
    piece.angle = std::remainder(piece.angle.value_or(0), 360);
    const bool goesOn = tool == Tool::Loop && std::abs(rise) < 1e-6;
    growTrack(world, from, end, goesOn ? std::vector{piece, floor} : std::vector{piece});
    return made(world, tool, from.track, end == 1 ? from.piece + 1 : int(goesOn));
}

bool isAtGround(const World& world, const Stroke& stroke)
{
    return !world.tracks.empty() &&
           std::abs(stroke.to.y - groundOf(world) + world.size / 2) < stroke.reach + world.size / 2;
}

Thing standAlone(World& world, Tool tool, const Stroke& stroke)
{
    const double step = world.size / 2;
    Piece piece = usualPiece(tool, world.size);
    const bool level = tool == Tool::Floor && isAtGround(world, stroke);
    const bool ground =
        level || (tool == Tool::Floor && (world.tracks.empty() || stroke.to.y < groundOf(world)));
    if (tool == Tool::Slope)
        piece = {.length = tidy(15 * world.size), .angle = -usualSlope};
    if (tool == Tool::Arc || (tool == Tool::Wall && stroke.to.x < stroke.middle.x))
        piece.angle = -90;
    const Stretch shape = stretchesOf({{}, {}, {piece}}).front();
    Vec2 from = stroke.to - (tool == Tool::Loop ? shape.centre() : shape.at(shape.length() / 2));
    from = tidy(step * Vec2{std::round(from.x / step), std::round(from.y / step)});
    from.y = level ? groundOf(world) : from.y;
    if (ground)
        std::tie(from.x, piece.length) = std::pair(-farAway, 2 * farAway);
    const QStringList names{ground ? PartNames::tr("floor") : PartNames::tr("table"),
                            PartNames::tr("wall"),
                            PartNames::tr("slope"),
                            PartNames::tr("track"),
                            PartNames::tr("track"),
                            PartNames::tr("belt")};
    const std::string name =
        freshName(world, names.at(static_cast<int>(tool) - static_cast<int>(Tool::Floor)));
    world.tracks.push_back({name, from, {piece}});
    if (tool == Tool::Floor && !ground)
        show(world, {Given::Rise, name, 0});
    return made(world, tool, name, 0);
}

/// The open end that is nearest to a point, of one track or of any.
std::optional<std::pair<Stretch, int>> endNear(const Stretches& all, Vec2 point, double within,
                                               const std::string& track = {})
{
    std::optional<std::pair<Stretch, int>> nearest;
    for (const Stretch& each : all) {
        for (const int end : {0, 1}) {
            const double distance = norm(each.end(end) - point);
            if (each.isOpen(end) && !each.isUpright() && distance < within &&
                (track.empty() || each.track == track)) {
                within = distance;
                nearest = {each, end};
            }
        }
    }
    return nearest;
}

} // namespace

Thing addPiece(World& world, Tool tool, const Stroke& stroke)
{
    const double size = world.size;
    const bool flat = tool == Tool::Floor || tool == Tool::Belt;
    Stretches all = stretchesOf(world);
    std::erase_if(all, [&](const Stretch& each) { // a plank can carry an arc or a wall, at either end
        return each.carrier != none && (!each.isLevel() || (tool != Tool::Arc && tool != Tool::Wall));
    });
    if (const auto end = endNear(all, stroke.to, stroke.reach + (flat ? 2 : 3) * size))
        return grow(world, tool, end->first, end->second, stroke.to);

    // A finger is at the middle of what stands on a floor, so well above it.
    std::erase_if(all, [](const Stretch& each) { return each.carrier != none; });
    const std::optional<Spot> spot = spotNear(all, stroke.to, stroke.reach + (flat ? 1 : 6) * size);
    if (!spot) { // a floor that is level with the foot of a slope, and beyond it, runs on from there
        const auto foot = tool == Tool::Floor && isAtGround(world, stroke) ? endNear(all, stroke.to, farAway)
                                                                           : std::nullopt;
        const Vec2 point = foot ? foot->first.end(foot->second) : Vec2{};
        const bool runsOn = foot && point.y < groundOf(world) + 1e-9 &&
                            (stroke.to.x - point.x) * foot->first.outwardAt(foot->second).x > 0;
        return runsOn ? grow(world, tool, foot->first, foot->second, point) : standAlone(world, tool, stroke);
    }
    const Piece piece = usualPiece(tool, size);
    const double start =
        size / 2 * std::round((spot->point().x - piece.length / 2) / (size / 2)) - spot->on.from.x;
    if ((flat || tool == Tool::Loop) && spot->on.isFloor() && start > size &&
        start + piece.length < spot->on.length() - size) {
        insertPiece(world, {spot->on, start}, piece);
        if (tool == Tool::Floor) {
            trackNamed(world, spot->on.track).pieces[spot->on.piece + 1].surface = {0.2, 0.2};
            for (const Given::Kind kind : {Given::Length, Given::Friction}) // a patch is there to be rough
                show(world, {kind, spot->on.track, spot->on.piece + 1});
        }
        return made(world, tool, spot->on.track, spot->on.piece + 1);
    }
    const double inset = tool == Tool::Slope ? 4 * size : tool == Tool::Arc ? 2 * size : 0;
    if (const std::optional<int> end = cutFloor(world, spot->on, stroke, inset)) {
        const Stretch cut = *stretchIn(stretchesOf(world), spot->on.track, spot->on.piece);
        return grow(world, tool, cut, *end, cut.end(*end));
    }
    const auto end = endNear(all, stroke.to, farAway, spot->on.track);
    return end ? grow(world, tool, end->first, end->second, stroke.to) : standAlone(world, tool, stroke);
}

} // namespace springlab::build
