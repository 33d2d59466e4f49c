#include "app/items/stage/WorldBench.h"

#include "app/io/JsonField.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Coil.h"
#include "app/models/text/Markup.h"

namespace springlab {
namespace {

using world::Segment;

constexpr double farOffStage = 1e5; // px

std::vector<Segment> segmentsOf(const world::Track& track, const world::World& world)
{
    std::vector<Segment> segments;
    addSegments(track, 0, world::typedShare * world.size, segments);
    return segments;
}

/// From one end of a segment to the other, `behind` m from its line. At a corner it meets its neighbour's.
std::vector<Vec2> pointsAlong(const Segment& segment, double behind)
{
    const auto& [first, last] = segment.ends;
    const auto mitre = [behind](const Segment::End& end) {
        return behind * std::clamp(std::tan(end.turn * std::numbers::pi / 360), -2.0, 2.0) * end.tangent;
    };
    if (segment.radius == 0) {
        const Vec2 back = -behind * perpendicular(first.tangent);
        return {first.point + back - mitre(first), last.point + back + mitre(last)};
    }
    constexpr int pieces = 18;
    const double from = std::atan2(first.tangent.y, first.tangent.x);
    const double turn =
        std::atan2(world::cross(first.tangent, last.tangent), dot(first.tangent, last.tangent));
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double heading = from + turn * piece / pieces;
        points.push_back(segment.centre -
                         (segment.radius + behind) * perpendicular({std::cos(heading), std::sin(heading)}));
    }
    return points;
}

QPolygonF outlineAlong(const Camera& camera, std::span<const Segment> segments, Vec2 origin, double behind)
{
    QPolygonF outline;
    for (const Segment& segment : segments) {
        for (const Vec2 point : pointsAlong(segment, behind / camera.metre))
            outline << camera.toScreen(origin + point);
    }
    return outline;
}

QPointF directionOn(const QLineF& line)
{
    return (line.p2() - line.p1()) / std::max(line.length(), 1e-9);
}

} // namespace

QPolygonF shapeOf(const Camera& camera, const Body& run, int body)
{
    const world::Body& given = run.now.world->bodies[body];
    const Vec2 position = run.now.body(body).position;
    const QPointF centre = camera.toScreen(position);
    const double radius = radiusOf(camera, run, body);
    const QPointF half(0.5 * given.length * camera.metre + radius, radius);
    if (!given.track || given.track->tube)
        return QRectF(centre - half, centre + half);
    // Solid from its track down to what it stands on. A long one reaches a radius past each end, as a ball
    // would.
    QPolygonF shape = outlineAlong(camera, segmentsOf(*given.track, *run.now.world), position, radius);
    if (shape.first().x() > shape.last().x())
        std::ranges::reverse(shape);
    const double foot = std::max(centre.y() + radius, shape.boundingRect().bottom());
    const bool level = shape.boundingRect().height() < 1;
    const double left = std::min(shape.first().x(), given.length > 0 && level ? centre.x() - half.x()
                                                                              : shape.boundingRect().left());
    const double right =
        std::max(shape.boundingRect().right(), given.length > 0 ? centre.x() + half.x() : centre.x());
    shape << QPointF(right, shape.last().y()) << QPointF(right, foot) << QPointF(left, foot)
          << QPointF(left, shape.first().y());
    return shape;
}

WorldBench::WorldBench(Sketch& sketch, const Body& run, const Camera& camera, const QRectF& bounds)
    : m_sketch(sketch), m_run(run), m_now(run.now), m_world(*run.now.world), m_camera(camera),
      m_bounds(bounds), m_radius(radiusOf(camera, run, 0))
{
}

void WorldBench::paintSegment(const Segment& segment)
{
    const Palette& palette = m_sketch.palette();
    const QPolygonF edge = outlineAlong(m_camera, {&segment, 1}, {}, m_radius + sized(1.3));
    if (segment.radius == 0) {
        const QLineF line(edge.first(), edge.last());
        const QPointF behind = Camera::offset(-perpendicular(segment.ends[0].tangent), 1);
        paintSurface(m_sketch, m_bounds, m_camera.size, {line.center(), behind, line.length() / 2, true});
        return;
    }
    if (edge.boundingRect().width() > farOffStage)
        return;
    const QPolygonF band = outlineAlong(m_camera, {&segment, 1}, {}, m_radius + sized(6.8));
    strokeThrough(m_sketch.painter(), band, {palette.faded(palette.steel, 0.13), sized(11)});
    double next = sized(5);
    for (qsizetype index = 1; index < edge.size(); ++index) {
        const QLineF piece(edge[index - 1], edge[index]);
        const QPointF behind = directionOn({edge[index], band[index]});
        for (; next < piece.length(); next += std::max(sized(10), 4.0)) {
            const QPointF foot = piece.pointAt(next / piece.length());
            strokeLine(m_sketch.painter(), foot, foot + sized(10) * (behind + 0.9 * quarterTurn(behind)),
                       {palette.steel, sized(1.4)});
        }
        next -= piece.length();
        m_sketch.layout().avoid(piece);
    }
    strokeThrough(m_sketch.painter(), edge, {palette.muted, sized(2.6)});
}

