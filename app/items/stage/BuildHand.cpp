#include "app/items/stage/BuildHand.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/WorldBench.h"
#include "app/models/build/Attachments.h"

namespace springlab {
namespace {

using build::Grip;
using build::Thing;

double distanceTo(const QPolygonF& line, QPointF point)
{
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF span = line[index] - line[index - 1];
        const double share = QPointF::dotProduct(point - line[index - 1], span) /
                             std::max(QPointF::dotProduct(span, span), 1e-9);
        least = std::min(least, QLineF(point, line[index - 1] + std::clamp(share, 0.0, 1.0) * span).length());
    }
    return least;
}

/// Everything on the figure that a finger could mean, and how far it is from each, in px.
class Candidates {
public:
    Candidates(QPointF point, const BuildHand::Sight& sight)
        : m_point(point), m_sight(sight), m_draft(*sight.scene.main.draft),
          m_radius(radiusOf(sight.camera, sight.scene.main, 0))
    {
        addBodies();
        addLinks();
        addPieces();
        addHandles(sight.scene.chosen.value_or(Thing()));
    }

    std::optional<Grip> nearest;
    double distance = std::numeric_limits<double>::infinity();

private:
    void offer(const Grip& grip, double away)
    {
        if (away < distance)
            std::tie(nearest, distance) = std::pair(grip, away);
    }

    void addBodies()
    {
        for (int body = 0; body < std::ssize(m_draft.world.bodies); ++body) {
            QPolygonF shape = shapeOf(m_sight.camera, m_sight.scene.main, body);
            const bool large = m_draft.world.bodies[body].track || m_draft.world.bodies[body].length > 0;
            const double toCentre =
                QLineF(m_point, placeOf(m_sight.camera, m_sight.scene.main, body)).length();
            offer({{Thing::Body, body}}, !large ? 2 * (toCentre - 1.1 * m_radius)
                                         : shape.containsPoint(m_point, Qt::OddEvenFill)
                                             ? 0
                                             : distanceTo(shape << shape.first(), m_point));
        }
    }

    void addLinks()
    {
        const Instant& now = m_sight.scene.main.now;
        for (int index = 0; index < std::ssize(m_draft.world.links); ++index) {
            const world::Link& link = m_draft.world.links[index];
            for (auto [from, to] : strandEnds(now, index)) {
                if (link.law == SpringLaw::PushOnly)
                    to = from + std::min(norm(to - from), now.links[index].restLength) * unit(to - from);
                offer({{Thing::Link, index}},
                      std::max(1.0, distanceTo({m_sight.camera.toScreen(from), m_sight.camera.toScreen(to)},
                                               m_point) -
                                        (link.isSpring() ? 0.6 * m_radius : 0)));
            }
            for (const world::Pulley& pulley : link.over)
                offer({{Thing::Link, index}},
                      std::max(
                          1.0,
                          QLineF(m_point, m_sight.camera.toScreen(now.at(pulley.place).position)).length() -
                              pulley.radius * m_sight.camera.metre));
        }
    }

    void addPieces()
    {
        for (const build::Stretch& each : m_draft.stretches) {
            if (each.carrier != world::none)
                continue;
            QPolygonF edge =
                outlineOf(m_sight.camera, each, each.tube ? 0 : (each.isBelt() ? 1.9 : 1.2) * m_radius);
            const Grip grip{{Thing::Piece, world::indexOf(m_draft.world.tracks, each.track), each.piece}};
            offer(grip,
                  std::max(2.0, distanceTo(edge, m_point) - (each.tube || each.isBelt() ? m_radius : 0)));
            const double foot = edge.boundingRect().bottom();
            edge << QPointF(edge.last().x(), foot) << QPointF(edge.first().x(), foot);
            if (each.isSlope() && edge.containsPoint(m_point, Qt::OddEvenFill))
                offer(grip, 15 * m_sight.unit);
        }
    }

    void addHandles(const Thing& chosen)
    {
        const auto handle = [this](const Grip& grip, QPointF point) {
            offer(grip, QLineF(point, m_point).length() - 16 * m_sight.unit);
        };
        for (const auto& [grip, point] : build::gripsOf(m_draft, chosen))
            handle(grip, Dimensions::pointOf(point, m_sight.camera, m_radius));
        for (const build::Measure& measure : m_draft.measures) {
            if (measure.mark.form == build::Mark::Arrow)
                handle({measure.owners.front(),
                        measure.given.kind == world::Given::Force ? Grip::Force : Grip::Velocity},
                       Dimensions::arrowOf(measure.mark, m_sight.camera, m_radius, m_sight.unit)
                           .pointAt(measure.isOf(chosen) ? 1.05 : 0.8));
        }
    }

    QPointF m_point;
    const BuildHand::Sight& m_sight;
    const build::Draft& m_draft;
    double m_radius;
};

} // namespace

BuildHand::Target BuildHand::targetAt(QPointF point, const Sight& sight)
{
    if (!sight.scene.handles || !sight.scene.main.draft)
        return {};
    const build::Draft& draft = *sight.scene.main.draft;
    const Candidates parts(point, sight);
    const auto awayFrom = [point](const Tag& tag) {
        return tag.look == Tag::Live ? 1e9 : QLineF(point, nearestIn(tag.box, point)).length();
    };
    const auto tag = std::ranges::min_element(sight.tags, {}, awayFrom);
    if (tag == sight.tags.end() || awayFrom(*tag) > std::min(std::max(parts.distance, 0.0), 10 * sight.unit))
        return {sight.scene.chosen && parts.distance < 20 * sight.unit ? parts.nearest : std::nullopt};
    std::vector<Thing> things = draft.pairs;
    for (int letter = 0; letter < std::ssize(draft.figure().letters); ++letter)
        things.push_back({Thing::Letter, letter});
    const auto thing = std::ranges::find(things, tag->id, Dimensions::idOf);
    return thing == things.end() ? Target{{}, *tag} : sight.scene.chosen ? Target{Grip{*thing}} : Target();
}

bool BuildHand::findsSomethingAt(QPointF point, const Builder& builder, const Sight& sight)
{
    const Target target = targetAt(point, sight);
    return builder.tool() >= 0 || target.grip || target.number;
}

bool BuildHand::press(Builder& builder, QPointF point, const Sight& sight)
{
    m_target = targetAt(point, sight);
    m_moved = false;
    m_from = findsSomethingAt(point, builder, sight) ? std::optional(point) : std::nullopt;
    if (builder.tool() >= 0)
        builder.tryAdding(static_cast<build::Tool>(builder.tool()), sight.stroke(point, point));
    else if (builder.active() && !m_target.number)
        builder.choose(m_target.grip.value_or(Grip()).thing);
    return holds();
}

void BuildHand::move(Builder& builder, QPointF point, const Sight& sight)
{
    const QPointF from = m_from.value_or(point);
    m_moved = m_moved || QLineF(from, point).length() > 8 * sight.unit;
    if (m_moved && builder.tool() >= 0)
        builder.tryAdding(static_cast<build::Tool>(builder.tool()), sight.stroke(from, point));
    else if (m_moved && m_target.grip)
        builder.tryDragging(*m_target.grip, sight.stroke(from, point));
}

std::optional<Tag> BuildHand::release(Builder& builder)
{
    const bool tapped = !m_moved && builder.tool() < 0;
    m_from.reset();
    if (!tapped)
        builder.keep();
    return tapped ? m_target.number : std::nullopt;
}

} // namespace springlab
