#pragma once

#include "physics/world/World.h"

namespace springlab::world {

/// In s. A run is solved and recorded from one tick to the next, however it is played or sampled, which is
/// why those agree bit for bit.
inline constexpr double tick = 1.0 / 120;

using PerBody = std::array<Vec2, mostBodies>;

struct Motion {
    // Time has two parts, so that an instant late in a run is located as finely as an early one.
    double clock = 0; // s from the last edit to the last tick
    double since = 0; // s from that tick
    PerBody position{};
    PerBody velocity{};
    std::array<double, mostPulleys> wraps{}; // rad as of the last step, which tells one turn from the next

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// A part that keeps a gap at zero, by whatever force that takes.
struct Bond {
    /// And what `other` is for each.
    enum Kind : std::uint8_t {
        Weld,    // the axis, 0 or 1, along which `body` is stuck to its leader
        Rail,    //
        Track,   // a segment
        Corner,  // the segment of a tube at whose end `body` is caught
        Meeting, // the other body
        Link,    // a string or a rod; there is no `body`
        Pin,     // twice a link whose ends are held together, plus the axis; there is no `body`
    };
    enum Grip : std::uint8_t {
        Smooth,
        Stuck,
        Straining, // static friction is at its limit, and other parts hold the rest
        Sliding,
    };

    Kind kind = Weld;
    int body = none;
    int other = none;
    bool twoSided = false;
    int side = 1;      // the sign of its force, and of its gap if it lets go
    bool holds = true; // false once it has let go
    bool idle = false; // others do its work already
    Grip grip = Smooth;
    int way = 0;           // in which it slides, or would
    bool gripIdle = false; // others keep it from sliding

    /// The link whose force it is, or `none`.
    [[nodiscard]] int link() const { return kind == Link ? other : kind == Pin ? other / 2 : none; }
    [[nodiscard]] bool bears() const { return holds && !idle; }
    [[nodiscard]] bool grips() const { return bears() && grip == Stuck && !gripIdle; }
    [[nodiscard]] bool joins(const Bond& bond) const
    {
        return kind == bond.kind && body == bond.body && other == bond.other;
    }
    friend bool operator==(const Bond&, const Bond&) = default;
};

/// Which law each part is following. Between changes of mode the motion is smooth.
struct Modes {
    /// For `stretch`: a spring that always pulls holds its ends together, with whatever force that takes.
    static constexpr std::int8_t pinned = 2;

    std::vector<Bond> bonds;
    std::array<std::int8_t, mostLinks> stretch{}; // the sign of the extension, where a law has a kink
    std::array<bool, mostLinks> snapped{};
    std::array<int, mostBodies> pushRows{}; // how many have gone by
    // Of bodies that have stuck together, one leads, and keeps its tracks and rail for all.
    std::array<int, mostBodies> leaders{0, 1, 2, 3, 4, 5, 6, 7};
    PerBody offsets{}; // from the leader

    friend bool operator==(const Modes&, const Modes&) = default;
};

struct State {
    Motion motion;
    double heat = 0; // J
    double work = 0; // J, from outside
    Modes modes;

    friend bool operator==(const State&, const State&) = default;
};

} // namespace springlab::world
