#include "app/items/paint/LabelLayout.h"

#include "app/items/paint/Strokes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

constexpr int placesOnRing = 12;
constexpr int labelRings = 12;

} // namespace

QPointF nearestIn(const QRectF& box, QPointF point)
{
    return {std::max(box.left(), std::min(point.x(), box.right())),
            std::max(box.top(), std::min(point.y(), box.bottom()))};
}

double LabelLayout::clutter(const QRectF& box) const
{
    const QRectF padded = box.adjusted(-m_gap / 2, -m_gap / 2, m_gap / 2, m_gap / 2);
    const auto boxes =
        std::ranges::count_if(m_boxes, [&](const QRectF& other) { return other.intersects(box); });
    const auto crossed = [&padded](const std::vector<QLineF>& lines) {
        return std::ranges::count_if(lines, [&padded](const QLineF& line) { return crosses(line, padded); });
    };
    return static_cast<double>(1000 * boxes + 200 * crossed(m_arrows) + 12 * crossed(m_lines));
}

QRectF LabelLayout::place(const QString& id, QSizeF size, QPointF point, QPointF outward)
{
    const QPointF half(size.width() / 2, size.height() / 2);
    const QRectF centres(m_room.topLeft() + half, m_room.bottomRight() - half);
    const double wish = std::atan2(outward.y(), outward.x());
    const int remembered = m_memory ? m_memory->value(id, -1) : -1;
    point = nearestIn(m_room, point);

    QRectF best;
    int bestPlace = 0;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int place = 0; place < placesOnRing * labelRings; ++place) {
        const int ring = place / placesOnRing;
        const int turn = place % placesOnRing - placesOnRing / 2;
        double cost = 3.5 * ring + 0.5 * std::abs(turn) - (place == remembered ? 1.4 : 0);
        if (cost >= leastCost)
            continue;
        const double angle = wish + turn * 2 * std::numbers::pi / placesOnRing;
        const QPointF way(std::cos(angle), std::sin(angle));
        // The box slides round the point with an edge or a corner towards it.
        const QPointF towardsEdge(std::clamp(1.5 * way.x(), -1.0, 1.0) * half.x(),
                                  std::clamp(1.5 * way.y(), -1.0, 1.0) * half.y());
        const QPointF centre =
            nearestIn(centres, point + (m_gap + ring * 0.8 * size.height()) * way + towardsEdge);
        const QRectF box(centre - half, size);
        cost += clutter(box);
        if (cost < leastCost) {
            leastCost = cost;
            best = box;
            bestPlace = place;
        }
    }
    if (m_memory)
        m_memory->insert(id, bestPlace);
    m_boxes.push_back(best);
    return best;
}

} // namespace springlab
