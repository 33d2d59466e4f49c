#include "app/items/stage/Systems.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/SideBySide.h"
#include "app/items/stage/WorldBench.h"
#include "app/models/text/Numbers.h"

#include <numeric>

namespace springlab {
namespace {

using world::Force;

class ApartWords {
    Q_DECLARE_TR_FUNCTIONS(ApartWords)
};

struct NamedForce {
    Force force;
    Vector vector;
    QString symbol{};
    int pair = 0; // from 1
    bool reaction = false;
};

/// Every force once. A link has one symbol at both its ends, and a reaction is its action with a prime.
std::vector<NamedForce> namedForcesOf(const Instant& now)
{
    std::vector<NamedForce> all;
    for (const Force& force : now.forces) {
        const auto same = std::ranges::find_if(all, [&](const NamedForce& each) {
            return each.force.on == force.on &&
                   world::Source::of(*now.world, each.force).exerts(*now.world, force);
        });
        const bool tied = force.kind == Force::Tension || force.kind == Force::Thread;
        if (same != all.end())
            same->force.vector = same->force.vector + force.vector;
        else if (norm(force.vector) > 1e-8 * now.massOf(force.on) && now.massOf(force.on) > 0)
            all.push_back(
                {force, {kindOf(force.kind), tied ? now.world->links[force.by].law : SpringLaw::Hooke}});
    }
    std::stable_partition(all.begin(), all.end(), [](const NamedForce& each) { return !each.force.carries; });
    QMap<QString, int> counts;
    int pairs = 0;
    for (auto each = all.begin(); each != all.end(); ++each) {
        const Force& force = each->force;
        const auto twin = std::find_if(all.begin(), each, [&force](const NamedForce& other) {
            return other.force.kind == force.kind &&
                   (force.byBody
                        ? other.force.byBody && other.force.on == force.by && other.force.by == force.on
                        : force.kind == Force::Tension && other.force.by == force.by &&
                              std::abs(norm(other.force.vector) / norm(force.vector) - 1) < 1e-6);
        });
        each->vector.number = twin != each ? twin->vector.number : ++counts[Names::symbol(each->vector)];
        each->reaction = twin != each && force.byBody;
        if (each->reaction)
            twin->pair = each->pair = ++pairs;
    }
    for (NamedForce& each : all) {
        const QString plain = Names::symbol({each.vector.kind, each.vector.law});
        const bool ofBody = each.vector == Vector::Gravity;
        each.symbol = ofBody
                          ? Names::symbol(Vector::Gravity, Names::tagOf(Cast({now.world}, 0), each.force.on))
                      : counts[plain] > 1 ? Names::symbol(each.vector)
                                          : plain;
        each.symbol += each.reaction ? "′" : "";
    }
    return all;
}

void paintForcesOn(Sketch& sketch, const Scene& scene, std::span<const NamedForce> forces, QPointF centre,
                   double newton)
{
    std::vector<Spoke> spokes;
    for (const NamedForce& each : forces) {
        const QPointF span = Camera::offset(unit(each.force.vector), 1);
        spokes.push_back({std::max(newton * norm(each.force.vector), sketch.px(30)) * span});
    }
    const std::vector<QPointF> shifts = sideBySide(spokes, sketch.px(18));
    for (std::size_t index = 0; const NamedForce& each : forces) {
        const QPointF tail = centre + shifts[index];
        const QPointF span = spokes[index++].span;
        const QString size = scene.valuesCovered
                                 ? QString()
                                 : " = " + shortest(roundToFigures(norm(each.force.vector), 3)) + " N";
        const QString pair =
            each.pair > 0 && each.pair <= 20 ? QChar(u'①' + each.pair - 1) + QString(u' ') : QString();
        sketch.arrow(tail, tail + span, hueOf(each.vector), ArrowStyle::Force);
        sketch.label(each.symbol, pair + each.symbol + size, hueOf(each.vector), tail + span,
                     Camera::offset(unit(each.force.vector), 1), 17);
    }
}

QRectF boxOfBody(const Body& run, const Camera& camera, int body)
{
    const QPointF half = radiusOf(camera, run, body) * QPointF(1, 1);
    return run.apparatus ? QRectF(placeOf(camera, run, body) - half, placeOf(camera, run, body) + half)
                         : shapeOf(camera, run, body).boundingRect();
}

} // namespace

void paintRing(Sketch& sketch, const Scene& scene, const Camera& camera)
{
    QRectF box;
    for (int body = 0; body < std::ssize(scene.main.now.bodies); ++body)
        box |= (scene.system >> body & 1U) != 0 ? boxOfBody(scene.main, camera, body) : QRectF();
    box = box.marginsAdded(sketch.px(12) * QMarginsF(1, 1, 1, 1));
    if (std::max(box.width(), box.height()) > 1e5) // its dashes would never end
        return;
    sketch.moves(box, sketch.px(3));
    sketch.painter().setPen(QPen(sketch.palette().text, sketch.px(1.8), Qt::DashLine));
    sketch.painter().setBrush(Qt::NoBrush);
    sketch.painter().drawRoundedRect(box, sketch.px(18), sketch.px(18));
}

unsigned bodiesWithin(const QPolygonF& loop, const Scene& scene, const Camera& camera)
{
    unsigned bodies = 0;
    for (int body = 0; body < bodyCount(*scene.main.now.world); ++body)
        bodies |= loop.containsPoint(boxOfBody(scene.main, camera, body).center(), Qt::WindingFill)
                      ? 1U << body
                      : 0;
    return bodies;
}

std::vector<QRectF> paintApart(Sketch& sketch, const Scene& scene, const Camera& wide, const QRectF& bounds)
{
    const Body run{.now = scene.main.now};
    std::vector<NamedForce> forces = scene.arrowsCovered ? std::vector<NamedForce>() : namedForcesOf(run.now);
    std::ranges::stable_sort(forces, {}, [](const NamedForce& each) { return each.force.on; });
    const bool paired = std::ranges::any_of(forces, &NamedForce::reaction);
    const std::vector<Lettering> key = Lettering::wrapped(
        paired ? ApartWords::tr("Forces with the same number are an action and its reaction.") : QString(),
        sketch.px(15), bounds.width() - sketch.px(16));
    const QRectF room = bounds.adjusted(
        0, 0, 0, paired ? -sketch.px(21) * static_cast<double>(key.size()) - sketch.px(4) : 0);
    for (double y = room.bottom(); const Lettering& line : key)
        line.draw(sketch.painter(), {bounds.center().x(), std::exchange(y, y + sketch.px(21))},
                  Qt::AlignTop | Qt::AlignHCenter, sketch.palette().muted);

    // What stands on another comes before it, and then they go from left to right.
    std::vector<int> order(static_cast<std::size_t>(bodyCount(*run.now.world)));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&run](int body) {
        return std::pair(run.now.world->bodies[body].track.has_value(),
                         run.now.world->bodies[body].position.x);
    });
    const int count = static_cast<int>(order.size());
    const bool stacked = run.now.world->bodies[order.back()].track.has_value();
    const int columns = count == 2 ? (stacked && room.height() > 0.8 * room.width() ? 1 : 2)
                        : count > 4 || (count == 3 && room.width() > 1.5 * room.height()) ? 3
                                                                                          : 2;
    const int rows = (count + columns - 1) / columns;
    const QSizeF size(room.width() / columns, room.height() / rows);
    Camera camera = wide;
    for (const int body : order) {
        const QSizeF own = boxOfBody(run, camera, body).size();
        camera.metre *= std::min({1.0, 0.6 * size.width() / own.width(), 0.4 * size.height() / own.height()});
    }
    double newton = 1e9;
    for (const NamedForce& each : forces)
        newton = std::min({newton, (0.5 * size.height() - sketch.px(30)) / std::abs(each.force.vector.y),
                           0.3 * size.width() / std::abs(each.force.vector.x)});

    std::vector<QRectF> boxes;
    for (int place = 0; const int body : order) {
        const int row = place / columns;
        const QRectF cell =
            QRectF(room.topLeft() + QPointF(place++ % columns * size.width(), row * size.height()), size)
                .marginsRemoved(sketch.px(3) * QMarginsF(1, 1, 1, 1));
        camera.anchor += cell.center() - boxOfBody(run, camera, body).center();
        Sketch own(sketch.painter(), sketch.palette(), cell);
        WorldBench bench(own, run, camera, cell);
        bench.paintAlone(body);
        std::vector<NamedForce> mine;
        std::ranges::copy_if(forces, std::back_inserter(mine),
                             [body](const NamedForce& each) { return each.force.on == body; });
        paintForcesOn(own, scene, mine, cell.center(), std::max(newton, 0.0));
        own.label("name", asMarkup(Names::ofBody(*run.now.world, body)), Hue::Text, cell.topLeft(), {1, 1},
                  17);
        std::ranges::copy(own.finish(), std::back_inserter(boxes));
        sketch.painter().setPen(QPen(sketch.palette().faded(sketch.palette().steel, 0.5), sketch.px(1)));
        sketch.painter().setBrush(Qt::NoBrush);
        sketch.painter().drawRoundedRect(cell, sketch.px(8), sketch.px(8));
    }
    return boxes;
}

} // namespace springlab
