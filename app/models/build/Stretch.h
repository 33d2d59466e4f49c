#pragma once

// Where the pieces of track lie, and what is on them.

#include "physics/world/Segments.h"

#include <span>

namespace springlab::build {

using world::Given;
using world::none;
using world::World;

inline constexpr double degree = std::numbers::pi / 180;
/// In m from the origin: a floor that ends there has no end to speak of.
inline constexpr double farAway = 800;

/// One piece of a track, in its place. Its ends are 0 and 1, and places along it are in m from end 0.
struct Stretch {
    std::string track;
    int carrier = none;
    int piece = 0;
    bool tube = false;
    Vec2 from{};
    double heading = 0; // degrees
    world::Piece shape{};
    std::array<bool, 2> free{};     // no piece adjoins it there
    std::array<double, 2> corner{}; // degrees, positive where it is concave

    [[nodiscard]] bool isArc() const { return shape.radius > 0; }
    [[nodiscard]] bool isLevel() const { return !isArc() && std::abs(tangentAt(0).y) < 1e-9; }
    [[nodiscard]] bool isUpright() const { return !isArc() && std::abs(tangentAt(0).x) < 1e-9; }
    [[nodiscard]] bool isSlope() const { return !isArc() && !isLevel() && !isUpright(); }
    [[nodiscard]] bool isBelt() const { return shape.surface.speed != 0; }
    [[nodiscard]] bool isFloor() const
    {
        return isLevel() && carrier == none && !isBelt() && tangentAt(0).x > 0;
    }
    [[nodiscard]] bool isEndless(int which) const
    {
        return isLevel() && free.at(which) && std::abs(end(which).x) > farAway / 3;
    }
    [[nodiscard]] bool isEndless() const { return isEndless(0) || isEndless(1); }
    /// An end that a track can grow from.
    [[nodiscard]] bool isOpen(int which) const { return free.at(which) && !isEndless(which); }
    [[nodiscard]] int lowerEnd() const { return end(1).y < end(0).y - 1e-9 ? 1 : 0; }

    [[nodiscard]] double length() const
    {
        return isArc() ? shape.radius * std::abs(shape.turn) * degree : shape.length;
    }
    [[nodiscard]] double headingAt(double along) const { return heading + shape.turn * along / length(); }
    [[nodiscard]] Vec2 tangentAt(double along) const { return directionOf(headingAt(along)); }
    /// Towards the open side.
    [[nodiscard]] Vec2 normalAt(double along) const { return perpendicular(tangentAt(along)); }
    [[nodiscard]] Vec2 outwardAt(int which) const { return which == 0 ? -tangentAt(0) : tangentAt(length()); }
    [[nodiscard]] Vec2 centre() const { return from + std::copysign(shape.radius, shape.turn) * normalAt(0); }
    [[nodiscard]] Vec2 at(double along) const;
    [[nodiscard]] Vec2 end(int which) const { return at(which * length()); }
    [[nodiscard]] double nearestTo(Vec2 point) const;
    [[nodiscard]] double lowest() const;
};

struct Spot {
    Stretch on;
    double along = 0;

    [[nodiscard]] Vec2 point() const { return on.at(along); }
    [[nodiscard]] Vec2 tangent() const { return on.tangentAt(along); }
    [[nodiscard]] Vec2 normal() const { return on.normalAt(along); }
};

using Stretches = std::vector<Stretch>;

Stretches stretchesOf(const world::Track& track, int carrier = none, Vec2 origin = {});
/// Those of the fixed tracks, and then the carried ones.
Stretches stretchesOf(const World& world);
const Stretch* stretchIn(const Stretches& all, const std::string& track, int piece);
/// A fixed track, or the one that a body of that name carries.
world::Track& trackNamed(World& world, const std::string& name);

/// The nearest that is `within` that far, and not on the track that `rider` carries. A wall loses a tie.
std::optional<Spot> spotNear(const Stretches& all, Vec2 point, double within, int rider = none);
/// What a body starts on.
std::optional<Spot> seatOf(const World& world, const Stretches& all, int body);
/// The height of the first fixed floor under a point.
std::optional<double> floorUnder(const Stretches& all, Vec2 point);
/// The lowest height of a track.
double footOf(const Stretches& all, const std::string& track);
/// The height that a paper would take as zero: the lowest that there is to stand on, or to swing through.
double groundOf(const World& world);

inline double angleOf(Vec2 way)
{
    return std::atan2(way.y, way.x) / degree;
}

inline Vec2 turned(Vec2 vector, double degrees)
{
    const Vec2 turn = directionOf(degrees);
    return turn.x * vector + turn.y * perpendicular(vector);
}

inline bool areParallel(Vec2 one, Vec2 other)
{
    return std::abs(world::cross(unit(one), unit(other))) < 1e-6;
}

/// Without the rounding error that arithmetic has left on a round number.
double tidy(double value);
inline Vec2 tidy(Vec2 pair)
{
    return {tidy(pair.x), tidy(pair.y)};
}

} // namespace springlab::build
