#include "app/items/stage/CaptionPlace.h"

#include "app/items/paint/Strokes.h"
#include "app/items/stage/Apparatus.h"

namespace springlab {
namespace {

/// How many of the link, the threads and the force arrows pass through the box.
int thingsIn(const QRectF& box, const Setup& setup, const Moment& moment, const Camera& camera)
{
    int count =
        crosses({camera.toScreen(moment.state.anchorPosition), camera.toScreen(moment.state.position)}, box)
            ? 3
            : 0;
    for (const Ball ball : freeBalls(setup)) {
        const Moment own = seenAs(ball, moment);
        const QPointF centre = camera.toScreen(own.state.position);
        if (const std::optional<Vec2>& thread = fittingsOf(setup, ball).thread)
            count += crosses({centre, camera.toScreen(*thread)}, box) ? 3 : 0;
        for (const Vec2 force : {own.forces.gravity, own.forces.normal, own.forces.net})
            count += crosses({centre, centre + Camera::offset(force, camera.newton)}, box) ? 1 : 0;
    }
    return count;
}

} // namespace

CaptionPlace placeCaption(QSizeF size, const Experiment& experiment, const Camera& camera,
                          const QRectF& bounds)
{
    const double clearance = 1.8 * radiusOf(camera, experiment.run()->setup());
    const double right = bounds.right() - size.width();
    const double low = bounds.bottom() - size.height();
    CaptionPlace best;
    double least = std::numeric_limits<double>::infinity();
    for (const QPointF corner :
         {bounds.topLeft(), QPointF(bounds.left(), low), QPointF(right, low), QPointF(right, bounds.top())}) {
        const QRectF box = QRectF(corner, size).adjusted(-clearance, -clearance, clearance, clearance);
        double now = 0;
        double later = 0;
        for (const RunModel* run : experiment.runs()) {
            Camera own = camera;
            own.anchor += Camera::offset(shiftOf(experiment, *run), camera.metre) +
                          QPointF(camera.size * laneOf(experiment, *run), 0);
            const std::vector<Moment>& moments = run->outlook().moments;
            now += thingsIn(box, run->setup(), run->moment(), own);
            for (std::size_t index = 0; index < moments.size(); index += 4)
                later +=
                    thingsIn(box, run->setup(), moments[index], own) / static_cast<double>(moments.size());
        }
        if (100 * now + later < least) {
            least = 100 * now + later;
            best = {corner, now >= 3, least > 0};
        }
    }
    return best;
}

} // namespace springlab
