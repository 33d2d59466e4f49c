#include "app/items/stage/Apparatus.h"

#include <algorithm>
#include <numbers>

namespace springlab {
namespace {

constexpr double anchorRadius = 10; // px of the design

/// A helix seen a little from one end, so that it reads as a coil at any stretch.
void paintCoil(Sketch& sketch, QPointF from, QPointF to, double anchorSize, double ballSize, double stretch,
               const LineStyle& style)
{
    constexpr int turns = 11;
    constexpr int pointsInHalf = 6;
    const double length = QLineF(from, to).length();
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double radius = sketch.px(12.5) * std::clamp(1.12 - 0.12 * stretch, 0.7, 1.15);
    const double start = std::min(anchorSize + sketch.px(8), 0.3 * length);
    const double end = length - std::min(ballSize + sketch.px(8), 0.3 * length);
    const double lean = std::min(0.33 * radius, 0.05 * length);

    std::vector<QPointF> points;
    constexpr int count = (2 * turns + 1) * pointsInHalf;
    for (int index = 0; index <= count; ++index) {
        const double angle = std::numbers::pi * index / pointsInHalf;
        const double distance =
            start + lean + (end - start - 2 * lean) * index / count - lean * std::cos(angle);
        points.push_back(from + distance * along + radius * std::sin(angle) * across);
    }
    LineStyle behind = style;
    behind.colour = sketch.palette().faded(style.colour, 0.62);
    for (const bool inFront : {false, true}) {
        for (int first = inFront ? pointsInHalf / 2 : -pointsInHalf / 2; first < count;
             first += 2 * pointsInHalf) {
            const auto half = std::span(points.begin() + std::max(first, 0),
                                        points.begin() + std::min(first + pointsInHalf, count) + 1);
            strokeThrough(sketch.painter(), half, inFront ? style : behind);
        }
    }
    strokeLine(sketch.painter(), from, points.front(), style);
    strokeLine(sketch.painter(), points.back(), to, style);
}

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

} // namespace

double ballRadius(const Setup& setup, Ball ball)
{
    // Two bodies on one surface must be the same height.
    const bool level = setup.floor || setup.wall || setup.fittings.rail;
    return (isPlain(setup) ? 13.5 : 18) +
           1.5 * std::log10(massOf(setup, hasFreeAnchor(setup) && !level ? ball : TheBall));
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
        strokeThrough(sketch.painter(), std::span(points).subspan(first, last - first + 1),
                      {colour, sketch.px(ghost ? 1.4 : 2.2)});
    }
}

void paintString(Sketch& sketch, const QLineF& ends, double length, const Setup& setup,
                 const LineStyle& style)
{
    const bool hangs = setup.gravity > 0 && !setup.floor && !setup.fittings.rail && !hasFreeAnchor(setup);
    if (ends.length() < length - 0.05)
        strokeThrough(sketch.painter(), slackCord(ends.p1(), ends.p2(), length, hangs), style);
    else
        strokeLine(sketch.painter(), ends.p1(), ends.p2(), style);
}

void paintSpring(Sketch& sketch, const Camera& camera, const Body& body, double strength)
{
    const Setup& setup = body.setup;
    const QLineF link(camera.toScreen(body.moment.state.anchorPosition),
                      camera.toScreen(body.moment.state.position));
    const double natural = setup.restLength * camera.metre;
    const double stretch = natural > 0 ? body.moment.length / setup.restLength : 2;
    const double radius = sketch.px(ballRadius(setup));
    const double anchorSize = sketch.px(hasFreeAnchor(setup) ? ballRadius(setup, TheAnchor) : anchorRadius);
    const Palette& palette = sketch.palette();
    LineStyle style{palette.faded(palette.steel, strength), sketch.px(2.2)};
    const Vec2 way = unit(body.moment.state.link());
    const QPointF side = Camera::offset(perpendicular(way), sketch.px(hasSpring(setup) ? 8 : 1));
    if (strength == 1 && setup.springLaw != SpringLaw::None) {
        sketch.layout().avoid(link.translated(side));
        sketch.layout().avoid(link.translated(-side));
    }
    switch (setup.springLaw) {
    case SpringLaw::Hooke:
    case SpringLaw::AlwaysPull:
        if (link.length() > 1)
            paintCoil(sketch, link.p1(), link.p2(), anchorSize, radius, stretch, style);
        break;
    case SpringLaw::PushOnly: // it ends in a plate, which the ball only touches
        if (const double reach = std::min(link.length(), natural) - radius - sketch.px(2); reach > 1) {
            const QPointF end = link.p1() + Camera::offset(way, reach);
            paintCoil(sketch, link.p1(), end, anchorSize, -sketch.px(4), std::min(stretch, 1.0), style);
            strokeLine(sketch.painter(), end - 1.8 * side, end + 1.8 * side, {style.colour, sketch.px(4)});
        }
        break;
    case SpringLaw::Cord:
        style.width = sketch.px(std::clamp(4 / std::sqrt(std::max(stretch, 1.0)), 1.8, 4.0));
        paintString(sketch, link, natural, setup, style);
        break;
    case SpringLaw::String:
        paintString(sketch, link, natural, setup, {palette.faded(palette.muted, strength), sketch.px(2)});
        break;
    case SpringLaw::Rod:
        strokeLine(sketch.painter(), link.p1(), link.p2(), {style.colour, sketch.px(7)});
        strokeLine(sketch.painter(), link.p1(), link.p2(), {palette.faded(style.colour, 0.35), sketch.px(4)});
        break;
    case SpringLaw::None:
        break;
    }
}

void paintAnchor(Sketch& sketch, const Camera& camera)
{
    paintAnchor(sketch, camera.anchor);
}

void paintAnchor(Sketch& sketch, QPointF centre)
{
    const double radius = sketch.px(anchorRadius);
    fillDisc(sketch.painter(), centre, radius, sketch.palette().muted);
    fillDisc(sketch.painter(), centre, 0.3 * radius, sketch.palette().surface);
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

void paintBall(Sketch& sketch, QPointF centre, double radius, QColor colour)
{
    colour = colour.isValid() ? colour : sketch.palette().ball;
    QRadialGradient shine(centre - 0.35 * QPointF(radius, radius), 1.4 * radius);
    shine.setStops({{0, blend(colour, Qt::white, 0.6)}, {0.55, colour}, {1, blend(colour, Qt::black, 0.15)}});
    fillDisc(sketch.painter(), centre, radius, blend(colour, Qt::black, 0.4));
    fillDisc(sketch.painter(), centre, radius - sketch.px(1.2), shine);
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

void paintGhostBall(Sketch& sketch, QPointF centre, double radius, Hue hue, const QString& letter)
{
    const Palette& palette = sketch.palette();
    fillDisc(sketch.painter(), centre, radius, palette.line(hue));
    fillDisc(sketch.painter(), centre, radius - sketch.px(2), palette.faded(palette.line(hue), 0.16));
    sketch.layout().avoid(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    if (!letter.isEmpty() && centre.manhattanLength() < 1e5)
        Lettering(letter, sketch.px(15), true).draw(sketch.painter(), centre, Qt::AlignCenter, palette.text);
}

} // namespace springlab
