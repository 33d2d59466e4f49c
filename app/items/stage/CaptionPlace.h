#pragma once

#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

namespace springlab {

struct CaptionPlace {
    QPointF topLeft;
    bool covers = false;   // part of the apparatus, as it stands
    bool inTheWay = false; // the motion will pass through it
};

/// The corner of `bounds` in which a caption hides least: of the apparatus as it stands, and then of its
/// motion.
CaptionPlace placeCaption(QSizeF size, const Experiment& experiment, const Camera& camera,
                          const QRectF& bounds);

} // namespace springlab
