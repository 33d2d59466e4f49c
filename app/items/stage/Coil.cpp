#include "app/items/stage/Coil.h"

#include "app/items/paint/Strokes.h"

#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

constexpr double quarterOfTurn = std::numbers::pi / 2;

/// The helix in its own frame: x along the axis from the start of the first turn.
struct Helix {
    double pitch;
    double radius;
    double lean; // half the width of a turn that is seen from a little to one side

    [[nodiscard]] QPointF at(double angle) const
    {
        return {pitch * angle / (4 * quarterOfTurn) + lean * (1 - std::cos(angle)), radius * std::sin(angle)};
    }

    /// A piece of the wire's middle line, as Béziers that follow its slope.
    [[nodiscard]] QPainterPath between(double from, double to) const
    {
        const auto slope = [this](double angle) {
            return QPointF(pitch / (4 * quarterOfTurn) + lean * std::sin(angle), radius * std::cos(angle));
        };
        const int pieces = std::max(1, static_cast<int>(std::round((to - from) / quarterOfTurn)));
        const double step = (to - from) / pieces;
        QPainterPath path(at(from));
        for (int piece = 0; piece < pieces; ++piece) {
            const double start = from + piece * step;
            path.cubicTo(at(start) + 0.35 * step * slope(start),
                         at(start + step) - 0.35 * step * slope(start + step), at(start + step));
        }
        return path;
    }
};

/// A length of wire, or the light on it.
struct Coat {
    QList<QPolygonF> outlines;
    QColor colour;
};

Coat coatOf(const QPainterPath& line, double width, const QColor& colour)
{
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(Qt::RoundCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    return {stroker.createStroke(line).toSubpathPolygons(), colour};
}

/// Every turn is the same, so one is outlined, and filled again and again.
void fillRepeated(QPainter& painter, const std::vector<Coat>& coats, QPointF step = {}, int count = 1)
{
    painter.setPen(Qt::NoPen);
    for (const Coat& coat : coats) {
        painter.setBrush(coat.colour);
        for (QPolygonF outline : coat.outlines) {
            for (int copy = 0; copy < count; ++copy) {
                painter.drawPolygon(outline, Qt::WindingFill);
                outline.translate(step);
            }
        }
    }
}

/// Quicker still: one is filled, and its pixels are copied to the nearest place. Close turns would show that
/// rounding as bands, so they get a stamp for each half of a pixel.
void stampRepeated(QPainter& painter, const std::vector<Coat>& coats, QPointF step, int count)
{
    const double ratio = painter.device()->devicePixelRatio();
    const int parts = ratio * step.manhattanLength() < 24 ? 2 : 1; // of a pixel
    QRectF extent;
    for (const QPolygonF& outline : coats.front().outlines)
        extent |= outline.boundingRect();
    const QRect box =
        QRectF(ratio * extent.topLeft(), ratio * extent.size()).toAlignedRect().adjusted(0, 0, 1, 1);
    std::array<QImage, 4> stamps;
    for (int copy = 0; copy < count; ++copy) {
        const QPoint shift = (parts * ratio * copy * step).toPoint();
        const QPoint rest(std::abs(shift.x() % parts), std::abs(shift.y() % parts));
        QImage& stamp = stamps.at(rest.x() + 2 * rest.y());
        if (stamp.isNull()) {
            stamp = QImage(box.size(), QImage::Format_ARGB32_Premultiplied);
            stamp.fill(Qt::transparent);
            QPainter stamper(&stamp);
            stamper.setRenderHint(QPainter::Antialiasing);
            stamper.translate(QPointF(rest) / parts - box.topLeft());
            stamper.scale(ratio, ratio);
            fillRepeated(stamper, coats);
            stamper.end();
            stamp.setDevicePixelRatio(ratio);
        }
        painter.drawImage((QPointF(shift - rest) / parts + box.topLeft()) / ratio, stamp);
    }
}

} // namespace

void paintCoil(QPainter& painter, const Palette& palette, const Coil& coil, double strength)
{
    const double length = coil.ends.length();
    if (!(length > 1 && length < 3e4) || coil.ends.p1().manhattanLength() > 1e5)
        return;
    const double margin = 2 * coil.radius;
    if (painter.hasClipping() &&
        !crosses(coil.ends, painter.clipBoundingRect().adjusted(-margin, -margin, margin, margin)))
        return;
    const double leads = std::min(1.0, 0.8 * length / std::max(coil.leadIn + coil.leadOut, 1.0));
    const double span = length - leads * (coil.leadIn + coil.leadOut);
    const double halves = coil.turns + 0.5;
    // The lean grows with the pitch, so that a stretched spring keeps its loops and is no zigzag.
    const double lean =
        std::min(std::clamp(0.27 * span / halves, 0.2 * coil.radius, 0.62 * coil.radius), 0.12 * span);
    const Helix helix{(span - 2 * lean) / halves, coil.radius, lean};
    const double wire = std::clamp(0.7 * helix.pitch, 0.5 * coil.wire, coil.wire);

    const QPointF along = (coil.ends.p2() - coil.ends.p1()) / length;
    const QPointF start = coil.ends.p1() + leads * coil.leadIn * along;
    const QTransform frame(along.x(), along.y(), -along.y(), along.x(), start.x(), start.y());
    const QPointF step = helix.pitch * along;
    const auto tone = [&](const QColor& towards, double fraction) {
        return palette.faded(blend(palette.steel, towards, fraction), strength);
    };
    const QColor nearSide = palette.dark ? tone(Qt::white, 0.2) : tone(Qt::black, 0.32);
    const QColor farSide = palette.dark ? tone(palette.surface, 0.38) : tone(Qt::white, 0.3);
    const QColor gleam = tone(Qt::white, palette.dark ? 0.85 : 0.7);

    // The far half of each turn, the straight ends, and then the near half with the light on it.
    const double last = 4 * quarterOfTurn * coil.turns;
    const auto repeat = palette.hurried && helix.pitch < 6 * coil.radius ? stampRepeated : fillRepeated;
    repeat(painter,
           {coatOf(frame.map(helix.between(3 * quarterOfTurn, 5 * quarterOfTurn)), 0.9 * wire, farSide)},
           step, coil.turns);
    QPainterPath first(QPointF(-leads * coil.leadIn, 0));
    first.lineTo(0, 0);
    first.connectPath(helix.between(0, quarterOfTurn));
    QPainterPath ending = helix.between(last + quarterOfTurn, last + 2 * quarterOfTurn);
    ending.lineTo(length - leads * coil.leadIn, 0);
    const auto lit = [&](const QPainterPath& piece) {
        const QPainterPath line = frame.map(piece);
        return std::vector{coatOf(line, wire, nearSide),
                           coatOf(line.translated(-0.12 * QPointF(wire, wire)), 0.34 * wire, gleam)};
    };
    fillRepeated(painter, lit(first));
    repeat(painter, lit(helix.between(quarterOfTurn, 3 * quarterOfTurn)), step, coil.turns);
    fillRepeated(painter, lit(ending));
}

} // namespace springlab
