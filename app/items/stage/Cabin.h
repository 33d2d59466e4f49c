#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// A lift on its cable, or a carriage on its wheels, round the motion. `roof` is the point of its ceiling
/// above the anchor.
void paintCabin(Sketch& sketch, const Camera& camera, const Body& body, const Cabin& cabin, QPointF roof);

} // namespace springlab
