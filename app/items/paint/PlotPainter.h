#pragma once

#include "app/items/paint/Palette.h"
#include "app/models/plots/Plot.h"

#include <QPainter>

namespace springlab {

/// Draws a plot's curves, cursor and labels into the area between its axes.
class PlotPainter {
public:
    /// How far from the cursor a frame changes the picture, in pixels of the design.
    static constexpr double cursorReach = 72;

    PlotPainter(const Plot& plot, const Palette& palette, const QRectF& area)
        : m_plot(plot), m_palette(palette), m_area(area)
    {
    }

    [[nodiscard]] QPointF toScreen(QPointF point) const;
    void paint(QPainter& painter, bool withNotes) const;

private:
    void paintCurve(QPainter& painter, const Curve& curve) const;
    void paintMarks(QPainter& painter) const;
    void paintCursorLabels(QPainter& painter) const;
    void paintFreeLabels(QPainter& painter, bool withNotes) const;
    [[nodiscard]] std::vector<const Curve*> markedCurves() const;
    [[nodiscard]] bool isShown(const Curve& curve) const;
    [[nodiscard]] Hue hueOf(const Curve& curve) const;
    [[nodiscard]] QString labelOf(const Curve& curve) const;

    const Plot& m_plot;
    Palette m_palette;
    QRectF m_area;
};

} // namespace springlab
