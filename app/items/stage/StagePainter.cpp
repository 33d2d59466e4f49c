#include "app/items/stage/StagePainter.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Arrows.h"
#include "app/items/stage/Guides.h"

namespace springlab {

std::vector<QRectF> paintStage(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds,
                               Snap snap)
{
    const auto cameraFor = [&](const Body& ghost) {
        Camera beside = camera;
        beside.anchor.rx() += sketch.px(ghost.lane);
        return beside;
    };
    Guides guides(sketch, scene, camera, bounds);
    if (scene.shows("grid"))
        guides.paintGrid();
    for (const Body& ghost : scene.ghosts)
        paintTrail(sketch, cameraFor(ghost), ghost, true);
    paintTrail(sketch, camera, scene.main, scene.analysis.has_value());
    for (const Vec2 place : scene.measured) {
        const QPointF half(sketch.px(1.5), sketch.px(1.5));
        if (const QPointF point = camera.toScreen(place); bounds.contains(point))
            sketch.painter().fillRect(QRectF(point - half, 2 * QSizeF(half.x(), half.y())),
                                      sketch.palette().muted);
    }
    if (!scene.analysis)
        guides.paintReferences();
    if (snap.vertical || snap.horizontal)
        guides.paintAxisLine(snap.vertical);
    if (snap.naturalLength && !scene.shows("natural-length"))
        guides.paintNaturalLength();
    if (scene.scaleBars)
        guides.paintScaleBars();

    for (const Body& ghost : scene.ghosts) {
        paintSpring(sketch, cameraFor(ghost), ghost, ghost.lane != 0 ? 0.7 : 0.35);
        paintAnchor(sketch, cameraFor(ghost));
    }
    paintSpring(sketch, camera, scene.main, scene.analysis ? 0.45 : 1);
    paintAnchor(sketch, camera);
    const QPointF ball = camera.toScreen(scene.main.moment.state.position);
    const double radius = sketch.px(ballRadius(scene.main.setup));
    double rim = sketch.px(6) * static_cast<double>(scene.ghosts.size());
    for (const Body& ghost : scene.ghosts) {
        const QPointF centre = cameraFor(ghost).toScreen(ghost.moment.state.position);
        if (QLineF(centre, ball).length() > radius) {
            paintGhostBall(sketch, centre, sketch.px(ballRadius(ghost.setup)), ghost.hue, ghost.letter);
            continue;
        }
        // It would be hidden behind the main ball, so it shows as a rim around it.
        paintGhostBall(sketch, centre, radius + rim, ghost.hue);
        sketch.label(ghost.letter, ghost.letter, ghost.hue, centre - QPointF(radius + rim, 0), {-1, 0}, 16);
        rim -= sketch.px(6);
    }
    paintBall(sketch, ball, radius);
    Arrows(sketch, scene, camera).paint();
    if (scene.ghosts.empty()) { // the point at which the forces act
        fillDisc(sketch.painter(), ball, sketch.px(3.4), sketch.palette().text);
    } else if (bounds.contains(ball)) {
        fillDisc(sketch.painter(), ball, sketch.px(9), sketch.palette().ball);
        Lettering(scene.main.letter, sketch.px(15), true)
            .draw(sketch.painter(), ball, Qt::AlignCenter, sketch.palette().surface);
    }
    return sketch.finish();
}

QRectF roomWithin(const QRectF& bounds, double unit)
{
    const QRectF room = bounds.adjusted(40 * unit, 30 * unit, -40 * unit, -48 * unit);
    return {room.topLeft(), room.size().expandedTo({40, 40})};
}

} // namespace springlab
