#include "app/items/stage/CaptionPlace.h"

#include "app/items/paint/Strokes.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Cabin.h"

namespace springlab {
namespace {

/// How many of the link, the support, the threads and the force arrows pass through the box, or nearly.
int thingsIn(const QRectF& box, const Setup& setup, const Moment& moment, const Camera& camera)
{
    const auto meets = [&box](const QLineF& line, double clearance) {
        return crosses(line, box.adjusted(-clearance, -clearance, clearance, clearance)) ? 1 : 0;
    };
    const double radius = radiusOf(camera, setup);
    const QPointF anchor = camera.toScreen(moment.state.anchorPosition);
    int count = 3 * meets({anchor, camera.toScreen(moment.state.position)}, 1.4 * radius);
    if (!hasFreeAnchor(setup))
        count += meets({anchor, anchor}, (supportReach + 6) * camera.size);
    for (const Ball ball : freeBalls(setup)) {
        const Moment own = seenAs(ball, moment);
        const QPointF centre = camera.toScreen(own.state.position);
        if (const std::optional<Vec2>& thread = fittingsOf(setup, ball).thread)
            count += 3 * meets({centre, camera.toScreen(*thread)}, 1.4 * radius);
        for (const Vec2 force : {own.forces.gravity, own.forces.spring, own.forces.normal, own.forces.net})
            count += meets({centre, centre + Camera::offset(force, camera.newton)}, radius);
    }
    return count;
}

} // namespace

CaptionPlace placeCaption(QSizeF size, const Experiment& experiment, const Camera& camera,
                          const QRectF& bounds)
{
    const double right = bounds.right() - size.width();
    const double low = bounds.bottom() - size.height();
    CaptionPlace best;
    double least = std::numeric_limits<double>::infinity();
    for (const QPointF corner :
         {bounds.topLeft(), QPointF(bounds.left(), low), QPointF(right, low), QPointF(right, bounds.top())}) {
        const QRectF box(corner, size);
        double now = 0;
        double later = 0;
        for (const RunModel* run : experiment.runs()) {
            Camera own = camera;
            own.anchor += Camera::offset(shiftOf(experiment, *run), camera.metre) +
                          QPointF(camera.size * laneOf(experiment, *run), 0);
            const std::vector<Moment>& moments = run->outlook().moments;
            now += thingsIn(box, run->setup(), run->moment(), own);
            if (const std::optional<Cabin> cabin = cabinOf(*run))
                later += cabinBox(own, *cabin, run->setup(), run->moment()).intersects(box) ? 10 : 0;
            for (std::size_t index = 0; index < moments.size(); index += 4)
                later +=
                    thingsIn(box, run->setup(), moments[index], own) / static_cast<double>(moments.size());
        }
        if (100 * now + later < least) {
            least = 100 * now + later;
            best = {corner, now > 0, least > 0};
        }
    }
    return best;
}

} // namespace springlab
