#pragma once

#include "app/items/paint/Sketch.h"

// What both benches draw alike. `size` is the px for a design pixel of a body.

namespace springlab {

inline constexpr double endless = 1e9; // px

inline QPointF quarterTurn(QPointF way)
{
    return {-way.y(), way.x()};
}

/// From `point` both ways for `reach` px.
struct DrawnSurface {
    QPointF point;
    QPointF behind;
    double reach;
    bool hatched;
};
void paintSurface(Sketch& sketch, const QRectF& bounds, double size, const DrawnSurface& surface);

/// A block, or else a ring on a rod, that lies along `way`.
struct DrawnSlider {
    QPointF centre;
    double radius;
    Vec2 way;
    bool block;
};
void paintSlider(Sketch& sketch, double size, const DrawnSlider& slider, const QColor& colour);

void paintCentreOfMass(Sketch& sketch, QPointF centre);

} // namespace springlab
