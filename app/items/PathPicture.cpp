#include "app/items/PathPicture.h"

#include "app/io/Presets.h"
#include "app/items/paint/Strokes.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Bench.h"
#include "app/items/stage/Framing.h"
#include "app/items/stage/StagePainter.h"
#include "physics/Forecast.h"

namespace springlab {

namespace {

/// Parts say more of an experiment than its path does.
void paintParts(QPainter& painter, const Setup& setup, Palette palette, const QRectF& bounds)
{
    const double margin = 18 * palette.unit;
    palette.unit *= 0.5;
    const Moment start = observe(setup, startState(setup), 0, {});
    const Body body{instantOf(setup, start), ApparatusNow{setup, start}};
    Camera camera = frameInstants({body}, {}, bounds.adjusted(margin, margin, -margin, -margin));
    camera.size = 0.75 * palette.unit;
    camera.turns = 7;
    Sketch sketch(painter, palette, bounds);
    Bench bench(sketch, body, camera, bounds);
    bench.paintFixtures();
    paintSpring(sketch, camera, body, 1);
    bench.paintBodies(palette.ball);
}

void paintFigure(QPainter& painter, const world::World& world, Palette palette, const QRectF& bounds)
{
    const double margin = 14 * palette.unit;
    palette.unit *= 0.55;
    Scene scene = figureOf({world::Run(world).at(0)});
    Sketch sketch(painter, palette, bounds);
    paintStage(sketch, scene,
               frameFigure(scene.main, bounds.adjusted(margin, margin, -margin, -margin), palette.unit),
               bounds);
}

} // namespace

PathPicture::PathPicture(QQuickItem* parent) : InkedItem(parent)
{
    connect(this, &PathPicture::presetChanged, this, &PathPicture::repaint);
}

void PathPicture::paint(QPainter* painter)
{
    const Scenario scenario = loadPreset(m_preset);
    const Palette palette = colours();
    if (scenario.world)
        return paintFigure(*painter, scenario.world->world, palette, boundingRect());
    std::vector<Setup> setups = scenario.compare;
    setups.push_back(scenario.setup);

    if (!isPlain(scenario.setup)) {
        paintParts(*painter, scenario.setup, palette, boundingRect());
        return;
    }
    Reach reach;
    std::vector<std::vector<Moment>> paths;
    for (const Setup& setup : setups) {
        std::vector<Moment> path = forecast(setup, observe(setup, startState(setup), 0, openBooks(setup)));
        std::erase_if(
            path, [&](const Moment& moment) { return moment.time > std::min(scenario.view.timeSpan, 20.0); });
        for (const Moment& moment : path)
            reach.include(moment);
        paths.push_back(std::move(path));
    }
    const Vec2 extent = reach.high - reach.low;
    // A motion straight up and down is drawn out sideways in time, as a pen on moving paper would draw it.
    const double drift = extent.x < 1e-6 ? 1.1 * extent.y / paths.back().back().time : 0;
    const double across = std::max(extent.x, drift * paths.back().back().time);
    const double margin = 16 * palette.unit;
    Camera camera;
    camera.metre = std::min((width() - margin) / across, (height() - margin) / extent.y);
    camera.anchor =
        boundingRect().center() - Camera::offset(reach.low + 0.5 * Vec2{across, extent.y}, camera.metre);

    for (const std::vector<Moment>& path : paths) {
        std::vector<QPointF> points;
        points.reserve(path.size());
        for (const Moment& moment : path)
            points.push_back(camera.toScreen(moment.state.position + Vec2{drift * moment.time, 0}));
        strokeThrough(*painter, points,
                      {&path == &paths.back() ? palette.ball : palette.steel, 1.2 * palette.unit});
    }
    const QPointF ball = camera.toScreen(scenario.setup.position);
    strokeLine(*painter, camera.anchor, ball, {palette.muted, 1.5 * palette.unit});
    fillDisc(*painter, camera.anchor, 3 * palette.unit, palette.muted);
    fillDisc(*painter, ball, 5 * palette.unit, palette.ball);
}

} // namespace springlab
