#pragma once

#include "app/items/paint/Palette.h"
#include "app/models/Pen.h"

#include <QPainter>

namespace springlab {

inline constexpr double penWidth = 4; // px of the design

/// From fractions of a chart's plot area to px.
inline QTransform overArea(const QRectF& area)
{
    return {area.width(), 0, 0, area.height(), area.left(), area.top()};
}

/// Skips a stroke that lies outside the painter's clip.
void paintStroke(QPainter& painter, const Pen::Stroke& stroke, const QTransform& toScreen,
                 const Palette& palette);
void paintInk(QPainter& painter, const Pen& pen, const QString& surface, const QTransform& toScreen,
              const Palette& palette);

} // namespace springlab
