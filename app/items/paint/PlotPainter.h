#pragma once

#include "app/items/paint/Palette.h"
#include "app/models/plots/Plot.h"

#include <QPainter>

namespace springlab {

/// Draws a plot's curves, cursor and labels into the area between its axes.
class PlotPainter {
public:
    /// The furthest from the cursor that a frame changes the picture, in pixels of the design.
    static constexpr double cursorReach = 96;

    PlotPainter(const Plot& plot, const Palette& palette, const QRectF& area)
        : m_plot(plot), m_palette(palette), m_area(area)
    {
    }

    [[nodiscard]] QPointF toScreen(QPointF point, std::size_t series = 0) const;
    /// The x that the cursor and all that goes with it take up.
    [[nodiscard]] Range cursorSpan() const;
    void paint(QPainter& painter, bool withNotes) const;

private:
    static constexpr double curveLabelType = 15;
    static constexpr double curveLabelGap = 8;

    void paintCurve(QPainter& painter, const Curve& curve) const;
    void paintMarks(QPainter& painter) const;
    // In PlotPhases.cpp.
    void paintDivisions(QPainter& painter) const;
    void paintSlip(QPainter& painter, const SlipArea& slip) const;

    void paintInterval(QPainter& painter, const Range& marks) const;
    void paintMarkNames(QPainter& painter, const Range& marks) const;
    void paintShade(QPainter& painter, const Curve& curve, const Range& marks) const;
    void paintTangent(QPainter& painter, const Tangent& tangent) const;
    [[nodiscard]] QRectF paneBox(std::size_t series) const;
    [[nodiscard]] QPointF nowOf(const Curve& curve) const;
    [[nodiscard]] std::span<const QPointF> partAcross(const Curve& curve, const QRectF& box) const;
    [[nodiscard]] double labelsWidth() const;
    [[nodiscard]] double labelsFoot(double width) const;
    [[nodiscard]] bool labelsFitRight(double x, double width) const;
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
