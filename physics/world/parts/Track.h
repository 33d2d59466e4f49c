#pragma once

// A track keeps g, the distance on its open side, at zero or more; a tube keeps it at zero. On an arc,
//   curving = −(v along it)² / radius,    with the radius negative where it bends away from the body.
// A carried track does the same in its carrier's frame, and the carrier takes the opposite force.

#include "physics/world/parts/Parts.h"

namespace springlab::world {

/// A body as one segment sees it.
struct Footing {
    Footing(const Now& now, int whose, int index);

    /// Short of that end, and the rate of that.
    [[nodiscard]] Margin inside(int sign) const
    {
        return {segment.inside(point, sign), -sign * dot(segment.end(sign).tangent, velocity)};
    }
    /// Whether it is at that end or beyond, and on its way out.
    [[nodiscard]] bool passes(int sign) const
    {
        const Margin margin = inside(sign);
        return margin.rate < 0 && margin.size <= touchingGap(slack, margin.rate);
    }
    /// In m: a body goes this far over an edge before it falls, so that it does not land there again.
    [[nodiscard]] double overhang() const { return passedSlacks * slack; }
    /// Whether the track ends there for this body, or falls away.
    [[nodiscard]] bool isEdge(int sign) const;
    /// Whether a body that comes to the segment's line meets the segment.
    [[nodiscard]] bool isOver() const;
    /// Whether it is coming in by an end of the track, with no impact unless that is a tube.
    [[nodiscard]] bool fitsMouth(int sign) const;

    const Model& model;
    const Segment& segment;
    const Course& course;
    int body;
    bool isWall; // it is upright, and meets a long body's end
    Vec2 point;  // m, from the carrier
    Vec2 velocity;
    Vec2 normal;
    double gap;
    double slack;
};

bool feels(const Now& now, int body, const Course& course);
/// Whether the bond has the body's centre on that track.
bool ridesOn(const Model& model, const Bond& bond, int body, const Course& course);
/// Where two tracks run together, a body keeps to the one that it is on.
bool isHidden(const Now& now, const std::vector<Bond>& bonds, int body, int segment);

void gatherTracks(Gathering& found);

/// In N, how much more it would take to push a body that is caught in a tube's corner into the other piece.
double cornerMargin(const Now& now, const std::vector<Hold>& holds, const Bond& corner);
/// Puts it at the end of that other piece.
void crossCorner(const Model& model, std::vector<Bond>& bonds, Bond corner);

} // namespace springlab::world
