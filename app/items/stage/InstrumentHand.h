#pragma once

#include "app/items/stage/InstrumentBench.h"

namespace springlab {

/// Turns a touch on an instrument into its use, or a drag into its new place.
class InstrumentHand {
public:
    /// An `InstrumentBench::Part`.
    static int partAt(QPointF point, const Scene& scene, const Camera& camera, const QRectF& bounds,
                      double unit);

    [[nodiscard]] bool holds() const { return m_part != InstrumentBench::Nothing; }
    /// Returns whether there is one under the point.
    bool press(Lab& lab, QPointF point, const Scene& scene, const Camera& camera, const QRectF& bounds,
               double unit);
    void move(Lab& lab, QPointF point, const Camera& camera, double unit);
    /// A weight is hooked on only if the finger has `lifted`.
    void release(Lab& lab, bool lifted);

private:
    int m_part = InstrumentBench::Nothing;
    QPointF m_pressed;
    Instruments m_before;
    bool m_moved = false;
};

} // namespace springlab
