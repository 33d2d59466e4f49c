#include "app/items/stage/StageHand.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Arrows.h"
#include "app/models/PartEdits.h"
#include "app/models/text/Numbers.h"
#include "physics/parts/Rail.h"

#include <algorithm>

namespace springlab {
namespace {

/// To a round number finer than a pixel, and within what a set-up allows.
double tidy(double value, double scale)
{
    const double step = std::pow(10.0, std::floor(std::log10(1.5 / scale)));
    return std::clamp(roundToFigures(std::round(value / step) * step, 12), -coordinateLimit, coordinateLimit);
}

Vec2 tidy(Vec2 vector, double scale)
{
    return {tidy(vector.x, scale), tidy(vector.y, scale)};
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

} // namespace

StageHand::Grip StageHand::gripAt(QPointF point, const Scene& scene, const Camera& camera, double unit,
                                  const QRectF& bounds)
{
    const double toBall = QLineF(point, camera.toScreen(scene.main.moment.state.position)).length();
    if (const std::optional<QPointF> handle = Arrows::velocityHandle(scene, camera, unit)) {
        if (QLineF(point, *handle).length() < std::min(toBall, 22 * unit))
            return Grip::Velocity;
    }
    if (toBall < radiusOf(camera, scene.main.setup) + (scene.paused ? 12 : 28) * unit)
        return Grip::Ball;
    if (handleAt(point, scene, camera, unit, bounds))
        return Grip::Part;
    if (hasFreeAnchor(scene.main.setup) &&
        QLineF(point, camera.toScreen(scene.main.moment.state.anchorPosition)).length() <
            radiusOf(camera, scene.main.setup, TheAnchor) + 12 * unit)
        return Grip::Anchor;
    const double zeroLine = camera.toScreen({0, scene.main.setup.zeroHeight}).y();
    if (!scene.analysis && scene.shows("zero-height") && std::abs(point.y() - zeroLine) < 20 * unit)
        return Grip::ZeroHeight;
    return Grip::View;
}

void StageHand::press(Lab& lab, QPointF point, const Scene& scene, const Camera& camera, double unit,
                      const QRectF& bounds)
{
    const Setup& setup = scene.main.setup;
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
        m_offset = camera.toScreen({0, setup.zeroHeight}) - point;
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
    Setup setup = run.setup();
    const double tolerance = 9 * unit;
    if (m_grip == Grip::Ball) {
        const double margin = radiusOf(camera, setup) + 6 * unit;
        const QPointF centre = nearestIn(bounds.adjusted(margin, margin, -margin, -margin), point + m_offset);
        const Vec2 anchor = setup.carried.anchorPosition;
        run.hold(anchor + snapped(tidy(camera.toWorld(centre) - anchor, camera.metre),
                                  tolerance / camera.metre, setup.restLength));
        m_snap = setup.fittings.rail ? Snap() : m_snap;
    } else if (m_grip == Grip::Part) {
        run.edit(withPartMoved(setup, point + m_offset, camera, unit));
    } else if (m_grip == Grip::Velocity) {
        const Ball subject = lab.experiment()->subject();
        setup = seenAs(subject, setup);
        const Vec2 velocity = Camera::vector(point - camera.toScreen(setup.position), camera.speed);
        setup.velocity = snapped(tidy(velocity, camera.speed), tolerance / camera.speed, 0);
        m_snap = {};
        run.edit(seenAs(subject, setup));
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
        return withRailAngle(setup, m_handle.ball, tidyAngle(camera.toWorld(point) - m_handle.pivot));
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
