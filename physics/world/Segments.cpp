#include "physics/world/Segments.h"

namespace springlab::world {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

void adjoin(std::vector<Segment>& segments, std::size_t first, std::size_t second)
{
    Segment::End& leaving = segments[first].ends[1];
    Segment::End& entering = segments[second].ends[0];
    leaving.next = static_cast<int>(second);
    entering.next = static_cast<int>(first);
    const double turn =
        std::atan2(cross(leaving.tangent, entering.tangent), dot(leaving.tangent, entering.tangent)) /
        radiansPerDegree;
    // A right angle is one whatever rounding made of it, and a hairpin is an edge to fall from.
    const double rounded = std::round(turn * 1e9) / 1e9;
    leaving.turn = entering.turn = rounded == 180 ? -180 : rounded;
}

} // namespace

void addSegments(const Track& track, int course, double within, std::vector<Segment>& segments)
{
    const std::size_t first = segments.size();
    Vec2 point = track.from;
    double heading = 0;
    for (const Piece& piece : track.pieces) {
        heading = piece.angle.value_or(heading);
        Segment made{course,           {}, std::copysign(piece.radius, piece.turn), {}, piece.surface,
                     piece.restitution};
        made.piece = static_cast<int>(&piece - track.pieces.data());
        made.centre = point + made.radius * perpendicular(directionOf(heading));
        const int count = std::max(1, static_cast<int>(std::ceil(std::abs(piece.turn) / 90)));
        made.ends[1] = {point, directionOf(heading)};
        for (int part = 1; part <= count; ++part) {
            const Vec2 tangent = directionOf(heading + piece.turn * part / count);
            point = piece.radius == 0 ? point + piece.length * tangent
                                      : made.centre - made.radius * perpendicular(tangent);
            made.ends = {made.ends[1], {point, tangent}};
            segments.push_back(made);
        }
        heading += piece.turn;
    }
    for (std::size_t index = first + 1; index < segments.size(); ++index)
        adjoin(segments, index - 1, index);
    if (segments.size() > first + 1 && norm(point - track.from) <= within)
        adjoin(segments, segments.size() - 1, first);
}

} // namespace springlab::world
