#include "app/items/InkLayer.h"

#include "app/items/TouchGuard.h"
#include "app/items/paint/PenStrokes.h"

#include <QCursor>

namespace springlab {

InkLayer::InkLayer(QQuickItem* parent) : InkedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptTouchEvents(true);
    setCursor(Qt::CrossCursor);
    connect(this, &InkLayer::placed, this, &InkLayer::follow);
}

void InkLayer::setPen(Pen* pen)
{
    m_pen = pen;
    if (pen) {
        connect(pen, &Pen::inkChanged, this, &InkLayer::follow);
        connect(pen, &Pen::toolChanged, this, &InkLayer::follow);
    }
    emit placed();
}

void InkLayer::setStage(StageItem* stage)
{
    m_stage = stage;
    if (stage)
        connect(stage, &StageItem::cameraMoved, this, &InkLayer::repaint);
    emit placed();
}

void InkLayer::follow()
{
    if (!m_pen)
        return;
    if (m_stage)
        m_pen->setBoard(m_stage);
    m_rubbed.clear();
    setEnabled(m_pen->active());
    setVisible(m_pen->active() || m_pen->hasInkOn(m_surface)); // even a blank layer costs every frame
    repaint();
}

QTransform InkLayer::toScreen() const
{
    return m_stage ? m_stage->camera().transform() : overArea(m_area.isEmpty() ? boundingRect() : m_area);
}

void InkLayer::paint(QPainter* painter)
{
    if (!m_pen)
        return;
    const Palette palette = colours();
    for (qsizetype place = 0; place < m_pen->strokes().size(); ++place) {
        if (const Pen::Stroke& stroke = m_pen->strokes().at(place);
            stroke.surface == m_surface && !m_rubbed.contains(place))
            paintStroke(*painter, stroke, toScreen(), palette);
    }
    for (const Trace& trace : std::as_const(m_traces)) {
        if (trace.moved && !m_pen->erasing())
            paintStroke(*painter, trace.stroke, toScreen(), palette);
    }
}

void InkLayer::begin(int id, QPointF point)
{
    for (Trace& other : m_traces)
        other.alone = false;
    m_traces.insert(
        id,
        {{m_surface, m_pen->colour(), {toScreen().inverted().map(point)}}, point, false, m_traces.isEmpty()});
}

void InkLayer::extend(int id, QPointF point)
{
    const auto trace = m_traces.find(id);
    const double unit = colours().unit;
    if (trace == m_traces.end() || QLineF(trace->last, point).length() < (trace->moved ? 1.5 : 5) * unit)
        return;
    trace->moved = true;
    const QLineF way(std::exchange(trace->last, point), point);
    if (m_pen->erasing()) {
        rub(way);
        return;
    }
    QPolygonF& points = trace->stroke.points;
    points << toScreen().inverted().map(point);
    const QRectF fresh =
        toScreen().map(QPolygonF(points.mid(std::max<qsizetype>(0, points.size() - 3)))).boundingRect();
    update(fresh.marginsAdded(penWidth * unit * QMarginsF(1, 1, 1, 1)).toAlignedRect());
}

void InkLayer::end(int id)
{
    if (!m_traces.contains(id))
        return;
    const Trace trace = m_traces.take(id);
    if (!trace.moved && !trace.alone)
        return;
    if (m_pen->erasing()) {
        rub({trace.last, trace.last});
        m_pen->remove(std::exchange(m_rubbed, {}));
    } else {
        m_pen->add(trace.stroke);
    }
}

void InkLayer::rub(const QLineF& way)
{
    const double reach = 12 * colours().unit;
    const int dabs = 1 + static_cast<int>(way.length() / reach);
    for (qsizetype place = 0; place < m_pen->strokes().size(); ++place) {
        const Pen::Stroke& stroke = m_pen->strokes().at(place);
        if (stroke.surface != m_surface || m_rubbed.contains(place))
            continue;
        const QPolygonF points = toScreen().map(stroke.points);
        bool touched = false;
        for (int dab = 0; dab <= dabs && !touched; ++dab) {
            const QRectF rubber(way.pointAt(1.0 * dab / dabs) - QPointF(reach, reach),
                                QSizeF(2 * reach, 2 * reach));
            for (qsizetype index = 0; index < points.size() && !touched; ++index)
                touched = crosses({points[std::max<qsizetype>(index - 1, 0)], points[index]}, rubber);
        }
        if (touched) {
            m_rubbed << place;
            repaint();
        }
    }
}

void InkLayer::mousePressEvent(QMouseEvent* event)
{
    setKeepMouseGrab(true);
    begin(mouseId, event->position());
}

void InkLayer::mouseMoveEvent(QMouseEvent* event)
{
    extend(mouseId, event->position());
}

void InkLayer::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    end(mouseId);
}

void InkLayer::mouseUngrabEvent()
{
    end(mouseId);
}

void InkLayer::touchEvent(QTouchEvent* event)
{
    if (event->type() == QEvent::TouchCancel) {
        touchUngrabEvent();
        return;
    }
    setKeepTouchGrab(true);
    for (const QEventPoint& point : event->points()) {
        if (TouchGuard::isPalm(point, *window())) { // it has spread since it came down
            if (m_traces.remove(point.id()) > 0)
                follow();
        } else if (point.state() == QEventPoint::Pressed) {
            begin(point.id(), point.position());
        } else {
            extend(point.id(), point.position());
            if (point.state() == QEventPoint::Released)
                end(point.id());
        }
    }
}

void InkLayer::touchUngrabEvent()
{
    for (const int id : m_traces.keys())
        end(id);
}

} // namespace springlab
