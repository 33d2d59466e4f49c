#include "app/items/paint/PenStrokes.h"

#include "app/items/paint/Strokes.h"
#include "app/models/plots/PlotModel.h"

#include <QPainterPath>

namespace springlab {

QTransform overArea(const QRectF& area, const Range& across, const Range& upward)
{
    const double wide = area.width() / across.size();
    const double tall = area.height() / upward.size();
    return {wide, 0, 0, -tall, area.left() - wide * across.low, area.bottom() + tall * upward.low};
}

QList<InkSurface> surfacesOf(const PlotModel& chart, const QRectF& area)
{
    const Plot& plot = chart.plot();
    QList<InkSurface> surfaces;
    for (std::size_t pane = 0; pane < plot.paneCount(); ++pane) {
        const Range levels = plot.paneOf(pane);
        const QRectF box(area.left(), area.bottom() - levels.high * area.height(), area.width(),
                         levels.size() * area.height());
        InkSurface surface{chart.chartId(), overArea(box, plot.x.range, plot.axisOf(pane).range)};
        if (pane > 0) {
            surface.name += u'/' + QString::number(pane + 1);
            surface.top = area.bottom() - 0.5 * (levels.high + plot.paneOf(pane - 1).low) * area.height();
        }
        if (chart.againstTime() && plot.x.range.low > 0)
            surface.left = area.left();
        surfaces << surface;
    }
    return surfaces;
}

void paintStroke(QPainter& painter, const InkStroke& stroke, const InkSurface& surface,
                 const Palette& palette)
{
    if (stroke.surface != surface.name)
        return;
    const QPolygonF points = surface.toScreen.map(QPolygonF(stroke.points));
    const double width = penWidth * palette.unit;
    const QColor colour = Pen::colourOf(stroke.colour, palette.dark);
    const QRectF seen = painter.hasClipping() ? painter.clipBoundingRect() : QRectF(-1e4, -1e4, 2e4, 2e4);
    if (points.boundingRect().right() < surface.left)
        return;
    if (points.size() == 1 && seen.adjusted(-width, -width, width, width).contains(points.first()))
        fillDisc(painter, points.first(), 0.75 * width, colour);
    // It curves from the middle of one step to the middle of the next, which hides a board's coarse steps.
    QPainterPath path;
    bool joined = false;
    for (qsizetype index = 0; points.size() > 1 && index < points.size(); ++index) {
        const QPointF bend = points[index];
        const QPointF from = (points[std::max<qsizetype>(index - 1, 0)] + bend) / 2;
        const QPointF to = (points[std::min(index + 1, points.size() - 1)] + bend) / 2;
        const double reach = (to - bend).manhattanLength() + (from - bend).manhattanLength() + width;
        const bool shows = reach < 1e4 && seen.adjusted(-reach, -reach, reach, reach).contains(bend);
        if (shows && !joined)
            path.moveTo(from);
        if (shows)
            path.quadTo(bend, to);
        joined = shows;
    }
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintInk(QPainter& painter, const Pen& pen, const QList<InkSurface>& surfaces, const Palette& palette)
{
    for (const InkStroke& stroke : pen.strokes()) {
        for (const InkSurface& surface : surfaces)
            paintStroke(painter, stroke, surface, palette);
    }
}

} // namespace springlab
