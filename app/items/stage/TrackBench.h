#pragma once

#include "app/items/stage/Camera.h"
#include "app/items/stage/Solids.h"
#include "app/models/build/Stretch.h"

namespace springlab {

/// Tracks as a paper draws them. A surface lies a body's radius behind the line that centres follow.
class TrackBench {
public:
    /// `radius` is a body's, in px.
    TrackBench(Sketch& sketch, const Instant& now, const Camera& camera, const QRectF& bounds, double radius)
        : m_sketch(sketch), m_now(now), m_camera(camera), m_bounds(bounds), m_radius(radius)
    {
    }

    void paintFixed();
    void paintTube(const build::Stretch& stretch);
    /// A rough surface has teeth, in the colour of friction.
    void paintRoughness(const build::Stretch& stretch);
    void paintHalo(const build::Stretch& stretch);

private:
    /// Calls `use(point, along, behind)` every `pitch` px of an edge, where that may show.
    void walk(const QPolygonF& edge, double pitch, const std::function<void(QPointF, QPointF, QPointF)>& use);
    void paintSolid(const build::Stretches& all, const build::Stretch& stretch);
    void paintTable(const QLineF& top, double floor);
    void paintGround(const QLineF& edge);
    void paintBelt(const build::Stretch& stretch);
    [[nodiscard]] QPolygonF edgeOf(const build::Stretch& stretch) const;
    [[nodiscard]] double sized(double designPixels) const { return designPixels * m_camera.size; }

    Sketch& m_sketch;
    const Instant& m_now;
    Camera m_camera;
    QRectF m_bounds;
    double m_radius;
};

/// From one end to the other, `behind` px from its line. At a corner it meets its neighbour's.
QPolygonF outlineOf(const Camera& camera, const build::Stretch& stretch, double behind);

} // namespace springlab
