// The part of PlotPainter that shows a motion's phases: their divisions, and the slip between two curves.

#include "app/items/paint/Lettering.h"
#include "app/items/paint/PlotPainter.h"
#include "app/items/paint/Strokes.h"

namespace springlab {

void PlotPainter::paintDivisions(QPainter& painter) const
{
    if (!m_plot.cursor || (m_plot.divisions.isEmpty() && m_plot.slips.empty()))
        return;
    const double unit = m_palette.unit;
    painter.save();
    painter.setClipRect(m_area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    for (const SlipArea& slip :
         m_plot.marks ? std::span<const SlipArea>() : m_plot.slips) // marks have a shade of their own
        paintSlip(painter, slip);
    double left = m_area.left();
    for (qsizetype phase = 0; phase <= m_plot.divisions.size(); ++phase) {
        const double right = phase < m_plot.divisions.size()
                                 ? std::min(toScreen({m_plot.divisions[phase], 0}).x(), m_area.right())
                                 : m_area.right();
        if (right > m_area.left() && right < m_area.right())
            strokeLine(painter, {right, m_area.top()}, {right, m_area.bottom()},
                       {m_palette.ball, 1.4 * unit, 5 * unit});
        if (right - left > 20 * unit)
            Lettering(QString::number(phase + 1), 14 * unit, true)
                .draw(painter, {(left + right) / 2, m_area.top()}, Qt::AlignHCenter | Qt::AlignTop,
                      m_palette.ball);
        left = std::max(left, right);
    }
    painter.restore();
}

void PlotPainter::paintSlip(QPainter& painter, const SlipArea& slip) const
{
    const auto edgeOf = [&](std::size_t series) {
        QPolygonF edge;
        for (const Curve& curve : m_plot.curves) {
            if (curve.series != series || curve.ghost != 0 || !isShown(curve))
                continue;
            for (const QPointF point : curve.points) {
                if (point.x() >= slip.span.low &&
                    point.x() <= std::min(slip.span.high, m_plot.cursor.value_or(0)) &&
                    std::isfinite(point.y()))
                    edge << toScreen(point);
            }
        }
        return edge;
    };
    const QPolygonF own = edgeOf(slip.series);
    QPolygonF other = slip.other ? edgeOf(*slip.other) : own;
    if (own.size() < 2 || other.size() < 2)
        return;
    for (QPointF& point : other)
        point.setY(slip.other ? point.y() : toScreen({0, slip.level}).y());
    if (!slip.other)
        strokeLine(painter, other.first(), other.last(),
                   {m_palette.muted, 1.6 * m_palette.unit, 5 * m_palette.unit});
    QColor tint = m_palette.line(springlab::hueOf(Vector::Friction));
    tint.setAlphaF(0.2F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawPolygon(own + QList<QPointF>(other.rbegin(), other.rend()));

    // It goes where the area is tallest, once the cursor has passed there.
    const bool opens = std::abs(own.first().y() - other.first().y()) < 14 * m_palette.unit;
    const double x = toScreen({std::lerp(slip.span.low, slip.span.high, opens ? 0.8 : 0.25), 0}).x();
    const auto heightOn = [x](const QPolygonF& edge) {
        return std::ranges::lower_bound(edge, x, {}, &QPointF::x)->y();
    };
    if (std::min(own.last().x(), other.last().x()) > x &&
        std::abs(heightOn(own) - heightOn(other)) > 20 * m_palette.unit)
        Lettering("$Δx$", 15 * m_palette.unit, true)
            .draw(painter, {x, (heightOn(own) + heightOn(other)) / 2}, Qt::AlignCenter,
                  m_palette.lettering(springlab::hueOf(Vector::Friction)));
}

} // namespace springlab
