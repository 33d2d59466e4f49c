// The part of PlotPainter that names each curve beside its end.

#include "app/items/paint/PlotPainter.h"
#include "app/items/paint/Sketch.h"

#include <algorithm>
#include <cmath>

namespace springlab {

QString PlotPainter::labelOf(const Curve& curve) const
{
    const QString& symbol = curve.symbol.isEmpty() ? m_plot.series[curve.series].symbol : curve.symbol;
    if (!m_plot.stack.empty()) // its own axis names it
        return curve.letter;
    if (curve.letter.isEmpty())
        return symbol;
    return symbol.isEmpty() ? curve.letter : symbol + u' ' + curve.letter;
}

double PlotPainter::labelsWidth() const
{
    double widest = 0;
    for (const Curve* curve : markedCurves())
        widest = std::max(widest,
                          Lettering(labelOf(*curve), curveLabelType * m_palette.unit, true).size().width());
    return widest;
}

/// At the cursor, unless labels there would hide what little of the record lies beyond it.
double PlotPainter::labelsFoot(double width) const
{
    const double cursor = toScreen({m_plot.cursor.value_or(0), 0}).x();
    double end = cursor;
    for (const Curve& curve : m_plot.curves) {
        if (!curve.points.empty())
            end = std::max(end, toScreen({curve.points.back().x(), 0}).x());
    }
    return end - cursor < 2.5 * width && labelsFitRight(end, width) ? end : cursor;
}

bool PlotPainter::labelsFitRight(double x, double width) const
{
    return x + curveLabelGap * m_palette.unit + width < m_area.right() + 6 * m_palette.unit;
}

void PlotPainter::paintCursorLabels(QPainter& painter) const
{
    const double unit = m_palette.unit;
    const double lineHeight = 17 * unit;
    const double widest = labelsWidth();
    const double x = labelsFoot(widest);
    const bool atEnds = x > toScreen({m_plot.cursor.value_or(0), 0}).x() + unit;
    std::vector<std::pair<double, const Curve*>> rows;
    for (const Curve* curve : markedCurves()) {
        const bool ends = atEnds && !curve->points.empty() && !std::isnan(curve->points.back().y());
        rows.emplace_back((ends ? toScreen(curve->points.back(), curve->series) : nowOf(*curve)).y(), curve);
    }
    std::ranges::stable_sort(rows, {}, &decltype(rows)::value_type::first);

    // Down the cursor and back up, each label pushes the next clear of itself.
    double limit = m_area.top() + 2 * unit;
    for (auto& row : rows)
        limit = (row.first = std::max(row.first, limit)) + lineHeight;
    limit = m_area.bottom() - lineHeight / 2;
    for (std::size_t index = rows.size(); index-- > 0;)
        limit = (rows[index].first = std::min(rows[index].first, limit)) - lineHeight;

    // Every backing goes first, so that none cuts the tail off the letter above.
    const bool fitsRight = labelsFitRight(x, widest);
    QColor backing = m_palette.surface;
    backing.setAlphaF(0.85F);
    std::vector<std::pair<Lettering, QPointF>> labels;
    for (const auto& [y, curve] : rows) {
        const Lettering lettering(labelOf(*curve), curveLabelType * unit, true);
        const QSizeF size = lettering.size();
        const QPointF corner(fitsRight ? x + curveLabelGap * unit : x - curveLabelGap * unit - size.width(),
                             y - size.height() / 2);
        if (size.width() > 0)
            painter.fillRect(QRectF(corner, size).adjusted(-unit, 2 * unit, unit, 0).toRect(), backing);
        labels.emplace_back(lettering, corner);
    }
    for (std::size_t index = 0; const auto& [lettering, corner] : labels)
        lettering.draw(painter, corner, m_palette.lettering(hueOf(*rows[index++].second)));
}

void PlotPainter::paintFreeLabels(QPainter& painter, bool withNotes) const
{
    Sketch sketch(painter, m_palette, m_area);
    for (const Curve* curve : markedCurves())
        sketch.label({}, labelOf(*curve), hueOf(*curve), nowOf(*curve), {-1, -1}, curveLabelType);
    for (const PlotNote& note : m_plot.notes) {
        if (withNotes && m_plot.series[note.series].shown())
            sketch.label({}, note.markup, m_plot.series[note.series].hue, toScreen(note.at), note.outward,
                         14);
    }
    sketch.finish();
}

} // namespace springlab
