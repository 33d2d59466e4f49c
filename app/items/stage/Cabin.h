#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

/// Its inside, in px.
QRectF cabinBox(const Camera& camera, const Cabin& cabin, const Setup& setup, const Moment& moment);
/// A lift on its cable, or a carriage on its wheels.
void paintCabin(Sketch& sketch, const Camera& camera, const Body& body, const Cabin& cabin);

} // namespace springlab
