#pragma once

#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"
#include "app/items/stage/Solids.h"

namespace springlab {

/// A place on a part at which a finger can move it.
struct Handle {
    enum Kind { RailAngle, ThreadEnd, Floor, Wall };

    Kind kind = RailAngle;
    Ball ball = TheBall;
    QPointF point;
    Vec2 pivot{}; // m, what a rail turns about
};

std::vector<Handle> handlesOf(const Body& body, const Camera& camera, const QRectF& bounds, double unit);

/// The parts of two balls and one link, drawn as a textbook draws them: hatched surfaces, a block on a slope,
/// a ring on a rod.
class Bench {
public:
    Bench(Sketch& sketch, const Body& body, const Camera& camera, const QRectF& bounds)
        : m_sketch(sketch), m_body(body), m_setup(body.apparatus->setup), m_moment(body.apparatus->moment),
          m_camera(camera), m_bounds(bounds)
    {
    }

    /// What the balls rest on, slide along or are tied to.
    void paintFixtures(double rodStrength = 1);
    /// The anchor and the ball, in this colour.
    void paintBodies(const QColor& colour);
    void paintHandles();

private:
    void paintSurface(QPointF point, QPointF behind, double reach, bool hatched)
    {
        springlab::paintSurface(m_sketch, m_bounds, m_camera.size, {point, behind, reach, hatched});
    }
    void paintRail(Ball ball, const Rail& rail, double rodStrength);
    /// The angle between a slope and the horizontal.
    void paintIncline(Vec2 way);
    void paintSupport();
    void paintBody(Ball ball, const QColor& colour);
    [[nodiscard]] QPointF placeOf(Ball ball) const
    {
        return m_camera.toScreen(m_moment.state.positionOf(ball));
    }
    [[nodiscard]] double radiusOf(Ball ball) const;
    [[nodiscard]] double sized(double designPixels) const { return designPixels * m_camera.size; }

    Sketch& m_sketch;
    const Body& m_body;
    const Setup& m_setup;
    const Moment& m_moment;
    Camera m_camera;
    QRectF m_bounds;
};

} // namespace springlab
