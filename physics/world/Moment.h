#pragma once

#include "physics/parts/Part.h"
#include "physics/world/World.h"

#include <memory>

namespace springlab::world {

/// One force on one body.
struct Force {
    /// And what `by` is for each.
    enum Kind {
        Gravity,
        Tension, // a link
        Drag,
        Normal,       // a fixed track; or if `byBody`, the body that carries the track, or rides this one's
        RailNormal,   //
        Touch,        // another body, which it presses on or has stuck to
        Friction,     // as for `Normal`
        RailFriction, //
        Thread,       // a link, which is the thread of a `Setup`
        Push,
        Hand, // that keeps a driven body to its motion
    };

    Kind kind = Gravity;
    int on = 0;
    Vec2 vector{}; // N
    int by = none;
    bool byBody = false;
    bool carries = false;   // it is the rider's force on the track that this body carries
    bool slides = false;    // of friction
    double coefficient = 0; // of friction: sliding, or else the static limit
};

/// The name of the part that exerts it. Empty for gravity, the air, a rail, a push and a hand.
const std::string& agentOf(const World& world, const Force& force);

/// Tells one force on a body from the others, in a way that outlasts an edit.
struct Source {
    Force::Kind kind = Force::Gravity;
    std::string agent{};
    bool carries = false;

    static Source of(const World& world, const Force& force)
    {
        return {force.kind, agentOf(world, force), force.carries};
    }
    [[nodiscard]] bool exerts(const World& world, const Force& force) const
    {
        return force.kind == kind && force.carries == carries && agentOf(world, force) == agent;
    }
    friend bool operator==(const Source&, const Source&) = default;
};

/// All that can be read off a run at one time. Its lists are in the order of its world's.
struct Moment {
    struct OfBody {
        Vec2 position;
        Vec2 velocity;
        Vec2 acceleration;

        friend bool operator==(const OfBody&, const OfBody&) = default;
    };
    struct OfLink {
        double length = 0;
        double tension = 0; // negative where it pushes
        double restLength = 0;
        bool tied = true; // neither cut nor snapped

        [[nodiscard]] double extension() const { return length - restLength; }
    };

    /// All zero for `none`, as for a body that an edit has taken away.
    [[nodiscard]] OfBody body(int index) const
    {
        return index >= 0 && index < std::ssize(bodies) ? bodies[index] : OfBody();
    }
    [[nodiscard]] OfBody at(const Place& place) const;
    [[nodiscard]] double massOf(int index) const
    {
        return index >= 0 && index < std::ssize(bodies) ? world->bodies[index].mass : 0;
    }
    [[nodiscard]] Vec2 netOn(int index) const;
    /// Of mass.
    [[nodiscard]] OfBody centre() const;

    double time = 0;
    std::shared_ptr<const World> world = nothing(); // as the last edit left it
    std::vector<OfBody> bodies;
    std::vector<OfLink> links;
    std::vector<Force> forces;
    Energy energy;
    double outsideWork = 0;
    double ledgerError = 0; // J: the total, less the outside work and the total at the start
    Vec2 momentum;

private:
    static std::shared_ptr<const World> nothing();
};

/// A body's first link, as that body has it.
struct Tether : Moment::OfLink {
    int link = none;
    SpringLaw law = SpringLaw::None;
    double stiffness = 0;
    Moment::OfBody other{}; // its other end, or the nearest pulley
    Vec2 reach{};           // m, from there
    bool fixed = false;     // it runs straight to a point that keeps still
};
/// The link of a `Setup` counts even when it is cut.
Tether tetherOf(const Moment& moment, int body);

/// The ends of each straight part of a link, from its first end on.
std::vector<std::pair<Vec2, Vec2>> strandEnds(const Moment& moment, int link);
/// Along a body's rail, or in a world of its own the track that it stands on. To the right, or up.
std::optional<Vec2> surfaceUnder(const Moment& moment, int body);
/// In rad/s, of the stiffest spring or the fastest drive; or with neither, of a swing of a metre.
double quickestRate(const World& world);
/// How many bodies there are to look at. The driven anchor of a `Setup` has no mass, and is not one.
int bodyCount(const World& world);

} // namespace springlab::world
