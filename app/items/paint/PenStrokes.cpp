#include "app/items/paint/PenStrokes.h"

#include "app/items/paint/Strokes.h"

#include <QPainterPath>

namespace springlab {

void paintStroke(QPainter& painter, const Pen::Stroke& stroke, const QTransform& toScreen,
                 const Palette& palette)
{
    const QPolygonF points = toScreen.map(stroke.points);
    const double width = penWidth * palette.unit;
    const QColor colour = Pen::colourOf(stroke.colour, palette.dark);
    const QRectF seen = painter.hasClipping() ? painter.clipBoundingRect() : QRectF(-1e4, -1e4, 2e4, 2e4);
    if (points.size() == 1)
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

void paintInk(QPainter& painter, const Pen& pen, const QString& surface, const QTransform& toScreen,
              const Palette& palette)
{
    for (const Pen::Stroke& stroke : pen.strokes()) {
        if (stroke.surface == surface)
            paintStroke(painter, stroke, toScreen, palette);
    }
}

} // namespace springlab
