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
    for (const Vector force : forceVectors) {
        if (!experiment.view()->layers().contains(layerOf(force)))
            continue;
        for (std::size_t index = 0; index < moments.size(); index += 3) {
            const Vec2 value = valueOf(force, moments[index]);
            pins.push_back({moments[index].state.position,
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
    const double largest = std::max({norm(forces.gravity), norm(forces.spring), norm(forces.drag)});
    return {forces.gravity,
            forces.spring,
            forces.gravity + forces.spring,
            forces.net,
            magnificationFor(norm(forces.drag), largest) * forces.drag,
            0.4 * largest * unit(body.moment.state.velocity),
            0.3 * largest * unit(body.moment.state.position)};
}

} // namespace

Camera frameMotion(const Experiment& experiment, const Peaks& peaks, const QRectF& room,
                   const Camera* current)
{
    const double side = std::min(room.height(), 1.3 * room.width());
    Camera camera;
    camera.newton = scaleFor(0.5 * side, peaks.force(), current ? current->newton : 0);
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
        pins.push_back({reach.low, {}});
        pins.push_back({reach.high, {}});
    }
    if (experiment.view()->layers().contains("zero-height"))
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
    if (current && current->metre > 0.75 * camera.metre &&
        room.adjusted(-8, -8, 8, 8)
            .contains(boxAround(pins, current->metre).translated(current->anchor).adjusted(0, 0, 1, 1))) {
        camera.metre = current->metre;
        camera.anchor = current->anchor;
    } else {
        camera.anchor = room.center() - boxAround(pins, camera.metre).center();
    }
    return camera;
}

Camera framePath(const RunModel& run, const QRectF& room)
{
    Reach reach = run.outlook().reach;
    for (const Run::Index index : recentPast(run, 10, 400))
        reach.include(run.history().momentOf(index));
    const std::vector<Pin> pins{{reach.low, {}}, {reach.high, {}}};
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
            const double largest =
                std::max({norm(moment.forces.gravity), norm(moment.forces.spring), norm(moment.forces.drag)});
            camera.newton = scale;
            camera.speed = scaleFor(0.4 * scale * largest, norm(moment.state.velocity));
            camera.acceleration = scale * body.setup.mass;
        }
    }
    camera.anchor = ball - Camera::offset(moment.state.position, camera.metre);
    return camera;
}

} // namespace springlab
