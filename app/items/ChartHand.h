#pragma once

#include <QTouchEvent>

#include <optional>

namespace springlab {

class CurveItem;

/// What a mouse or fingers do on a chart against time. One goes to a moment or drags a mark, and two pinch
/// the time span. A finger does nothing until it moves or lifts, so that a pinch leaves the playhead alone.
class ChartHand {
public:
    explicit ChartHand(const CurveItem& chart) : m_chart(chart) {}

    [[nodiscard]] bool canWork() const;
    void press(QPointF at);
    void point(QPointF at);
    void letGo();
    void touch(const QTouchEvent& event);
    /// In eighths of a degree.
    void turnWheel(int angle);

private:
    struct Pinch {
        double spread; // px, as it began
        double span;   // s
    };

    [[nodiscard]] double fractionAt(QPointF at) const;
    void pinch(QPointF one, QPointF other);

    const CurveItem& m_chart;
    std::optional<QPointF> m_pressed;
    bool m_moved = false;
    std::optional<int> m_mark;
    std::optional<Pinch> m_pinch;
    int m_wheel = 0;
};

} // namespace springlab
