#include "app/items/stage/StagePainter.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Arrows.h"
#include "app/items/stage/Bench.h"
#include "app/items/stage/CutPanels.h"
#include "app/items/stage/Dimensions.h"
#include "app/items/stage/Guides.h"
#include "app/items/stage/InstrumentBench.h"
#include "app/items/stage/Systems.h"
#include "app/items/stage/WorldBench.h"

namespace springlab {

namespace {

Camera cameraFor(Camera camera, const Body& ghost)
{
    camera.anchor += QPointF(camera.size * ghost.lane, 0) + Camera::offset(ghost.shift, camera.metre);
    return camera;
}

/// A run's letter on its ball, or else the point at which the forces act.
void markBodies(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds,
                const QColor& colour)
{
    const bool two = hasFreeAnchor(scene.main.apparatus->setup);
    for (const Ball ball : freeBalls(scene.main.apparatus->setup)) {
        const QPointF centre = camera.toScreen(scene.main.apparatus->moment.state.positionOf(ball));
        const QString mark = two && (ball == TheAnchor || scene.main.letter.isEmpty())
                                 ? QString::number(ball + 1)
                                 : scene.main.letter;
        if (mark.isEmpty()) {
            fillDisc(sketch.painter(), centre, sketch.px(3.4), sketch.palette().text);
        } else if (bounds.contains(centre)) {
            fillDisc(sketch.painter(), centre, sketch.px(10),
                     ball == TheBall ? colour : sketch.palette().lettering(Hue::Acceleration));
            Lettering(mark, sketch.px(16), true)
                .draw(sketch.painter(), centre, Qt::AlignCenter, sketch.palette().surface);
        }
    }
}

/// A compared run that stands apart is an apparatus of its own.
void paintBeside(Sketch& sketch, const Scene& scene, const Body& ghost, const Camera& camera,
                 const QRectF& bounds)
{
    Scene own = scene;
    own.main = ghost;
    own.paused = false;
    own.subject = hasFreeAnchor(ghost.apparatus->setup) ? scene.subject : 0;
    Bench bench(sketch, ghost, camera, bounds);
    bench.paintFixtures();
    paintSpring(sketch, camera, ghost, 1);
    bench.paintBodies(sketch.palette().line(ghost.hue));
    if (ghost.lane == 0) // a lane is too narrow for labels
        Arrows(sketch, own, camera).paint();
    markBodies(sketch, own, camera, bounds, sketch.palette().line(ghost.hue));
}

void paintGhosts(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds)
{
    const QPointF ball = camera.toScreen(scene.main.apparatus->moment.state.position);
    const double radius = radiusOf(camera, scene.main.apparatus->setup);
    double rim = sketch.px(6) * static_cast<double>(scene.ghosts.size());
    for (const Body& ghost : scene.ghosts) {
        const Camera own = cameraFor(camera, ghost);
        if (ghost.shift != Vec2{} || ghost.lane != 0) {
            paintBeside(sketch, scene, ghost, own, bounds);
            continue;
        }
        paintSpring(sketch, own, ghost, 0.38);
        const QPointF anchor = own.toScreen(ghost.apparatus->moment.state.anchorPosition);
        if (hasFreeAnchor(ghost.apparatus->setup))
            paintGhostBall(sketch, anchor, radiusOf(camera, ghost.apparatus->setup, TheAnchor), ghost.hue);
        else
            paintAnchor(sketch, anchor, radiusOf(camera, ghost.apparatus->setup, TheAnchor));
        const QPointF centre = own.toScreen(ghost.apparatus->moment.state.position);
        if (QLineF(centre, ball).length() > radius) {
            paintGhostBall(sketch, centre, radiusOf(camera, ghost.apparatus->setup), ghost.hue, ghost.letter);
            continue;
        }
        // It would be hidden behind the main ball, so it shows as a rim around it.
        paintGhostBall(sketch, centre, radius + rim, ghost.hue);
        sketch.label(ghost.letter, ghost.letter, ghost.hue, centre - QPointF(radius + rim, 0), {-1, 0}, 16);
        rim -= sketch.px(6);
    }
}

void paintArrows(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds)
{
    if (scene.instruments.any())
        InstrumentBench(scene, camera, bounds, sketch.px(1)).paintBeforeBodies(sketch);
    if (scene.system == 0)
        return Arrows(sketch, scene, camera).paint();
    paintRing(sketch, scene, camera);
    const Scene whole = scene.asOne();
    Arrows(sketch, whole, camera).paint();
    fillDisc(sketch.painter(), placeOf(camera, whole.main, scene.subject), sketch.px(3.4),
             sketch.palette().text);
}

void paintApparatus(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds)
{
    paintGhosts(sketch, scene, camera, bounds);
    paintSpring(sketch, camera, scene.main, scene.analysis ? 0.65 : 1);
    Bench(sketch, scene.main, camera, bounds).paintBodies(sketch.palette().ball);
    paintArrows(sketch, scene, camera, bounds);
    if (hasFreeAnchor(scene.main.apparatus->setup) && scene.system == 0 && !scene.analysis &&
        scene.bothBalls) {
        Scene other = scene;
        other.subject = 1 - scene.subject;
        other.paused = false; // it has no handle
        other.layers.removeAll("components");
        Arrows(sketch, other, camera).paint();
    }
    markBodies(sketch, scene, camera, bounds, sketch.palette().ball);
}

/// Only one body has its arrows, or they would be a thicket.
void paintWorld(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds)
{
    WorldBench bench(sketch, scene.main, camera, bounds);
    std::optional<Dimensions> dimensions;
    if (scene.shows("givens") && scene.main.draft)
        dimensions.emplace(sketch, scene, camera, bounds).paintStill();
    if (scene.chosen)
        bench.paintHalo(*scene.chosen);
    for (const Body& ghost : scene.ghosts) {
        WorldBench other(sketch, ghost, camera, bounds);
        other.paintLinks(0.38);
        other.paintBodies(world::none);
    }
    bench.paintLinks(scene.analysis ? 0.65 : 1);
    bench.paintBodies(scene.subject);
    if (!scene.figureOnly)
        paintArrows(sketch, scene, camera, bounds);
    bench.paintNames(scene.subject);
    if (dimensions)
        dimensions->paintMoving();
}

} // namespace

std::vector<QRectF> paintStage(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds,
                               Snap snap)
{
    if (scene.apart)
        return paintApart(sketch, scene, camera, bounds);
    if (!scene.beforeCut.empty())
        return paintCutPanels(sketch, scene, bounds);
    Guides guides(sketch, scene, camera, bounds);
    if (scene.shows("grid"))
        guides.paintGrid();
    if (scene.main.apparatus)
        Bench(sketch, scene.main, camera, bounds)
            .paintFixtures(scene.analysis ? 0.45 : 1); // arrows lie along a rod
    else
        WorldBench(sketch, scene.main, camera, bounds).paintFixtures();
    for (const Body& ghost : scene.ghosts)
        paintTrail(sketch, cameraFor(camera, ghost), ghost, true);
    paintTrail(sketch, camera, scene.main, scene.analysis.has_value());
    for (const Vec2 place : scene.measured) {
        const QPointF half(sketch.px(1.5), sketch.px(1.5));
        if (const QPointF point = camera.toScreen(place); bounds.contains(point))
            sketch.painter().fillRect(QRectF(point - half, 2 * QSizeF(half.x(), half.y())),
                                      sketch.palette().muted);
    }
    if (!scene.analysis && !scene.figureOnly)
        guides.paintReferences();
    if (snap.vertical || snap.horizontal)
        guides.paintAxisLine(snap.vertical);
    if (snap.naturalLength && !scene.shows("natural-length"))
        guides.paintNaturalLength();
    if (scene.scaleBars)
        guides.paintScaleBars();
    if (scene.instruments.any())
        InstrumentBench(scene, camera, bounds, sketch.px(1)).paintBehindBodies(sketch);

    scene.main.apparatus ? paintApparatus(sketch, scene, camera, bounds)
                         : paintWorld(sketch, scene, camera, bounds);
    const QPointF centre = camera.toScreen(scene.main.now.centre().position);
    if (bodyCount(*scene.main.now.world) > 1 && scene.shows("centre-of-mass") && !scene.analysis &&
        bounds.contains(centre))
        paintCentreOfMass(sketch, centre);
    if (scene.handles && scene.main.apparatus)
        Bench(sketch, scene.main, camera, bounds).paintHandles();
    return sketch.finish();
}

QRectF roomWithin(const QRectF& bounds, double unit)
{
    // The margins hold half a ball, and at the top the anchor's support.
    const double side = std::min(bounds.height(), 1.15 * bounds.width());
    const double margin = std::max(24 * unit, 0.06 * side);
    const QRectF room = bounds.adjusted(margin, 0.092 * side, -margin, -std::max(36 * unit, margin));
    return {room.topLeft(), room.size().expandedTo({40, 40})};
}

} // namespace springlab
