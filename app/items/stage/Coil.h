#pragma once

#include "app/items/paint/Palette.h"

#include <QLineF>
#include <QPainter>

namespace springlab {

/// In px.
struct Coil {
    QLineF ends;
    double leadIn = 0; // of straight wire, at the first end
    double leadOut = 0;
    double radius = 0;
    double wire = 0; // its thickness
    int turns = 12;
};

/// A steel helix seen a little from one end. `strength` below 1 fades it into the background.
void paintCoil(QPainter& painter, const Palette& palette, const Coil& coil, double strength);

} // namespace springlab
