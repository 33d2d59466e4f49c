#pragma once

#include <QPainter>

#include <span>
#include <vector>

namespace springlab {

struct LineStyle {
    QColor colour;
    double width = 1;
    double dash = 0; // px; zero for a solid line
};

/// Draws a line through the points, broken where a y is not a number, and skips what lies outside the
/// painter's clip. It goes a segment at a time, which QPainter does many times faster than a polyline.
void strokeThrough(QPainter& painter, std::span<const QPointF> points, const LineStyle& style);
void strokeLine(QPainter& painter, QPointF from, QPointF to, const LineStyle& style);
/// Angles are in radians, clockwise on the screen.
void strokeArc(QPainter& painter, QPointF centre, double radius, double from, double to,
               const LineStyle& style);
void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
bool crosses(const QLineF& line, const QRectF& box);

inline constexpr std::size_t thinningGroup = 8;
/// Without the points that move the line by no visible part of a pixel, since each costs a stroke. Every
/// `thinningGroup`th stays, so a part that starts on one of those is thinned as the whole would be.
std::vector<QPointF> thinned(std::span<const QPointF> points);

/// False if the painter's clip hides all of the box and a margin round it, so that drawing can be skipped.
bool mayShow(const QPainter& painter, const QRectF& box, double margin = 1);

} // namespace springlab
