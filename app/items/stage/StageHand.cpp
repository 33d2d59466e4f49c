#include "app/items/stage/StageHand.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Arrows.h"
#include "app/items/stage/WorldBench.h"
#include "app/models/text/Numbers.h"
#include "physics/parts/Rail.h"
#include "physics/trials/RailTilt.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double worldReach = 1000; // m

/// To a round number finer than a pixel, and within what a set-up allows.
double tidy(double value, double scale, double limit = coordinateLimit)
{
    const double step = std::pow(10.0, std::floor(std::log10(1.5 / scale)));
    return std::clamp(roundToFigures(std::round(value / step) * step, 12), -limit, limit);
}

Vec2 tidy(Vec2 vector, double scale, double limit = coordinateLimit)
{
    return {tidy(vector.x, scale, limit), tidy(vector.y, scale, limit)};
}

std::optional<Handle> handleAt(QPointF point, const Scene& scene, const Camera& camera, double unit,
                               const QRectF& bounds)
{
    for (const Handle& handle :
         scene.handles ? handlesOf(scene.main, camera, bounds, unit) : std::vector<Handle>()) {
        if (QLineF(point, handle.point).length() < 24 * unit)
            return handle;
    }
    return std::nullopt;
}

/// To whole degrees, and it catches on those of textbooks.
double tidyAngle(Vec2 way)
{
    const double angle = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
    const double folded = angle > 90 ? angle - 180 : angle < -90 ? angle + 180 : angle;
    for (const double usual : {0, 30, 37, 45, 53, 60, 90}) {
        if (std::abs(std::abs(folded) - usual) < 2.5)
            return usual == 0 ? 0 : std::copysign(usual, folded);
    }
    return std::round(folded);
}

/// A body of a world keeps to its rail or its rod.
void launch(RunModel& run, int body, Vec2 velocity)
{
    if (const ApparatusNow* now = run.apparatus()) {
        Setup setup = now->setup;
        (body == TheBall ? setup.velocity : setup.anchor->velocity) = velocity;
        run.edit(setup);
        return;
    }
    const world::Tether tether = tetherOf(run.instant(), body);
    if (const std::optional<Rail>& rail = run.instant().world->bodies[body].rail)
        velocity = component(velocity, directionOf(rail->angle));
    else if (tether.law == SpringLaw::Rod)
        velocity = velocity - component(velocity - tether.other.velocity, unit(tether.reach));
    run.edit([&](world::Edit& edit) {
        edit.world.bodies[body].velocity = velocity;
        edit.gives.at(body) = {false, false, true, true};
    });
}

/// The nearest round body within a finger's reach, or else one that the point lies in.
int bodyAt(QPointF point, const Body& run, const Camera& camera, double reach)
{
    int found = world::none;
    double nearest = reach;
    for (int body = 0; body < std::ssize(run.now.bodies); ++body) {
        const QPolygonF shape = shapeOf(camera, run, body);
        const world::Body& given = run.now.world->bodies[body];
        const bool round = !given.track && given.length == 0;
        double distance =
            round ? QLineF(point, placeOf(camera, run, body)).length() - radiusOf(camera, run, body) : reach;
        if (const QRectF finger(point - QPointF(reach, reach) / 2, QSizeF(reach, reach));
            !round && shape.intersects(finger))
            distance = 0.4 * reach;
        if (distance < nearest)
            std::tie(found, nearest) = std::pair(body, distance);
    }
    return found;
}

} // namespace

StageHand::Grip StageHand::gripAt(QPointF point, const Scene& scene, const Camera& camera, double unit,
                                  const QRectF& bounds)
{
    if (scene.figureOnly)
        return Grip::View;
    const double toBall = QLineF(point, placeOf(camera, scene.main, scene.traced())).length();
    if (const std::optional<QPointF> handle = Arrows::velocityHandle(scene, camera, unit)) {
        if (QLineF(point, *handle).length() < std::min(toBall, 22 * unit))
            return Grip::Velocity;
    }
    const double reach = (scene.paused ? 12 : 28) * unit;
    if (scene.main.apparatus ? toBall < radiusOf(camera, scene.main, TheBall) + reach
                             : bodyAt(point, scene.main, camera, reach) != world::none)
        return Grip::Ball;
    if (handleAt(point, scene, camera, unit, bounds))
        return Grip::Part;
    if (scene.main.apparatus && hasFreeAnchor(scene.main.apparatus->setup) &&
        QLineF(point, placeOf(camera, scene.main, TheAnchor)).length() <
            radiusOf(camera, scene.main, TheAnchor) + 12 * unit)
        return Grip::Anchor;
    const double zeroLine = camera.toScreen({0, scene.zeroHeight}).y();
    if (!scene.analysis && scene.shows("zero-height") && std::abs(point.y() - zeroLine) < 20 * unit)
        return Grip::ZeroHeight;
    return Grip::View;
}

