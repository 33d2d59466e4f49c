#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"
#include "app/models/analysis/Resolution.h"

namespace springlab {

/// The vectors at the body that is being looked at: those that the scene's layers ask for, or one step of the
/// force analysis.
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
        QPointF shift{}; // to stand beside another in its line
        QString id{};
        QString text{};
    };

    [[nodiscard]] Vec2 valueOf(const Vector& vector) const
    {
        return springlab::valueOf(vector, m_scene.main.now, m_scene.subject);
    }
    void addLive();
    void addForces(const FreeBody& body);
    void addOtherForces(const FreeBody& body);
    void addSums(const FreeBody& body);
    void addProjection(const FreeBody& body);
    void addAdvance(const FreeBody& body);
    // In SchoolFigure.cpp.
    void addResolved(const FreeBody& body);
    void addWhole(const FreeBody& body, const Vector& force);
    void addParts(const FreeBody& body, const Resolution& resolution, const Resolution::Part& part);
    void markLinkAngle(const FreeBody& body);
    void markAngle(QPointF corner, Vec2 from, Vec2 to, double radius, const QString& text);

    void addComponents(const Vector& vector, const Axes& axes, double magnification,
                       const std::array<QString, 2>& values);

    /// A label with no `value` shows the symbol alone.
    void add(Arrow arrow, const QString& symbol, const QString& value = {}, double magnification = 1);
    void addVector(const Vector& vector, const QString& number, double magnification = 1);
    void standSideBySide();
    void label(const Arrow& arrow);
    void paintVelocityHandle(QPointF handle, QPointF ball);
    /// Long enough for components from `least` to `most` px.
    void paintAxis(Vec2 axis, double least, double most, const QString& letter);

    Sketch& m_sketch;
    const Scene& m_scene;
    const Camera& m_camera;
    const Cast& m_cast;
    QPointF m_ball;
    double m_radius; // px
    std::vector<Arrow> m_arrows;
};

} // namespace springlab
