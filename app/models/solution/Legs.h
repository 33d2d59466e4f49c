#pragma once

#include "physics/phases/Phases.h"
#include "physics/world/Dynamics.h"

#include <QString>

#include <bit>

namespace springlab::solution {

using world::Happening;
using world::none;

/// A bit for each.
using Bodies = unsigned;

inline Bodies bitOf(int body)
{
    return body == none ? 0 : 1U << body;
}
inline int firstOf(Bodies bodies)
{
    return bodies == 0 ? none : std::countr_zero(bodies);
}
std::vector<int> listOf(Bodies bodies);
/// Each set that shares a body with `joined` becomes one with it.
void join(std::vector<Bodies>& sets, Bodies joined);

/// In any SI unit. What is less is the solver's rounding.
inline bool isNil(double value)
{
    return std::abs(value) < 1e-7;
}
inline bool isNil(Vec2 vector)
{
    return isNil(norm(vector));
}
inline bool isSlanted(Vec2 way)
{
    return !isNil(unit(way).x * unit(way).y);
}
inline bool areInLine(Vec2 one, Vec2 other)
{
    return isNil(one) || isNil(other) || isNil(world::cross(unit(one), unit(other)));
}

/// One instant, with its forces. Of several bodies that move as one, it reads the first.
struct Shot {
    Shot(world::Run::Frame state, double when);

    [[nodiscard]] const world::Model& model() const { return *frame.model; }
    [[nodiscard]] const world::World& world() const { return frame.model->world; }
    [[nodiscard]] Vec2 position(Bodies bodies) const { return frame.now().positionOf(firstOf(bodies)); }
    [[nodiscard]] Vec2 velocity(Bodies bodies) const { return frame.now().velocityOf(firstOf(bodies)); }
    [[nodiscard]] Vec2 acceleration(Bodies bodies) const { return accelerations.at(firstOf(bodies)); }
    [[nodiscard]] bool isAtRest(Bodies bodies) const;
    /// The track or the rail that they are on, or null.
    [[nodiscard]] const world::Hold* footOf(Bodies bodies) const;
    [[nodiscard]] bool isCurved(const world::Hold& hold) const;
    /// Those that are tied to any of them.
    [[nodiscard]] std::vector<int> springsOn(Bodies bodies) const;
    [[nodiscard]] Vec2 pushOn(int body) const;

    world::Run::Frame frame;
    double time;
    std::vector<world::Hold> holds;
    std::vector<world::Force> forces;
    world::PerBody accelerations{};
    std::array<double, world::mostLinks> tensions{};
};

/// What a hold's gradient comes to on these bodies. It is zero if the hold is an inner one.
Vec2 gradientOn(const world::Gradient& gradient, Bodies bodies);
Bodies partiesOf(const world::Model& model, const Happening& happening);

/// An instant that the working leads to.
struct Stop {
    [[nodiscard]] const Happening* find(std::initializer_list<Happening::Kind> kinds) const;

    Shot shot;
    std::size_t phase = 0;
    std::vector<Happening> happenings{};
    bool ends = false;
    QString letter{}; // of the point that is reached
};

/// A stretch of the motion of bodies that act on each other. It outlasts phases that end for other bodies.
struct Leg {
    [[nodiscard]] bool isSteady() const;
    [[nodiscard]] Bodies clusterOf(int body) const;

    Bodies bodies = 0;
    std::size_t phase = 0; // its first
    Shot start;
    Shot end;
    QString letter{};               // of the point at which it starts
    bool released = false;          // it starts with the run, or with a cut
    std::vector<Bodies> clusters{}; // each moves as one
    std::vector<Stop> stops{};
};

/// In order of their starts. Phases that are folded have none.
std::vector<Leg> legsOf(const std::vector<world::Phase>& phases);

} // namespace springlab::solution