void WorldBench::paintBelt(const Segment& segment)
{
    const Palette& palette = m_sketch.palette();
    const double wheel = sized(13);
    const QPolygonF axles = outlineAlong(m_camera, {&segment, 1}, {}, m_radius + wheel + sized(1.3));
    const QLineF line(axles.first(), axles.last());
    if (line.length() > farOffStage)
        return;
    strokeLine(m_sketch.painter(), line.p1(), line.p2(), {palette.muted, 2 * wheel + sized(2.6)});
    strokeLine(m_sketch.painter(), line.p1(), line.p2(), {palette.surface, 2 * wheel - sized(2.6)});
    const double turned = segment.surface.speed * m_now.time * m_camera.metre / wheel;
    for (const QPointF axle : {line.p1(), line.p2()}) {
        const QPointF spoke = 0.8 * wheel * QPointF(std::cos(turned), std::sin(turned));
        fillDisc(m_sketch.painter(), axle, wheel + sized(1.3), palette.muted);
        fillDisc(m_sketch.painter(), axle, wheel - sized(1.3), palette.faded(palette.steel, 0.35));
        strokeLine(m_sketch.painter(), axle - spoke, axle + spoke, {palette.muted, sized(1.6)});
    }
    const QPointF half =
        std::copysign(std::min(sized(22), line.length() / 4), segment.surface.speed) * directionOn(line);
    m_sketch.arrow(line.center() - half, line.center() + half, Hue::Muted, ArrowStyle::Motion);
    m_sketch.layout().avoid(line);
}

void WorldBench::paintTube(const std::vector<Segment>& segments, Vec2 origin)
{
    for (const int side : {-1, 1})
        strokeThrough(m_sketch.painter(),
                      outlineAlong(m_camera, segments, origin, side * (m_radius + sized(1.3))),
                      {m_sketch.palette().muted, sized(2.6)});
}

/// A rough piece has an edge in the colour of friction.
void WorldBench::paintRoughness(const std::vector<Segment>& segments, Vec2 origin, const std::string& track)
{
    const bool roughForSome = std::ranges::any_of(m_world.contacts, [&track](const world::Contact& contact) {
        return contact.friction > 0 && std::ranges::count(contact.between, track) > 0;
    });
    for (const Segment& segment : segments) {
        const QPolygonF edge = outlineAlong(m_camera, {&segment, 1}, origin, m_radius + sized(1.3));
        if ((roughForSome || segment.surface.staticFriction > 0) && edge.boundingRect().width() < farOffStage)
            strokeThrough(m_sketch.painter(), edge,
                          {m_sketch.palette().faded(m_sketch.palette().line(hueOf(Vector::Friction)), 0.7),
                           sized(2.6)});
    }
}

void WorldBench::paintFixtures()
{
    const Palette& palette = m_sketch.palette();
    for (const world::Track& track : m_world.tracks) {
        const std::vector<Segment> segments = segmentsOf(track, m_world);
        if (track.tube)
            paintTube(segments, {});
        for (const Segment& segment : track.tube ? std::span<const Segment>() : segments)
            segment.surface.speed != 0 && segment.radius == 0 ? paintBelt(segment) : paintSegment(segment);
        paintRoughness(segments, {}, track.name);
    }
    for (int body = 0; body < std::ssize(m_world.bodies); ++body) {
        const std::optional<Rail>& rail = m_world.bodies[body].rail;
        if (!rail)
            continue;
        const QPointF along = Camera::offset(directionOf(rail->angle), 1);
        const QPointF place = placeOf(m_camera, m_run, body);
        const QPointF middle = place + QPointF::dotProduct(m_bounds.center() - place, along) * along;
        const QPointF half = (m_bounds.width() + m_bounds.height()) * along;
        const QColor colour = rail->isRough() ? palette.line(hueOf(Vector::Friction)) : palette.steel;
        strokeLine(m_sketch.painter(), middle - half, middle + half, {palette.faded(colour, 0.5), sized(4)});
    }
}

