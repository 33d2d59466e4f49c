#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

#include <QCoreApplication>

namespace springlab {

/// The instruments of a scene that has some: where they stand, and how they look.
class InstrumentBench {
    Q_DECLARE_TR_FUNCTIONS(InstrumentBench)
public:
    /// Each further gate is one more.
    enum Part { Nothing, RulerStrip, RulerEnd, Stopwatch, SpareWeight, FirstGate };

    InstrumentBench(const Scene& scene, const Camera& camera, const QRectF& bounds, double unit);

    [[nodiscard]] int partAt(QPointF point) const;
    /// The middle of what a finger takes hold of.
    [[nodiscard]] QPointF placeOfPart(int part) const;
    void paintBehindBodies(Sketch& sketch) const;
    void paintBeforeBodies(Sketch& sketch) const;

private:
    /// From px along the ruler and across it.
    [[nodiscard]] QTransform rulerFrame() const;
    [[nodiscard]] QRectF rulerStrip() const;
    [[nodiscard]] QPointF upFrom(const LightGate& gate) const;
    [[nodiscard]] QRectF stopwatchBox() const;
    [[nodiscard]] QRectF spareBox() const;
    void paintRuler(Sketch& sketch) const;
    void paintMagnifier(Sketch& sketch, double reading) const;
    void paintGate(Sketch& sketch, std::size_t place) const;
    void paintFlags(Sketch& sketch) const;
    void paintStopwatch(Sketch& sketch) const;
    void paintWeights(Sketch& sketch, QPointF hook, int count) const;

    const Scene& m_scene;
    const Instruments& m_instruments;
    const Dials& m_dials;
    Camera m_camera;
    QRectF m_bounds;
    double m_unit;
    double m_radius; // px, of a body
};

} // namespace springlab
