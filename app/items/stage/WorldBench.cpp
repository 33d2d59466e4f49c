#include "app/items/stage/WorldBench.h"

#include "app/io/JsonField.h"
#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Coil.h"
#include "app/models/build/Attachments.h"
#include "app/models/text/Markup.h"

namespace springlab {
namespace {

constexpr double farOffStage = 1e5; // px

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
    QPolygonF shape;
    for (const build::Stretch& stretch : build::stretchesOf(*given.track, body, position))
        shape << outlineOf(camera, stretch, radius);
    if (shape.first().x() > shape.last().x())
        std::ranges::reverse(shape);
    const double foot = std::max(centre.y() + radius, shape.boundingRect().bottom());
    const double reach = given.length > 0 ? 0.5 * (given.length + run.now.world->size) * camera.metre : 0;
    const auto sideAt = [&](QPointF end,
                            double way) { // where the track comes down to the floor there is no side
        return end.y() > foot - 1
                   ? end.x()
                   : way * std::max(way * end.x(),
                                    way * centre.x() + (shape.boundingRect().height() < 1 ? reach : 0));
    };
    const double left = std::min(sideAt(shape.first(), -1), shape.boundingRect().left());
    const double right = std::max(sideAt(shape.last(), 1), shape.boundingRect().right());
    shape << QPointF(right, shape.last().y()) << QPointF(right, foot) << QPointF(left, foot)
          << QPointF(left, shape.first().y());
    return shape;
}

WorldBench::WorldBench(Sketch& sketch, const Body& run, const Camera& camera, const QRectF& bounds)
    : m_sketch(sketch), m_run(run), m_now(run.now), m_world(*run.now.world), m_camera(camera),
      m_bounds(bounds), m_radius(radiusOf(camera, run, 0)),
      m_tracks(sketch, run.now, camera, bounds, m_radius), m_stretches(build::stretchesOf(m_world))
{
}

void WorldBench::paintFixtures()
{
    const Palette& palette = m_sketch.palette();
    m_tracks.paintFixed();
    for (int body = 0; body < std::ssize(m_world.bodies); ++body) {
        const std::optional<Rail>& rail = m_world.bodies[body].rail;
        if (!rail)
            continue;
        const QPointF along = Camera::offset(directionOf(rail->angle), 1);
        const QPointF place = placeOf(m_camera, m_run, body);
        const QPointF middle = place + QPointF::dotProduct(m_bounds.center() - place, along) * along;
        const QPointF half = (m_bounds.width() + m_bounds.height()) * along;
        const QColor colour = rail->isRough() ? palette.line(hueOf(Vector::Friction)) : palette.steel;
        strokeLine(m_sketch.painter(), middle - half, middle + half,
                   {palette.faded(palette.muted, 0.8), sized(7)});
        strokeLine(m_sketch.painter(), middle - half, middle + half,
                   {palette.faded(colour, 0.4), sized(4.4)});
    }
}

void WorldBench::paintSpring(int link, QLineF ends, double strength)
{
    const world::Link& given = m_world.links[link];
    const Instant::OfLink& state = m_now.links[link];
    const auto leadAt = [this](const world::Place& end) {
        return (end.body != world::none && end.at == Vec2{} ? m_radius : 0) + sized(4);
    };
    const double natural =
        given.over.empty() ? ends.length() - state.extension() * m_camera.metre : ends.length();
    if (given.law == SpringLaw::PushOnly &&
        state.extension() > 0) { // it lies as it did, wherever the body has gone
        const Vec2 foot = build::pointOf(m_world, given.from);
        const world::World& start = m_run.draft && m_run.draft->world.bodies.size() == m_world.bodies.size()
                                        ? m_run.draft->world
                                        : m_world;
        Vec2 way = unit(build::pointOf(start, given.to) - build::pointOf(start, given.from));
        if (const auto spot = build::spotNear(m_stretches, foot, 0.01 * m_world.size);
            spot && std::abs(dot(way, spot->normal())) < 0.99)
            way = dot(way, spot->tangent()) < 0 ? -spot->tangent() : spot->tangent();
        ends.setP2(ends.p1() + Camera::offset(way, natural));
    }
    Coil coil{ends,
              leadAt(given.from),
              leadAt(given.to),
              std::clamp(0.68 * m_radius, sized(7), sized(coilRadius)),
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
    m_sketch.layout().avoid(coil.ends);
    if (state.extension() < 0.5 * m_world.size || given.law != SpringLaw::PushOnly ||
        given.from.body != world::none)
        m_sketch.moves({ends.p1(), ends.p2()}, 1.5 * m_radius);
}

void WorldBench::paintPulley(const world::Pulley& pulley, QPointF pull)
{
    const Palette& palette = m_sketch.palette();
    const QPointF axle = m_camera.toScreen(m_now.at(pulley.place).position);
    const double radius = std::max(pulley.radius * m_camera.metre, sized(5));
    if (axle.manhattanLength() + radius > farOffStage)
        return;
    const bool fixed = pulley.place.body == world::none;
    const QPointF away = pull.y() > 0.5                  ? QPointF(0, -1)
                         : pull.manhattanLength() > 1e-6 ? -directionOn({{}, pull})
                                                         : QPointF(0, -1);
    QPointF mount = fixed ? axle + (radius + sized(16)) * away : placeOf(m_camera, m_run, pulley.place.body);
    if (const auto edge =
            fixed ? build::spotNear(m_stretches, pulley.place.at, 1.5 * m_world.size) : std::nullopt) {
        const Vec2 inward = edge->along > 0 ? -edge->tangent() : edge->tangent();
        mount = m_camera.toScreen(edge->point()) + Camera::offset(0.5 * inward - edge->normal(), m_radius) -
                Camera::offset(edge->normal(), sized(6));
    } else if (fixed) {
        paintSurface(m_sketch, m_bounds, m_camera.size, {mount, away, radius + sized(14), true});
    }
    if (!fixed)
        m_sketch.moves({axle, axle}, radius + sized(3));
    fillDisc(m_sketch.painter(), axle, radius + sized(1.2), palette.muted);
    fillDisc(m_sketch.painter(), axle, radius - sized(1.2),
             pulley.radius > 0 ? palette.faded(palette.steel, 0.35) : palette.surface);
    strokeLine(m_sketch.painter(), axle + (pulley.radius > 0 ? 0 : radius) * away, mount,
               {palette.muted, sized(3.4)});
    if (pulley.radius > 0)
        fillDisc(m_sketch.painter(), axle, std::min(sized(4), radius), palette.muted);
    m_sketch.layout().avoid(QRectF(axle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

/// A stop on the surface that it lies along, a wall for what is level, and a ceiling for what hangs.
QPointF WorldBench::paintFixing(const world::Link& link, int node)
{
    const world::Place& end = build::nodeOf(link, node);
    const QPointF point = m_camera.toScreen(m_now.at(end).position);
    const world::World& start = m_run.draft && m_run.draft->world.bodies.size() == m_world.bodies.size()
                                    ? m_run.draft->world
                                    : m_world;
    const Vec2 way = unit(build::pointOf(start, build::nodeOf(link, node == 0 ? 1 : node - 1)) -
                          build::pointOf(start, end));
    const auto spot = build::spotNear(m_stretches, build::pointOf(m_world, end), 0.01 * m_world.size);
    if (spot && spot->on.carrier == end.body) {
        if (dot(way, spot->normal()) > 0.7)
            return point - Camera::offset(spot->normal(), m_radius);
        const QPointF behind = Camera::offset(spot->tangent(), dot(way, spot->tangent()) < 0 ? 1 : -1);
        const bool atEnd = spot->on.isOpen(int(spot->along > 0)) &&
                           std::min(spot->along, spot->on.length() - spot->along) < 1e-6;
        const QPointF foot = point + (atEnd ? 0 : m_radius) * behind;
        paintSurface(m_sketch, m_bounds, m_camera.size,
                     {foot + Camera::offset(spot->normal(), 0.25 * m_radius), behind, 1.25 * m_radius, true});
        return foot;
    }
    const bool sideways = std::abs(way.y) < 1e-3 && link.over.empty();
    const bool swings = link.isRigid() && std::abs(way.y) < 1e-3 &&
                        std::ranges::count_if(m_world.links, [&link](const world::Link& other) {
                            return other.endsOn(link.to.body);
                        }) == 1;
    const bool stands = link.isSpring() && m_world.gravity > 0 && way.y > 0;
    if (end.body == world::none)
        paintSurface(m_sketch, m_bounds, m_camera.size,
                     {point, sideways && !swings ? Camera::offset(way, -1) : QPointF(0, stands ? 1 : -1),
                      sized(24), true});
    return point;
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
    if (state.tied) {
        strands.front().setP1(paintFixing(given, 0));
        strands.back().setP2(paintFixing(given, build::lastNodeOf(given)));
    }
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
            continue;
        } else {
            const double slack = strand == longest && !(given.isSpring() && given.law != SpringLaw::Cord)
                                     ? -state.extension() * m_camera.metre
                                     : 0;
            // Among tracks it cannot hang clear, and all of its slack in waves would pass for a spring.
            const bool hangs = m_world.gravity > 0 && m_world.tracks.empty();
            paintString(m_sketch, *strand,
                        strand->length() + std::min(slack, hangs ? slack : 0.015 * strand->length()), hangs,
                        thin);
            m_sketch.moves({strand->p1(), strand->p2()},
                           slack > 0.05 ? (hangs ? 0.6 * (strand->length() + slack) : 0.05 * strand->length())
                                        : 0);
        }
        m_sketch.moves({strand->p1(), strand->p2()}, sized(6));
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
    if (body == m_run.ofWeights || centre.manhattanLength() + shape.boundingRect().width() > farOffStage)
        return;
    const build::Stretches own =
        given.track ? build::stretchesOf(*given.track, body, m_now.body(body).position) : build::Stretches();
    m_sketch.moves(shape.boundingRect(), 0.5 * m_radius + sized(4));
    for (const build::Stretch& stretch : own) {
        m_tracks.paintRoughness(stretch);
        m_sketch.moves(outlineOf(m_camera, stretch, 0).boundingRect(),
                       stretch.tube ? m_radius + sized(4) : 0);
        if (stretch.tube)
            m_tracks.paintTube(stretch);
    }
    if (given.drive)
        paintMotor(body);
    if (given.length > 0 || (given.track && !given.track->tube)) {
        m_sketch.painter().setPen(QPen(blend(colour, m_sketch.palette().text, 0.45), sized(1.6),
                                       Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        m_sketch.painter().setBrush(m_sketch.palette().faded(colour, 0.38));
        for (qsizetype index = 1; index < shape.size(); ++index)
            m_sketch.layout().avoid(QLineF(shape[index - 1], shape[index]));
        m_sketch.painter().drawPolygon(shape);
    } else if (given.look == world::Look::Ball) {
        paintBall(m_sketch, centre, m_radius, colour);
    } else {
        paintSlider(m_sketch, m_camera.size,
                    {centre, m_radius, surfaceUnder(m_now, body).value_or(Vec2{1, 0}),
                     given.look == world::Look::Block},
                    colour);
    }
}

/// What keeps a body to its motion, with the ways in which it does.
void WorldBench::paintMotor(int body)
{
    const Palette& palette = m_sketch.palette();
    const world::Drive drive = m_world.bodies[body].drive.value_or(world::Drive());
    const QPointF centre = placeOf(m_camera, m_run, body);
    const QPointF motor = centre - QPointF(0, m_radius + sized(19));
    strokeLine(m_sketch.painter(), centre, motor, {palette.muted, sized(5)});
    fillDisc(m_sketch.painter(), motor, sized(12), palette.muted);
    Lettering("M", sized(14), true).draw(m_sketch.painter(), motor, Qt::AlignCenter, palette.surface);
    const Vec2 way = unit(drive.amplitude != Vec2{} ? drive.amplitude : drive.acceleration);
    const QPointF beside = motor - sized(way.x == 0 ? 26 : 22) * (way.x == 0 ? QPointF(1, 0) : QPointF(0, 1));
    for (const int sign : {1, drive.amplitude == Vec2{} ? 0 : -1})
        m_sketch.arrow(beside, beside + Camera::offset(way, sign * sized(20)), Hue::Muted,
                       ArrowStyle::Motion);
    m_sketch.layout().avoid(QRectF(motor, motor).adjusted(-sized(12), -sized(12), sized(12), sized(12)));
    m_sketch.moves({motor, motor}, sized(14));
}

QColor WorldBench::colourOf(int body, int subject) const
{
    const Palette& palette = m_sketch.palette();
    const bool large = m_world.bodies[body].track || m_world.bodies[body].length > 0;
    return !palette.inColour || body == subject ? palette.ball : large ? palette.secondGhost : palette.steel;
}

void WorldBench::paintHalo(const build::Thing& thing)
{
    const Palette& palette = m_sketch.palette();
    const LineStyle glow{palette.faded(palette.ball, 0.3), sized(12)};
    if (thing.kind == build::Thing::Piece) {
        m_tracks.paintHalo(*build::stretchIn(m_stretches, m_world.tracks[thing.index].name, thing.other));
    } else if (thing.kind == build::Thing::Link && m_world.links[thing.index].law != SpringLaw::PushOnly) {
        for (const auto& [from, to] : strandEnds(m_now, thing.index))
            strokeLine(m_sketch.painter(), m_camera.toScreen(from), m_camera.toScreen(to), glow);
    }
    for (const int body : thing.kind == build::Thing::Body   ? std::vector{thing.index}
                          : thing.kind == build::Thing::Pair ? std::vector{thing.index, thing.other}
                                                             : std::vector<int>()) {
        QPolygonF shape = shapeOf(m_camera, m_run, body);
        if (m_world.bodies[body].track || m_world.bodies[body].length > 0)
            strokeThrough(m_sketch.painter(), shape << shape.first(), glow);
        else
            fillDisc(m_sketch.painter(), placeOf(m_camera, m_run, body), 1.45 * m_radius + sized(3),
                     glow.colour);
    }
}

void WorldBench::paintBodies(int subject)
{
    const Palette& palette = m_sketch.palette();
    for (const bool large : {true, false}) { // riders are in front
        for (int body = 0; body < std::ssize(m_world.bodies); ++body) {
            if ((m_world.bodies[body].track || m_world.bodies[body].length > 0) != large)
                continue;
            if (subject != world::none) {
                paintBody(body, colourOf(body, subject));
                continue;
            }
            m_sketch.moves(shapeOf(m_camera, m_run, body).boundingRect(), sized(4));
            if (!large) {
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
        if (!m_bounds.contains(centre) || body == m_run.ofWeights)
            continue;
        const bool brief = lettering.size().width() < 1.5 * m_radius;
        if (given.track || given.length > 0) {
            const QPolygonF shape = shapeOf(m_camera, m_run, body);
            const QRectF box = shape.boundingRect();
            // It goes where the body is thickest.
            const double side = shape.first().y() < shape[shape.size() - 5].y() - 1 ? -1 : 1;
            const QPointF within(box.center().x() +
                                     side * (box.width() / 2 - m_radius - lettering.size().width() / 2),
                                 box.bottom() - std::min(m_radius, box.height() / 2));
            if (box.height() > 0.75 * lettering.size().height() &&
                box.width() > 3 * lettering.size().width() && given.track && !given.track->tube)
                lettering.draw(m_sketch.painter(), within, Qt::AlignCenter, m_sketch.palette().text);
            else
                m_sketch.label("name" + name, name, Hue::Text, nearestIn(m_bounds, box.topRight()), {1, -1},
                               16);
        } else if (brief) {
            const bool inColour = m_sketch.palette().inColour;
            if (inColour)
                fillDisc(m_sketch.painter(), centre, std::min(m_sketch.px(10), m_radius),
                         blend(colourOf(body, subject), Qt::black, 0.3));
            lettering.draw(m_sketch.painter(), centre, Qt::AlignCenter, inColour ? Qt::white : Qt::black);
        } else {
            m_sketch.label("name" + name, name, Hue::Text, centre + 0.7 * QPointF(-m_radius, -m_radius),
                           {-1, -1}, 16);
        }
    }
}

} // namespace springlab
