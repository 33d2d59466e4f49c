#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// What helps to read the stage: the grid, the scale bars and the reference lines.
class Guides {
    Q_DECLARE_TR_FUNCTIONS(Guides)
public:
    Guides(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds)
        : m_sketch(sketch), m_scene(scene), m_camera(camera), m_bounds(bounds),
          m_tether(tetherOf(scene.main.now, scene.traced()))
    {
    }

    void paintGrid();
    /// Squared paper through the ball, each square a round number of newtons.
    void paintForceGrid();
    void paintScaleBars();
    /// Those that the scene's layers ask for.
    void paintReferences();
    /// A line through the anchor, for a ball that has snapped to it.
    void paintAxisLine(bool vertical);
    void paintNaturalLength();

private:
    [[nodiscard]] QPointF anchorPoint() const;
    /// Half of a mark across the ball's path, in px.
    [[nodiscard]] QPointF markAcross(const Body& body, int side) const;
    /// A loose spring's marks are for its plate, which is drawn a radius short of the ball's centre.
    [[nodiscard]] QPointF toPlate(const Body& body) const;
    void paintSquares(QPointF origin, double spacing);
    void paintEquilibrium();
    void paintGeometry();
    void paintZeroHeight();
    void paintStrobe();

    Sketch& m_sketch;
    const Scene& m_scene;
    const Camera& m_camera;
    QRectF m_bounds;
    world::Tether m_tether;
};

} // namespace springlab
