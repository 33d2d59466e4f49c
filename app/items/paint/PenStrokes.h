#pragma once

#include "app/items/paint/Palette.h"
#include "app/models/scene/Pen.h"

#include <QPainter>

namespace springlab {

class PlotModel;
struct Range;

inline constexpr double penWidth = 4; // px of the design

/// Something to draw on, as it lies on the screen just now. Ink is kept in the surface's own units, so it
/// stays with what it points at.
struct InkSurface {
    QString name;
    QTransform toScreen;
    double top = -std::numeric_limits<double>::infinity(); // px; a stroke that begins below this is on it
    double left =
        -std::numeric_limits<double>::infinity(); // px; a stroke that ends before this has scrolled away
};

/// From the units of two axes to the area that they span.
QTransform overArea(const QRectF& area, const Range& across, const Range& upward);
/// One for each of a chart's panes, from the top.
QList<InkSurface> surfacesOf(const PlotModel& chart, const QRectF& area);

/// Skips a stroke that is on another surface, and the parts of one that lie outside the painter's clip.
void paintStroke(QPainter& painter, const InkStroke& stroke, const InkSurface& surface,
                 const Palette& palette);
void paintInk(QPainter& painter, const Pen& pen, const QList<InkSurface>& surfaces, const Palette& palette);

} // namespace springlab