void StageHand::press(Lab& lab, QPointF point, const Scene& scene, const Camera& camera, double unit,
                      const QRectF& bounds)
{
    const Setup setup = scene.main.apparatus.value_or(ApparatusNow()).setup;
    m_grip = gripAt(point, scene, camera, unit, bounds);
    m_last = point;
    lab.experiment()->changes()->beginGesture();
    m_moved = false;
    m_offset = {};
    if (hasFreeAnchor(setup) && (m_grip == Grip::Ball || m_grip == Grip::Anchor))
        lab.view()->setSubject(m_grip == Grip::Ball ? TheBall : TheAnchor);
    if (m_grip == Grip::Velocity) {
        lab.playback()->pause();
    } else if (m_grip == Grip::Part) {
        m_handle = handleAt(point, scene, camera, unit, bounds).value_or(Handle());
        m_offset = m_handle.point - point;
        if (const std::optional<Rail>& rail = fittingsOf(setup, m_handle.ball).rail;
            rail && m_handle.kind == Handle::RailAngle) {
            // The handle lies on the surface, which is drawn below the ball's own line.
            const Vec2 onLine = m_handle.pivot + component(camera.toWorld(m_handle.point) - m_handle.pivot,
                                                           railDirection(*rail));
            m_offset = camera.toScreen(onLine) - point;
        }
    } else if (m_grip == Grip::ZeroHeight) {
        m_offset = camera.toScreen({0, scene.zeroHeight}) - point;
    } else if (m_grip == Grip::Ball && !scene.main.apparatus) { // a tap chooses it, and only a drag pauses
        const int body = bodyAt(point, scene.main, camera, (scene.paused ? 12 : 28) * unit);
        m_offset = camera.toScreen(scene.main.now.body(body).position) - point;
        lab.view()->setSubject(body);
    } else if (m_grip == Grip::Ball) {
        m_offset = camera.toScreen(setup.position) - point;
        if (setup.anchor) // a hand on one ball would not stop the other
            lab.playback()->pause();
        else if (!scene.paused) // a touch catches a moving ball, and leaves a paused one alone
            lab.run()->hold(setup.position);
    }
}

QPointF StageHand::move(Lab& lab, QPointF point, const Camera& camera, double unit, const QRectF& bounds)
{
    m_moved = m_moved || (point - m_last).manhattanLength() > 4 * unit;
    if (!m_moved)
        return {};
    const QPointF moved = point - std::exchange(m_last, point);
    RunModel& run = *lab.run();
    const Setup setup = run.apparatus() ? run.apparatus()->setup : Setup();
    const int subject = lab.experiment()->subject();
    const double tolerance = 9 * unit;
    if (m_grip == Grip::Ball && !run.apparatus()) {
        lab.playback()->pause();
        run.hold(subject, tidy(camera.toWorld(point + m_offset), camera.metre, worldReach),
                 1.5 * tolerance / camera.metre);
    } else if (m_grip == Grip::Ball) {
        const double margin = radiusOf(camera, setup) + 6 * unit;
        const QPointF centre = nearestIn(bounds.adjusted(margin, margin, -margin, -margin), point + m_offset);
        const Vec2 anchor = setup.carried.anchorPosition;
        run.hold(anchor + snapped(tidy(camera.toWorld(centre) - anchor, camera.metre),
                                  tolerance / camera.metre, setup.restLength));
        m_snap = setup.fittings.rail ? Snap() : m_snap;
    } else if (m_grip == Grip::Part) {
        run.edit(withPartMoved(setup, point + m_offset, camera, unit));
    } else if (m_grip == Grip::Velocity) {
        const Vec2 velocity =
            Camera::vector(point - camera.toScreen(run.instant().body(subject).position), camera.speed);
        launch(run, subject, snapped(tidy(velocity, camera.speed), tolerance / camera.speed, 0));
        m_snap = {};
    } else if (m_grip == Grip::ZeroHeight) {
        const double height = camera.toWorld(point + m_offset).y;
        run.setZeroHeight(std::abs(height) * camera.metre < tolerance ? 0 : tidy(height, camera.metre));
    }
    return m_grip == Grip::View || m_grip == Grip::Anchor ? moved : QPointF();
}

Setup StageHand::withPartMoved(Setup setup, QPointF point, const Camera& camera, double unit) const
{
    const double radius = radiusOf(camera, setup);
    const double tolerance = 9 * unit / camera.metre;
    const Vec2 ball = startOf(setup, m_handle.ball);
    const auto caught = [tolerance](double value, double by) {
        return std::abs(value - by) < tolerance ? by : value;
    };
    // A floor or a wall stops at the nearest free ball.
    const auto stop = [&](QPointF at, double Vec2::*axis) {
        const double limit =
            std::min(setup.position.*axis,
                     (hasFreeAnchor(setup) ? setup.carried.anchorPosition : setup.position).*axis);
        return std::min(caught(tidy(camera.toWorld(at).*axis, camera.metre), limit), limit);
    };
    const Vec2 place = tidy(camera.toWorld(point), camera.metre);
    switch (m_handle.kind) {
    case Handle::RailAngle:
        return withRailTilted(setup, m_handle.ball, tidyAngle(camera.toWorld(point) - m_handle.pivot));
    case Handle::ThreadEnd:
        fittingsOf(setup, m_handle.ball).thread = Vec2{caught(place.x, ball.x), caught(place.y, ball.y)};
        break;
    case Handle::Floor:
        setup.floor = stop(point - QPointF(0, radius), &Vec2::y);
        break;
    case Handle::Wall:
        setup.wall = stop(point + QPointF(radius, 0), &Vec2::x);
        break;
    }
    return setup;
}

void StageHand::release(Lab& lab)
{
    m_grip = Grip::None;
    m_snap = {};
    lab.run()->letGo();
    lab.experiment()->changes()->endGesture();
}

Vec2 StageHand::snapped(Vec2 vector, double tolerance, double restLength)
{
    m_snap = {std::abs(vector.x) < tolerance, std::abs(vector.y) < tolerance, false};
    vector = {m_snap.vertical ? 0 : vector.x, m_snap.horizontal ? 0 : vector.y};
    m_snap.naturalLength = restLength > tolerance && std::abs(norm(vector) - restLength) < tolerance;
    return m_snap.naturalLength ? restLength * springlab::unit(vector) : vector;
}

} // namespace springlab
