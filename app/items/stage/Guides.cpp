#include "app/items/stage/Guides.h"

#include "app/items/stage/Apparatus.h"
#include "app/models/text/Numbers.h"
#include "physics/trials/RailTilt.h"

#include <QtMath>

#include <numbers>

namespace springlab {
namespace {

constexpr double guideType = 15; // px of the design

} // namespace

QPointF Guides::anchorPoint() const
{
    return m_camera.toScreen(m_tether.other.position);
}

QPointF Guides::markAcross(const Body& body, int side) const
{
    const int traced = std::min(m_scene.traced(), bodyCount(*body.now.world) - 1);
    const Vec2 way = perpendicular(surfaceUnder(body.now, traced).value_or(Vec2{0, 1}));
    return Camera::offset(way.y < 0 || (way.y == 0 && way.x < 0) ? -way : way,
                          side * (radiusOf(m_camera, body, traced) + m_sketch.px(14)));
}

QPointF Guides::toPlate(const Body& body) const
{
    const world::Tether tether = tetherOf(body.now, m_scene.traced());
    return Camera::offset(unit(tether.reach), tether.law == SpringLaw::PushOnly
                                                  ? -radiusOf(m_camera, body, 0) - 2 * m_camera.size
                                                  : 0);
}

void Guides::paintGrid()
{
    paintSquares(m_camera.anchor, roundStepAbove(m_sketch.px(42) / m_camera.metre) * m_camera.metre);
}

void Guides::paintForceGrid()
{
    const double newtons = roundStepAbove(m_sketch.px(18) / m_camera.newton);
    paintSquares(placeOf(m_camera, m_scene.main, m_scene.subject), newtons * m_camera.newton);
    m_sketch.label("square", tr("one square = %1 N").arg(shortest(newtons)), Hue::Muted,
                   m_bounds.bottomLeft(), {1, -1}, guideType);
}

void Guides::paintSquares(QPointF origin, double spacing)
{
    const double width = std::max(1.0, std::floor(m_sketch.px(1)));
    const auto lines = [spacing](double anchor, double low, double high, const auto& draw) {
        const double first = low + std::fmod(anchor - low, spacing);
        for (int count = 0; first + count * spacing < high; ++count) {
            if (first + count * spacing >= low)
                draw(std::round(first + count * spacing));
        }
    };
    const QColor colour = m_sketch.palette().grid;
    // Behind what the view follows, only a strip has lines that pass, so that most of the stage keeps still.
    QRectF passing = m_bounds;
    if (m_scene.passing && !m_scene.analysis) {
        const double rows = std::floor(
            (m_camera.toScreen(m_scene.main.now.centre().position).y() - origin.y()) / spacing + 0.5);
        passing &= QRectF(m_bounds.left(), origin.y() + (rows - 2) * spacing, m_bounds.width(), 4 * spacing);
        m_sketch.moves(passing, 1);
    }
    lines(origin.x(), m_bounds.left(), m_bounds.right(), [&](double x) {
        m_sketch.painter().fillRect(QRectF(x, passing.top(), width, passing.height()).toRect(), colour);
    });
    lines(origin.y(), m_bounds.top(), m_bounds.bottom(), [&](double y) {
        m_sketch.painter().fillRect(QRectF(m_bounds.left(), y, m_bounds.width(), width).toRect(), colour);
    });
}

void Guides::paintScaleBars()
{
    QPointF start = m_bounds.bottomLeft() + QPointF(m_sketch.px(14), -m_sketch.px(14));
    // They make way for an anchor in that corner, as at the foot of a slope.
    if (const QPointF off = anchorPoint() - start; off.x() < m_sketch.px(200) && off.y() > -m_sketch.px(90) &&
                                                   m_bounds.contains(anchorPoint()) && !m_scene.passing &&
                                                   m_tether.link != world::none)
        start.rx() = std::max(start.x(), m_bounds.right() - m_sketch.px(300));
    const auto bar = [&](double scale, const QString& unit, Hue hue) {
        const double value = roundStepAbove(m_sketch.px(unit == "m" ? 42 : 30) / scale);
        const Lettering text(shortest(value) + u' ' + unit, m_sketch.px(guideType));
        const QPointF end = start + QPointF(value * scale, 0);
        const QPointF tick(0, m_sketch.px(4));
        const LineStyle style{m_sketch.palette().line(hue), m_sketch.px(1.5)};
        if (m_scene.main.now.world->make != world::World::Pendulum) { // a surface may pass behind it
            m_sketch.painter().fillRect(
                QRectF(start - QPointF(m_sketch.px(4), m_sketch.px(23)),
                       QSizeF(std::max(value * scale, text.size().width()), m_sketch.px(20)) +
                           m_sketch.px(8) * QSizeF(1, 1)),
                m_sketch.palette().surface);
        }
        strokeThrough(m_sketch.painter(), std::array{start - tick, start, end, end - tick}, style);
        text.draw(m_sketch.painter(), start - tick, Qt::AlignLeft | Qt::AlignBottom,
                  m_sketch.palette().lettering(hue));
        const double width = std::max(value * scale, text.size().width());
        m_sketch.layout().avoid(QRectF(start.x(), start.y() - m_sketch.px(24), width, m_sketch.px(28)));
        start.rx() += width + m_sketch.px(16);
    };
    bar(m_camera.metre, "m", Hue::Muted);
    const auto scaleOf = [&](const Vector& vector) {
        if (m_scene.forceScale)
            bar(m_camera.scaleOf(vector), unitOf(vector), vector == Vector::Net ? Hue::Muted : hueOf(vector));
    };
    if (m_scene.analysis) {
        if (m_scene.step < AnalysisStep::Acceleration || m_scene.step > AnalysisStep::Advance)
            scaleOf(Vector::Net);
        else
            scaleOf(m_scene.step == AnalysisStep::Advance ? Vector::Velocity : Vector::Acceleration);
    } else if (!m_scene.figureOnly &&
               std::ranges::any_of(m_scene.main.casts.at(m_scene.traced()).forces,
                                   [this](const Vector& force) { return m_scene.shows(force); })) {
        scaleOf(Vector::Net);
    }
}

void Guides::paintReferences()
{
    if (m_scene.shows("strobe"))
        paintStrobe();
    if (m_scene.shows("natural-length"))
        paintNaturalLength();
    if (m_scene.shows("equilibrium"))
        paintEquilibrium();
    if (m_scene.shows("geometry"))
        paintGeometry();
    if (m_scene.shows("zero-height"))
        paintZeroHeight();
}

void Guides::paintAxisLine(bool vertical)
{
    const QPointF anchor = anchorPoint();
    if (vertical)
        m_sketch.guide({anchor.x(), m_bounds.top()}, {anchor.x(), m_bounds.bottom()});
    else
        m_sketch.guide({m_bounds.left(), anchor.y()}, {m_bounds.right(), anchor.y()});
}

void Guides::paintNaturalLength()
{
    const double radius = m_tether.restLength * m_camera.metre;
    if (radius < 1 || m_tether.law == SpringLaw::None ||
        (!m_scene.main.apparatus && !m_scene.main.now.world->links[m_tether.link].over.empty()))
        return;
    if ((m_scene.main.apparatus ? linkLiesOnRail(m_scene.main.apparatus->setup, TheBall)
                                : surfaceUnder(m_scene.main.now, m_scene.subject).has_value()) ||
        (m_scene.peaks.keepsInLine() && m_tether.length > 0) ||
        m_tether.law == SpringLaw::PushOnly) { // a line needs no circle
        const QPointF point =
            anchorPoint() + Camera::offset(unit(m_tether.reach), radius) + toPlate(m_scene.main);
        const QPointF across = -1.4 * markAcross(m_scene.main, 1);
        m_sketch.guide(point - across, point + across, Hue::Spring);
        m_sketch.label("natural", tr("natural length"), Hue::Spring, point + across, across, guideType);
        return;
    }
    strokeArc(m_sketch.painter(), anchorPoint(), radius, 0, 2 * std::numbers::pi,
              {m_sketch.palette().spring, m_sketch.px(1.4), m_sketch.px(5)});
    for (const QPointF way : {QPointF(-0.8, 0.6), QPointF(-0.5, 0.866), QPointF(-0.2, 0.98)}) {
        if (m_bounds.contains(anchorPoint() + (radius + m_sketch.px(60)) * way)) {
            m_sketch.label("natural", tr("natural length"), Hue::Spring, anchorPoint() + radius * way, way,
                           guideType);
            return;
        }
    }
}

void Guides::paintEquilibrium()
{
    std::vector<Body> bodies = m_scene.ghosts;
    bodies.push_back(m_scene.main);
    const bool shared = std::ranges::all_of(bodies, [this](const Body& body) {
        return norm(body.equilibrium.value_or(Vec2{}) - m_scene.main.equilibrium.value_or(Vec2{})) *
                   m_camera.metre <
               1;
    });
    for (const Body& body : bodies) {
        const QPointF point = m_camera.toScreen(body.equilibrium.value_or(Vec2{}) + body.shift) +
                              toPlate(body) + QPointF(m_camera.size * body.lane, 0);
        const bool anywhere = body.now.world->make == world::World::Pendulum &&
                              body.now.world->gravity == 0; // on the natural-length circle
        if (!body.equilibrium || anywhere || !m_bounds.contains(point))
            continue;
        const bool main = &body == &bodies.back();
        const LineStyle style{m_sketch.palette().line(body.hue), m_sketch.px(1.6)};
        const QPointF across = markAcross(body, main ? 1 : -1);
        const QPointF down = 0.25 * QPointF(-across.y(), across.x());
        strokeLine(m_sketch.painter(), point - across, point + across, style);
        strokeLine(m_sketch.painter(), point - down, point + down, style);
        if (main || !shared) {
            m_sketch.label("equilibrium" + body.letter,
                           shared ? tr("equilibrium") : tr("%1’s equilibrium").arg(body.letter), body.hue,
                           point + across, across, guideType);
        }
    }
}

void Guides::paintGeometry()
{
    if (m_tether.link == world::none)
        return;
    const Instant& now = m_scene.main.now;
    const Vec2 position = m_tether.reach;
    const double sag = m_tether.law <= SpringLaw::PushOnly
                           ? now.massOf(m_scene.traced()) * now.world->gravity / m_tether.stiffness
                           : 0;
    const double angle = m_tether.length > 0 ? std::atan2(position.x, -position.y) : 0;
    const double down = std::numbers::pi / 2;
    const double radius = 70 * m_camera.size;
    const auto valued = [this](const QString& symbol, const QString& value) {
        return m_scene.valuesCovered ? symbol : symbol + " = " + value;
    };
    m_sketch.guide(anchorPoint(), anchorPoint() + QPointF(0, 1.7 * radius));
    strokeArc(m_sketch.painter(), anchorPoint(), radius, down, down - angle,
              {m_sketch.palette().muted, m_sketch.px(1.5)});
    const QPointF away(angle < 0 ? 1 : -1, 0);
    m_sketch.label("angle",
                   valued(surfaceUnder(now, m_scene.traced()) ? "$φ$" : "$θ$",
                          withDecimals(qRadiansToDegrees(angle), 1) + u'°'),
                   Hue::Muted, anchorPoint() + QPointF(0, radius), away, 15);
    const QPointF side = Camera::offset(perpendicular(unit(position)), angle < 0 ? -1 : 1);
    m_sketch.label(
        "length", valued("$L$", atScale(m_tether.length, std::max(m_tether.restLength + sag, 0.01)) + " m"),
        Hue::Muted,
        anchorPoint() + Camera::offset(0.5 * position, m_camera.metre) + coilRadius * m_camera.size * side,
        side, 15);
}

void Guides::paintZeroHeight()
{
    const double height = m_scene.zeroHeight;
    const double y = m_camera.toScreen({0, height}).y();
    if (y < m_bounds.top() || y > m_bounds.bottom())
        return;
    const Palette& palette = m_sketch.palette();
    m_sketch.guide({m_bounds.left(), y}, {m_bounds.right(), y}, Hue::Gravity);
    const QPointF grip(m_bounds.right() - m_sketch.px(70), y);
    fillDisc(m_sketch.painter(), grip, m_sketch.px(9), palette.gravity);
    fillDisc(m_sketch.painter(), grip, m_sketch.px(6.5), palette.surface);
    m_sketch.label("zero", tr("zero height, $y$ = %1 m").arg(shortest(height)), Hue::Gravity,
                   grip - QPointF(m_sketch.px(8), 0), {-1, -1}, guideType);
}

void Guides::paintStrobe()
{
    const Palette& palette = m_sketch.palette();
    const double radius = 0.4 * radiusOf(m_camera, m_scene.main, 0);
    for (const Vec2 place : m_scene.strobe) {
        fillDisc(m_sketch.painter(), m_camera.toScreen(place), radius, palette.steel);
        fillDisc(m_sketch.painter(), m_camera.toScreen(place), radius - m_sketch.px(1.2),
                 palette.faded(palette.ball, 0.45));
    }
    m_sketch.label(
        "strobe", tr("a picture every %1 s").arg(shortest(roundToFigures(m_scene.strobeInterval, 3))),
        Hue::Muted, m_bounds.bottomLeft() + QPointF(m_sketch.px(6), -m_sketch.px(38)), {1, -1}, guideType);
}

} // namespace springlab
