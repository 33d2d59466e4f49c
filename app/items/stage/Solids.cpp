#include "app/items/stage/Solids.h"

#include <QPainterPath>

namespace springlab {

void paintSurface(Sketch& sketch, const QRectF& bounds, double size, const DrawnSurface& surface)
{
    const auto [point, behind, reach, hatched] = surface;
    const Palette& palette = sketch.palette();
    const QPointF along = quarterTurn(behind);
    const double middle = QPointF::dotProduct(bounds.center() - point, along);
    const double seen = QLineF(bounds.topLeft(), bounds.center()).length();
    const double from = std::max(-reach, middle - seen);
    const double to = std::min(reach, middle + seen);
    if (from >= to)
        return;
    const double depth = size * (hatched ? 11 : 14);
    const QPointF under = depth / 2 * behind;
    if (to - from > depth)
        strokeLine(sketch.painter(), point + under + (from + depth / 2) * along,
                   point + under + (to - depth / 2) * along,
                   {palette.faded(palette.steel, hatched ? 0.13 : 0.28), depth});
    // The hatching is fixed to the surface, so it shows the motion when the view follows.
    const double pitch = std::max(size * 10, 4.0);
    const QPointF slant = (depth - size * 1) * (behind + 0.9 * along);
    const double phase = reach < endless ? -reach : 0;
    for (auto count = static_cast<qint64>(std::ceil((from - phase) / pitch));
         hatched && phase + static_cast<double>(count + 1) * pitch <= to + 1; ++count) {
        const QPointF foot = point + (phase + static_cast<double>(count) * pitch) * along;
        strokeLine(sketch.painter(), foot, foot + slant, {palette.steel, size * 1.4});
    }
    const QLineF edge(point + from * along, point + to * along);
    strokeLine(sketch.painter(), edge.p1(), edge.p2(), {palette.muted, size * 2.6});
    sketch.layout().avoid(edge);
    sketch.layout().avoid(edge.translated(depth * behind));
}

void paintSlider(Sketch& sketch, double size, const DrawnSlider& slider, const QColor& colour)
{
    const auto [centre, radius, way, block] = slider;
    const QRectF shape = block ? QRectF(-radius, -radius, 2 * radius, 2 * radius)
                               : QRectF(-0.5 * radius, -1.1 * radius, radius, 2.2 * radius);
    QLinearGradient shine(shape.topLeft(), shape.bottomLeft());
    shine.setStops({{0, blend(colour, Qt::white, 0.5)}, {0.5, colour}, {1, blend(colour, Qt::black, 0.22)}});
    QPainter& painter = sketch.painter();
    painter.save();
    painter.translate(centre);
    painter.rotate(-std::atan2(way.y, way.x) * 180 / std::numbers::pi);
    painter.setPen(QPen(blend(colour, Qt::black, 0.45), size * 1.3));
    painter.setBrush(shine);
    if (block) {
        painter.drawRoundedRect(shape, size * 3, size * 3);
    } else { // seen from a little to one side, so the rod goes in at its hole and behind its near half
        const QRectF hole = shape.adjusted(0.3 * radius, 0.36 * radius, -0.3 * radius, -0.36 * radius);
        QPainterPath ring;
        ring.addEllipse(shape.adjusted(-0.15 * radius, 0, 0.15 * radius, 0));
        ring.addEllipse(hole.adjusted(-0.1 * radius, 0, 0.1 * radius, 0));
        painter.drawPath(ring);
        const Palette& palette = sketch.palette();
        painter.fillRect(QRectF(0, -size * 4.5, 0.75 * radius, size * 9), palette.muted);
        painter.fillRect(QRectF(0, -size * 3, 0.8 * radius, size * 6), palette.faded(palette.steel, 0.3));
    }
    painter.restore();
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

void paintCentreOfMass(Sketch& sketch, QPointF centre)
{
    const double radius = sketch.px(7);
    QPainter& painter = sketch.painter();
    fillDisc(painter, centre, radius + sketch.px(1.3), sketch.palette().text);
    painter.setBrush(sketch.palette().surface);
    for (const int start : {0, 180})
        painter.drawPie(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), 16 * start,
                        16 * 90);
    sketch.label("centre", "$C$", Hue::Muted, centre - QPointF(0, sketch.px(12)), {0, -1}, 15);
}

} // namespace springlab
