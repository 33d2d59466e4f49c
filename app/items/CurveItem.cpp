#include "app/items/CurveItem.h"

#include "app/items/paint/PlotPainter.h"

namespace springlab {

void CurveItem::setModel(PlotModel* model)
{
    m_model = model;
    if (model) {
        connect(model, &PlotModel::redrawn, this, &CurveItem::repaint);
        connect(model, &PlotModel::cursorMoved, this, &CurveItem::followCursor);
    }
    emit modelChanged();
}

QRectF CurveItem::plotArea() const
{
    return boundingRect().adjusted(m_overhang, m_overhang, -m_overhang, -m_overhang);
}

QRect CurveItem::cursorStrip() const
{
    const Plot& plot = m_model->plot();
    const PlotPainter painter(plot, colours(), plotArea());
    const double reach = PlotPainter::cursorReach * colours().unit;
    const double x = painter.toScreen({plot.cursor.value_or(0), 0}).x();
    // Labels hang to the right until they run out of room. A coarser run's dot trails the cursor.
    double left = x - (x + reach > plotArea().right() ? reach : reach / 6);
    for (const Curve& curve : plot.curves)
        left = std::min(left, curve.now ? painter.toScreen(*curve.now).x() - reach / 6 : left);
    return QRectF(QPointF(std::max(left, 0.0), 0), QPointF(x + reach, height())).toAlignedRect();
}

void CurveItem::followCursor()
{
    update(cursorStrip().united(m_paintedStrip));
}

void CurveItem::paint(QPainter* painter)
{
    if (!m_model || m_model->curvesCovered())
        return;
    PlotPainter(m_model->plot(), colours(), plotArea()).paint(*painter, !m_model->valuesCovered());
    m_paintedStrip = m_model->plot().cursor ? cursorStrip() : QRect();
}

} // namespace springlab
