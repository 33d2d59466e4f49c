#include "app/items/stage/Bench.h"

#include "app/items/stage/Apparatus.h"
#include "app/items/stage/Cabin.h"
#include "app/models/text/Numbers.h"
#include "physics/parts/Rail.h"
#include "physics/parts/String.h"
#include "physics/trials/RailTilt.h"

namespace springlab {
namespace {

/// To the right, or up if it is upright.
Vec2 forwardOn(const Rail& rail)
{
    const Vec2 way = railDirection(rail);
    return way.x < 0 || (way.x == 0 && way.y < 0) ? -way : way;
}

/// A surface can only push, so it is drawn where weight alone presses on it. Elsewhere the rail is a rod.
bool isBlock(const Setup& setup, Ball ball)
{
    const std::optional<Rail>& rail = fittingsOf(setup, ball).rail;
    return rail && forwardOn(*rail).x > 0.3 &&
           (linkLiesOnRail(setup, ball) || setup.springLaw == SpringLaw::None);
}

} // namespace

std::vector<Handle> handlesOf(const Body& body, const Camera& camera, const QRectF& bounds, double unit)
{
    if (!body.apparatus)
        return {};
    const auto& [setup, moment] = *body.apparatus;
    const double radius = radiusOf(camera, setup);
    const QRectF inner = bounds.adjusted(26 * unit, 26 * unit, -26 * unit, -70 * unit);
    std::vector<Handle> handles;
    for (const Ball ball : freeBalls(setup)) {
        const Fittings& fittings = fittingsOf(setup, ball);
        const bool shared =
            ball == TheAnchor && linkLiesOnRail(setup, TheBall) && linkLiesOnRail(setup, TheAnchor);
        if (fittings.rail && !shared) {
            const Vec2 position = moment.state.positionOf(ball);
            const bool aboutAnchor = linkLiesOnRail(setup, ball);
            const Vec2 way = forwardOn(*fittings.rail);
            const QPointF along =
                Camera::offset(aboutAnchor && dot(way, moment.state.link()) < 0 ? -way : way, 1);
            QPointF point = camera.toScreen(position) +
                            (isBlock(setup, ball) ? radius : 0) * quarterTurn(Camera::offset(way, 1));
            double reach = 190 * unit;
            while (reach > 60 * unit && !inner.contains(point + reach * along))
                reach -= 5 * unit;
            point += (inner.contains(point + reach * along) || aboutAnchor ? reach : -150 * unit) * along;
            handles.push_back(
                {Handle::RailAngle, ball, point, aboutAnchor ? moment.state.anchorPosition : position});
        }
        if (fittings.thread)
            handles.push_back({Handle::ThreadEnd, ball, camera.toScreen(*fittings.thread)});
    }
    if (setup.floor)
        handles.push_back({Handle::Floor,
                           TheBall,
                           {inner.left() + 14 * unit, camera.toScreen({0, *setup.floor}).y() + radius}});
    if (setup.wall)
        handles.push_back({Handle::Wall,
                           TheBall,
                           {camera.toScreen({*setup.wall, 0}).x() - radius, inner.top() + 14 * unit}});
    return handles;
}

double Bench::radiusOf(Ball ball) const
{
    return springlab::radiusOf(m_camera, m_setup, ball);
}

void Bench::paintRail(Ball ball, const Rail& rail, double rodStrength)
{
    const Palette& palette = m_sketch.palette();
    const Vec2 way = forwardOn(rail);
    const QPointF along = Camera::offset(way, 1);
    const QPointF below = quarterTurn(along);
    const Vec2 position = m_moment.state.positionOf(ball);
    const QPointF nearOrigin = m_camera.toScreen(position - component(position, way));
    if (isBlock(m_setup, ball)) {
        paintSurface(nearOrigin + (radiusOf(ball) + sized(1.5)) * below, below, endless, rail.isRough());
        if (ball == TheBall && std::abs(way.y) > 0.01)
            paintIncline(way);
        return;
    }
    const QPointF middle =
        placeOf(ball) + QPointF::dotProduct(m_bounds.center() - placeOf(ball), along) * along;
    const QPointF half = (m_bounds.width() + m_bounds.height()) * along;
    if (rail.isRough())
        paintSurface(nearOrigin + sized(3) * below, below, endless, true);
    strokeLine(m_sketch.painter(), middle - half, middle + half,
               {palette.faded(palette.muted, rodStrength), sized(9)});
    strokeLine(m_sketch.painter(), middle - half, middle + half,
               {palette.faded(palette.steel, 0.3 * rodStrength), sized(6)});
    m_sketch.layout().avoid(QLineF(middle - half, middle + half));
}

void Bench::paintIncline(Vec2 way)
{
    const Vec2 uphill = way.y > 0 ? way : -way;
    const QPointF up = Camera::offset(uphill, 1);
    const QPointF level(uphill.x > 0 ? 1 : -1, 0);
    const State& state = m_moment.state;
    // At the anchor's foot, or beside the block once the anchor is out of sight.
    const QPointF beside =
        placeOf(TheAnchor) + Camera::offset(component(state.link(), perpendicular(way)), m_camera.metre);
    const QPointF corner = (m_bounds.contains(beside) ? beside : placeOf(TheBall) - sized(150) * up) +
                           (radiusOf(TheBall) + sized(1.5)) * quarterTurn(Camera::offset(way, 1));
    const double angle = std::asin(uphill.y);
    const double radius = sized(std::clamp(36 / angle, 70.0, 170.0));
    const LineStyle style{m_sketch.palette().muted, sized(1.6)};
    const double start = uphill.x > 0 ? 0 : std::numbers::pi;
    const double sweep = std::max(0.0, angle - sized(11) / radius) * -level.x();
    strokeLine(m_sketch.painter(), corner, corner + (radius + sized(60)) * level, style);
    m_sketch.layout().avoid(QLineF(corner, corner + (radius + sized(60)) * level));
    strokeArc(m_sketch.painter(), corner, radius, start, start + sweep, style);
    const QPointF middle(std::cos(start + sweep / 2), std::sin(start + sweep / 2));
    m_sketch.label("incline" + m_body.letter, "$θ$ = " + degreesText(angle), Hue::Muted,
                   corner + radius * middle, level, 16);
}

/// What a fixed or driven anchor is pinned to: a wall at the foot of a slope, the ground under an upright
/// spring, or a ceiling.
void Bench::paintSupport()
{
    const Setup& setup = m_setup;
    const Palette& palette = m_sketch.palette();
    QPainter& painter = m_sketch.painter();
    Vec2 behind{0, 1};
    if (const std::optional<Rail>& rail = setup.fittings.rail; rail && linkLiesOnRail(setup, TheBall))
        behind = dot(forwardOn(*rail), m_moment.state.link()) > 0 ? -forwardOn(*rail) : forwardOn(*rail);
    else if (setup.springLaw == SpringLaw::PushOnly && m_moment.state.link().y > 0)
        behind = {0, -1};
    const QPointF centre = placeOf(TheAnchor);
    if (centre.manhattanLength() > 1e5)
        return;
    const QPointF way = Camera::offset(behind, 1);
    const QPointF across = quarterTurn(way);
    const double radius = radiusOf(TheAnchor);
    const bool onSurface = isBlock(setup, TheBall);
    const QPointF foot = centre + (radius + sized(onSurface ? 3 : supportDrop)) * way;
    const double half = onSurface ? radiusOf(TheBall) + sized(1) : sized(supportReach);
    painter.setPen(QPen(palette.muted, sized(1.6), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(palette.faded(palette.steel, 0.4));
    painter.drawPolygon(QPolygonF{centre - 0.35 * radius * across, foot - 1.05 * radius * across,
                                  foot + 1.05 * radius * across, centre + 0.35 * radius * across});
    m_sketch.layout().avoid(QLineF(centre, foot));

    const Anchor drive = setup.anchor.value_or(Anchor());
    if (drive.amplitude == Vec2{}) {
        const double taller = onSurface ? sized(9) : 0; // a wall stands on the surface, and above the block
        if (m_body.cabin)
            paintCabin(m_sketch, m_camera, m_body, *m_body.cabin);
        else
            paintSurface(foot + std::copysign(taller, -across.y()) * across, way, half + taller, true);
        if (drive.acceleration != Vec2{}) { // the roof of a lift or a carriage
            const QPointF tail =
                m_body.cabin ? foot + sized(30) * (way + across) : foot - (half + sized(22)) * across;
            const QPointF span = Camera::offset(unit(drive.acceleration), sized(18));
            m_sketch.arrow(tail - span, tail + span, Hue::Acceleration, ArrowStyle::Motion);
            m_sketch.label("lift" + m_body.letter,
                           "$a_2$ = " + shortest(roundToFigures(norm(drive.acceleration), 3)) + " m/s²",
                           Hue::Acceleration, tail, m_body.cabin ? across : -across, 17);
        }
        return;
    }
    // A shaken anchor hangs from a bar that moves with it, and the arrows beside it show which way.
    strokeLine(painter, foot - 0.6 * half * across, foot + 0.6 * half * across, {palette.muted, sized(6)});
    const QPointF beside = foot - (0.6 * half + sized(26)) * across - sized(8) * way;
    for (const int sign : {-1, 1})
        m_sketch.arrow(beside, beside + Camera::offset(unit(drive.amplitude), sign * sized(20)), Hue::Muted,
                       ArrowStyle::Motion);
}

void Bench::paintFixtures(double rodStrength)
{
    const Setup& setup = m_setup;
    const double radius = radiusOf(TheBall) + sized(1.3);
    if (setup.floor)
        paintSurface(m_camera.toScreen({0, *setup.floor}) + QPointF(0, radius), {0, 1}, endless, true);
    if (setup.wall)
        paintSurface(m_camera.toScreen({*setup.wall, 0}) - QPointF(radius, 0), {-1, 0}, endless, true);
    for (const Ball ball : freeBalls(setup)) {
        const Fittings& fittings = fittingsOf(setup, ball);
        if (fittings.rail)
            paintRail(ball, *fittings.rail, rodStrength);
        if (fittings.thread) {
            const QLineF thread(m_camera.toScreen(*fittings.thread), placeOf(ball));
            paintString(m_sketch, thread, threadLength(setup, ball) * m_camera.metre, letsStringsHang(setup),
                        {m_sketch.palette().muted, sized(2)});
            m_sketch.layout().avoid(thread);
            const QPointF away = (thread.p1() - thread.p2()) / std::max(thread.length(), 1.0);
            paintSurface(thread.p1(), away, sized(30), true);
        }
    }
    if (!hasFreeAnchor(setup))
        paintSupport();
}

void Bench::paintBody(Ball ball, const QColor& colour)
{
    if (static_cast<int>(ball) == m_body.ofWeights)
        return;
    const QPointF centre = placeOf(ball);
    const double radius = radiusOf(ball);
    const std::optional<Rail>& rail = fittingsOf(m_setup, ball).rail;
    if (!rail || centre.manhattanLength() > 1e5) {
        paintBall(m_sketch, centre, radius, colour);
        return;
    }
    paintSlider(m_sketch, m_camera.size, {centre, radius, forwardOn(*rail), isBlock(m_setup, ball)}, colour);
}

void Bench::paintBodies(const QColor& colour)
{
    if (hasFreeAnchor(m_setup))
        paintBody(TheAnchor, blend(m_sketch.palette().acceleration, Qt::white, 0.25));
    else
        paintAnchor(m_sketch, placeOf(TheAnchor), radiusOf(TheAnchor));
    paintBody(TheBall, colour);
}

void Bench::paintHandles()
{
    const Palette& palette = m_sketch.palette();
    for (const Handle& handle : handlesOf(m_body, m_camera, m_bounds, palette.unit)) {
        const double radius = m_sketch.px(9);
        // Two small heads say that it is a handle, and which way it goes.
        const std::optional<Rail>& tilted = fittingsOf(m_setup, handle.ball).rail;
        const QPointF way = handle.kind == Handle::RailAngle && tilted
                                ? quarterTurn(Camera::offset(railDirection(*tilted), 1))
                            : handle.kind == Handle::Floor ? QPointF(0, 1)
                                                           : QPointF(1, 0);
        m_sketch.painter().setPen(Qt::NoPen);
        m_sketch.painter().setBrush(palette.ball);
        for (const QPointF out : {radius * way, -radius * way}) {
            const QPointF base = handle.point + 1.35 * out;
            m_sketch.painter().drawPolygon(
                QPolygonF{base + 0.55 * quarterTurn(out), base + 0.7 * out, base - 0.55 * quarterTurn(out)});
        }
        fillDisc(m_sketch.painter(), handle.point, radius, palette.ball);
        fillDisc(m_sketch.painter(), handle.point, radius - m_sketch.px(2.5), palette.surface);
        m_sketch.layout().avoid(
            QRectF(handle.point - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
        if (const std::optional<Rail>& rail = fittingsOf(m_setup, handle.ball).rail;
            rail && handle.kind == Handle::RailAngle && std::abs(rail->angle) != 90 &&
            !isBlock(m_setup, handle.ball)) {
            m_sketch.label("tilt", "$θ$ = " + shortest(std::round(10 * rail->angle) / 10) + u'°', Hue::Muted,
                           handle.point + QPointF(0, radius), {0.3, 1}, 14);
        }
    }
}

} // namespace springlab