void WorldBench::paintSpring(int link, QLineF ends, double strength)
{
    const world::Link& given = m_world.links[link];
    const Instant::OfLink& state = m_now.links[link];
    const auto leadAt = [this](const world::Place& end) {
        return (end.body != world::none && end.at == Vec2{} ? m_radius : 0) + sized(4);
    };
    const double natural = given.over.empty() ? state.restLength * m_camera.metre : ends.length();
    Coil coil{ends,
              leadAt(given.from),
              leadAt(given.to),
              std::clamp(0.75 * m_radius, sized(7), sized(coilRadius)),
              sized(2.4),
              static_cast<int>(std::clamp(natural / sized(22), 6.0, 16.0))};
    if (given.law == SpringLaw::PushOnly) { // it ends in a plate, which the body only touches
        const QPointF way = directionOn(ends);
        const QPointF plate = ends.p1() + (std::min(ends.length(), natural) - coil.leadOut + sized(2)) * way;
        coil.ends.setP2(plate);
        coil.leadOut = sized(3);
        strokeLine(m_sketch.painter(), plate - 1.2 * coil.radius * quarterTurn(way),
                   plate + 1.2 * coil.radius * quarterTurn(way),
                   {m_sketch.palette().faded(m_sketch.palette().muted, strength), sized(4)});
    }
    paintCoil(m_sketch.painter(), m_sketch.palette(), coil, strength);
}

