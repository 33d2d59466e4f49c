#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// The numbers and letters of a world's figure.
class Dimensions {
public:
    Dimensions(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds);

    /// The givens and the letters. They keep their places as the run plays, so they go before what moves.
    void paintStill();
    /// Those that follow the motion, and the handles of what is chosen.
    void paintMoving();

    /// The ids of the tags that are no numbers.
    static QString idOf(const build::Thing& thing);
    /// `radius` is a body's and `unit` the design's pixel, in px.
    static QPointF pointOf(const build::Mark::Point& point, const Camera& camera, double radius);
    static QLineF arrowOf(const build::Mark& mark, const Camera& camera, double radius, double unit);

private:
    [[nodiscard]] bool isDrawn(const build::Measure& measure) const;
    [[nodiscard]] QPointF at(const build::Mark::Point& point) const
    {
        return pointOf(point, m_camera, m_radius);
    }
    void keepClearOfStart();
    /// Each returns the point for its tag, and the side that the tag would rather be on.
    std::pair<QPointF, QPointF> paintMark(const build::Measure& measure, const QColor& colour);
    std::pair<QPointF, QPointF> paintSpan(const build::Mark& mark, const QColor& colour);
    std::pair<QPointF, QPointF> paintAngle(const build::Mark& mark, const QColor& colour);
    void paintHead(QPointF tip, QPointF way, const QColor& colour);
    void paintStart(int body);
    void paintLetters();
    void paintPairs();
    void paintHandle(QPointF point);

    Sketch& m_sketch;
    const Scene& m_scene;
    const build::Draft& m_draft;
    const Camera& m_camera;
    QRectF m_bounds;
    double m_radius; // px, of a body
    bool m_atStart;
};

} // namespace springlab
