#include "app/items/stage/Apparatus.h"

#include "app/items/stage/Coil.h"
#include "physics/trials/RailTilt.h"

#include <QPixmapCache>
#include <QtMath>

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

constexpr double anchorRadius = 20; // px of the design

/// A slack cord keeps its natural length. It hangs in a curve, or with no gravity meanders about the straight
/// way.
std::vector<QPointF> slackCord(QPointF from, QPointF to, double restLength, bool hangs)
{
    constexpr int pieces = 60;
    const QPointF chord = to - from;
    // Under an upright chord it would fold back on itself, so it also bellies out sideways.
    const double upright = std::abs(chord.y()) / std::max(QLineF(from, to).length(), 1.0);
    const QPointF sag(-0.45 * std::pow(upright, 4) * std::copysign(1.0, chord.x()), 1);
    const QPointF across = QPointF(-chord.y(), chord.x()) / std::max(QLineF(from, to).length(), 1.0);
    std::vector<QPointF> points(pieces + 1);
    double shallow = 0;
    double deep = restLength;
    for (int halving = 0; halving < 16; ++halving) {
        const double depth = (shallow + deep) / 2;
        double length = 0;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const double part = static_cast<double>(index) / pieces;
            points[index] = from + part * chord +
                            depth * (hangs ? 4 * part * (1 - part) * sag
                                           : std::sin(6 * std::numbers::pi * part) * across);
            length += index > 0 ? QLineF(points[index - 1], points[index]).length() : 0;
        }
        (length < restLength ? shallow : deep) = depth;
    }
    return points;
}

void shadeBall(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    QRadialGradient shine(centre - 0.36 * QPointF(radius, 1.15 * radius), 1.5 * radius);
    shine.setStops({{0, blend(colour, Qt::white, 0.85)},
                    {0.16, blend(colour, Qt::white, 0.5)},
                    {0.55, colour},
                    {1, blend(colour, Qt::black, 0.36)}});
    fillDisc(painter, centre, radius, blend(colour, Qt::black, 0.45));
    fillDisc(painter, centre, 0.955 * radius, shine);
}

} // namespace

double ballRadius(const Setup& setup, Ball ball)
{
    if (ball == TheAnchor && !hasFreeAnchor(setup)) { // on a spring's own line it must leave the spring room
        const bool inLine = linkLiesOnRail(setup, TheBall) || setup.springLaw == SpringLaw::PushOnly;
        return inLine ? 0.7 * anchorRadius : anchorRadius;
    }
    // Two bodies on one surface must be the same height.
    const bool level = setup.floor || setup.wall || setup.fittings.rail;
    return std::max(17.0, 22 * std::pow(massOf(setup, level ? TheBall : ball), 0.075));
}

double radiusOf(const Camera& camera, const Setup& setup, Ball ball)
{
    return camera.size * ballRadius(setup, ball);
}

double radiusOf(const Camera& camera, const Body& run, int body)
{
    return run.apparatus ? radiusOf(camera, run.apparatus->setup, static_cast<Ball>(body))
                         : std::max(0.5 * run.now.world->size * camera.metre, 13 * camera.size);
}

QPointF placeOf(const Camera& camera, const Body& run, int body)
{
    // Surfaces are drawn a radius from the line that centres follow, so what carries one lies that much
    // lower.
    const bool carries = body < std::ssize(run.now.bodies) && run.now.world->bodies[body].track;
    return camera.toScreen(run.now.body(body).position) +
           QPointF(0, carries ? radiusOf(camera, run, body) - 0.5 * run.now.world->size * camera.metre : 0);
}

bool letsStringsHang(const Setup& setup)
{
    return setup.gravity > 0 && !setup.floor && !setup.fittings.rail && !hasFreeAnchor(setup);
}

void paintTrail(Sketch& sketch, const Camera& camera, const Body& body, bool ghost)
{
    constexpr std::size_t shades = 16;
    std::vector<QPointF> points(body.trail.size());
    std::ranges::transform(body.trail, points.begin(),
                           [&camera](Vec2 place) { return camera.toScreen(place); });
    const Palette& palette = sketch.palette();
    for (std::size_t shade = 0; shade < shades && points.size() > 1; ++shade) {
        const std::size_t first = (points.size() - 1) * shade / shades;
        const std::size_t last = (points.size() - 1) * (shade + 1) / shades;
        const QColor colour = palette.faded(ghost ? palette.line(body.hue) : palette.ball,
                                            0.12 + 0.75 * static_cast<double>(shade) / shades);
        strokeThrough(sketch.painter(), thinned(std::span(points).subspan(first, last - first + 1)),
                      {colour, sketch.px(ghost ? 1.4 : 2.4)});
    }
}

void paintString(Sketch& sketch, const QLineF& ends, double length, bool hangs, const LineStyle& style)
{
    if (ends.length() < length - 0.05)
        strokeThrough(sketch.painter(), slackCord(ends.p1(), ends.p2(), length, hangs), style);
    else
        strokeLine(sketch.painter(), ends.p1(), ends.p2(), style);
}

