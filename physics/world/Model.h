#pragma once

#include "physics/world/Segments.h"
#include "physics/world/State.h"

namespace springlab::world {

/// How far typed figures may miss a part: a share of `size`, or of a link's length.
inline constexpr double typedShare = 1e-3;

/// A fixed or a carried track.
struct Course {
    std::string name;
    int carrier = none;
    bool tube = false;
    int first = 0; // of its segments
    int last = 0;
    std::array<int, mostBodies> contacts{}; // each body's row of `World::contacts`, or `none`
};

/// A world as the solver looks things up in it, from one edit to the next.
struct Model {
    explicit Model(World given);

    [[nodiscard]] int bodyCount() const { return static_cast<int>(world.bodies.size()); }
    [[nodiscard]] int linkCount() const { return static_cast<int>(world.links.size()); }
    [[nodiscard]] bool isDriven(int body) const { return lightness[body] == 0; }
    [[nodiscard]] const Course& courseOf(int segment) const { return courses[segments[segment].course]; }
    /// In m: within this, a track is joined to another, and a start is on it.
    [[nodiscard]] double joinGap() const { return (1 + 1e-9) * typedShare * world.size; }
    [[nodiscard]] Surface surfaceFor(int body, int segment) const;
    [[nodiscard]] Rebound reboundFrom(int body, int segment) const;

    World world;
    std::array<double, mostBodies> lightness{}; // 1/kg, and zero for a driven body
    bool lopsided = false;                      // the masses differ enough to cost digits
    std::array<std::array<Rebound, mostBodies>, mostBodies> rebounds{};
    std::vector<Course> courses; // the fixed tracks in their order, then the carried ones
    std::vector<int> shortestFirst;
    std::vector<Segment> segments;
    std::array<int, mostLinks> firstPulleys{}; // in `Motion::wraps`
    double extent = 1;                         // m, the largest figure that enters a gap

    // What a run brings to it.
    double startTime = 0;                         // s
    std::array<double, mostLinks> restLengths{};  // m
    std::array<double, mostBodies> drivePhases{}; // rad
};

/// One instant, as the parts see it.
struct Now {
    const Model& model;
    const Modes& modes;
    const Motion& motion;

    [[nodiscard]] Vec2 positionOf(int body) const { return body == none ? Vec2{} : motion.position[body]; }
    [[nodiscard]] Vec2 velocityOf(int body) const { return body == none ? Vec2{} : motion.velocity[body]; }
    /// In m: a few hundred rounding errors of a gap between these two.
    [[nodiscard]] double gapSlack(int body, int other = none) const
    {
        return 1e-13 * (model.extent + roughSize(positionOf(body)) + roughSize(positionOf(other)));
    }
    /// No less than its length, and quicker to find.
    static double roughSize(Vec2 vector) { return std::abs(vector.x) + std::abs(vector.y); }
};

} // namespace springlab::world
