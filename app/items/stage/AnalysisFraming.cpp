#include "app/items/stage/Framing.h"
#include "app/items/stage/Pins.h"
#include "app/items/stage/WorldBench.h"

namespace springlab {
namespace {

std::vector<Vec2> vectorsAt(AnalysisStep step, const FreeBody& body)
{
    const Vec2 net = body.of(Vector::Net);
    const Vec2 gravity = body.of(Vector::Gravity);
    const Vec2 spring = body.of(body.link);
    if (step == AnalysisStep::Result && !body.vanishes(net) && norm(net) < 0.4 * body.largest())
        return {2 * net, 2 * perpendicular(net), -1 * net, -2 * perpendicular(net)};
    if (body.form == AnalysisForm::School) { // one picture serves every step, unless the net force is small
        const double largest = body.largest();
        std::vector<Vec2> vectors{0.4 * largest * unit(body.motion.velocity)};
        for (const Vector& force : body.cast.forces) {
            const Vec2 value = body.of(force);
            vectors.push_back(value);
            for (const Vec2 axis : {body.axes.first, body.axes.second})
                vectors.push_back((std::max(dot(value, axis), 0.25 * largest) + 0.15 * largest) * axis);
            vectors.insert(vectors.end(),
                           {component(value, body.axes.first), component(value, body.axes.second)});
        }
        return vectors;
    }
    if (step == AnalysisStep::Advance)
        return {body.motion.velocity, body.next.velocity};
    if (step >= AnalysisStep::Components && !body.vanishes(net)) {
        const double behind = -0.25 * norm(net); // the axes reach past the ball
        return {net,
                component(net, body.axes.first),
                component(net, body.axes.second),
                -behind * body.axes.first,
                -behind * body.axes.second,
                behind * body.axes.first,
                behind * body.axes.second};
    }
    const double largest = body.largest();
    std::vector<Vec2> vectors{gravity,
                              spring,
                              gravity + spring,
                              net,
                              magnificationFor(norm(body.of(Vector::Drag)), largest) * body.of(Vector::Drag),
                              0.4 * largest * unit(body.motion.velocity),
                              0.3 * largest * unit(body.tether.reach)};
    for (Vec2 tail = gravity + spring; const Vector& force : body.otherForces()) {
        vectors.push_back(body.of(force));
        vectors.push_back(tail = tail + body.of(force));
    }
    return vectors;
}

/// The whole of a plank or a wedge, with room for what rides on it. Nothing for a small body.
std::vector<Pin> outlinePins(const Body& run, int body, const Camera& wide)
{
    const world::World& world = *run.now.world;
    if (!world.bodies[body].track && world.bodies[body].length == 0)
        return {};
    std::vector<Pin> pins;
    for (const QPointF corner : shapeOf(wide, run, body)) {
        const Vec2 place = wide.toWorld(corner);
        pins.insert(pins.end(), {{place, {}}, {place + Vec2{0, 1.5 * world.size}, {}}});
    }
    return pins;
}

} // namespace

Camera frameAnalysis(const Scene& scene, const FreeBody& body, const Camera& wide, const QRectF& room)
{
    const double reach = norm(body.tether.reach);
    Camera camera = wide;
    if (!scene.paused) {
        if (!room.contains(camera.toScreen(body.motion.position)))
            camera.anchor = room.center() - Camera::offset(body.motion.position, camera.metre);
        return camera;
    }
    std::vector<Pin> vectors{{}};
    for (const Vec2 vector : vectorsAt(scene.step, body))
        vectors.push_back({vector, {}});
    const QRectF inner =
        room.adjusted(0.06 * room.width(), 0, -0.06 * room.width(), 0); // labels need the rest
    const bool linked = body.isLinked() && reach > 0;

    const std::vector<Pin> outline = outlinePins(scene.main, body.body, wide);
    const double closest = linked ? 0.85 * sideOf(room) / reach : 1.6 * wide.metre;
    const double readable =
        0.66 * (outline.empty() ? closest : std::min(closest, fillingScale(outline, inner)));

    // The arrows give way until the link or the body is large enough to read, with the anchor in the picture.
    double scale = 0.92 * fillingScale(vectors, inner);
    std::vector<Pin> pins;
    for (int tries = 0; tries < 8; ++tries, scale *= 0.9) {
        pins = outline;
        pins.push_back({linked ? body.tether.other.position : body.motion.position, {}});
        for (const Pin& vector : vectors)
            pins.push_back({body.motion.position, Camera::offset(vector.place, scale)});
        camera.metre = largestScale(pins, inner, closest);
        if (camera.metre > readable || tries == 7)
            break;
    }
    camera.anchor = inner.center() - boxAround(pins, camera.metre).center();
    if (scene.step == AnalysisStep::Advance) {
        camera.speed = scale;
    } else {
        camera.newton = scale;
        camera.speed = scaleFor(0.4 * scale * body.largest(), norm(body.motion.velocity));
        camera.acceleration = (body.form == AnalysisForm::School ? 0.6 : 1) * scale * body.mass;
    }
    const double springLength =
        body.tether.law == SpringLaw::PushOnly ? std::min(reach, body.tether.restLength) : reach;
    sizeBodies(camera, scene.main, sideOf(room), springLength,
               std::max(springLength, 1.5 * body.tether.restLength));
    return camera;
}

} // namespace springlab
