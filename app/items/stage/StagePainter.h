#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// What a dragged ball has snapped to.
struct Snap {
    bool vertical = false;
    bool horizontal = false;
    bool naturalLength = false;
};

/// Draws the whole stage within `bounds`, and returns the boxes of its labels.
std::vector<QRectF> paintStage(Sketch& sketch, const Scene& scene, const Camera& camera, const QRectF& bounds,
                               Snap snap = {});

/// The part of the stage in which the motion is framed, clear of its edges and scale bars.
QRectF roomWithin(const QRectF& bounds, double unit);

} // namespace springlab
