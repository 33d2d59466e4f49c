#include "app/items/paint/Strokes.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace springlab {
namespace {

/// The part of a segment's length that can touch `box`, from 0 to 1. Empty if first > second.
std::pair<double, double> partWithin(QPointF from, QPointF to, const QRectF& box)
{
    double enter = 0;
    double leave = 1;
    const auto clip = [&](double start, double change, double low, double high) {
        if (std::abs(change) < 1e-9) {
            leave = start < low || start > high ? -1 : leave;
            return;
        }
        enter = std::max(enter, std::min((low - start) / change, (high - start) / change));
        leave = std::min(leave, std::max((low - start) / change, (high - start) / change));
    };
    clip(from.x(), to.x() - from.x(), box.left(), box.right());
    clip(from.y(), to.y() - from.y(), box.top(), box.bottom());
    return {enter, leave};
}

void drawSegment(QPainter& painter, QPointF from, QPointF to, const LineStyle& style)
{
    // A long record packs upright strokes side by side, where smooth edges cost much and show nothing.
    const bool upright = std::abs(to.x() - from.x()) < 1.5 && std::abs(to.y() - from.y()) > 40;
    if (upright) {
        const double half = style.width / 2;
        painter.fillRect(QRectF(from, to).normalized().adjusted(-half, -half, half, half).toRect(),
                         style.colour);
    } else {
        painter.drawLine(from, to);
    }
}

/// False where a y is not a number, so that breaks stay.
bool isNearlyStraight(std::span<const QPointF> points)
{
    constexpr double unseen = 0.15; // px
    const QPointF chord = points.back() - points.front();
    const double square = QPointF::dotProduct(chord, chord);
    return std::ranges::all_of(points, [&](QPointF point) {
        const QPointF off = point - points.front();
        const double along = square > 0 ? std::clamp(QPointF::dotProduct(off, chord) / square, 0.0, 1.0) : 0;
        const QPointF gap = off - along * chord;
        return QPointF::dotProduct(gap, gap) < unseen * unseen;
    });
}

} // namespace

std::vector<QPointF> thinned(std::span<const QPointF> points)
{
    std::vector<QPointF> kept;
    for (std::size_t index = 0; index < points.size();) {
        kept.push_back(points[index]);
        std::size_t leap = thinningGroup;
        while (leap > 1 && (index % leap != 0 || index + leap >= points.size() ||
                            !isNearlyStraight(points.subspan(index, leap + 1))))
            leap /= 2;
        index += leap;
    }
    return kept;
}

bool crosses(const QLineF& line, const QRectF& box)
{
    const auto [enter, leave] = partWithin(line.p1(), line.p2(), box);
    return enter <= leave;
}

bool mayShow(const QPainter& painter, const QRectF& box, double margin)
{
    return !painter.hasClipping() ||
           painter.clipBoundingRect().intersects(box.normalized().adjusted(-margin, -margin, margin, margin));
}

void strokeThrough(QPainter& painter, std::span<const QPointF> points, const LineStyle& style)
{
    const QRectF clip = painter.hasClipping() ? painter.clipBoundingRect() : QRectF(-1e4, -1e4, 2e4, 2e4);
    const QRectF seen = clip.adjusted(-style.width, -style.width, style.width, style.width);
    const double period = std::max(1.5 * style.dash + style.width, 3.4 * style.width);
    painter.setPen(QPen(style.colour, style.width, Qt::SolidLine, Qt::SquareCap));
    double travelled = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QPointF from = points[index - 1];
        const QPointF change = points[index] - from;
        if (style.dash == 0 && (std::max(from.x(), points[index].x()) < seen.left() ||
                                std::min(from.x(), points[index].x()) > seen.right()))
            continue; // most of a chart, in most frames
        const double length = std::sqrt(QPointF::dotProduct(change, change));
        if (!(length > 1e-6 && length < 1e12))
            continue;
        const auto [enter, leave] = partWithin(from, points[index], seen);
        if (enter <= leave && style.dash == 0) {
            drawSegment(painter, from + (length > 2000 ? enter : 0) * change,
                        from + (length > 2000 ? leave : 1) * change, style);
        } else if (enter <= leave) {
            const double first = std::floor((travelled + enter * length) / period) * period - travelled;
            for (int count = 0; first + count * period < leave * length; ++count) {
                const double start = std::max(first + count * period, 0.0);
                const double end = std::min(first + count * period + style.dash, length);
                if (end > start)
                    painter.drawLine(from + start / length * change, from + end / length * change);
            }
        }
        travelled += length;
    }
}

void strokeLine(QPainter& painter, QPointF from, QPointF to, const LineStyle& style)
{
    strokeThrough(painter, std::array{from, to}, style);
}

void strokeArc(QPainter& painter, QPointF centre, double radius, double from, double to,
               const LineStyle& style)
{
    const auto steps = static_cast<int>(std::clamp(std::abs(to - from) * std::sqrt(radius), 2.0, 400.0));
    std::vector<QPointF> points;
    for (int step = 0; step <= steps; ++step) {
        const double angle = from + (to - from) * step / steps;
        points.push_back(centre + radius * QPointF(std::cos(angle), std::sin(angle)));
    }
    strokeThrough(painter, points, style);
}

void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush)
{
    if (!(centre.manhattanLength() < 1e5) || !mayShow(painter, {centre, centre}, radius + 1))
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace springlab
