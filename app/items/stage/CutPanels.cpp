#include "app/items/stage/CutPanels.h"

#include "app/items/stage/Framing.h"
#include "app/items/stage/StagePainter.h"
#include "app/models/text/Numbers.h"

namespace springlab {
namespace {

class CutWords {
    Q_DECLARE_TR_FUNCTIONS(CutWords)
};

/// Empty where the stage shows neither the net force nor the acceleration.
QString accelerationsIn(const Scene& panel)
{
    if (panel.valuesCovered || !(panel.shows(Vector::Net) || panel.shows(Vector::Acceleration)))
        return {};
    const Cast& cast = panel.main.casts.at(panel.subject);
    QStringList sizes;
    for (int body = 0; body < bodyCount(*panel.main.now.world); ++body) {
        if (cast.bodies.size() > 2 && body != panel.subject)
            continue;
        const double size = norm(panel.main.now.body(body).acceleration);
        sizes << Names::symbol(Vector::Acceleration,
                               cast.hasSeveral() ? Names::tagOf(cast, body) : QString()) +
                     " = " + (size < 1e-6 ? "0" : shortest(roundToFigures(size, 3)) + " m/s²");
    }
    return sizes.join(", ");
}

/// The accelerations go beside the caption, or under it in a narrow panel.
void addCaption(Sketch& sketch, const Scene& panel, bool after, const QRectF& box)
{
    QString caption = after ? CutWords::tr("Just after") : CutWords::tr("Just before");
    if (!panel.main.letter.isEmpty())
        caption = panel.main.letter + " · " + caption;
    const QString sizes = accelerationsIn(panel);
    const double type = std::clamp(box.width() / sketch.px(13), 11.0, 16.0);
    const QString both = caption + "    " + sizes;
    const bool fits = Lettering(both, sketch.px(type), true).size().width() < box.width() - sketch.px(14);
    sketch.label("caption", fits ? both.trimmed() : caption, Hue::Text, box.topLeft(), {1, 1}, type);
    if (!fits && !sizes.isEmpty())
        sketch.label("sizes", sizes, Hue::Text, box.topLeft() + QPointF(0, sketch.px(1.4 * type)), {1, 1},
                     type);
}

} // namespace

std::vector<QRectF> paintCutPanels(Sketch& sketch, const Scene& scene, const QRectF& bounds)
{
    std::vector<Body> bodies; // before and after, run by run
    for (std::size_t run = 0; run < scene.beforeCut.size(); ++run) {
        bodies.push_back(scene.beforeCut[run]);
        bodies.push_back(run < scene.ghosts.size() ? scene.ghosts[run] : scene.main);
    }
    std::vector<Instant> moments;
    for (Body& body : bodies) {
        body = {body.now, body.apparatus, body.casts, {}, body.letter};
        moments.push_back(body.now);
    }
    const Outlook instants = Outlook::of(moments);
    const bool two = bodyCount(*scene.main.now.world) > 1;
    Scene panel = scene;
    panel.beforeCut.clear();
    panel.ghosts.clear();
    panel.strobe.clear();
    panel.peaks = Peaks(instants, scene.traced());
    if (const Peaks other(instants, TheAnchor);
        two && scene.main.apparatus && other.force() > panel.peaks.force())
        panel.peaks = other;
    panel.scaleBars = panel.handles = panel.paused = false;
    panel.layers.removeAll("grid");
    panel.layers.removeAll("givens");

    // On a tall stage one run's pair stands one above the other, unless the apparatus is tall too.
    const Vec2 extent = instants.reach.high - instants.reach.low;
    const bool hangsUpright = extent.y > 3 * extent.x;
    const int columns = bodies.size() == 2 && !hangsUpright && bounds.height() > 1.1 * bounds.width() ? 1 : 2;
    const QSizeF size(bounds.width() / columns,
                      bounds.height() * columns / static_cast<double>(bodies.size()));
    const QRectF room = QRectF({}, size).marginsRemoved(sketch.px(1) * QMarginsF(24, two ? 62 : 46, 24, 26));
    const Camera shared = frameInstants(bodies, panel.peaks, room);
    QPainter& painter = sketch.painter();
    std::vector<QRectF> boxes;
    for (int place = 0; place < std::ssize(bodies); ++place) {
        const int row = place / columns;
        const QRectF box(bounds.topLeft() + QPointF(place % columns * size.width(), row * size.height()),
                         size);
        const QRectF inner = box.adjusted(sketch.px(3), sketch.px(3), -sketch.px(3), -sketch.px(3));
        panel.main = bodies[static_cast<std::size_t>(place)];
        panel.subject = scene.subject < bodyCount(*panel.main.now.world) ? scene.subject : 0;
        Camera camera = shared;
        camera.anchor += box.topLeft();
        painter.save();
        painter.setClipRect(inner, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        Sketch own(painter, sketch.palette(), inner);
        addCaption(own, panel, place % 2 == 1, inner);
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
