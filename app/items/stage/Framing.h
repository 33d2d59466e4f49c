#pragma once

#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

#include <QRectF>

namespace springlab {

/// A camera that shows all of the motion to come, arrows included, as large as `room` allows. Of a
/// `current` camera it keeps what still serves, so that a small edit shows as a change and not as a zoom.
Camera frameMotion(const Experiment& experiment, const Peaks& peaks, const QRectF& room,
                   const Camera* current = nullptr);

/// The camera, moved just enough to keep a travelling apparatus in the room.
Camera following(Camera camera, const Experiment& experiment, const QRectF& room);

/// One camera that suits each of these instants, with its arrows.
Camera frameInstants(const std::vector<Body>& bodies, const Peaks& peaks, const QRectF& room);

/// A camera for a figure and its dimensions, where `unit` is the design's pixel. While it is being built it
/// has `spare` room, and a `current` camera stays if it serves.
Camera frameFigure(const Body& start, const QRectF& room, double unit, bool spare = false,
                   const Camera* current = nullptr);

/// A camera that shows the path alone.
Camera framePath(const RunModel& run, const QRectF& room);

/// A camera that closes in on what this step of the analysis draws, with the anchor and the whole body.
Camera frameAnalysis(const Scene& scene, const FreeBody& body, const Camera& wide, const QRectF& room);

} // namespace springlab
