#pragma once

#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"
#include "app/items/stage/Solids.h"

namespace springlab {

/// The parts of a world. A track is drawn a body's radius behind the line that centres follow.
class WorldBench {
public:
    WorldBench(Sketch& sketch, const Body& run, const Camera& camera, const QRectF& bounds);

    /// The fixed tracks and the rails.
    void paintFixtures();
    /// With their pulleys and supports. `strength` below 1 fades them into the background.
    void paintLinks(double strength);
    /// The one that is being looked at stands out. `none` draws them all as a compared run's.
    void paintBodies(int subject);
    void paintNames(int subject);

private:
    void paintSegment(const world::Segment& segment);
    void paintBelt(const world::Segment& segment);
    void paintTube(const std::vector<world::Segment>& segments, Vec2 origin);
    void paintRoughness(const std::vector<world::Segment>& segments, Vec2 origin, const std::string& track);
    void paintFixing(const world::Link& link, QLineF strand);
    void paintLink(int link, double strength);
    void paintSpring(int link, QLineF ends, double strength);
    void paintPulley(const world::Pulley& pulley, QPointF pull);
    void paintBody(int body, const QColor& colour);
    [[nodiscard]] double sized(double designPixels) const { return designPixels * m_camera.size; }

    Sketch& m_sketch;
    const Body& m_run;
    const Instant& m_now;
    const world::World& m_world;
    Camera m_camera;
    QRectF m_bounds;
    double m_radius; // px
};

/// What a finger can take hold of, in px.
QPolygonF shapeOf(const Camera& camera, const Body& run, int body);

} // namespace springlab
