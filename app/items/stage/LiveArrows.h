#pragma once

#include "app/items/stage/Scene.h"

namespace springlab {

/// A vector as the running stage shows it.
struct LiveArrow {
    Vector vector = Vector::Gravity;
    QString figure;    // its size
    double factor = 1; // it is drawn this many times its true length, and its label says so
};

/// One for each of the cast's forces, then the velocity and the acceleration.
/// Forces that lie along one line get figures that add up.
std::vector<LiveArrow> liveArrows(const Instant& moment, const Peaks& peaks, const Cast& cast = {});

} // namespace springlab
