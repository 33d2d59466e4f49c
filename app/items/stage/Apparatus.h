#pragma once

#include "app/items/paint/Sketch.h"
#include "app/items/stage/Camera.h"
#include "app/items/stage/Scene.h"

// The things on the bench: the anchor, the link, the ball and its trail.

namespace springlab {

inline constexpr double coilRadius = 17;   // px of the design
inline constexpr double supportReach = 50; // likewise: half the width of the anchor's ceiling
inline constexpr double supportDrop = 12;  // likewise: from that ceiling to the anchor

/// In pixels of the design. A heavier ball looks larger, though the physics takes it as a point.
double ballRadius(const Setup& setup, Ball ball = TheBall);
/// The same in px, as this camera shows it.
double radiusOf(const Camera& camera, const Setup& setup, Ball ball = TheBall);
/// Of any body of a run. A world's are true to size, unless they would be too small to see.
double radiusOf(const Camera& camera, const Body& run, int body);
/// Where its arrows start.
QPointF placeOf(const Camera& camera, const Body& run, int body);

void paintTrail(Sketch& sketch, const Camera& camera, const Body& body, bool ghost);
/// `strength` below 1 fades it into the background.
void paintSpring(Sketch& sketch, const Camera& camera, const Body& body, double strength);
bool letsStringsHang(const Setup& setup);
void paintAnchor(Sketch& sketch, QPointF centre, double radius = 0);
/// A line of this length in px between two points, which is straight only if it must be. Slack, it
/// `hangs` in a curve or else meanders.
void paintString(Sketch& sketch, const QLineF& ends, double length, bool hangs, const LineStyle& style);
void paintBall(Sketch& sketch, QPointF centre, double radius, QColor colour = {});
void paintGhostBall(Sketch& sketch, QPointF centre, double radius, Hue hue = Hue::Muted,
                    const QString& letter = {});

} // namespace springlab
