#include "app/items/stage/Framing.h"
#include "app/items/stage/Pins.h"

namespace springlab {
namespace {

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

} // namespace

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
