#include "app/items/paint/PlotPainter.h"

#include "app/items/paint/Sketch.h"

namespace springlab {

QPointF PlotPainter::toScreen(QPointF point) const
{
    return {m_area.left() + m_plot.x.fractionOf(point.x()) * m_area.width(),
            m_area.bottom() - m_plot.y.fractionOf(point.y()) * m_area.height()};
}

void PlotPainter::paint(QPainter& painter, bool withNotes) const
{
    const double unit = m_palette.unit;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.setClipRect(m_area.adjusted(-unit, -3 * unit, unit, 3 * unit).toAlignedRect(),
                        painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    paintMarks(painter);
    for (const Curve& curve : m_plot.curves) {
        if (isShown(curve))
            paintCurve(painter, curve);
    }
    painter.restore();

    for (const Curve* curve : markedCurves()) {
        const QPointF at = toScreen(curve->now.value_or(QPointF()));
        const QColor colour = m_palette.line(hueOf(*curve));
        fillDisc(painter, at, 4.5 * unit, colour);
        if (curve->ghost != 0)
            fillDisc(painter, at, 2.8 * unit, m_palette.surface);
    }
    if (m_plot.cursor)
        paintCursorLabels(painter);
    else
        paintFreeLabels(painter, withNotes);
}

void PlotPainter::paintMarks(QPainter& painter) const
{
    const double unit = m_palette.unit;
    if (!m_plot.area.isEmpty() && !m_plot.series.front().hidden) {
        QPolygonF area;
        for (const QPointF corner : m_plot.area)
            area << toScreen(corner);
        QColor tint = m_palette.line(m_plot.series.front().hue);
        tint.setAlphaF(0.28F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawPolygon(area);
    }
    for (const double time : m_plot.edits) {
        const QPointF top(toScreen({time, 0}).x(), m_area.top());
        strokeLine(painter, top, {top.x(), m_area.bottom()}, {m_palette.muted, unit, 3 * unit});
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_palette.muted);
        painter.drawPolygon(
            QPolygonF{top + unit * QPointF(-5, -2), top + unit * QPointF(5, -2), top + unit * QPointF(0, 6)});
    }
    if (m_plot.cursor) {
        const double x = toScreen({*m_plot.cursor, 0}).x();
        strokeLine(painter, {x, m_area.top()}, {x, m_area.bottom()}, {m_palette.steel, 1.2 * unit});
    }
}

void PlotPainter::paintCurve(QPainter& painter, const Curve& curve) const
{
    const double unit = m_palette.unit;
    const Series& series = m_plot.series[curve.series];
    LineStyle style{m_palette.line(hueOf(curve)), 2.2 * unit,
                    series.stroke == Stroke::Dots ? 0 : dashOf(series.stroke) * unit};
    if (m_plot.series.front().stroke == Stroke::Dots) // a line through points must not hide them
        style.width = 1.3 * unit;
    if (curve.ghost != 0 && hueOf(curve) == series.hue) {
        style.width = 1.2 * unit;
        style.dash = curve.ghost == 2 ? 2 * unit : style.dash;
    }
    std::vector<QPointF> points(curve.points.size());
    std::ranges::transform(curve.points, points.begin(), [this](QPointF point) { return toScreen(point); });
    if (series.stroke == Stroke::Dots) {
        const QRectF seen = painter.clipBoundingRect().adjusted(-3 * unit, -3 * unit, 3 * unit, 3 * unit);
        std::erase_if(points, [&seen](QPointF point) { return !seen.contains(point); });
        painter.setPen(
            QPen(style.colour, (curve.points.size() > 800 ? 2.4 : 3.6) * unit, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(points.data(), static_cast<int>(points.size()));
        return;
    }
    strokeThrough(painter, points, style);
}

std::vector<const Curve*> PlotPainter::markedCurves() const
{
    // With many curves, the compared runs are marked on the last series only.
    const bool crowded = m_plot.curves.size() > 6;
    std::size_t lastShown = 0;
    for (std::size_t index = 0; index < m_plot.series.size(); ++index)
        lastShown = m_plot.series[index].hidden ? lastShown : index;
    std::vector<const Curve*> marked;
    for (const Curve& curve : m_plot.curves) {
        const bool shown =
            curve.now && isShown(curve) && m_area.adjusted(-2, -2, 2, 2).contains(toScreen(*curve.now));
        if (shown && !(crowded && curve.ghost != 0 && curve.series != lastShown))
            marked.push_back(&curve);
    }
    return marked;
}

bool PlotPainter::isShown(const Curve& curve) const
{
    const bool idleGhost = curve.ghost != 0 && curve.range.peak() == 0;
    return !m_plot.series[curve.series].hidden && !idleGhost;
}

/// A chart of one quantity has no other use for colour, so there it tells the runs apart.
Hue PlotPainter::hueOf(const Curve& curve) const
{
    const Hue own = m_plot.series[curve.series].hue;
    const bool oneQuantity =
        std::ranges::all_of(m_plot.series, [own](const Series& series) { return series.hue == own; });
    return curve.ghost != 0 && oneQuantity ? hueOfGhost(curve.ghost) : own;
}

QString PlotPainter::labelOf(const Curve& curve) const
{
    const QString& symbol = m_plot.series[curve.series].symbol;
    if (curve.letter.isEmpty())
        return symbol;
    return symbol.isEmpty() ? curve.letter : symbol + u' ' + curve.letter;
}

void PlotPainter::paintCursorLabels(QPainter& painter) const
{
    const double unit = m_palette.unit;
    const double lineHeight = 17 * unit;
    std::vector<std::pair<double, const Curve*>> rows;
    for (const Curve* curve : markedCurves())
        rows.emplace_back(toScreen(curve->now.value_or(QPointF())).y(), curve);
    std::ranges::stable_sort(rows, {}, &decltype(rows)::value_type::first);

    // Down the cursor and back up, each label pushes the next clear of itself.
    double limit = m_area.top() + 2 * unit;
    for (auto& row : rows)
        limit = (row.first = std::max(row.first, limit)) + lineHeight;
    limit = m_area.bottom() - lineHeight / 2;
    for (std::size_t index = rows.size(); index-- > 0;)
        limit = (rows[index].first = std::min(rows[index].first, limit)) - lineHeight;

    const double x = toScreen({m_plot.cursor.value_or(0), 0}).x();
    std::vector<Lettering> letterings;
    double widest = 0;
    for (const auto& [y, curve] : rows)
        widest = std::max(widest, letterings.emplace_back(labelOf(*curve), 14 * unit, true).size().width());
    const bool fitsRight = x + 8 * unit + widest < m_area.right() + 6 * unit;
    QColor backing = m_palette.surface;
    backing.setAlphaF(0.85F);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const QSizeF size = letterings[index].size();
        const QPointF corner(fitsRight ? x + 8 * unit : x - 8 * unit - size.width(),
                             rows[index].first - size.height() / 2);
        painter.fillRect(QRectF(corner, size).adjusted(-unit, 2 * unit, unit, 0).toRect(), backing);
        letterings[index].draw(painter, corner, m_palette.lettering(hueOf(*rows[index].second)));
    }
}

void PlotPainter::paintFreeLabels(QPainter& painter, bool withNotes) const
{
    Sketch sketch(painter, m_palette, m_area);
    for (const Curve* curve : markedCurves())
        sketch.label({}, labelOf(*curve), hueOf(*curve), toScreen(curve->now.value_or(QPointF())), {-1, -1},
                     14);
    for (const PlotNote& note : m_plot.notes) {
        if (withNotes && !m_plot.series[note.series].hidden)
            sketch.label({}, note.markup, m_plot.series[note.series].hue, toScreen(note.at), note.outward,
                         14);
    }
    sketch.finish();
}

} // namespace springlab
