#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// At the instant of a cut the stage splits in two: the forces just before beside those just after, to one
/// scale, with a row for each run. Returns the boxes of its labels.
std::vector<QRectF> paintCutPanels(Sketch& sketch, const Scene& scene, const QRectF& bounds);

} // namespace springlab
