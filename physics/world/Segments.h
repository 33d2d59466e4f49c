#pragma once

#include "physics/world/World.h"

namespace springlab::world {

/// The ends of a segment, as signs along it.
inline constexpr std::array bothEnds{-1, 1};
/// The sine of 0.1°. Headings that differ by less are the same.
inline constexpr double joinAngle = 1.7454e-3;

constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// A straight piece of track, or a quarter turn at most of an arc. Places count from the track's carrier.
struct Segment {
    struct End {
        Vec2 point;
        Vec2 tangent;    // along the track
        int next = none; // the segment that adjoins it
        double turn = 0; // degrees of the corner there; positive where it is concave
    };

    int course = 0; // its track, in `Model::courses`
    std::array<End, 2> ends{};
    double radius = 0; // negative if it turns clockwise, and zero if it is straight
    Vec2 centre{};
    Surface surface{};
    double restitution = 0;
    int piece = 0; // of its track

    [[nodiscard]] const End& end(int sign) const { return ends[sign > 0 ? 1 : 0]; }
    [[nodiscard]] double curvature() const { return radius == 0 ? 0 : 1 / radius; }
    [[nodiscard]] bool isUpright() const { return radius == 0 && std::abs(ends[0].tangent.x) < 1e-9; }
    /// How far a point is short of the line that closes the segment at one end.
    [[nodiscard]] double inside(Vec2 point, int sign) const
    {
        return sign * dot(end(sign).tangent, end(sign).point - point);
    }
    /// Towards the open side, from the endless line or the whole circle.
    [[nodiscard]] Vec2 normalAt(Vec2 point) const
    {
        return radius == 0 ? perpendicular(ends[0].tangent) : unit(radius * (centre - point));
    }
    [[nodiscard]] double gapAt(Vec2 point) const
    {
        return radius == 0 ? cross(ends[0].tangent, point - ends[0].point)
                           : radius - std::copysign(norm(point - centre), radius);
    }
};

/// Appends a track's segments. It is closed if its end comes `within` that far of its start.
void addSegments(const Track& track, int course, double within, std::vector<Segment>& segments);

} // namespace springlab::world
