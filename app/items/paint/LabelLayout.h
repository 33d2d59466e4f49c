#pragma once

#include <QHash>
#include <QLineF>
#include <QRectF>

#include <vector>

namespace springlab {

/// Finds each label a place near its point, inside the room and clear of what is already there.
class LabelLayout {
public:
    /// Where each label went last time, so that it does not hop between equally good places.
    using Memory = QHash<QString, int>;

    LabelLayout(const QRectF& room, double gap, Memory* memory = nullptr)
        : m_room(room), m_gap(gap), m_memory(memory)
    {
    }

    void avoid(const QRectF& box) { m_boxes.push_back(box); }
    void avoid(const QLineF& line) { m_lines.push_back(line); }
    /// A label would rather go far than lie on one.
    void avoidArrow(const QLineF& line) { m_arrows.push_back(line); }
    [[nodiscard]] const std::vector<QLineF>& arrows() const { return m_arrows; }
    /// `outward` is the side of the point that the label would rather be on.
    QRectF place(const QString& id, QSizeF size, QPointF point, QPointF outward);

private:
    [[nodiscard]] double clutter(const QRectF& box) const;

    QRectF m_room;
    double m_gap;
    Memory* m_memory;
    std::vector<QRectF> m_boxes;
    std::vector<QLineF> m_lines;
    std::vector<QLineF> m_arrows;
};

/// The point of `box` that is nearest to `point`.
QPointF nearestIn(const QRectF& box, QPointF point);

} // namespace springlab
