#pragma once

#include "physics/world/Run.h"

#include <span>

namespace springlab::world {

/// One thing that an answer key would mention. Its indices are of the model in which the motion arrived.
struct Happening {
    /// And what `other` is for each. Where several fall at one instant, the earlier kind says more.
    enum Kind {
        // These divide a motion into phases.
        Halts,
        Cut, // a link
        Edited,
        Snaps,    // a link
        Sticks,   // a body
        Strikes,  // a body
        Jerks,    // a link
        Bounces,  // a segment
        Lands,    // a segment
        RunsOff,  // a segment, over its edge
        Leaves,   // a segment, as the normal force runs out
        Enters,   // a segment
        Tightens, // a link; or a loose spring is met
        Slackens, // a link
        Touches,  // a body
        Parts,    // a body
        PushChanges,
        Grips,    // a segment, or `none` for a rail: the slipping stops
        Reverses, // the same, and it slips the other way
        Slips,    // the same

        // These lie within a phase.
        Reaches, // a letter
        Clears,  // a letter, in flight
        Tops,    // it passes the top of a circle, and is still held to it
        Turns,   // the body that carries it, or `none`
        Highest,
        Lowest,
        Longest,  // a spring
        Shortest, // a spring
        Fastest,
    };

    Kind kind = Edited;
    int body = none;
    int other = none;

    [[nodiscard]] bool divides() const { return kind < Reaches; }
    [[nodiscard]] bool isImpact() const { return kind >= Sticks && kind <= Lands; }
    [[nodiscard]] bool isOfSegment() const { return (kind >= Bounces && kind <= Enters) || isOfFriction(); }
    [[nodiscard]] bool isOfFriction() const { return kind >= Grips && kind <= Slips; }
    [[nodiscard]] bool isOfLink() const
    {
        return kind == Cut || kind == Snaps || kind == Jerks || kind == Tightens || kind == Slackens ||
               kind == Longest || kind == Shortest;
    }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees a zero in the generated comparison
    friend auto operator<=>(const Happening&, const Happening&) = default;
};

/// All that happens at one instant.
struct Incident {
    double time = 0;
    std::vector<Happening> happenings{}; // in order
    Run::Frame before{};
    Run::Frame after{};
    std::vector<Force> blows{}; // in N·s
    std::optional<Halt> halt{};

    [[nodiscard]] bool divides() const { return !happenings.empty() && happenings.front().divides(); }
};

/// In s. Changes that come closer together than this are one.
inline constexpr double sameInstant = 1e-7;

/// Solves a world exactly as a `Run` does, and tells `hear` of each incident until that returns false. The
/// first is the start: it has any impact at t = 0, and what slips from the outset. The last is the end, which
/// has no happening unless the run halts. Within a phase, each landmark is told only the first two times.
void followMotion(const World& world, std::span<const Edit> edits, double duration,
                  const std::function<bool(const Incident&)>& hear, const KeepGoing& keepGoing = {});

} // namespace springlab::world
