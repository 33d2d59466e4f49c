#include "app/items/stage/Framing.h"

#include "app/items/stage/Apparatus.h"
#include "app/models/RecentPast.h"
#include "app/models/plots/Axis.h"

namespace springlab {
namespace {

/// Something to keep in view: a place in the plane, plus an arrow's length in pixels.
struct Pin {
    Vec2 place;
    QPointF arrow;
};

QRectF boxAround(const std::vector<Pin>& pins, double metre)
{
    Range x;
    Range y;
    for (const Pin& pin : pins) {
        const QPointF point = Camera::offset(pin.place, metre) + pin.arrow;
        x.include(point.x());
        y.include(point.y());
    }
    return {x.low, y.low, x.size(), y.size()};
}

/// The scale at which the pins' places, without their arrows, just fill the room.
double fillingScale(const std::vector<Pin>& pins, const QRectF& room)
{
    const QSizeF extent = boxAround(pins, 1).size();
    const double widest = std::max(extent.width() / room.width(), extent.height() / room.height());
    return widest > 1e-12 ? 1 / widest : std::min(room.width(), room.height());
}

double largestScale(const std::vector<Pin>& pins, const QRectF& room, double limit)
{
    double fitting = 0;
    for (int halving = 0; halving < 14; ++halving) {
        const double middle = (fitting + limit) / 2;
        const QRectF box = boxAround(pins, middle);
        (box.width() <= room.width() && box.height() <= room.height() ? fitting : limit) = middle;
    }
    return limit;
}

double scaleFor(double pixels, double size, double current = 0)
{
    const double ideal = pixels / (size > 1e-8 ? size : 1);
    return current > 0.6 * ideal && current < 1.3 * ideal ? current : ideal;
}

/// Makes a ball about a twelfth of the stage's height, or smaller where it would swallow the spring. The
/// link's length goes from `shortest` to `longest`, in m.
void sizeBodies(Camera& camera, const Setup& setup, double side, double shortest, double longest)
{
    const double full = side / 430;
    const double radii = ballRadius(setup) + ballRadius(setup, TheAnchor);
    camera.size =
        hasSpring(setup) ? std::clamp(0.62 * shortest * camera.metre / radii, 0.85 * full, full) : full;
    longest = setup.springLaw == SpringLaw::PushOnly ? setup.restLength : longest;
    const double span = longest * camera.metre / camera.size - radii - 16;
    camera.turns = static_cast<int>(std::clamp(span / (1.5 * coilRadius), 6.0, 16.0));
}

double sideOf(const QRectF& room)
{
    return std::min(room.height(), 1.15 * room.width());
}

void pinArrows(std::vector<Pin>& pins, const Experiment& experiment, const Peaks& peaks, double newton)
{
    const std::vector<Moment>& moments = experiment.run()->outlook().moments;
    const Ball subject = experiment.subject();
    const Outlook& outlook = experiment.run()->outlook();
    const bool followsAnchor = outlook.reach.followsAnchor;
    for (const Vector force : Cast(experiment.run()->setup(), subject).forces) {
        if (!experiment.view()->layers().contains(layerOf(force)))
            continue;
        for (std::size_t index = 0; index < moments.size(); index += 3) {
            const Moment moment = seenAs(subject, moments[index]);
            const Vec2 value = valueOf(force, moment);
            const Vec2 gone = outlook.travels
                                  ? focusOf(moment, followsAnchor) - focusOf(moments.front(), followsAnchor)
                                  : Vec2{};
            pins.push_back({moment.state.position - gone,
                            Camera::offset(value, newton * peaks.drawnFactor(force, norm(value)))});
        }
    }
}

std::vector<Vec2> vectorsAt(AnalysisStep step, const FreeBody& body)
{
    const Forces& forces = body.moment.forces;
    if (step == AnalysisStep::Result && !body.vanishes(forces.net) && norm(forces.net) < 0.4 * body.largest())
        return {2 * forces.net, 2 * perpendicular(forces.net), -1 * forces.net,
                -2 * perpendicular(forces.net)};
    if (body.form == AnalysisForm::School) { // one picture serves every step, unless the net force is small
        const double largest = body.largest();
        std::vector<Vec2> vectors{0.4 * largest * unit(body.moment.state.velocity)};
        for (const Vector force : body.cast.forces) {
            const Vec2 value = valueOf(force, body.moment);
            vectors.push_back(value);
            for (const Vec2 axis : {body.axes.first, body.axes.second})
                vectors.push_back((std::max(dot(value, axis), 0.25 * largest) + 0.15 * largest) * axis);
            vectors.insert(vectors.end(),
                           {component(value, body.axes.first), component(value, body.axes.second)});
        }
        return vectors;
    }
    if (step == AnalysisStep::Advance)
        return {body.moment.state.velocity, body.next.velocity};
    if (step >= AnalysisStep::Components && !body.vanishes(forces.net)) {
        const double behind = -0.25 * norm(forces.net); // the axes reach past the ball
        return {forces.net,
                component(forces.net, body.axes.first),
                component(forces.net, body.axes.second),
                -behind * body.axes.first,
                -behind * body.axes.second,
                behind * body.axes.first,
                behind * body.axes.second};
    }
    const double largest = body.largest();
    std::vector<Vec2> vectors{forces.gravity,
                              forces.spring,
                              forces.gravity + forces.spring,
                              forces.net,
                              magnificationFor(norm(forces.drag), largest) * forces.drag,
                              0.4 * largest * unit(body.moment.state.velocity),
                              0.3 * largest * unit(body.moment.state.link())};
    for (Vec2 tail = forces.gravity + forces.spring; const Vector force : body.otherForces()) {
        vectors.push_back(valueOf(force, body.moment));
        vectors.push_back(tail = tail + valueOf(force, body.moment));
    }
    return vectors;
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
    if (!outlook.travels) {
        pins.push_back({reach.low + shift, {}});
        pins.push_back({reach.high + shift, {}});
        pinFixtures(pins, run.setup(), shift);
        pinFixtures(pins, run.history().origin(), shift);
        return;
    }
    const Vec2 focus = focusOf(outlook.moments.front(), reach.followsAnchor);
    const double size = std::max({norm(reach.highNear - reach.lowNear), 2 * run.setup().restLength, 0.2});
    const Vec2 ahead = (norm(reach.highNear - reach.lowNear) > 0 ? 0.35 : 1) * size *
                       unit(focusOf(outlook.moments.back(), reach.followsAnchor) - focus);
    for (const Vec2 lead : {Vec2{}, ahead}) {
        pins.push_back({focus + lead + reach.lowNear + shift, {}});
        pins.push_back({focus + lead + reach.highNear + shift, {}});
    }
    if (const Moment& now = outlook.moments.front(); now.length < size) {
        pins.push_back({now.state.anchorPosition + shift, {}});
        pinFixtures(pins, run.setup(), shift);
    }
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
    if (experiment.comparing() && own.high.x - own.low.x < 1e-8) // their lanes are to the left
        pins.push_back(
            {own.high -
                 Vec2{0.25 * (own.high.y - own.low.y) * static_cast<double>(experiment.runs().size() - 1), 0},
             {}});
    if (!run.outlook().travels && experiment.view()->layers().contains("zero-height"))
        pins.push_back({{0, run.setup().zeroHeight}, {}});
    return pins;
}

/// Room for each support, and for the labels at the start.
void pinMargins(std::vector<Pin>& pins, const Experiment& experiment, double side)
{
    for (const RunModel* each : experiment.runs()) {
        const State& start = each->outlook().moments.front().state;
        for (const Vec2 place : {start.anchorPosition, start.position}) {
            for (const double way : {-0.1, 0.1})
                pins.push_back({place + shiftOf(experiment, *each), {way * side, 0}});
        }
    }
}

} // namespace

Camera frameMotion(const Experiment& experiment, const Peaks& peaks, const QRectF& room,
                   const Camera* current)
{
    const double side = std::min(room.height(), 1.3 * room.width());
    Camera camera;
    const bool apart = experiment.comparing() && !isPlain(experiment.run()->setup());
    camera.newton = scaleFor((apart ? 0.28 : 0.52) * side, peaks.force());
    // It holds while the arrows are neither stubs nor off the stage, so twice the mass shows twice the
    // weight.
    const bool held =
        current && current->newton > 0.3 * camera.newton && current->newton < 2.25 * camera.newton;
    camera.newton = held ? current->newton : camera.newton;
    camera.speed = scaleFor(0.26 * side, peaks.of(Vector::Velocity), current ? current->speed : 0);
    camera.acceleration =
        scaleFor(0.22 * side, peaks.of(Vector::Acceleration), current ? current->acceleration : 0);

    const RunModel& run = *experiment.run();
    std::vector<Pin> pins = pinsOfPaths(experiment);
    // The path comes first: arrows that would squeeze it are drawn shorter, and after that may leave the
    // stage.
    const double withoutArrows = fillingScale(pins, room);
    const double leastMetre = 0.55 * withoutArrows;
    const std::vector<Pin> path = pins;
    for (int tries = 0; tries < 6; ++tries) {
        pins = path;
        pinArrows(pins, experiment, peaks, camera.newton);
        pinMargins(pins, experiment, sideOf(room));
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
    for (const Moment& moment : run.outlook().moments)
        lengths.include(moment.length);
    // A spring that is squeezed flat for an instant may vanish between the balls.
    sizeBodies(camera, run.setup(), sideOf(room), std::max(lengths.low, 0.5 * run.setup().restLength),
               lengths.high);
    if (current && current->metre == camera.metre && std::abs(current->size / camera.size - 1) < 0.3) {
        camera.size = current->size;
        camera.turns = current->turns;
    }
    return following(camera, run, room);
}

Camera following(Camera camera, const RunModel& run, const QRectF& room)
{
    const Reach& reach = run.outlook().reach;
    if (!run.outlook().travels)
        return camera;
    // It goes by the centre, which moves smoothly, and leaves room for the arrows.
    const Vec2 focus = focusOf(run.moment(), reach.followsAnchor);
    const QRectF box =
        QRectF(camera.toScreen(focus + reach.lowNear), camera.toScreen(focus + reach.highNear)).normalized();
    const auto slack = [](double outer, double inner) { return std::max(0.0, 0.5 * (0.6 * outer - inner)); };
    const QPointF free(slack(room.width(), box.width()), slack(room.height(), box.height()));
    if (run.time() > 0) {
        const QPointF off = box.center() - room.center();
        const Vec2 heading = focus - focusOf(run.history().at(0), reach.followsAnchor);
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
    camera.newton = peaks.force() > 0 ? 0.42 * side / peaks.force() : 1e-9;
    camera.speed = scaleFor(0.3 * side, peaks.of(Vector::Velocity));
    camera.acceleration = scaleFor(0.3 * side, peaks.of(Vector::Acceleration));
    std::vector<Pin> pins;
    for (const Body& body : bodies) {
        pins.push_back({body.moment.state.anchorPosition, {}});
        pins.push_back({body.moment.state.position, {}});
        pinFixtures(pins, body.setup, {});
    }
    const double withoutArrows = fillingScale(pins, room);
    for (const Body& body : bodies) {
        for (const Ball ball : freeBalls(body.setup)) {
            const Moment own = seenAs(ball, body.moment);
            for (const Vector force : Cast(body.setup, ball).forces)
                pins.push_back({own.state.position, Camera::offset(valueOf(force, own), camera.newton)});
        }
    }
    camera.metre = largestScale(pins, room, withoutArrows);
    camera.anchor = room.center() - boxAround(pins, camera.metre).center();
    const Body& first = bodies.front();
    sizeBodies(camera, first.setup, 1.5 * sideOf(room), first.moment.length, first.moment.length);
    return camera;
}

Camera framePath(const RunModel& run, const QRectF& room)
{
    Reach reach;
    for (const Run::Index index : recentPast(run, 10, 400))
        reach.include(run.history().momentOf(index));
    reach.include(run.moment());
    std::vector<Pin> pins;
    if (!run.outlook().travels)
        pins = {{reach.low, {}}, {reach.high, {}}};
    pinRun(pins, run, {});
    Camera camera;
    camera.metre = fillingScale(pins, room);
    camera.anchor = room.center() - boxAround(pins, camera.metre).center();
    sizeBodies(camera, run.setup(), 1.2 * sideOf(room), run.moment().length, run.moment().length);
    return camera;
}

Camera frameAnalysis(const Scene& scene, const FreeBody& body, const Camera& wide, const QRectF& room)
{
    const Moment& moment = body.moment;
    Camera camera = wide;
    if (!scene.paused) {
        if (!room.contains(camera.toScreen(moment.state.position)))
            camera.anchor = room.center() - Camera::offset(moment.state.position, camera.metre);
        return camera;
    }
    std::vector<Pin> vectors{{}};
    for (const Vec2 vector : vectorsAt(scene.step, body))
        vectors.push_back({vector, {}});
    const QRectF inner =
        room.adjusted(0.06 * room.width(), 0, -0.06 * room.width(), 0); // labels need the rest
    const bool linked = body.setup.springLaw != SpringLaw::None && moment.length > 0;

    // The arrows give way until the link is long enough to read, with the anchor in the picture.
    double scale = 0.92 * fillingScale(vectors, inner);
    std::vector<Pin> pins;
    for (int tries = 0; tries < 8; ++tries, scale *= 0.9) {
        pins = {{linked ? moment.state.anchorPosition : moment.state.position, {}}};
        for (const Pin& vector : vectors)
            pins.push_back({moment.state.position, Camera::offset(vector.place, scale)});
        camera.metre =
            linked ? largestScale(pins, inner, 0.85 * sideOf(room) / moment.length) : 1.6 * wide.metre;
        if (!linked || camera.metre * moment.length > 0.56 * sideOf(room) || tries == 7)
            break;
    }
    camera.anchor = inner.center() - boxAround(pins, camera.metre).center();
    if (scene.step == AnalysisStep::Advance) {
        camera.speed = scale;
    } else {
        camera.newton = scale;
        camera.speed = scaleFor(0.4 * scale * body.largest(), norm(moment.state.velocity));
        camera.acceleration = (body.form == AnalysisForm::School ? 0.6 : 1) * scale * body.setup.mass;
    }
    const double springLength = body.setup.springLaw == SpringLaw::PushOnly
                                    ? std::min(moment.length, body.setup.restLength)
                                    : moment.length;
    sizeBodies(camera, body.setup, sideOf(room), springLength,
               std::max(springLength, 1.5 * body.setup.restLength));
    return camera;
}

} // namespace springlab
