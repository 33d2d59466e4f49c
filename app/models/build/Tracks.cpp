#include "app/models/build/Tracks.h"

#include "app/models/build/Attachments.h"
#include "app/models/build/Naming.h"

namespace springlab::build {
namespace {

/// Every piece gets a heading of its own, so that one can change alone.
world::Track& speltOut(World& world, const std::string& name)
{
    world::Track& track = trackNamed(world, name);
    for (const Stretch& stretch : stretchesOf(track))
        track.pieces[stretch.piece].angle = std::remainder(stretch.heading, 360);
    return track;
}

/// From left to right, about the body's centre.
std::pair<double, double> spanOf(const world::Track& track)
{
    std::vector<double> places;
    for (const Stretch& stretch : stretchesOf(track)) {
        places.insert(places.end(), {stretch.end(0).x, stretch.end(1).x});
        for (const double side : {-1.0, 1.0})
            places.push_back(
                stretch.at(stretch.isArc() ? stretch.nearestTo(stretch.centre() + Vec2{side, 0}) : 0).x);
    }
    return {std::ranges::min(places), std::ranges::max(places)};
}

/// A body stays under the middle of its track, and its ends at the track's.
void fitCarrier(const World& before, World& world, int carrier)
{
    world::Body& body = world.bodies[carrier];
    const auto [oldLeft, oldRight] = spanOf(before.bodies[carrier].track.value());
    const auto [left, right] = spanOf(body.track.value());
    const double shift = tidy((left + right - oldLeft - oldRight) / 2);
    body.position.x = tidy(body.position.x + shift);
    body.track->from.x = tidy(body.track->from.x - shift);
    if (body.length > 0)
        body.length = std::max(tidy(body.length + right - left - oldRight + oldLeft), 0.01 * world.size);
}

/// An arc that ran smoothly out of a piece still does once that piece has turned.
void keepTangent(world::Track& track, const Stretch& was)
{
    const world::Piece& piece = track.pieces[was.piece];
    const double turn = std::remainder(piece.angle.value_or(0) - was.heading, 360);
    const auto bend = [&](int neighbour, double corner, double by) {
        if (neighbour < 0 || neighbour >= std::ssize(track.pieces) || std::abs(corner) > 0.1)
            return;
        world::Piece& arc = track.pieces[neighbour];
        if (arc.radius == 0 || (arc.turn + by) * arc.turn <= 0 || std::abs(arc.turn + by) > 360)
            return;
        arc.turn += by;
        if (neighbour > was.piece)
            arc.angle = std::remainder(arc.angle.value_or(0) - by, 360);
    };
    bend(was.piece - 1, was.corner[0], turn);
    bend(was.piece + 1, was.corner[1], was.shape.turn - piece.turn - turn);
}

/// Makes a track go on with other pieces, which begin or end where it does.
void splice(World& world, const Stretch& at, int end, const world::Track& more)
{
    const World before = world;
    world::Track& track = speltOut(world, at.track);
    track.pieces.insert(end == 0 ? track.pieces.begin() : track.pieces.end(), more.pieces.begin(),
                        more.pieces.end());
    if (end == 0) {
        track.from = tidy(more.from - pointOf(world, {at.carrier}));
        renumber(world, at.track, 0, static_cast<int>(more.pieces.size()));
    }
    if (at.carrier != none)
        fitCarrier(before, world, at.carrier);
}

/// Takes another track into this one, at an end of `at`.
Thing merge(World& world, const Stretch& at, int end, const Stretch& held)
{
    const world::Track more = speltOut(world, held.track);
    const int first = end == 0 ? 0 : at.piece + 1;
    splice(world, at, end, more);
    renumber(world, held.track, 0, first);
    std::erase_if(world.tracks, [&](const world::Track& each) { return each.name == held.track; });
    rename(world, held.track, at.track);
    return {Thing::Piece, world::indexOf(world.tracks, at.track), first + held.piece};
}

void shiftTrack(World& world, const std::string& name, Vec2 by)
{
    const World before = world;
    trackNamed(world, name).from = tidy(trackNamed(world, name).from + by);
    carry(before, world);
}

} // namespace

int pivotOf(const Stretch& stretch)
{
    return std::abs(stretch.end(0).y - stretch.end(1).y) > 1e-9 ? stretch.lowerEnd()
                                                                : int(stretch.free[0] && !stretch.free[1]);
}

void reshape(World& world, const Stretch& stretch, int pivot,
             const std::function<void(world::Piece&)>& change)
{
    const World before = world;
    world::Track& track = speltOut(world, stretch.track);
    change(track.pieces[stretch.piece]);
    keepTangent(track, stretch);
    // Where an arc beyond the pivot has changed too, it is the foot of that arc that stays.
    const Stretches old = stretchesOf(before);
    const Stretches now = stretchesOf(world);
    const int beyond = stretch.piece + 2 * pivot - 1;
    const Stretch* arc = stretchIn(old, stretch.track, beyond);
    const int kept = arc && arc->shape.turn != track.pieces[beyond].turn ? beyond : stretch.piece;
    track.from = tidy(track.from + stretchIn(old, stretch.track, kept)->end(pivot) -
                      stretchIn(now, stretch.track, kept)->end(pivot));
    if (stretch.carrier != none)
        fitCarrier(before, world, stretch.carrier);
    carry(before, world);
}

void moveEnd(World& world, const Stretch& stretch, int end, double along)
{
    const World before = world;
    world::Track& track = trackNamed(world, stretch.track);
    track.pieces[stretch.piece].length = tidy(end == 0 ? stretch.length() - along : along);
    if (end == 0)
        track.from = tidy(stretch.at(along) - pointOf(world, {stretch.carrier}));
    if (stretch.carrier != none)
        fitCarrier(before, world, stretch.carrier);
}

std::optional<int> cutFloor(World& world, const Stretch& floor, const Stroke& stroke, double inset)
{
    if (!floor.isFloor() || floor.length() < 25 * world.size || (!floor.free[0] && !floor.free[1]))
        return std::nullopt;
    const Stretches all = stretchesOf(world);
    double left = farAway;
    double right = -farAway;
    for (int index = 0; const world::Body& body : world.bodies) {
        if (const std::optional<Spot> seat = seatOf(world, all, index++);
            seat && seat->on.track == floor.track && seat->on.piece == floor.piece) {
            left = std::min(left, body.position.x - body.length / 2 - 2 * world.size);
            right = std::max(right, body.position.x + body.length / 2 + 2 * world.size);
        }
    }
    const double middle = left < right ? (left + right) / 2 : stroke.middle.x;
    const int end = floor.free[0] && floor.free[1] ? int(stroke.to.x > middle) : int(floor.free[1]);
    const double step = world.size / 2;
    const double x = step * std::round((end == 1 ? std::max(stroke.to.x - inset, right)
                                                 : std::min(stroke.to.x + inset, left)) /
                                       step);
    moveEnd(world, floor, end, std::clamp(x - floor.from.x, world.size, floor.length() - world.size));
    return end;
}

Thing moveTrack(World& world, const Stretch& stretch, Vec2 by, double reach)
{
    const Stretches own = stretchesOf(trackNamed(world, stretch.track));
    const Stretches others = stretchesOf(world);
    for (const Stretch& other : others) {
        for (const int end : {0, 1}) {
            const Stretch& tip = end == 0 ? own.back() : own.front();
            if (other.track == stretch.track || other.carrier != none || other.tube != tip.tube ||
                !other.free.at(end) || !tip.isOpen(1 - end))
                continue;
            const Vec2 point = tip.end(1 - end) + by;
            const bool meetsFloor = other.isEndless(end) && !tip.isLevel() && tip.lowerEnd() == 1 - end;
            const double along = meetsFloor ? other.nearestTo(point) : end * other.length();
            if (norm(other.at(along) - point) > reach + 0.5 * world.size ||
                std::abs(along - (1 - end) * other.length()) < world.size)
                continue;
            shiftTrack(world, stretch.track, other.at(along) - tip.end(1 - end));
            if (meetsFloor)
                moveEnd(world, other, end, along);
            return merge(world, other, end, stretch);
        }
    }
    shiftTrack(world, stretch.track, {own.front().isEndless(0) && own.back().isEndless(1) ? 0 : by.x, by.y});
    return {Thing::Piece, world::indexOf(world.tracks, stretch.track), stretch.piece};
}

void removePiece(World& world, const Stretch& stretch)
{
    const Stretches was = stretchesOf(trackNamed(world, stretch.track));
    if (was.size() == 1) {
        world.tracks.erase(world.tracks.begin() + world::indexOf(world.tracks, stretch.track));
        forget(world, stretch.track);
    } else {
        if (stretch.piece > 0 && stretch.piece + 1 < std::ssize(was)) { // the rest closes up
            Stretch middle = stretch;
            middle.corner = {90, 90};
            reshape(world, middle, pivotOf(stretch),
                    [](world::Piece& piece) { piece = {.length = 1e-12, .angle = 0}; });
        }
        world::Track& track = speltOut(world, stretch.track);
        track.pieces.erase(track.pieces.begin() + stretch.piece);
        track.from = stretch.piece == 0 ? stretch.end(1) : track.from;
        renumber(world, stretch.track, stretch.piece + 1, -1);
        // A floor that was cut short for it goes on again.
        const Stretch left = stretchesOf(track).front();
        const int end = int(stretch.piece > 0);
        if (track.pieces.size() == 1 && left.isEndless(1 - end))
            moveEnd(world, left, end, (end == 1 ? farAway : -farAway) - left.from.x);
    }
    const Stretches all = stretchesOf(world);
    std::erase_if(world.figure.value().letters, [&](const world::Letter& letter) {
        return letter.on.empty() && !spotNear(all, letter.at, 0.01 * world.size);
    });
}

void turnRound(World& world, const std::string& name)
{
    const Stretches all = stretchesOf(world);
    world::Track& track = speltOut(world, name);
    const Stretches own = stretchesOf(track);
    const int carrier = world::indexOf(world.bodies, name);
    const auto [left, right] = spanOf(track);
    const double axis = pointOf(world, {carrier}).x + (left + right) / 2;
    const auto isOnIt = [&](Vec2 point) {
        const std::optional<Spot> spot = spotNear(all, point, 1.5 * world.size);
        return spot && spot->on.track == name;
    };
    const World before = world;
    for (int index = 0; index < std::ssize(world.bodies); ++index) {
        const std::optional<Spot> seat = seatOf(before, all, index);
        if (world::Body& body = world.bodies[index]; seat && seat->on.track == name) {
            body.position.x = tidy(2 * axis - body.position.x);
            body.velocity.x = -body.velocity.x;
            for (world::PushRow& row : body.push)
                row.force.x = -row.force.x;
        }
    }
    for (world::Link& link : world.links) {
        for (world::Place* end : {&link.from, &link.to})
            end->at.x = end->body == none && isOnIt(end->at) ? tidy(2 * axis - end->at.x) : end->at.x;
    }
    for (world::Letter& letter : world.figure.value().letters) {
        const Vec2 origin = pointOf(world, {world::indexOf(world.bodies, letter.on)});
        letter.at.x = isOnIt(origin + letter.at) ? tidy(2 * (axis - origin.x) - letter.at.x) : letter.at.x;
    }
    for (Given& given : world.figure.value().givens) {
        const int body = world::indexOf(world.bodies, given.of);
        if (given.of == name && given.piece != none)
            given.piece = static_cast<int>(own.size()) - 1 - given.piece;
        else if ((given.kind == Given::FromStart || given.kind == Given::FromEnd) && body != none &&
                 isOnIt(world.bodies[body].position))
            given.kind = given.kind == Given::FromEnd ? Given::FromStart : Given::FromEnd;
    }
    track.from = tidy(Vec2{left + right - own.back().end(1).x, own.back().end(1).y});
    std::ranges::reverse(track.pieces);
    for (world::Piece& piece : track.pieces) {
        piece.angle = std::remainder(-piece.angle.value_or(0) - piece.turn, 360) + 0.0;
        piece.surface.speed = 0.0 - piece.surface.speed;
    }
}

void growTrack(World& world, const Stretch& at, int end, std::vector<world::Piece> outward)
{
    world::Track more{{}, at.end(end), std::move(outward)};
    if (end == 0) { // the track runs the other way
        more.from = stretchesOf(more).back().end(1);
        std::ranges::reverse(more.pieces);
        for (world::Piece& piece : more.pieces) {
            piece.angle = std::remainder(piece.angle.value_or(0) + piece.turn + 180, 360) + 0.0;
            piece.turn = 0.0 - piece.turn;
        }
    }
    splice(world, at, end, more);
}

void insertPiece(World& world, const Spot& spot, const world::Piece& piece)
{
    world::Track& track = speltOut(world, spot.on.track);
    world::Piece rest = track.pieces[spot.on.piece];
    rest.length = tidy(rest.length - spot.along - piece.length);
    track.pieces[spot.on.piece].length = tidy(spot.along);
    track.pieces.insert(track.pieces.begin() + spot.on.piece + 1, {piece, rest});
    renumber(world, spot.on.track, spot.on.piece + 1, 2);
}

} // namespace springlab::build
