#include "app/items/CurveItem.h"

#include "app/items/paint/PlotPainter.h"

#include <cmath>

namespace springlab {

class CurveItem::Strip : public QQuickPaintedItem {
public:
    explicit Strip(CurveItem* owner) : QQuickPaintedItem(owner), m_owner(owner)
    {
        setAntialiasing(true);
        setSmooth(false);
        setZ(-1); // under whatever QML puts on the chart
    }

    void paint(QPainter* painter) override
    {
        painter->setClipRect(boundingRect().toAlignedRect());
        painter->translate(-position());
        m_owner->paintPlot(*painter);
    }

private:
    const CurveItem* m_owner;
};

CurveItem::CurveItem(QQuickItem* parent) : InkedItem(parent), m_strip(new Strip(this))
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptTouchEvents(true);
}

void CurveItem::setModel(PlotModel* model)
{
    m_model = model;
    if (model) {
        connect(model, &PlotModel::redrawn, this, &CurveItem::redraw);
        connect(model, &PlotModel::cursorMoved, this, &CurveItem::followCursor);
        connect(model, &PlotModel::chartChanged, this, &CurveItem::watchPlayback);
        watchPlayback();
    }
    redraw();
    emit modelChanged();
}

void CurveItem::watchPlayback()
{
    if (m_model->lab())
        connect(m_model->lab()->playback(), &Playback::playingChanged, this, &CurveItem::followCursor,
                Qt::UniqueConnection);
}

QRectF CurveItem::plotArea() const
{
    return boundingRect().adjusted(m_overhang, m_overhang, -m_overhang, -m_overhang);
}

QRect CurveItem::cursorBox() const
{
    if (!m_model || !m_model->plot().cursor || plotArea().isEmpty())
        return {};
    const Range span = PlotPainter(m_model->plot(), colours(), plotArea()).cursorSpan();
    return (QRectF(span.low, 0, span.size(), height()) & boundingRect()).toAlignedRect();
}

void CurveItem::placeStrip(QRect around)
{
    constexpr int grain = 4; // px, a whole number of the screen's at scales of 125%, 150% and 175%
    const int left = around.left() / grain * grain;
    const int ahead = qRound(14 * colours().unit); // so that it need not move for half a second or so
    const int right = (around.right() + ahead + grain) / grain * grain;
    m_stripBox = around.isEmpty() ? QRect() : QRect(left, 0, right - left, around.height());
    m_strip->setVisible(!m_stripBox.isEmpty());
    m_strip->setPosition(m_stripBox.topLeft());
    m_strip->setSize(m_stripBox.size());
    m_strip->update();
}

void CurveItem::redraw()
{
    placeStrip(cursorBox());
    repaint();
}

void CurveItem::followCursor()
{
    // A cursor creeps a pixel or so a frame, so while the run plays every other frame is enough.
    m_resting = m_model->lab()->playback()->playing() && !m_resting;
    if (m_resting)
        return;
    const QRect needed = cursorBox();
    if (m_stripBox.contains(needed)) {
        m_strip->update();
        return;
    }
    const QRect before = m_stripBox;
    placeStrip(needed);
    update(before.united(m_stripBox));
}

void CurveItem::geometryChange(const QRectF& now, const QRectF& before)
{
    InkedItem::geometryChange(now, before);
    redraw();
}

void CurveItem::paint(QPainter* painter)
{
    // Each side on its own, since lines are skipped by the box around the clip.
    const QRect whole = boundingRect().toAlignedRect();
    const int end = m_stripBox.x() + m_stripBox.width();
    for (const QRect side : {QRect(0, 0, m_stripBox.x(), whole.height()), whole.adjusted(end, 0, 0, 0)}) {
        if (side.isEmpty())
            continue;
        painter->save();
        painter->setClipRect(side, painter->hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        if (!painter->clipBoundingRect().isEmpty())
            paintPlot(*painter);
        painter->restore();
    }
}

void CurveItem::paintPlot(QPainter& painter) const
{
    if (m_model && !m_model->curvesCovered())
        PlotPainter(m_model->plot(), colours(), plotArea()).paint(painter, !m_model->valuesCovered());
}

void CurveItem::mousePressEvent(QMouseEvent* event)
{
    event->setAccepted(m_hand.canWork());
    if (m_hand.canWork()) {
        m_hand.press(event->position());
        m_hand.point(event->position());
    }
}

void CurveItem::mouseMoveEvent(QMouseEvent* event)
{
    m_hand.point(event->position());
}

void CurveItem::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_hand.letGo();
}

void CurveItem::touchEvent(QTouchEvent* event)
{
    event->setAccepted(m_hand.canWork());
    m_hand.touch(*event);
}

void CurveItem::touchUngrabEvent()
{
    m_hand.letGo();
}

void CurveItem::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(m_hand.canWork());
    m_hand.turnWheel(event->angleDelta().y());
}

} // namespace springlab
