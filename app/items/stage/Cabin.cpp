#include "app/items/stage/Cabin.h"

#include "app/items/stage/Apparatus.h"

namespace springlab {

void paintCabin(Sketch& sketch, const Camera& camera, const Body& body, const Cabin& cabin, QPointF roof)
{
    const Palette& palette = sketch.palette();
    QPainter& painter = sketch.painter();
    const double size = camera.size;
    const Vec2 anchor = body.moment.state.anchorPosition;
    const QPointF low = camera.toScreen(anchor + cabin.low);
    const double right = camera.toScreen(anchor + cabin.high).x();
    const double radius = radiusOf(camera, body.setup);
    // Its floor is under the weight's arrow and label, unless that arrow is very long.
    const double weight = norm(body.moment.forces.gravity) * camera.newton;
    const double floor = low.y() + std::clamp(weight + 34 * size, 2 * radius, 14 * radius);
    const QRectF inside(QPointF(low.x() - cabin.margin * size, roof.y()),
                        QPointF(right + cabin.margin * size, floor));
    if (inside.width() + inside.height() > 3e4)
        return;

    const double wall = 6 * size;
    const QColor steel = palette.faded(palette.steel, 0.55);
    const Vec2 way = body.setup.anchor.value_or(Anchor()).acceleration;
    if (way.y != 0) {
        painter.fillRect(QRectF(roof.x() - 1.5 * size, roof.y() - 1e4, 3 * size, 1e4), palette.muted);
        fillDisc(painter, roof - QPointF(0, wall), 7 * size, palette.muted);
    }
    for (const int side : {-1, 1}) {
        const QPointF hub(inside.center().x() + 0.3 * side * inside.width(), floor + wall + 11 * size);
        if (way.y == 0) {
            fillDisc(painter, hub, 14 * size, palette.muted);
            fillDisc(painter, hub, 5 * size, palette.surface);
        }
    }
    const QRectF outside = inside.adjusted(-wall, -wall, wall, wall);
    for (const QRectF& side : {QRectF(outside.topLeft(), inside.bottomLeft()),
                               {inside.topRight(), outside.bottomRight()},
                               {outside.topLeft(), QPointF(outside.right(), inside.top())},
                               {QPointF(outside.left(), floor), outside.bottomRight()}}) {
        painter.fillRect(side, steel);
        sketch.layout().avoid(QLineF(side.topLeft(), side.bottomRight()));
    }
}

} // namespace springlab
