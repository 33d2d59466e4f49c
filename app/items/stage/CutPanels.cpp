#include "app/items/stage/CutPanels.h"

#include "app/items/stage/Framing.h"
#include "app/items/stage/StagePainter.h"
#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

class CutWords {
    Q_DECLARE_TR_FUNCTIONS(CutWords)
};

QString captionOf(const Scene& panel, bool after)
{
    QString caption = after ? CutWords::tr("Just after") : CutWords::tr("Just before");
    if (!panel.main.letter.isEmpty())
        caption = panel.main.letter + " · " + caption;
    if (hasFreeAnchor(panel.main.setup))
        caption = CutWords::tr("Ball %1").arg(panel.subject == TheBall ? 1 : 2) + " · " + caption;
    const double size = norm(panel.seen().acceleration);
    return panel.valuesCovered || panel.arrowsCovered
               ? caption
               : caption + "    $a$ = " + shortest(size < 1e-6 ? 0 : roundToFigures(size, 3)) + " m/s²";
}

} // namespace

std::vector<QRectF> paintCutPanels(Sketch& sketch, const Scene& scene, const QRectF& bounds)
{
    std::vector<Body> bodies; // before and after, run by run
    Outlook instants;
    for (std::size_t run = 0; run < scene.beforeCut.size(); ++run) {
        bodies.push_back(scene.beforeCut[run]);
        bodies.push_back(run < scene.ghosts.size() ? scene.ghosts[run] : scene.main);
    }
    for (Body& body : bodies) {
        body = {body.setup, body.moment, {}, body.letter};
        instants.moments.push_back(body.moment);
        instants.reach.include(body.moment);
    }
    // A lone run of two balls gets a pair of panels for each.
    const bool eachBall = bodies.size() == 2 && hasFreeAnchor(scene.main.setup);
    if (eachBall)
        bodies = {bodies[0], bodies[1], bodies[0], bodies[1]};
    Scene panel = scene;
    panel.beforeCut.clear();
    panel.ghosts.clear();
    panel.strobe.clear();
    panel.peaks = Peaks(instants, eachBall ? TheBall : scene.subject);
    if (const Peaks other(instants, TheAnchor); eachBall && other.force() > panel.peaks.force())
        panel.peaks = other;
    panel.scaleBars = panel.bothBalls = panel.handles = panel.paused = false;
    panel.layers.removeAll("grid");

    // One run's pair stands one above the other on a stage that is taller than it is wide.
    const int columns = bodies.size() == 2 && bounds.height() > 1.1 * bounds.width() ? 1 : 2;
    const QSizeF size(bounds.width() / columns,
                      bounds.height() * columns / static_cast<double>(bodies.size()));
    const QRectF room = QRectF({}, size).marginsRemoved(sketch.px(1) * QMarginsF(24, 62, 24, 26));
    const Camera shared = frameInstants(bodies, panel.peaks, room);
    QPainter& painter = sketch.painter();
    std::vector<QRectF> boxes;
    for (int place = 0; place < std::ssize(bodies); ++place) {
        const int row = place / columns;
        const QRectF box(bounds.topLeft() + QPointF(place % columns * size.width(), row * size.height()),
                         size);
        const QRectF inner = box.adjusted(sketch.px(3), sketch.px(3), -sketch.px(3), -sketch.px(3));
        panel.main = bodies[static_cast<std::size_t>(place)];
        const Ball chosen = eachBall ? bothBalls.at(static_cast<std::size_t>(row)) : scene.subject;
        panel.subject = hasFreeAnchor(panel.main.setup) ? chosen : TheBall;
        Camera camera = shared;
        camera.anchor += box.topLeft();
        painter.save();
        painter.setClipRect(inner, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        Sketch own(painter, sketch.palette(), inner);
        own.label("caption", captionOf(panel, place % 2 == 1), Hue::Text, inner.topLeft(), {1, 1},
                  std::clamp(size.width() / sketch.px(eachBall ? 16 : 13), 11.0, 16.0));
        for (const QRectF& label : paintStage(own, panel, camera, inner))
            boxes.push_back(label);
        painter.restore();
        painter.setPen(QPen(sketch.palette().faded(sketch.palette().steel, 0.5), sketch.px(1)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inner, sketch.px(8), sketch.px(8));
    }
    return boxes;
}

} // namespace springlab