void paintSpring(Sketch& sketch, const Camera& camera, const Body& body, double strength)
{
    const auto& [setup, moment] = *body.apparatus;
    const QLineF link(camera.toScreen(moment.state.anchorPosition), camera.toScreen(moment.state.position));
    const double natural = setup.restLength * camera.metre;
    const double stretch = natural > 0 ? moment.length / setup.restLength : 2;
    const double radius = radiusOf(camera, setup);
    const double size = camera.size;
    const Palette& palette = sketch.palette();
    const QColor steel = palette.faded(palette.steel, strength);
    const QColor dark = palette.faded(palette.muted, strength);
    const Vec2 way = unit(moment.state.link());
    Coil coil{link,
              radiusOf(camera, setup, TheAnchor) + 8 * size,
              radius + 8 * size,
              coilRadius * size * std::clamp(1.04 - 0.04 * stretch, 0.88, 1.04),
              size * std::max(1.9, 2.3 + 0.7 * std::log10(setup.stiffness)),
              camera.turns};
    const QPointF side = Camera::offset(perpendicular(way), hasSpring(setup) ? 0.8 * coil.radius : 1);
    if (strength > 0.5 && setup.springLaw != SpringLaw::None) {
        sketch.layout().avoid(link);
        sketch.layout().avoid(link.translated(side));
        sketch.layout().avoid(link.translated(-side));
    }
    switch (setup.springLaw) {
    case SpringLaw::Hooke:
    case SpringLaw::AlwaysPull:
        paintCoil(sketch.painter(), palette, coil, strength);
        break;
    case SpringLaw::PushOnly: // it ends in a plate, which the ball only touches
        if (const double reach = std::min(link.length(), natural) - radius - 2 * size; reach > 1) {
            const QPointF end = link.p1() + Camera::offset(way, reach);
            coil.ends.setP2(end);
            coil.leadIn -= 5 * size;
            coil.leadOut = 3 * size;
            paintCoil(sketch.painter(), palette, coil, strength);
            strokeLine(sketch.painter(), end - 1.4 * side, end + 1.4 * side, {dark, 4 * size});
        }
        break;
    case SpringLaw::Cord:
        paintString(sketch, link, natural, letsStringsHang(setup),
                    {steel, size * std::clamp(5.5 / std::sqrt(std::max(stretch, 1.0)), 2.4, 5.5)});
        break;
    case SpringLaw::String:
        paintString(sketch, link, natural, letsStringsHang(setup),
                    {palette.faded(palette.muted, std::max(strength, 0.7)), 2.4 * size});
        break;
    case SpringLaw::Rod:
        strokeLine(sketch.painter(), link.p1(), link.p2(), {dark, 9 * size});
        strokeLine(sketch.painter(), link.p1(), link.p2(), {palette.faded(steel, 0.35), 6 * size});
        break;
    case SpringLaw::None:
        break;
    }
}

void paintAnchor(Sketch& sketch, QPointF centre, double radius)
{
    radius = radius > 0 ? radius : sketch.px(anchorRadius);
    const QColor steel = sketch.palette().steel;
    paintBall(sketch, centre, radius, steel);
    // The head of the pin that holds it.
    const QColor shadow = blend(steel, Qt::black, 0.55);
    const QPointF slot = 0.15 * QPointF(radius, -radius);
    fillDisc(sketch.painter(), centre, 0.33 * radius, shadow);
    fillDisc(sketch.painter(), centre, 0.26 * radius, blend(steel, Qt::white, 0.8));
    strokeLine(sketch.painter(), centre - slot, centre + slot, {shadow, 0.08 * radius});
}

void paintBall(Sketch& sketch, QPointF centre, double radius, QColor colour)
{
    colour = colour.isValid() ? colour : sketch.palette().ball;
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    if (!sketch.palette().hurried || centre.manhattanLength() > 1e5) {
        shadeBall(sketch.painter(), centre, radius, colour);
        return;
    }
    // Qt hands each gradient to its thread pool, which costs a tenth of a frame.
    const double ratio = sketch.painter().device()->devicePixelRatio();
    const QString key = QStringLiteral("ball %1 %2 %3").arg(radius).arg(colour.rgb()).arg(ratio);
    const int half = qCeil(radius * ratio) + 1;
    QPixmap ball;
    if (!QPixmapCache::find(key, &ball)) {
        ball = QPixmap(2 * half, 2 * half);
        ball.fill(Qt::transparent);
        QPainter painter(&ball);
        painter.setRenderHint(QPainter::Antialiasing);
        shadeBall(painter, QPointF(half, half), radius * ratio, colour);
        painter.end();
        ball.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, ball);
    }
    sketch.painter().drawPixmap(QPointF((ratio * centre).toPoint() - QPoint(half, half)) / ratio, ball);
}

void paintGhostBall(Sketch& sketch, QPointF centre, double radius, Hue hue, const QString& letter)
{
    const Palette& palette = sketch.palette();
    fillDisc(sketch.painter(), centre, radius, palette.line(hue));
    fillDisc(sketch.painter(), centre, radius - sketch.px(2), palette.faded(palette.line(hue), 0.16));
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    if (!letter.isEmpty() && centre.manhattanLength() < 1e5)
        Lettering(letter, sketch.px(17), true).draw(sketch.painter(), centre, Qt::AlignCenter, palette.text);
}

} // namespace springlab
