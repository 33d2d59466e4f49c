#pragma once

#include "app/items/stage/Bench.h"
#include "app/items/stage/StagePainter.h"

namespace springlab {

/// Turns a drag on the stage into edits of the run.
class StageHand {
public:
    enum class Grip { None, Ball, Velocity, ZeroHeight, View, Anchor, Part };

    /// What lies under a point.
    static Grip gripAt(QPointF point, const Scene& scene, const Camera& camera, double unit,
                       const QRectF& bounds = {});

    [[nodiscard]] Grip grip() const { return m_grip; }
    [[nodiscard]] Snap snap() const { return m_snap; }

    void press(Lab& lab, QPointF point, const Scene& scene, const Camera& camera, double unit,
               const QRectF& bounds = {});
    /// Returns how far to pan the view. The ball stays wholly within `bounds`.
    QPointF move(Lab& lab, QPointF point, const Camera& camera, double unit,
                 const QRectF& bounds = {-1e9, -1e9, 2e9, 2e9});
    void release(Lab& lab);

private:
    [[nodiscard]] Vec2 snapped(Vec2 vector, double tolerance, double restLength);

    [[nodiscard]] Setup withPartMoved(Setup setup, QPointF point, const Camera& camera, double unit) const;

    Handle m_handle;
    Grip m_grip = Grip::None;
    Snap m_snap;
    QPointF m_last;
    QPointF m_offset; // from the finger to what it holds
    bool m_moved = false;
};

} // namespace springlab
