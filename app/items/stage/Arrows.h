#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// The vectors at the ball: those that the scene's layers ask for, or one step of the force analysis.
class Arrows {
    Q_DECLARE_TR_FUNCTIONS(Arrows)
public:
    Arrows(Sketch& sketch, const Scene& scene, const Camera& camera);

    void paint();
    /// Where a finger takes hold of the velocity, if it can.
    static std::optional<QPointF> velocityHandle(const Scene& scene, const Camera& camera, double unit);

private:
    struct Arrow {
        QPointF from;
        QPointF span;
        Hue hue;
        ArrowStyle style;
    };

    void addLive();
    void addForces(const FreeBody& body);
    void addSums(const FreeBody& body);
    void addProjection(const FreeBody& body);
    void addAdvance(const FreeBody& body);
    void addComponents(Vector vector, const Axes& axes, double magnification,
                       const std::array<QString, 2>& values);

    /// A label with no `value` shows the symbol alone.
    void add(const Arrow& arrow, const QString& symbol, const QString& value = {}, double magnification = 1);
    void addVector(Vector vector, const QString& number, double magnification = 1);

    Sketch& m_sketch;
    const Scene& m_scene;
    const Camera& m_camera;
    Moment m_moment; // of the ball that is being looked at
    Cast m_cast;
    QPointF m_ball;
    std::vector<Arrow> m_arrows;
};

} // namespace springlab
