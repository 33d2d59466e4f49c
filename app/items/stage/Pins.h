#pragma once

#include "app/items/stage/Camera.h"

#include <QRectF>

// How a camera is fitted round the things that it must keep in view.

namespace springlab {

/// Something to keep in view: a place in the plane, plus an arrow's length in pixels.
struct Pin {
    Vec2 place;
    QPointF arrow;
};

QRectF boxAround(const std::vector<Pin>& pins, double metre);
/// The scale at which the pins' places, without their arrows, just fill the room.
double fillingScale(std::vector<Pin> pins, const QRectF& room);
/// The largest scale up to `limit` at which the pins fit, arrows and all.
double largestScale(const std::vector<Pin>& pins, const QRectF& room, double limit);
/// The scale that draws `size` about `pixels` long. A `current` one that is near enough is kept.
double scaleFor(double pixels, double size, double current = 0);
/// The room's height, or less if it is narrow.
double sideOf(const QRectF& room);
/// `Camera::size` where nothing crowds the bodies.
inline double fullSize(double side)
{
    return side / 430;
}
/// Makes a ball about a twelfth of the stage's height, or smaller where it would swallow the spring. The
/// link's length goes from `shortest` to `longest`, in m.
void sizeBodies(Camera& camera, const Body& run, double side, double shortest, double longest);

} // namespace springlab
