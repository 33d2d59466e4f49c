#include "app/items/stage/Framing.h"

#include "app/items/paint/LabelLayout.h"
#include "app/items/stage/Pins.h"
#include "app/models/plots/Axis.h"
#include "app/models/scene/RecentPast.h"

namespace springlab {
namespace {

/// As `focusOf`.
Vec2 focusIn(const Instant& moment, const Outlook& outlook)
{
    return outlook.reach.followsAnchor ? moment.body(TheAnchor).position : moment.centre().position;
}

Vec2 anchorIn(const Instant& moment)
{
    return tetherOf(moment, TheBall).other.position;
}

void pinArrows(std::vector<Pin>& pins, const Experiment& experiment, const Peaks& peaks, double newton)
{
    const int subject = experiment.subject();
    const Outlook& outlook = experiment.run()->outlook();
    const bool follows = outlook.travels && experiment.run()->apparatus();
    for (const Vector& force : experiment.run()->castOf(subject).forces) {
        if (!experiment.view()->layers().contains(layerOf(force)))
            continue;
        for (std::size_t index = 0; index < outlook.moments.size(); index += 3) {
            const Instant& moment = outlook.moments[index];
            const Vec2 value = valueOf(force, moment, subject);
            const Vec2 gone =
                follows ? focusIn(moment, outlook) - focusIn(outlook.moments.front(), outlook) : Vec2{};
            pins.push_back({moment.body(subject).position - gone,
                            Camera::offset(value, newton * peaks.drawnFactor(force, norm(value)))});
        }
    }
}

/// What stands still, and belongs in the picture.
void pinFixtures(std::vector<Pin>& pins, const Setup& setup, Vec2 shift)
{
    for (const Ball ball : freeBalls(setup)) {
        if (const std::optional<Vec2>& thread = fittingsOf(setup, ball).thread)
            pins.push_back({*thread + shift, {}});
    }
    const double size = 2 * std::max(setup.restLength, norm(setup.position - setup.carried.anchorPosition));
    if (setup.floor && setup.position.y - *setup.floor < size)
        pins.push_back({{setup.position.x, *setup.floor}, {}});
    if (setup.wall && setup.position.x - *setup.wall < size)
        pins.push_back({{*setup.wall, setup.position.y}, {}});
    if (setup.fittings.rail) { // room for its handle, and for the wall behind the anchor
        const Vec2 way = unit(setup.position - setup.carried.anchorPosition);
        pins.push_back({setup.position + shift + 0.08 * size * way, {}});
        pins.push_back({setup.carried.anchorPosition + shift - 0.03 * size * way, {}});
    }
}

/// All of its path, or for one that travels, itself and some of the way ahead.
void pinRun(std::vector<Pin>& pins, const RunModel& run, Vec2 shift)
{
    const Outlook& outlook = run.outlook();
    const Reach& reach = outlook.reach;
    if (!outlook.travels || !run.apparatus())
        pins.insert(pins.end(), {{reach.low + shift, {}}, {reach.high + shift, {}}});
    if (!run.apparatus())
        return;
    const Setup& setup = run.apparatus()->setup;
    const Setup& origin = run.history().apparatus()->origin();
    if (!outlook.travels) {
        pinFixtures(pins, setup, shift);
        pinFixtures(pins, origin, shift);
        return;
    }
    const Vec2 focus = focusIn(outlook.moments.front(), outlook);
    const double size = std::max({norm(reach.highNear - reach.lowNear), 2 * setup.restLength, 0.2});
    const Vec2 ahead = (norm(reach.highNear - reach.lowNear) > 0 ? 0.35 : 1) * size *
                       unit(focusIn(outlook.moments.back(), outlook) - focus);
    for (const Vec2 lead : {Vec2{}, ahead}) {
        pins.push_back({focus + lead + reach.lowNear + shift, {}});
        pins.push_back({focus + lead + reach.highNear + shift, {}});
    }
    if (const Instant& now = outlook.moments.front(); now.links[0].length < size) {
        pins.push_back({anchorIn(now) + shift, {}});
        pinFixtures(pins, setup, shift);
    }
    // What held it until it was cut loose.
    if (norm(origin.position - focus) < size)
        pinFixtures(pins, origin, shift);
}

std::vector<Pin> pinsOfPaths(const Experiment& experiment)
{
    std::vector<Pin> pins;
    const RunModel& run = *experiment.run();
    const Reach& own = run.outlook().reach;
    for (const RunModel* each : experiment.runs()) {
        const Reach& reach = each->outlook().reach;
        // A compared run that has run away must not shrink the main one to a dot.
        if (each != &run && each->isRough() && norm(reach.high - reach.low) > 4 * norm(own.high - own.low))
            continue;
        pinRun(pins, *each, shiftOf(experiment, *each));
    }
    if (experiment.comparing() && run.apparatus() &&
        own.high.x - own.low.x < 1e-8) // their lanes are to the left
        pins.push_back(
            {own.high -
                 Vec2{0.25 * (own.high.y - own.low.y) * static_cast<double>(experiment.runs().size() - 1), 0},
             {}});
    if (const std::optional<Ruler>& ruler = experiment.trials().instruments.ruler;
        ruler && !run.outlook().travels)
        pins.insert(pins.end(), {{ruler->from, {}}, {ruler->to, {40, 40}}});
    if (!run.outlook().travels && experiment.view()->layers().contains("zero-height"))
        pins.push_back({{run.apparatus() ? 0 : own.low.x, run.history().zeroHeight()}, {}});
    return pins;
}

/// Room for the dimension lines and their tags. `size` is the design's pixel.
void pinGivens(std::vector<Pin>& pins, const build::Draft& draft, double size)
{
    for (const build::Measure& measure : draft.measures) {
        const build::Mark& mark = measure.mark;
        if (mark.form == build::Mark::Unseen || !draft.shown(measure.given))
            continue;
        const double out = mark.form == build::Mark::Span    ? 34 + 16 * mark.lift
                           : mark.form == build::Mark::Arrow ? 70
                           : mark.form == build::Mark::Note  ? 24
                                                             : 0;
        const Vec2 middle =
            mark.form == build::Mark::Span ? 0.5 * (mark.first.at + mark.second.at) : mark.first.at;
        const Vec2 side = out > 0 ? unit(mark.side) : Vec2{};
        pins.push_back({middle, size * (Camera::offset(side, out) + Camera::offset(mark.first.off, 16) +
                                        QPointF(60 * side.x, 0))});
    }
}

/// What a world's bodies and lines are sized by: a wide, low stage is no small one.
double sideFor(const Instant& instant, const QRectF& room)
{
    return instant.world->make == world::World::Own
               ? std::max(sideOf(room), 0.88 * std::sqrt(room.width() * room.height()))
               : sideOf(room);
}

/// Room for each support, and for the labels at the start.
void pinMargins(std::vector<Pin>& pins, const Experiment& experiment, double side)
{
    for (const RunModel* each : experiment.runs()) {
        const Instant& start = each->outlook().moments.front();
        if (!start.world->tracks.empty() && !each->apparatus()) // the ground is clear of the scale bars
            pins.push_back({each->outlook().reach.low, {0, 0.045 * side}});
        if (each->draft() && experiment.view()->layers().contains("givens"))
            pinGivens(pins, *each->draft(), fullSize(side));
        for (const Vec2 place : each->apparatus() ? std::vector{anchorIn(start), start.body(TheBall).position}
                                                  : std::vector<Vec2>()) {
            for (const double way : {-0.1, 0.1})
                pins.push_back({place + shiftOf(experiment, *each), {way * side, 0}});
        }
    }
}

void pinCabin(std::vector<Pin>& pins, const RunModel& run, double size, double newton)
{
    if (const std::optional<Cabin> cabin = cabinOf(run)) {
        const Instant& start = run.outlook().moments.front();
        const Vec2 anchor = anchorIn(start);
        pins.push_back({anchor + cabin->low,
                        {-cabin->margin * size, norm(valueOf(Vector::Gravity, start)) * newton + 70 * size}});
        pins.push_back({anchor + cabin->high, {cabin->margin * size, -40 * size}});
    }
}

/// A lab's view does not depend on its trial, so that more stretch looks like more.
Camera heldStill(Camera camera, const std::pair<Vec2, Vec2>& frame, const RunModel& run, const QRectF& room)
{
    const std::vector<Pin> corners{{frame.first, {}}, {frame.second, {}}};
    camera.metre = fillingScale(corners, room);
    camera.anchor = room.center() - boxAround(corners, camera.metre).center();
    camera.size = fullSize(sideFor(run.instant(), room));
    return camera;
}

// Of the stage's side.
double longestForceShare(const Experiment& experiment)
{
    if (experiment.trials().instruments.frame) // a fixed frame cannot make room for arrows
        return 0.18;
    const auto make = experiment.run()->instant().world->make;
    const bool crowded =
        make == world::World::Own || (experiment.comparing() && make == world::World::Apparatus);
    return crowded ? 0.28 : 0.52;
}

} // namespace

Camera frameMotion(const Experiment& experiment, const Peaks& peaks, const QRectF& room,
                   const Camera* current)
{
    const double side = std::max(std::min(room.height(), 1.3 * room.width()),
                                 0.65 * sideFor(experiment.run()->instant(), room));
    Camera camera;
    camera.newton = scaleFor(longestForceShare(experiment) * side, peaks.force());
    // It holds while the arrows are neither stubs nor off the stage, so twice the mass shows twice the
    // weight.
    const bool held =
        current && current->newton > 0.3 * camera.newton && current->newton < 2.25 * camera.newton;
    camera.newton = held ? current->newton : camera.newton;
    camera.speed = scaleFor(0.26 * side, peaks.of(Vector::Velocity), current ? current->speed : 0);
    camera.acceleration =
        scaleFor(0.22 * side, peaks.of(Vector::Acceleration), current ? current->acceleration : 0);

    const RunModel& run = *experiment.run();
    if (const std::optional<std::pair<Vec2, Vec2>>& frame = experiment.trials().instruments.frame)
        return heldStill(camera, *frame, run, room);
    std::vector<Pin> pins = pinsOfPaths(experiment);
    // The path comes first: arrows that would squeeze it are drawn shorter, and after that may leave the
    // stage.
    const double widest =
        run.apparatus() ? 1e9
                        : 0.12 * sideFor(run.instant(), room) / run.instant().world->size; // a body's share
    const double withoutArrows = std::min(fillingScale(pins, room), widest);
    const double leastMetre = 0.55 * withoutArrows;
    const std::vector<Pin> path = pins;
    for (int tries = 0; tries < 6; ++tries) {
        pins = path;
        pinArrows(pins, experiment, peaks, camera.newton);
        pinMargins(pins, experiment, sideFor(run.instant(), room));
        pinCabin(pins, run, fullSize(sideOf(room)), camera.newton);
        camera.metre = largestScale(pins, room, withoutArrows);
        // A scale that is held gives way only to the weight, which points off the stage from the lowest
        // place.
        const bool weightFits = camera.newton * peaks.of(Vector::Gravity) < 0.42 * side ||
                                !experiment.view()->layers().contains("gravity");
        if ((held && weightFits) || camera.metre >= (held ? leastMetre : 0.68 * withoutArrows) ||
            camera.newton * peaks.force() < 0.32 * side)
            break;
        camera.newton *= 0.85;
    }
    if (camera.metre < leastMetre) {
        camera.metre = leastMetre;
        pins = path;
    }
    const auto stillServes = [&](const Camera& old) {
        if (run.outlook().travels && run.time() > 0 && !run.apparatus())
            return true;
        if (run.outlook().travels && run.time() > 0 && old.metre > 0.6 * camera.metre &&
            old.metre < 2.5 * camera.metre)
            return true;
        return old.metre > 0.75 * camera.metre &&
               room.adjusted(-8, -8, 8, 8)
                   .contains(boxAround(pins, old.metre).translated(old.anchor).adjusted(0, 0, 1, 1));
    };
    if (current && stillServes(*current)) {
        camera.metre = current->metre;
        camera.anchor = current->anchor;
    } else {
        camera.anchor = room.center() - boxAround(pins, camera.metre).center();
    }
    Range lengths;
    for (const Instant& moment : run.outlook().moments)
        lengths.include(tetherOf(moment, TheBall).length);
    // A spring that is squeezed flat for an instant may vanish between the balls.
    sizeBodies(camera, Body::of(run), sideFor(run.instant(), room),
               std::max(lengths.low, 0.5 * tetherOf(run.instant(), TheBall).restLength), lengths.high);
    if (current && current->metre == camera.metre && std::abs(current->size / camera.size - 1) < 0.3) {
        camera.size = current->size;
        camera.turns = current->turns;
    }
    return following(camera, experiment, room);
}

Camera following(Camera camera, const Experiment& experiment, const QRectF& room)
{
    const RunModel& run = *experiment.run();
    const Reach& reach = run.outlook().reach;
    if (!run.outlook().travels || experiment.trials().instruments.frame)
        return camera;
    if (!run.apparatus()) { // the bodies of a world may go their own ways
        const Instant::OfBody body = run.instant().body(experiment.subject());
        const QPointF place = camera.toScreen(body.position);
        const double ahead = run.time() > 0 ? 0.12 * room.width() : 0; // for its arrows
        camera.anchor +=
            nearestIn(room.adjusted(body.velocity.x < 0 ? ahead : 0, 0, body.velocity.x > 0 ? -ahead : 0, 0),
                      place) -
            place;
        return camera;
    }
    // It goes by the centre, which moves smoothly, and leaves room for the arrows.
    const Vec2 focus = focusIn(run.instant(), run.outlook());
    const QRectF box =
        QRectF(camera.toScreen(focus + reach.lowNear), camera.toScreen(focus + reach.highNear)).normalized();
    const auto slack = [](double outer, double inner) { return std::max(0.0, 0.5 * (0.6 * outer - inner)); };
    const QPointF free(slack(room.width(), box.width()), slack(room.height(), box.height()));
    if (run.time() > 0) {
        const QPointF off = box.center() - room.center();
        const Vec2 heading = focus - focusIn(run.history().at(0), run.outlook());
        const auto overshoot = [](double offset, double ahead, double behind, double way) {
            return offset - std::clamp(offset, way < 0 ? -ahead : -behind, way > 0 ? ahead : behind);
        };
        camera.anchor -= QPointF(
            overshoot(off.x(), free.x(), std::max(0.0, 0.5 * (room.width() - box.width())), heading.x),
            overshoot(off.y(), free.y(), std::max(0.0, 0.5 * (room.height() - box.height())), -heading.y));
    }
    return camera;
}

Camera frameInstants(const std::vector<Body>& bodies, const Peaks& peaks, const QRectF& room)
{
    Camera camera;
    const double side = std::min(room.width(), room.height());
    // Two balls' arrows point at each other along the link.
    const double longest = bodyCount(*bodies.front().now.world) > 1 ? 0.3 * room.height() : room.height();
    camera.newton = peaks.force() > 0 ? std::min(0.42 * side, longest) / peaks.force() : 1e-9;
    camera.speed = scaleFor(0.3 * side, peaks.of(Vector::Velocity));
    camera.acceleration = scaleFor(0.3 * side, peaks.of(Vector::Acceleration));
    std::vector<Pin> pins;
    for (const Body& body : bodies) {
        for (const Vec2 place : body.apparatus
                                    ? std::vector{anchorIn(body.now), body.now.body(TheBall).position}
                                    : landmarksOf(body.now))
            pins.push_back({place, {}});
        if (body.apparatus)
            pinFixtures(pins, body.apparatus->setup, {});
    }
    const double withoutArrows = fillingScale(pins, room);
    for (const Body& body : bodies) {
        if (body.apparatus && !hasFreeAnchor(body.apparatus->setup)) // its support
            pins.push_back({anchorIn(body.now), fullSize(1.5 * sideOf(room)) * QPointF(-36, -36)});
        for (int each = 0; each < bodyCount(*body.now.world) && !body.casts.empty(); ++each) {
            for (const Vector& force : body.casts.at(each).forces)
                pins.push_back({body.now.body(each).position,
                                Camera::offset(valueOf(force, body.now, each), camera.newton)});
        }
    }
    camera.metre = largestScale(pins, room, withoutArrows);
    camera.anchor = room.center() - boxAround(pins, camera.metre).center();
    const double length = tetherOf(bodies.front().now, TheBall).length;
    sizeBodies(camera, bodies.front(), 1.5 * sideOf(room), length, length);
    return camera;
}

Camera frameFigure(const Body& start, const QRectF& room, double unit, bool spare, const Camera* current)
{
    const double size = start.now.world->size;
    Camera camera;
    camera.size = spare ? std::max(unit, fullSize(sideOf(room))) : unit;
    std::vector<Pin> pins;
    for (const Vec2 place : landmarksOf(start.now))
        pins.push_back({place, {}});
    if (pins.empty())
        pins.push_back({{0, 3 * size}, {}});
    const double filling =
        std::min(fillingScale(pins, room),
                 (spare ? std::min(room.width() / 22, room.height() / 10) : 44 * unit) / size);
    const bool isPoint = boxAround(pins, 1).size().isNull();
    const double most = isPoint ? std::min(room.width() / 22, room.height() / 10) / size : filling;
    if (start.draft)
        pinGivens(pins, *start.draft, camera.size);
    if (current && current->metre > 0.55 * most && current->metre < 1.6 * most &&
        room.adjusted(-16, -16, 16, 16)
            .contains(boxAround(pins, current->metre).translated(current->anchor).adjusted(0, 0, 1, 1))) {
        camera.metre = current->metre;
        camera.anchor = current->anchor;
        return camera;
    }
    const QRectF inner =
        spare ? room.marginsRemoved({0.08 * room.width(), 0.06 * room.height(), 0.08 * room.width(), 0})
              : room;
    camera.metre = std::max(largestScale(pins, inner, most), 0.4 * most);
    const QRectF box = boxAround(pins, camera.metre);
    // What is built on a floor grows upward.
    const double sink =
        spare && !start.now.world->tracks.empty() ? 0.25 * std::max(inner.height() - box.height(), 0.0) : 0;
    camera.anchor = inner.center() - box.center() + QPointF(0, sink);
    return camera;
}

Camera framePath(const RunModel& run, const QRectF& room)
{
    std::vector<Instant> past{run.instant()};
    for (const Run::Index index : recentPast(run, 10, 400))
        past.push_back(run.history().momentOf(index));
    const Reach reach = Outlook::of(past).reach;
    std::vector<Pin> pins;
    if (!run.outlook().travels)
        pins = {{reach.low, {}}, {reach.high, {}}};
    pinRun(pins, run, {});
    Camera camera;
    camera.metre = fillingScale(pins, room);
    camera.anchor = room.center() - boxAround(pins, camera.metre).center();
    const double length = tetherOf(run.instant(), TheBall).length;
    sizeBodies(camera, Body::of(run), 1.2 * sideOf(room), length, length);
    return camera;
}

} // namespace springlab
