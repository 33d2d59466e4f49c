#include "app/items/stage/CaptionPlace.h"

#include "app/items/paint/Strokes.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Cabin.h"

namespace springlab {
namespace {

/// How many of the link, the support, the threads and the force arrows pass through the box, or nearly.
int thingsIn(const QRectF& box, const Body& run, const Instant& moment, const Camera& camera)
{
    const auto meets = [&box](const QLineF& line, double clearance) {
        return crosses(line, box.adjusted(-clearance, -clearance, clearance, clearance)) ? 1 : 0;
    };
    const double radius = radiusOf(camera, run, 0);
    int count = 0;
    for (int link = 0; link < std::ssize(moment.links); ++link) {
        for (const auto& [from, to] : strandEnds(moment, link))
            count += 3 * meets({camera.toScreen(from), camera.toScreen(to)}, 1.4 * radius);
    }
    if (const QPointF anchor = camera.toScreen(tetherOf(moment, 0).other.position);
        run.apparatus && !hasFreeAnchor(run.apparatus->setup))
        count += meets({anchor, anchor}, (supportReach + 6) * camera.size);
    for (const build::Stretch& stretch :
         run.apparatus ? build::Stretches() : build::stretchesOf(*moment.world))
        count += meets({camera.toScreen(stretch.end(0)),
                        camera.toScreen(stretch.isArc() ? stretch.at(stretch.length() / 2) : stretch.end(1))},
                       3 * radius);
    for (const build::Stretch& stretch :
         run.draft ? std::span(run.draft->stretches) : std::span<const build::Stretch>())
        count += stretch.isArc()
                     ? meets({camera.toScreen(stretch.centre()), camera.toScreen(stretch.end(1))}, radius)
                     : 0;
    for (int body = 0; body < bodyCount(*moment.world); ++body) {
        const QPointF centre = camera.toScreen(moment.body(body).position);
        for (const Vector::Kind force : {Vector::Gravity, Vector::Spring, Vector::Normal, Vector::Net})
            count +=
                meets({centre, centre + Camera::offset(valueOf(force, moment, body), camera.newton)}, radius);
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
            const std::vector<Instant>& moments = run->outlook().moments;
            const Body shown = Body::of(*run);
            now += thingsIn(box, shown, run->instant(), own);
            if (const std::optional<Cabin> cabin = cabinOf(*run))
                later +=
                    cabinBox(own, *cabin, shown.apparatus->setup, shown.apparatus->moment).intersects(box)
                        ? 10
                        : 0;
            for (std::size_t index = 0; index < moments.size(); index += 4)
                later += thingsIn(box, shown, moments[index], own) / static_cast<double>(moments.size());
        }
        if (100 * now + later < least) {
            least = 100 * now + later;
            best = {corner, now > 0, least > 0};
        }
    }
    return best;
}

} // namespace springlab
