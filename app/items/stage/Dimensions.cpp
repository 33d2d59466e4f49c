#include "app/items/stage/Dimensions.h"

#include "app/io/JsonField.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Solids.h"
#include "app/models/build/Attachments.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"

namespace springlab {

using build::Mark;
using build::Measure;
using build::Thing;
using world::Given;

namespace {

constexpr double givenType = 16; // px of the design

} // namespace

Dimensions::Dimensions(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds)
    : m_sketch(sketch), m_scene(scene), m_draft(*scene.main.draft), m_camera(camera), m_bounds(bounds),
      m_radius(radiusOf(camera, scene.main, 0)), m_atStart(scene.main.now.time == 0)
{
}

QString Dimensions::idOf(const Thing& thing)
{
    return QStringLiteral("%1 %2 %3").arg(thing.kind).arg(thing.index).arg(thing.other);
}

QPointF Dimensions::pointOf(const Mark::Point& point, const Camera& camera, double radius)
{
    return camera.toScreen(point.at) + Camera::offset(point.off, radius);
}

QLineF Dimensions::arrowOf(const Mark& mark, const Camera& camera, double radius, double unit)
{
    const QPointF tail = pointOf(mark.first, camera, radius);
    return {tail, tail + Camera::offset(mark.side, 56 * unit)};
}

bool Dimensions::isDrawn(const Measure& measure) const
{
    const Given& given = measure.given;
    const Thing& owner = measure.owners.front();
    const bool vanishes = (measure.mark.form == Mark::Span || measure.mark.form == Mark::Angle) &&
                          std::abs(measure.value) < 1e-6;
    if (measure.mark.form == Mark::Unseen || vanishes || !m_bounds.contains(at(measure.mark.first)))
        return false;
    if (m_scene.chosen &&
        !m_draft.shown(given)) { // while building: its own numbers, and every surface's friction
        const bool twice =
            given.kind == Given::Gap && m_draft.shown({Given::Gap, given.to, world::none, given.of});
        const bool isSurface = given.kind == Given::Friction && owner.kind == Thing::Piece &&
                               !build::stretchIn(m_draft.stretches, given.of, given.piece)->isArc();
        return measure.mark.form == Mark::Arrow || isSurface ||
               (measure.isOf(*m_scene.chosen) && !measure.minor && !twice);
    }
    // The subject's force has an arrow of its own. What is of a body's start goes once that has moved off.
    if (!m_draft.shown(given) || m_atStart)
        return m_draft.shown(given) && (m_scene.figureOnly || given.kind != Given::Force ||
                                        owner.index != m_scene.subject || !m_scene.shows(Vector::Push));
    const bool isFixed =
        owner.kind == Thing::Link && m_draft.world.links[owner.index].from.body == world::none;
    return owner.kind == Thing::Piece || (isFixed && given.kind == Given::Gap) || given.kind == Given::Height;
}

void Dimensions::paintHead(QPointF tip, QPointF way, const QColor& colour)
{
    const QPointF neck = tip - m_sketch.px(9) * way;
    const QPointF barb = m_sketch.px(3) * quarterTurn(way);
    if (!mayShow(m_sketch.painter(), {tip, neck}, m_sketch.px(4)))
        return;
    m_sketch.painter().setPen(Qt::NoPen);
    m_sketch.painter().setBrush(colour);
    m_sketch.painter().drawPolygon(QPolygonF{tip, neck + barb, neck - barb});
}

std::pair<QPointF, QPointF> Dimensions::paintSpan(const Mark& mark, const QColor& colour)
{
    const QPointF side = Camera::offset(mark.side, 1);
    const QPointF out = (mark.lift * m_radius + m_sketch.px(16)) * side;
    const QLineF line(at(mark.first) + out, at(mark.second) + out);
    if (line.length() > 1e5)
        return {line.p1(), side};
    const QPointF along = (line.p2() - line.p1()) / std::max(line.length(), 1e-9);
    // A short one has its heads outside.
    const double inward = line.length() < m_sketch.px(26) ? -1 : 1;
    const QPointF beyond = (inward < 0 ? m_sketch.px(15) : 0) * along;
    for (const QPointF end : {line.p1(), line.p2()})
        strokeLine(m_sketch.painter(), end - out, end + m_sketch.px(5) * side,
                   {m_sketch.palette().faded(colour, 0.7), m_sketch.px(1), m_sketch.px(3)});
    strokeLine(m_sketch.painter(), line.p1() - beyond, line.p2() + beyond, {colour, m_sketch.px(1.4)});
    paintHead(line.p1(), -inward * along, colour);
    paintHead(line.p2(), inward * along, colour);
    m_sketch.layout().avoid(line);
    return {line.center(), side};
}

std::pair<QPointF, QPointF> Dimensions::paintAngle(const Mark& mark, const QColor& colour)
{
    const QPointF corner = at(mark.first);
    const QPointF first = Camera::offset(mark.side, 1);
    const QPointF second = Camera::offset(mark.second.off, 1);
    const double from = std::atan2(first.y(), first.x());
    const double sweep = std::remainder(std::atan2(second.y(), second.x()) - from, 2 * std::numbers::pi);
    const bool isRadius = mark.second.at != Vec2{};
    const double reach = isRadius ? norm(mark.second.at - mark.first.at) * m_camera.metre : m_sketch.px(90);
    const double radius = std::min(m_sketch.px(std::clamp(24 / std::abs(sweep), 30.0, 70.0)), 0.6 * reach);
    const LineStyle dashed{colour, m_sketch.px(1.2), m_sketch.px(4)};
    strokeLine(m_sketch.painter(), corner, corner + std::max(reach, 1.3 * radius) * first, dashed);
    if (isRadius)
        strokeLine(m_sketch.painter(), corner, corner + reach * second, dashed);
    strokeArc(m_sketch.painter(), corner, radius, from, from + sweep, {colour, m_sketch.px(1.5)});
    const QPointF middle(std::cos(from + sweep / 2), std::sin(from + sweep / 2));
    // A narrow angle has room for its tag only further out.
    return {corner +
                std::clamp(m_sketch.px(36) / std::abs(sweep), radius, std::max(radius, 0.9 * reach)) * middle,
            middle};
}

std::pair<QPointF, QPointF> Dimensions::paintMark(const Measure& measure, const QColor& colour)
{
    const Mark& mark = measure.mark;
    if (mark.form == Mark::Span)
        return paintSpan(mark, colour);
    if (mark.form == Mark::Angle)
        return paintAngle(mark, colour);
    if (mark.form == Mark::Ray) {
        const QLineF ray(at(mark.first), at(mark.second));
        const QPointF way = (ray.p2() - ray.p1()) / std::max(ray.length(), 1e-9);
        strokeLine(m_sketch.painter(), ray.p1(), ray.p2(), {colour, m_sketch.px(1.4)});
        paintHead(ray.p2(), way, colour);
        fillDisc(m_sketch.painter(), ray.p1(), m_sketch.px(2.6), colour);
        m_sketch.layout().avoid(ray);
        return {ray.pointAt(0.35), way.x() > 0 ? -quarterTurn(way) : quarterTurn(way)};
    }
    if (mark.form == Mark::Arrow) {
        const QLineF arrow = arrowOf(mark, m_camera, m_radius, m_sketch.px(1));
        const bool isForce = measure.given.kind == Given::Force;
        if (m_scene.figureOnly || isForce || !m_scene.shows(Vector::Velocity))
            m_sketch.arrow(arrow.p1(), arrow.p2(), isForce ? hueOf(Vector::Push) : Hue::Velocity,
                           isForce ? ArrowStyle::Force : ArrowStyle::Motion);
        return {arrow.p2() + Camera::offset(mark.side, m_sketch.px(m_scene.chosen ? 10 : 0)),
                Camera::offset(mark.side + Vec2{0, 0.5}, 1)};
    }
    return {at(mark.first), Camera::offset(mark.side, 1)};
}

void Dimensions::keepClearOfStart()
{
    const world::World& world = m_draft.world;
    for (const world::Body& body : world.bodies) {
        const QPointF centre = m_camera.toScreen(body.position);
        const QPointF half(m_radius + 0.5 * body.length * m_camera.metre, m_radius);
        m_sketch.layout().avoid(QRectF(centre - half, centre + half));
        if (!m_scene.figureOnly &&
            &body - world.bodies.data() == m_scene.subject) // its weight, and what bears it
            m_sketch.layout().avoid(
                QLineF(centre - QPointF(0, m_sketch.px(70)), centre + QPointF(0, m_sketch.px(70))));
    }
    for (const build::Stretch& path : m_draft.stretches) {
        if (!path.isArc() && !path.isUpright())
            m_sketch.layout().avoid(QLineF(m_camera.toScreen(path.end(0)), m_camera.toScreen(path.end(1))));
        if (const int top = 1 - path.lowerEnd(); path.isSlope() && !path.isBelt()) // its upright back
            m_sketch.layout().avoid(QLineF(at({path.end(top), -path.normalAt(0)}),
                                           at({{path.end(top).x, path.end(1 - top).y}, -path.normalAt(0)})));
    }
    for (const world::Link& link : world.links) {
        for (int node = 0; node < build::lastNodeOf(link) && link.law != SpringLaw::PushOnly; ++node)
            m_sketch.layout().avoid(
                QLineF(m_camera.toScreen(build::pointOf(world, build::nodeOf(link, node))),
                       m_camera.toScreen(build::pointOf(world, build::nodeOf(link, node + 1)))));
    }
}

/// The dashed outline that a paper leaves where a body was.
void Dimensions::paintStart(int body)
{
    const world::Body& given = m_draft.world.bodies[body];
    const std::optional<build::Spot> seat = build::seatOf(m_draft.world, m_draft.stretches, body);
    const QPointF centre = m_camera.toScreen(given.position);
    const QPointF along = Camera::offset(seat ? seat->tangent() : Vec2{1, 0}, m_radius);
    const QPointF up = quarterTurn(along);
    const LineStyle style{m_sketch.palette().steel, m_sketch.px(1.3), m_sketch.px(3)};
    if (given.look == world::Look::Block)
        strokeThrough(m_sketch.painter(),
                      std::array{centre - along - up, centre + along - up, centre + along + up,
                                 centre - along + up, centre - along - up},
                      style);
    else
        strokeArc(m_sketch.painter(), centre, m_radius, 0, 2 * std::numbers::pi, style);
}

void Dimensions::paintLetters()
{
    for (int index = 0; const world::Letter& letter : m_draft.figure().letters) {
        const Thing thing{Thing::Letter, index++};
        const int body = world::indexOf(m_scene.main.now.world->bodies, letter.on);
        const Vec2 start =
            build::pointOf(m_draft.world, {world::indexOf(m_draft.world.bodies, letter.on), letter.at});
        const std::optional<build::Spot> spot =
            build::spotNear(m_draft.stretches, start, 0.01 * m_draft.world.size);
        const Vec2 behind = spot ? -spot->normal() : Vec2{};
        const QPointF point = at({m_scene.main.now.at({body, letter.at}).position, behind}) +
                              Camera::offset(behind, m_camera.size);
        if (!m_bounds.contains(point))
            continue;
        fillDisc(m_sketch.painter(), point, m_sketch.px(3.8), m_sketch.palette().text);
        const QString name = toQString(letter.name);
        const bool isLatin = name.size() == 1 && name[0].unicode() < 128 && name[0].isLetter();
        m_sketch.tag({idOf(thing),
                      {isLatin ? u'$' + name + u'$' : asMarkup(name), m_sketch.px(19), true},
                      m_scene.chosen == thing ? Tag::Button : Tag::Printed,
                      point,
                      Camera::offset(behind, 1)},
                     body == world::none);
    }
}

void Dimensions::paintPairs()
{
    for (const Thing& pair : m_draft.pairs) {
        const Vec2 middle =
            0.5 * (m_draft.world.bodies[pair.index].position + m_draft.world.bodies[pair.other].position);
        const bool crowded = m_draft.pairs.size() > 2 && m_scene.chosen->index != pair.index &&
                             m_scene.chosen->index != pair.other;
        if (!crowded || (m_scene.chosen->kind == Thing::Pair && m_scene.chosen == pair))
            m_sketch.tag({idOf(pair),
                          {build::Choices::wordFor(build::reboundOf(m_draft.world, pair.index, pair.other)),
                           m_sketch.px(givenType)},
                          m_scene.chosen == pair ? Tag::Button : Tag::Offered,
                          at({middle, {0, -2}}),
                          {0, 1}},
                         true);
    }
}

void Dimensions::paintStill()
{
    keepClearOfStart();
    std::vector<Tag> tags;
    for (const Measure& measure : m_draft.measures) {
        if (!isDrawn(measure))
            continue;
        const bool given = m_draft.shown(measure.given) != nullptr;
        const auto [point, outward] =
            paintMark(measure, given ? m_sketch.palette().muted
                                     : m_sketch.palette().faded(m_sketch.palette().steel, 0.8));
        tags.push_back({GivenWords::keyOf(measure.given),
                        {GivenWords::statement(m_draft, measure), m_sketch.px(givenType), given},
                        !given            ? Tag::Offered
                        : m_scene.handles ? Tag::Button
                                          : Tag::Printed,
                        point,
                        outward});
        if (!m_atStart && measure.places != world::none)
            paintStart(measure.places);
    }
    paintLetters();
    std::stable_partition(tags.begin(), tags.end(), [](const Tag& tag) { return tag.look != Tag::Offered; });
    for (Tag& tag : tags)
        m_sketch.tag(std::move(tag), !m_atStart);
    if (m_scene.chosen)
        paintPairs();
}

void Dimensions::paintHandle(QPointF point)
{
    fillDisc(m_sketch.painter(), point, m_sketch.px(8), m_sketch.palette().ball);
    fillDisc(m_sketch.painter(), point, m_sketch.px(5.5), m_sketch.palette().surface);
    m_sketch.layout().avoid(QRectF(point, point).marginsAdded(m_sketch.px(12) * QMarginsF(1, 1, 1, 1)));
}

void Dimensions::paintMoving()
{
    for (const Measure& measure : m_scene.live) {
        const auto [point, outward] = paintSpan(measure.mark, m_sketch.palette().ball);
        m_sketch.moves({at(measure.mark.first), at(measure.mark.second)},
                       measure.mark.lift * m_radius + m_sketch.px(32));
        if (m_bounds.contains(point) || m_bounds.contains(at(measure.mark.second)))
            m_sketch.tag(
                {GivenWords::keyOf(measure.given),
                 {GivenWords::statement(m_draft, measure, m_scene.valuesCovered), m_sketch.px(19), true},
                 Tag::Live,
                 point,
                 outward},
                false);
    }
    if (!m_scene.chosen)
        return;
    for (const auto& [grip, point] : build::gripsOf(m_draft, *m_scene.chosen))
        paintHandle(at(point));
    for (const Measure& measure : m_draft.measures) {
        if (measure.mark.form == Mark::Arrow && measure.isOf(*m_scene.chosen))
            paintHandle(arrowOf(measure.mark, m_camera, m_radius, m_sketch.px(1)).pointAt(1.14));
    }
}

} // namespace springlab
