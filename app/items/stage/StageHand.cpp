#include "app/items/stage/StageHand.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Arrows.h"
#include "app/models/text/Numbers.h"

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

} // namespace

StageHand::Grip StageHand::gripAt(QPointF point, const Scene& scene, const Camera& camera, double unit)
{
    const double toBall = QLineF(point, camera.toScreen(scene.main.moment.state.position)).length();
    if (const std::optional<QPointF> handle = Arrows::velocityHandle(scene, camera, unit)) {
        if (QLineF(point, *handle).length() < std::min(toBall, 22 * unit))
            return Grip::Velocity;
    }
    if (toBall < (ballRadius(scene.main.setup) + (scene.paused ? 14 : 30)) * unit)
        return Grip::Ball;
    const double zeroLine = camera.toScreen({0, scene.main.setup.zeroHeight}).y();
    if (!scene.analysis && scene.shows("zero-height") && std::abs(point.y() - zeroLine) < 20 * unit)
        return Grip::ZeroHeight;
    return Grip::View;
}

void StageHand::press(Lab& lab, QPointF point, const Scene& scene, const Camera& camera, double unit)
{
    const Setup& setup = scene.main.setup;
    m_grip = gripAt(point, scene, camera, unit);
    m_last = point;
    lab.experiment()->changes()->beginGesture();
    m_moved = false;
    m_offset = {};
    if (m_grip == Grip::Velocity) {
        lab.playback()->pause();
    } else if (m_grip == Grip::ZeroHeight) {
        m_offset = camera.toScreen({0, setup.zeroHeight}) - point;
    } else if (m_grip == Grip::Ball) {
        m_offset = camera.toScreen(setup.position) - point;
        if (!scene.paused) // a touch catches a moving ball, and leaves a paused one alone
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
        const double margin = (ballRadius(setup) + 12) * unit;
        const QPointF centre = nearestIn(bounds.adjusted(margin, margin, -margin, -margin), point + m_offset);
        run.hold(
            snapped(tidy(camera.toWorld(centre), camera.metre), tolerance / camera.metre, setup.restLength));
    } else if (m_grip == Grip::Velocity) {
        const Vec2 velocity = Camera::vector(point - camera.toScreen(setup.position), camera.speed);
        setup.velocity = snapped(tidy(velocity, camera.speed), tolerance / camera.speed, 0);
        m_snap = {};
        run.edit(setup);
    } else if (m_grip == Grip::ZeroHeight) {
        const double height = camera.toWorld(point + m_offset).y;
        run.setZeroHeight(std::abs(height) * camera.metre < tolerance ? 0 : tidy(height, camera.metre));
    }
    return m_grip == Grip::View ? moved : QPointF();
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
