#pragma once

#include "app/items/paint/Palette.h"
#include "app/models/plots/PlotModel.h"

#include <QPainter>

namespace springlab {

/// A whole chart with its legend and axes, which in the window are QML's. Returns the area between its axes.
QRectF paintChartFigure(QPainter& painter, const PlotModel& model, const Palette& palette,
                        const QRectF& bounds);

} // namespace springlab
