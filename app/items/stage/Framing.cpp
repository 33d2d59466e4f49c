#include "app/items/stage/Framing.h"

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
    if (setup.fittings.rail) // room for its handle
        pins.push_back(
            {setup.position + shift + 0.15 * size * unit(setup.position - setup.carried.anchorPosition), {}});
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

} // namespace

Camera frameMotion(const Experiment& experiment, const Peaks& peaks, const QRectF& room,
                   const Camera* current)
{
    const double side = std::min(room.height(), 1.3 * room.width());
    Camera camera;
    camera.newton = scaleFor((isPlain(experiment.run()->setup()) ? 0.5
                              : experiment.comparing()           ? 0.22
                                                                 : 0.36) *
                                 side,
                             peaks.force(), current ? current->newton : 0);
    camera.speed = scaleFor(0.26 * side, peaks.of(Vector::Velocity), current ? current->speed : 0);
    camera.acceleration =
        scaleFor(0.22 * side, peaks.of(Vector::Acceleration), current ? current->acceleration : 0);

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
    if (!run.outlook().travels && experiment.view()->layers().contains("zero-height"))
        pins.push_back({{0, run.setup().zeroHeight}, {}});
    // The path comes first: arrows that would squeeze it are drawn shorter, and after that may leave the
    // stage.
    const double withoutArrows = fillingScale(pins, room);
    const double leastMetre = 0.72 * withoutArrows;
    const std::vector<Pin> path = pins;
    for (int tries = 0; tries < 5; ++tries) {
        pins = path;
        pinArrows(pins, experiment, peaks, camera.newton);
        camera.metre = largestScale(pins, room, withoutArrows);
        if (camera.metre >= leastMetre || camera.newton * peaks.force() < 0.3 * side)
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
    camera.newton = peaks.force() > 0 ? 0.34 * side / peaks.force() : 1e-9;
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
    return camera;
}

Camera frameAnalysis(const Scene& scene, const FreeBody& body, const Camera& wide, const QRectF& room)
{
    const Moment& moment = body.moment;
    Camera camera = wide;
    camera.metre *= 1.6;
    QPointF ball = room.center();
    if (scene.paused) {
        std::vector<Pin> pins{{}};
        for (const Vec2 vector : vectorsAt(scene.step, body))
            pins.push_back({vector, {}});
        const double scale = 0.8 * fillingScale(pins, room);
        ball -= boxAround(pins, scale).center();
        if (scene.step == AnalysisStep::Advance) {
            camera.speed = scale;
            const double moved = std::max(norm(body.next.position - moment.state.position), 1e-9);
            camera.metre =
                std::clamp(0.4 * scale * norm(body.next.velocity) / moved, camera.metre, 20 * camera.metre);
        } else {
            const double largest = body.largest();
            camera.newton = scale;
            camera.speed = scaleFor(0.4 * scale * largest, norm(moment.state.velocity));
            camera.acceleration = scale * body.setup.mass;
        }
    }
    camera.anchor = ball - Camera::offset(moment.state.position, camera.metre);
    return camera;
}

} // namespace springlab