void WorldBench::paintPulley(const world::Pulley& pulley, QPointF pull)
{
    const Palette& palette = m_sketch.palette();
    const QPointF axle = m_camera.toScreen(m_now.at(pulley.place).position);
    const double radius = std::max(pulley.radius * m_camera.metre, sized(5));
    if (axle.manhattanLength() + radius > farOffStage)
        return;
    const QPointF away = pull.manhattanLength() > 1e-6 ? -directionOn({{}, pull}) : QPointF(0, -1);
    const bool fixed = pulley.place.body == world::none;
    const QPointF mount =
        fixed ? axle + (radius + sized(16)) * away : placeOf(m_camera, m_run, pulley.place.body);
    if (fixed)
        paintSurface(m_sketch, m_bounds, m_camera.size, {mount, away, sized(22), true});
    fillDisc(m_sketch.painter(), axle, radius + sized(1.2), palette.muted);
    fillDisc(m_sketch.painter(), axle, radius - sized(1.2),
             pulley.radius > 0 ? palette.faded(palette.steel, 0.35) : palette.surface);
    strokeLine(m_sketch.painter(), axle + (pulley.radius > 0 ? 0 : radius) * away, mount,
               {palette.muted, sized(3.4)});
    if (pulley.radius > 0)
        fillDisc(m_sketch.painter(), axle, std::min(sized(4), radius), palette.muted);
    m_sketch.layout().avoid(QRectF(axle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

/// A wall or a floor for a spring, and a ceiling for what hangs. The strand starts there.
void WorldBench::paintFixing(const world::Link& link, QLineF strand)
{
    const bool level = link.isSpring() && std::abs(directionOn(strand).y()) < 1e-3;
    const bool stands = link.isSpring() && m_world.gravity > 0 && strand.dy() < 0;
    paintSurface(m_sketch, m_bounds, m_camera.size,
                 {strand.p1(), level ? -directionOn(strand) : QPointF(0, stands ? 1 : -1), sized(22), true});
}

void WorldBench::paintLink(int link, double strength)
{
    const Palette& palette = m_sketch.palette();
    const world::Link& given = m_world.links[link];
    const Instant::OfLink& state = m_now.links[link];
    std::vector<QLineF> strands;
    for (const auto& [from, to] : strandEnds(m_now, link))
        strands.emplace_back(m_camera.toScreen(from), m_camera.toScreen(to));
    for (std::size_t index = 0; index < given.over.size(); ++index)
        paintPulley(given.over[index], directionOn(strands[index + 1]) - directionOn(strands[index]));
    if (given.from.body == world::none && state.tied)
        paintFixing(given, strands.front());
    if (given.to.body == world::none && state.tied)
        paintFixing(given, {strands.back().p2(), strands.back().p1()});
    const auto longest = std::ranges::max_element(strands, {}, &QLineF::length);
    for (auto strand = strands.begin(); strand != strands.end() && state.tied; ++strand) {
        const LineStyle thin{palette.faded(palette.muted, std::max(strength, 0.7)),
                             sized(given.law == SpringLaw::Cord ? 4 : 2.2)};
        if (strand->length() > farOffStage)
            continue;
        if (given.law == SpringLaw::Rod) {
            strokeLine(m_sketch.painter(), strand->p1(), strand->p2(),
                       {palette.faded(palette.muted, strength), sized(6)});
            strokeLine(m_sketch.painter(), strand->p1(), strand->p2(),
                       {palette.faded(palette.steel, 0.35 * strength), sized(3.4)});
        } else if (given.isSpring() && given.law != SpringLaw::Cord && strand == longest) {
            paintSpring(link, *strand, strength);
        } else {
            const double slack = strand == longest && !(given.isSpring() && given.law != SpringLaw::Cord)
                                     ? -state.extension() * m_camera.metre
                                     : 0;
            // Among tracks it cannot hang clear, and all of its slack in waves would pass for a spring.
            const bool hangs = m_world.gravity > 0 && m_world.tracks.empty();
            paintString(m_sketch, *strand,
                        strand->length() + std::min(slack, hangs ? slack : 0.015 * strand->length()), hangs,
                        thin);
        }
        m_sketch.layout().avoid(*strand);
    }
}

void WorldBench::paintLinks(double strength)
{
    for (int link = 0; link < std::ssize(m_world.links); ++link)
        paintLink(link, strength);
}

void WorldBench::paintBody(int body, const QColor& colour)
{
    const world::Body& given = m_world.bodies[body];
    const QPointF centre = placeOf(m_camera, m_run, body);
    const QPolygonF shape = shapeOf(m_camera, m_run, body);
    if (centre.manhattanLength() + shape.boundingRect().width() > farOffStage)
        return;
    const std::vector<Segment> segments =
        given.track ? segmentsOf(*given.track, m_world) : std::vector<Segment>();
    if (given.track && given.track->tube)
        paintTube(segments, m_now.body(body).position);
    if (given.length > 0 || (given.track && !given.track->tube)) {
        m_sketch.painter().setPen(QPen(blend(colour, Qt::black, 0.45), sized(1.3)));
        m_sketch.painter().setBrush(m_sketch.palette().faded(colour, 0.55));
        m_sketch.painter().drawPolygon(shape);
    } else if (given.look == world::Look::Ball) {
        paintBall(m_sketch, centre, m_radius, colour);
    } else {
        paintSlider(m_sketch, m_camera.size,
                    {centre, m_radius, surfaceUnder(m_now, body).value_or(Vec2{1, 0}),
                     given.look == world::Look::Block},
                    colour);
    }
    paintRoughness(segments, m_now.body(body).position, given.name);
}

void WorldBench::paintBodies(int subject)
{
    const Palette& palette = m_sketch.palette();
    for (const bool large : {true, false}) { // riders are in front
        for (int body = 0; body < std::ssize(m_world.bodies); ++body) {
            if ((m_world.bodies[body].track || m_world.bodies[body].length > 0) != large)
                continue;
            if (subject != world::none) {
                paintBody(body, body == subject ? palette.ball : palette.steel);
            } else if (!large) {
                paintGhostBall(m_sketch, placeOf(m_camera, m_run, body), m_radius, m_run.hue, m_run.letter);
            } else {
                QPolygonF shape = shapeOf(m_camera, m_run, body);
                strokeThrough(m_sketch.painter(), shape << shape.first(),
                              {palette.line(m_run.hue), sized(1.8)});
            }
        }
    }
}

/// A letter is on its body, and a longer name beside it.
void WorldBench::paintNames(int subject)
{
    for (int body = 0; body < std::ssize(m_world.bodies) && m_world.bodies.size() > 1; ++body) {
        const world::Body& given = m_world.bodies[body];
        const QPointF centre = placeOf(m_camera, m_run, body);
        const QString name = asMarkup(toQString(given.name));
        const Lettering lettering(name, m_sketch.px(16), true);
        if (!m_bounds.contains(centre))
            continue;
        if (given.track || given.length > 0) {
            const QRectF box = shapeOf(m_camera, m_run, body).boundingRect();
            m_sketch.label("name" + name, name, Hue::Text, nearestIn(m_bounds, {box.right(), box.top()}),
                           {1, -1}, 16);
        } else if (lettering.size().width() < 1.3 * m_radius) {
            fillDisc(
                m_sketch.painter(), centre, std::min(m_sketch.px(10), m_radius),
                blend(body == subject ? m_sketch.palette().ball : m_sketch.palette().steel, Qt::black, 0.3));
            lettering.draw(m_sketch.painter(), centre, Qt::AlignCenter, Qt::white);
        } else {
            m_sketch.label("name" + name, name, Hue::Text, centre + 0.7 * QPointF(-m_radius, -m_radius),
                           {-1, -1}, 16);
        }
    }
}

} // namespace springlab
