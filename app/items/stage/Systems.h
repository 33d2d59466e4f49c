#pragma once

// Bodies as a whole, and in isolation.

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// Round the members of the scene's system.
void paintRing(Sketch& sketch, const Scene& scene, const Camera& camera);
/// A bit for each body within a loop that a finger has drawn.
unsigned bodiesWithin(const QPolygonF& loop, const Scene& scene, const Camera& camera);

/// Each body in a panel of its own, with its forces to one scale. An action and its reaction share a number.
/// Returns the boxes of the labels.
std::vector<QRectF> paintApart(Sketch& sketch, const Scene& scene, const Camera& wide, const QRectF& bounds);

} // namespace springlab
