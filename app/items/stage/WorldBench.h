#pragma once

#include "app/items/stage/Scene.h"
#include "app/items/stage/TrackBench.h"

namespace springlab {

/// The parts of a world.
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
    /// With nothing that it touches.
    void paintAlone(int body) { paintBody(body, colourOf(body, body)); }
    /// Marks what a finger has chosen.
    void paintHalo(const build::Thing& thing);

private:
    /// Returns where the link is drawn from, which may be behind where it is tied.
    QPointF paintFixing(const world::Link& link, int node);
    void paintLink(int link, double strength);
    void paintSpring(int link, QLineF ends, double strength);
    void paintPulley(const world::Pulley& pulley, QPointF pull);
    void paintBody(int body, const QColor& colour);
    void paintMotor(int body);
    [[nodiscard]] QColor colourOf(int body, int subject) const;
    [[nodiscard]] double sized(double designPixels) const { return designPixels * m_camera.size; }

    Sketch& m_sketch;
    const Body& m_run;
    const Instant& m_now;
    const world::World& m_world;
    Camera m_camera;
    QRectF m_bounds;
    double m_radius; // px
    TrackBench m_tracks;
    build::Stretches m_stretches; // as the last edit left them
};

/// What a finger can take hold of, in px.
QPolygonF shapeOf(const Camera& camera, const Body& run, int body);

} // namespace springlab
