#include "app/items/stage/Cabin.h"

#include "app/items/stage/Apparatus.h"

namespace springlab {

QRectF cabinBox(const Camera& camera, const Cabin& cabin, const Setup& setup, const Moment& moment)
{
    const Vec2 anchor = moment.state.anchorPosition;
    const QPointF low = camera.toScreen(anchor + cabin.low);
    const double radius = radiusOf(camera, setup);
    const double roof =
        camera.toScreen(anchor).y() - radiusOf(camera, setup, TheAnchor) - supportDrop * camera.size;
    // Its floor is under the weight's arrow and label, unless that arrow is very long.
    const double weight = norm(moment.forces.gravity) * camera.newton;
    const double floor = low.y() + std::clamp(weight + 34 * camera.size, 2 * radius, 14 * radius);
    const double margin = cabin.margin * camera.size;
    return {QPointF(low.x() - margin, roof),
            QPointF(camera.toScreen(anchor + cabin.high).x() + margin, floor)};
}

void paintCabin(Sketch& sketch, const Camera& camera, const Body& body, const Cabin& cabin)
{
    const Palette& palette = sketch.palette();
    QPainter& painter = sketch.painter();
    const double size = camera.size;
    const QRectF inside = cabinBox(camera, cabin, body.apparatus->setup, body.apparatus->moment);
    const QPointF roof(camera.toScreen(body.apparatus->moment.state.anchorPosition).x(), inside.top());
    const double floor = inside.bottom();
    if (inside.width() + inside.height() > 3e4)
        return;

    const double wall = 6 * size;
    const QColor steel = palette.faded(palette.steel, 0.55);
    const Vec2 way = body.apparatus->setup.anchor.value_or(Anchor()).acceleration;
    if (way.y != 0) {
        painter.fillRect(QRectF(roof.x() - 1.5 * size, roof.y() - 1e4, 3 * size, 1e4), palette.muted);
        sketch.layout().avoid(QLineF(roof, roof - QPointF(0, 1e4)));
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
