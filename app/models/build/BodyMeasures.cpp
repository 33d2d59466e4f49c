#include "app/models/build/Adding.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/Draft.h"
#include "app/models/build/Naming.h"
#include "app/models/build/Tracks.h"

namespace springlab::build {
namespace {

constexpr Vec2 down{0, -1};

/// Of a vector above a line, whichever way along that line it points.
double elevationOf(Vec2 vector, Vec2 line)
{
    return std::atan2(world::cross(line, vector), std::abs(dot(line, vector))) / degree;
}

Vec2 elevated(Vec2 vector, Vec2 line, double degrees)
{
    const Vec2 way = directionOf(degrees);
    return tidy(norm(vector) *
                ((dot(vector, line) < 0 ? -way.x : way.x) * line + way.y * perpendicular(line)));
}

Mark elevationMark(Mark::Point at, Vec2 vector, Vec2 line)
{
    return {Mark::Angle, at, {{}, unit(vector)}, dot(vector, line) < 0 ? -line : line};
}

/// From the centre of an arc to its lowest point, or to the top of a hump.
Vec2 plumbOf(const Stretch& arc)
{
    return arc.shape.turn > 0 ? down : -down;
}

void swingOnArc(World& world, int body, const Spot& seat, double degrees)
{
    const Vec2 plumb = plumbOf(seat.on);
    double side = world::cross(plumb, seat.point() - seat.on.centre()) > 1e-9 ? 1 : -1;
    const auto target = [&] {
        return seat.on.centre() + seat.on.shape.radius * turned(plumb, side * degrees);
    };
    if (norm(seat.on.at(seat.on.nearestTo(target())) - target()) > 1e-9)
        side = -side;
    moveBody(world, body, seat.on.at(seat.on.nearestTo(target())));
}

} // namespace

void slide(World& world, int body, const Stretch& stretch, double along)
{
    const Vec2 target = stretch.at(along);
    const int end = int(along > 0);
    if (along < -1e-9 || along > stretch.length() + 1e-9) {
        if (!stretch.free.at(end) || stretch.carrier != none || stretch.isArc())
            return;
        moveEnd(world, stretch, end, along + (end == 1 ? 1.5 : -1.5) * world.size);
    }
    moveBody(world, body, target);
}

void Draft::measureBody(int index)
{
    const world::Body& body = world.bodies[index];
    const Thing owner{Thing::Body, index};
    const std::optional<Spot> seat = seatOf(world, stretches, index);
    const Vec2 up = seat ? seat->normal() : Vec2{0, 1};
    Mark note{
        Mark::Note, {body.position, seat ? up : Vec2{-1, 0}}, {}, seat ? up + Vec2{-0.8, 0} : Vec2{-1, 0}};
    if (body.track)
        note = {Mark::Note, {body.position + Vec2{body.length / 2, 0}, {1, 0}}, {}, {1, 0.6}};
    else if (const auto hanger = hangerOf(world, stretches, index); hanger && !seat)
        note.side = note.first.off = {
            body.position.x > pointOf(world, nodeOf(world.links[hanger->link], hanger->node)).x ? 1.0 : -1.0,
            0};
    add(
        {Given::Mass, body.name}, body.mass, owner,
        [index](World& own, double mass) { own.bodies[index].mass = mass; }, note);
    measureMotion(index, seat);
    measureGuides(index);
    if (seat)
        measurePlace(index, *seat);
    measureHeight(index, seat);

    const bool slips = seat && (seat->on.carrier != none || std::ranges::any_of(stretches, &Stretch::isBelt));
    for (const Given::Kind kind : {Given::Slip, Given::Travel, Given::Climb, Given::Range}) {
        const bool applies = kind == Given::Slip ? slips || shows(world, {kind, body.name})
                                                 : kind == Given::Travel || !body.track;
        if (applies)
            add({kind, body.name}, 0, owner, {});
    }
}

void Draft::measureMotion(int index, const std::optional<Spot>& seat)
{
    const world::Body& body = world.bodies[index];
    const Thing owner{Thing::Body, index};
    const Vec2 forward = forwardOf(world, index);
    const std::optional<SteadyPush> steady = SteadyPush::of(body);
    const Vec2 push = steady.value_or(SteadyPush()).force;
    // Two arrows in one line stand side by side.
    const double apart =
        push != Vec2{} && body.velocity != Vec2{} && dot(unit(push), unit(body.velocity)) > 0.95 ? 0.6 : 0;
    const auto tail = [&](Vec2 way, double aside) {
        return Mark::Point{body.position + Vec2{body.length / 2 *
                                                    (way.x > 1e-9    ? 1
                                                     : way.x < -1e-9 ? -1
                                                                     : 0),
                                                0},
                           way + aside * perpendicular(forward)};
    };
    const Vec2 way = body.velocity == Vec2{} ? forward : unit(body.velocity);
    add(
        {Given::Speed, body.name}, norm(body.velocity), owner,
        [=](World& own, double speed) { own.bodies[index].velocity = tidy(speed * way); },
        body.velocity == Vec2{} ? Mark() : Mark{Mark::Arrow, tail(way, apart), {}, way});
    const bool flies =
        !body.rail && !hangerOf(world, stretches, index) && (!seat || seat->on.isLevel()) && body.length == 0;
    if (flies && body.velocity != Vec2{}) {
        add(
            {Given::Direction, body.name}, elevationOf(way, {1, 0}), owner,
            [index](World& own, double angle) {
                own.bodies[index].velocity = elevated(own.bodies[index].velocity, {1, 0}, angle);
            },
            elevationMark({body.position}, way, {1, 0}))
            .minor = std::abs(way.x * way.y) < 1e-9;
    }
    if (!steady)
        return;
    const double lasts = steady->lasts;
    const Vec2 along = push == Vec2{} ? forward : unit(push);
    const Vec2 line = seat ? forward : Vec2{1, 0};
    add({Given::Force, body.name}, norm(push), owner,
        [=](World& own, double size) {
            own.bodies[index].push = SteadyPush{tidy(size * along), lasts}.rows();
        },
        {Mark::Arrow, tail(along, -apart), {}, along});
    if (push != Vec2{}) {
        add(
            {Given::ForceAngle, body.name}, elevationOf(push, line), owner,
            [=](World& own, double angle) {
                own.bodies[index].push = SteadyPush{elevated(push, line, angle), lasts}.rows();
            },
            elevationMark({tail(along, 0).at}, push, line))
            .minor = areParallel(push, line) || std::abs(dot(along, line)) < 1e-9;
    }
    add(
        {Given::ForceTime, body.name}, lasts, owner,
        [=](World& own, double time) {
            own.bodies[index].push = SteadyPush{push, time}.rows();
        },
        lasts > 0 ? Mark{Mark::Note, tail(along, 0), {}, along + Vec2{0, 1}} : Mark());
}

void Draft::measureGuides(int index)
{
    const world::Body& body = world.bodies[index];
    const Thing owner{Thing::Body, index};
    const Mark note{Mark::Note, {body.position, {1, 0}}, {}, {1, 0}};
    if (const std::optional<Rail>& rail = body.rail) {
        const Vec2 way = directionOf(rail->angle);
        add(
            {Given::Angle, body.name}, std::abs(elevationOf(way, {1, 0})), owner,
            [=](World& own, double angle) {
                const double turned = way.x * way.y < 0 ? -angle : angle;
                own.bodies[index].rail.value().angle = turned;
                turnWith(own.bodies[index], way.x < 0 ? -way : way, directionOf(turned));
            },
            elevationMark({body.position}, way.y < 0 ? -way : way, {1, 0}))
            .minor = std::abs(way.x * way.y) < 1e-9;
        add(
            {Given::Friction, body.name}, rail->friction, owner,
            [index](World& own, double value) {
                Rail& changed = own.bodies[index].rail.value();
                setFriction(changed.friction, changed.staticFriction, value);
            },
            note)
            .minor = true;
    }
    if (const std::optional<world::Drive>& drive = body.drive) {
        const Vec2 axis = drive->amplitude.x != 0 || drive->acceleration.x != 0 ? Vec2{1, 0} : Vec2{0, 1};
        add(
            {Given::Amplitude, body.name}, norm(drive->amplitude), owner,
            [=](World& own, double size) { own.bodies[index].drive.value().amplitude = size * axis; }, note)
            .minor = drive->amplitude == Vec2{};
        add(
            {Given::Frequency, body.name}, drive->frequency, owner,
            [index](World& own, double frequency) { own.bodies[index].drive.value().frequency = frequency; },
            note)
            .minor = drive->amplitude == Vec2{};
        add(
            {Given::Acceleration, body.name}, dot(drive->acceleration, axis), owner,
            [=](World& own, double size) { own.bodies[index].drive.value().acceleration = size * axis; },
            note)
            .minor = drive->acceleration == Vec2{};
    }
}

void Draft::measurePlace(int index, const Spot& seat)
{
    const world::Body& body = world.bodies[index];
    const Thing owner{Thing::Body, index};
    if (seat.on.isArc()) {
        const Vec2 out = unit(body.position - seat.on.centre());
        add({Given::Bearing, body.name}, std::abs(angleOf({dot(out, plumbOf(seat.on)), out.x})), owner,
            [=](World& own, double angle) { swingOnArc(own, index, seat, angle); },
            {Mark::Angle, {seat.on.centre()}, {body.position, out}, plumbOf(seat.on)})
            .places = index;
        return;
    }
    const std::size_t firstGap = measures.size();
    measureGaps(index, seat);
    for (const int end : {0, 1}) {
        if (seat.on.isEndless(end))
            continue;
        // To a wall it is a gap, and to an edge or a bend it is the way that the centre goes.
        const Vec2 way = seat.on.outwardAt(end);
        const bool wall = seat.on.corner.at(end) > 89;
        const double front = wall ? body.length / 2 : 0;
        const double distance = (end == 0 ? seat.along : seat.on.length() - seat.along) - front;
        const Vec2 off = wall ? way : Vec2{};
        const bool behindAnother =
            std::ranges::any_of(std::span(measures).subspan(firstGap), [way](const Measure& gap) {
                return gap.given.kind == Given::Gap && dot(gap.mark.second.at - gap.mark.first.at, way) > 0;
            });
        const bool sprung = std::ranges::any_of(world.links, [&](const world::Link& link) {
            return link.isSpring() && link.endsOn(index) &&
                   dot(pointOf(world, link.to.body == index ? link.from : link.to) - body.position, way) > 0;
        });
        Measure& measure =
            add({end == 0 ? Given::FromStart : Given::FromEnd, body.name}, distance, owner,
                [=](World& own, double value) {
                    slide(own, index, seat.on, end == 0 ? value + front : seat.on.length() - value - front);
                },
                {Mark::Span, {body.position + front * way, off}, {seat.on.end(end), off}, seat.normal(), 1});
        measure.places = index;
        measure.minor = behindAnother || sprung || (seat.on.isSlope() && end != seat.on.lowerEnd()) ||
                        distance > 60 * world.size;
    }
}

/// To the nearest body on either side, along one straight line.
void Draft::measureGaps(int index, const Spot& seat)
{
    const world::Body& body = world.bodies[index];
    for (const double side : {-1.0, 1.0}) {
        const Vec2 way = side * seat.tangent();
        const world::Body* next = nullptr;
        for (const world::Body& other : world.bodies) {
            const Vec2 apart = other.position - body.position;
            if (dot(apart, way) > 1e-9 && areParallel(apart, way) &&
                (!next || dot(next->position - other.position, way) > 0))
                next = &other;
        }
        if (!next)
            continue;
        const double gap =
            norm(next->position - body.position) - world.size - (body.length + next->length) / 2;
        Measure& measure = add(
            {Given::Gap, body.name, none, next->name}, std::max(gap, 0.0), {Thing::Body, index},
            [=](World& own, double value) { slide(own, index, seat.on, seat.along + side * (gap - value)); },
            {Mark::Span,
             {body.position + body.length / 2 * way, way},
             {next->position - next->length / 2 * way, -way},
             seat.normal(),
             1});
        measure.places = index;
    }
}

void Draft::measureHeight(int index, const std::optional<Spot>& seat)
{
    const world::Body& body = world.bodies[index];
    const std::optional<Hanger> hanger = hangerOf(world, stretches, index);
    const bool swings = hanger && world.links[hanger->link].over.empty();
    if (swings || body.rail || body.track ||
        (seat && seat->on.isLevel() && (seat->on.carrier != none || floorUnder(stretches, body.position))))
        return;
    const std::optional<double> ground = !seat                ? floorUnder(stretches, body.position)
                                         : seat->on.isLevel() ? body.position.y
                                                              : footOf(stretches, seat->on.track);
    if (!ground)
        return;
    const double outward = seat && seat->normal().x > 0 ? -1 : 1;
    Measure& measure =
        add({Given::Height, body.name}, body.position.y - *ground, {Thing::Body, index},
            [=, position = body.position](World& own, double height) {
                const double y = *ground + height;
                if (!seat || seat->on.isLevel())
                    moveBody(own, index, {position.x, y});
                else if (const Stretch& on = seat->on; on.isArc())
                    swingOnArc(own, index, *seat,
                               std::acos(std::clamp((y - on.centre().y) / (on.shape.radius * plumbOf(on).y),
                                                    -1.0, 1.0)) /
                                   degree);
                else
                    slide(own, index, on, seat->along + (y - position.y) / seat->tangent().y);
            },
            {Mark::Span, {body.position, down}, {{body.position.x, *ground}, down}, {outward, 0}, 1});
    measure.places = seat && seat->on.isLevel() ? none : index;
    measure.minor = seat && seat->on.isLevel();
}

} // namespace springlab::build
