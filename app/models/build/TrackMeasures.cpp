#include "app/models/build/Attachments.h"
#include "app/models/build/Draft.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Tracks.h"

namespace springlab::build {
namespace {

using world::Piece;

Piece& pieceIn(World& world, const Stretch& stretch)
{
    return trackNamed(world, stretch.track).pieces.at(stretch.piece);
}

void tilt(World& world, const Stretch& stretch, double degrees, std::optional<double> length = {})
{
    const Vec2 way = stretch.tangentAt(0);
    const double angle = way.y < -1e-9 ? -degrees : degrees;
    reshape(world, stretch, pivotOf(stretch), [=](Piece& piece) {
        piece.angle = way.x < 0 ? std::remainder(180 - angle, 360) : angle;
        piece.length = length.value_or(piece.length);
    });
}

/// Where a piece's notes go: a little way in from its end, if the other is out of sight.
double noteAlong(const Stretch& stretch, const World& world, double share)
{
    if (!stretch.isEndless())
        return share * stretch.length();
    if (stretch.isEndless(0) != stretch.isEndless(1))
        return stretch.isEndless(1) ? 10 * share * world.size : stretch.length() - 10 * share * world.size;
    for (const world::Body& body : world.bodies) {
        if (std::abs(body.position.y - stretch.from.y) < 1e-9)
            return body.position.x + body.length / 2 + 10 * share * world.size - stretch.from.x;
    }
    return -stretch.from.x;
}

Mark noteOn(const Stretch& stretch, double along)
{
    const Vec2 normal = stretch.normalAt(along);
    const bool above = stretch.carrier != none || stretch.isBelt();
    return {Mark::Note, {stretch.at(along), (above ? -1 : -1.5) * normal}, {}, above ? normal : -normal};
}

} // namespace

world::Rebound reboundOf(const World& world, int one, int other)
{
    const world::Contact* contact = findContact(world, world.bodies[one].name, world.bodies[other].name);
    return contact ? contact->rebound.value_or(world.rebound) : world.rebound;
}

void Draft::measurePiece(const Stretch& stretch)
{
    const Thing owner = stretch.carrier == none
                            ? Thing{Thing::Piece, world::indexOf(world.tracks, stretch.track), stretch.piece}
                            : Thing{Thing::Body, stretch.carrier};
    const auto given = [&stretch](Given::Kind kind) { return Given{kind, stretch.track, stretch.piece}; };
    const world::Surface& surface = stretch.shape.surface;
    stretch.isArc() ? measureArc(stretch, owner) : measureStraight(stretch, owner);
    if (stretch.isBelt()) {
        add(
            given(Given::BeltSpeed), std::abs(surface.speed), owner,
            [=](World& own, double speed) {
                pieceIn(own, stretch).surface.speed = std::copysign(speed, surface.speed);
            },
            noteOn(stretch, 0.8 * stretch.length()));
    }
    if (!stretch.isUpright()) {
        add(
            given(Given::Friction), surface.friction, owner,
            [=](World& own, double value) {
                world::Surface& changed = pieceIn(own, stretch).surface;
                setFriction(changed.friction, changed.staticFriction, value);
            },
            noteOn(stretch,
                   noteAlong(stretch, world, stretch.isSlope() || stretch.carrier != none ? 0.55 : 0.3)));
    }
    if (surface.friction > 0) {
        add(
            given(Given::StaticFriction), surface.staticFriction, owner,
            [=](World& own, double value) {
                world::Surface& changed = pieceIn(own, stretch).surface;
                changed = {std::min(changed.friction, value), value, changed.speed};
            },
            noteOn(stretch, noteAlong(stretch, world, 0.7)))
            .minor = surface.staticFriction == surface.friction;
    }
    if (stretch.carrier == none && !stretch.isArc() && !stretch.isBelt()) {
        add(
            given(Given::Restitution), stretch.shape.restitution, owner,
            [=](World& own, double value) { pieceIn(own, stretch).restitution = value; },
            noteOn(stretch, noteAlong(stretch, world, 0.8)))
            .minor = true;
    }
}

void Draft::measureArc(const Stretch& stretch, const Thing& owner)
{
    const auto given = [&stretch](Given::Kind kind) { return Given{kind, stretch.track, stretch.piece}; };
    const double along = stretch.length() * (std::abs(stretch.shape.turn) > 270 ? 0.375 : 0.5);
    add(given(Given::Radius), stretch.shape.radius, owner,
        [=](World& own, double radius) {
            reshape(own, stretch, pivotOf(stretch), [radius](Piece& piece) { piece.radius = radius; });
        },
        {Mark::Ray,
         {stretch.centre()},
         {stretch.at(along), stretch.tube ? Vec2{} : -stretch.normalAt(along)}});
    const int pivot = pivotOf(stretch);
    add(given(Given::Turn), std::abs(stretch.shape.turn), owner,
        [=](World& own, double turn) {
            reshape(own, stretch, pivot, [=](Piece& piece) {
                const double gained = std::copysign(turn, piece.turn) - piece.turn;
                piece.turn += gained;
                piece.angle = std::remainder(piece.angle.value_or(0) - pivot * gained, 360);
            });
        },
        {Mark::Angle,
         {stretch.centre()},
         {stretch.end(1), unit(stretch.end(1) - stretch.centre())},
         unit(stretch.from - stretch.centre())})
        .minor = true;
}

void Draft::measureStraight(const Stretch& stretch, const Thing& owner)
{
    const auto given = [&stretch](Given::Kind kind) { return Given{kind, stretch.track, stretch.piece}; };
    const Vec2 behind = -stretch.normalAt(0);
    if (!stretch.isEndless()) {
        // A plank's goes under the floor that it stands on, and a slope's over it, clear of the angle.
        const Vec2 drop{0, stretch.carrier != none && stretch.isLevel()
                               ? world.bodies[stretch.carrier].position.y - stretch.from.y
                               : 0};
        const double rise = std::abs(stretch.end(1).y - stretch.from.y);
        const bool keepsRise =
            stretch.isSlope() && shows(world, given(Given::Rise)) && !shows(world, given(Given::Angle));
        add(given(Given::Length), stretch.length(), owner,
            [=](World& own, double length) {
                if (keepsRise && length > rise)
                    tilt(own, stretch, std::asin(rise / length) / degree, length);
                else
                    reshape(own, stretch, pivotOf(stretch),
                            [length](Piece& piece) { piece.length = length; });
            },
            {Mark::Span,
             {stretch.end(0) + drop, behind},
             {stretch.end(1) + drop, behind},
             stretch.isSlope() && !stretch.isBelt() ? -behind : behind,
             stretch.isBelt()    ? 1.4
             : stretch.isSlope() ? 3.4
                                 : 0.3})
            .minor = stretch.carrier != none && !stretch.isLevel();
    }
    if (stretch.isSlope() || stretch.isBelt())
        measureSlope(stretch, owner);
    const int end = stretch.isOpen(1) ? 1 : 0;
    const std::optional<double> floor = floorUnder(stretches, stretch.end(end));
    if (stretch.isLevel() && stretch.carrier == none && floor && footOf(stretches, stretch.track) > *floor) {
        add(given(Given::Rise), stretch.from.y - *floor, owner,
            [=](World& own, double height) {
                const World before = own;
                world::Track& track = trackNamed(own, stretch.track);
                track.from.y = tidy(track.from.y + *floor + height - stretch.from.y);
                carry(before, own);
            },
            {Mark::Span,
             {stretch.end(stretch.isOpen(0) ? 0 : 1), {0, -1}},
             {{stretch.end(stretch.isOpen(0) ? 0 : 1).x, *floor}, {0, -1}},
             {-1, 0}});
    }
}

void Draft::measureSlope(const Stretch& stretch, const Thing& owner)
{
    const auto given = [&stretch](Given::Kind kind) { return Given{kind, stretch.track, stretch.piece}; };
    const int low = stretch.lowerEnd();
    const Vec2 uphill = -stretch.outwardAt(low);
    const Vec2 normal = stretch.normalAt(0);
    const Vec2 level{uphill.x < 0 ? -1.0 : 1.0, 0};
    // Where the drawn surface meets the level of its foot. A belt's wheel is there, so it goes by its
    // underside.
    const Vec2 corner =
        stretch.isBelt() ? -2.8 * normal : (std::abs(normal.y) - 1) / uphill.y * uphill - normal;
    add(given(Given::Angle), std::asin(uphill.y) / degree, owner,
        [=](World& own, double angle) { tilt(own, stretch, angle); },
        {Mark::Angle, {stretch.end(low), corner}, {{}, uphill}, level})
        .minor = !stretch.isSlope();
    if (!stretch.isSlope())
        return;
    const Vec2 top = stretch.end(1 - low);
    const bool keepsLength = shows(world, given(Given::Length)) && !shows(world, given(Given::Angle));
    add(given(Given::Rise), top.y - stretch.end(low).y, owner,
        [=](World& own, double rise) {
            if (keepsLength && rise < stretch.length())
                tilt(own, stretch, std::asin(rise / stretch.length()) / degree);
            else
                reshape(own, stretch, low, [=](Piece& piece) { piece.length = tidy(rise / uphill.y); });
        },
        {Mark::Span, {top, -normal}, {{top.x, stretch.end(low).y}, {-normal.x, -1}}, level});
}

/// A body's friction is that of the piece that it is on, unless it shares the piece or has a row of its own.
void Draft::measureContacts(int index)
{
    const std::optional<Spot> seat = seatOf(world, stretches, index);
    if (!seat)
        return;
    const std::string& name = world.bodies[index].name;
    const world::Contact* own = findContact(world, name, seat->on.track);
    bool shared = own && own->friction;
    for (int other = 0; other < std::ssize(world.bodies); ++other) {
        const std::optional<Spot> theirs = other == index ? std::nullopt : seatOf(world, stretches, other);
        shared =
            shared || (theirs && theirs->on.track == seat->on.track && theirs->on.piece == seat->on.piece);
    }
    if (!shared) {
        for (Measure& measure : measures) {
            if (measure.given.names({Given::Friction, seat->on.track, seat->on.piece}))
                measure.owners.push_back({Thing::Body, index});
        }
        return;
    }
    const double usual = seat->on.shape.surface.friction;
    add({Given::Friction, name, none, seat->on.track}, own ? own->friction.value_or(usual) : usual,
        {Thing::Body, index},
        [name, track = seat->on.track](World& changed, double value) {
            world::Contact& contact = contactOf(changed, name, track);
            contact.friction = value;
            contact.staticFriction =
                contact.staticFriction > value && value > 0 ? contact.staticFriction : std::nullopt;
        },
        {Mark::Note, {seat->point(), -1.5 * seat->normal()}, {}, -seat->normal()})
        .minor = !own;
}

void Draft::measurePairs()
{
    for (int one = 0; one < std::ssize(world.bodies); ++one) {
        for (int other = one + 1; other < std::ssize(world.bodies); ++other) {
            const world::Body& first = world.bodies[one];
            const world::Body& second = world.bodies[other];
            const auto ties = [&](const world::Link& link) { return link.endsOn(one) && link.endsOn(other); };
            const auto isBetween = [&](const world::Body& third) {
                return dot(first.position - third.position, second.position - third.position) < -1e-9 &&
                       (!third.track || std::abs(third.position.y - first.position.y) < 1e-9);
            };
            const auto isOpen = [](const world::Body& body) {
                return body.track && (body.track->pieces.front().radius > 0 ||
                                      body.track->pieces.front().angle.value_or(0) != 0);
            };
            const bool level = std::abs(first.position.y - second.position.y) < world.size / 2;
            const bool overPulley =
                std::ranges::any_of(world.links, [](const world::Link& link) { return !link.over.empty(); });
            if (((first.track || second.track) && !level) || isOpen(first) || isOpen(second) ||
                (overPulley && !level) || std::ranges::any_of(world.links, ties) ||
                std::ranges::any_of(world.bodies, isBetween))
                continue;
            pairs.push_back({Thing::Pair, one, other});
            const world::Rebound rebound = reboundOf(world, one, other);
            if (rebound.kind == world::Rebound::Bounces) {
                add({Given::Restitution, first.name, none, second.name}, rebound.restitution, pairs.back(),
                    [names = std::pair(first.name, second.name)](World& own, double value) {
                        contactOf(own, names.first, names.second).rebound = {world::Rebound::Bounces, value};
                    },
                    {Mark::Note, {0.5 * (first.position + second.position), {0, -1.5}}, {}, {0, -1}})
                    .minor = true;
            }
        }
    }
}

} // namespace springlab::build
