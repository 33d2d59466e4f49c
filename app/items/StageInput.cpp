// How the stage takes the mouse and the fingers.

#include "app/items/StageItem.h"
#include "app/items/TouchGuard.h"
#include "app/items/stage/Systems.h"

#include <QCursor>

namespace springlab {

bool StageItem::hasGripAt(QPointF point) const
{
    const Scene shown = scene();
    return InstrumentHand::partAt(point, shown, m_camera, boundingRect(), colours().unit) !=
               InstrumentBench::Nothing ||
           BuildHand::findsSomethingAt(point, *m_lab->builder(), sightOf(shown)) ||
           StageHand::gripAt(point, shown, m_camera, colours().unit, boundingRect()) != StageHand::Grip::View;
}

void StageItem::takeTool(int tool)
{
    m_lab->builder()->take(static_cast<build::Tool>(tool), sightOf(scene()).stroke({}, {}));
}

void StageItem::carryTool(int tool, QPointF point)
{
    point = mapFromScene(point);
    if (contains(point))
        m_lab->builder()->tryAdding(static_cast<build::Tool>(tool), sightOf(scene()).stroke(point, point));
    else
        m_lab->builder()->abandon();
}

void StageItem::dropTool()
{
    m_lab->builder()->keep();
}

void StageItem::takeHold(QPointF point)
{
    m_glide.stop();
    m_glideTo = m_camera;
    const Scene shown = scene();
    if (m_instrumentHand.press(*m_lab, point, shown, m_camera, boundingRect(), colours().unit))
        return;
    if (!m_showsCut && !m_buildHand.press(*m_lab->builder(), point, sightOf(shown)))
        m_hand.press(*m_lab, point, shown, m_camera, colours().unit, boundingRect());
}

void StageItem::dragTo(QPointF point)
{
    if (m_instrumentHand.holds())
        return m_instrumentHand.move(*m_lab, nearestIn(boundingRect(), point), m_camera, colours().unit);
    if (m_buildHand.holds())
        return m_buildHand.move(*m_lab->builder(), nearestIn(boundingRect(), point), sightOf(scene()));
    pan(m_hand.move(*m_lab, nearestIn(boundingRect(), point), m_camera, colours().unit,
                    boundingRect().adjusted(0, 0, 0, -m_reserved.height() / 2)),
        point);
}

void StageItem::closeRing()
{
    const QPolygonF ring = std::exchange(m_ring, {});
    if (const unsigned bodies = ring.size() > 4 ? bodiesWithin(ring, scene(), m_camera) : 0)
        m_lab->view()->setSystem(static_cast<int>(bodies));
    repaint();
}

void StageItem::pan(QPointF by, std::optional<QPointF> finger)
{
    if (finger && !by.isNull() && m_lab->mode()->page() != WindowMode::Closed &&
        bodyCount(*m_lab->run()->instant().world) > 1) {
        m_ring << *finger;
        repaint();
        return;
    }
    if (by.isNull() || m_lab->analysis()->active())
        return;
    m_placedByHand = true;
    m_wide.anchor += by;
    m_glide.stop();
    aim(false);
}

void StageItem::lift()
{
    m_instrumentHand.release(*m_lab, true);
    if (const std::optional<Tag> tag =
            m_buildHand.holds() ? m_buildHand.release(*m_lab->builder()) : std::nullopt) {
        m_askedBox = tag->box;
        emit asked();
        m_lab->builder()->ask(tag->id);
    }
    closeRing();
    letGo();
}

void StageItem::letGo()
{
    m_holdingFinger.reset();
    if (m_instrumentHand.holds())
        m_instrumentHand.release(*m_lab, false);
    if (m_buildHand.holds()) {
        m_buildHand.drop();
        m_lab->builder()->abandon();
    }
    if (!m_lab || m_hand.grip() == StageHand::Grip::None)
        return;
    m_hand.release(*m_lab);
    refit(Refit::Gently);
}

void StageItem::mousePressEvent(QMouseEvent* event)
{
    takeHold(event->position());
    setKeepMouseGrab(m_hand.grip() != StageHand::Grip::View);
}

void StageItem::mouseMoveEvent(QMouseEvent* event)
{
    dragTo(event->position());
}

void StageItem::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    lift();
}

void StageItem::mouseUngrabEvent()
{
    letGo();
}

/// A finger on a ball or a handle has the stage to itself, whatever else rests on the board.
void StageItem::touchEvent(QTouchEvent* event)
{
    if (event->type() == QEvent::TouchCancel) {
        touchUngrabEvent();
        return;
    }
    for (const QEventPoint& point : event->points()) {
        const bool lifted = point.state() == QEventPoint::Released || TouchGuard::isPalm(point, *window());
        if (lifted) {
            if (m_freeFingers.remove(point.id()) > 0)
                closeRing();
            if (point.id() == m_holdingFinger)
                point.state() == QEventPoint::Released ? lift() : letGo();
        } else if (point.state() != QEventPoint::Pressed) {
            point.id() == m_holdingFinger ? dragTo(point.position())
                                          : moveFreeFinger(point.id(), point.position());
        } else if (!m_holdingFinger && hasGripAt(point.position())) {
            takeHold(point.position());
            m_holdingFinger = point.id();
        } else {
            m_freeFingers.insert(point.id(), point.position());
            if (!m_holdingFinger && m_lab->builder()->hasChosen())
                m_lab->builder()->choose({});
        }
    }
}

void StageItem::moveFreeFinger(int id, QPointF point)
{
    if (!m_freeFingers.contains(id))
        return;
    const QPointF before = m_freeFingers.value(id);
    if (!m_placedByHand && QLineF(before, point).length() < 4 * colours().unit) // a tap trembles
        return;
    m_freeFingers.insert(id, point);
    if (m_holdingFinger || m_showsCut || m_freeFingers.size() > 2)
        return;
    if (m_freeFingers.size() == 1) {
        pan(point - before, point);
        return;
    }
    m_ring.clear();
    // The other finger keeps its place on the stage, and so does this one as far as zooming allows.
    const QPointF other = m_freeFingers.firstKey() == id ? m_freeFingers.last() : m_freeFingers.first();
    const double least = 20 * colours().unit;
    const double factor =
        std::max(QLineF(other, point).length(), least) / std::max(QLineF(other, before).length(), least);
    zoomAt(factor, (other + before) / 2);
    pan((point - before) / 2);
}

void StageItem::touchUngrabEvent()
{
    m_freeFingers.clear();
    m_ring.clear();
    letGo();
}

void StageItem::hoverMoveEvent(QHoverEvent* event)
{
    if (event->position() == event->oldPosF()) // Qt Quick repeats the last hover with every frame
        return;
    const StageHand::Grip grip =
        StageHand::gripAt(event->position(), scene(), m_camera, colours().unit, boundingRect());
    if (!hasGripAt(event->position()) || m_showsCut)
        unsetCursor();
    else
        setCursor(grip == StageHand::Grip::ZeroHeight ? Qt::SizeVerCursor : Qt::OpenHandCursor);
}

void StageItem::wheelEvent(QWheelEvent* event)
{
    zoomAt(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

} // namespace springlab
