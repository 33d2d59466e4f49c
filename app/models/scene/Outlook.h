#pragma once

#include "app/models/scene/Story.h"
#include "physics/Forecast.h"

namespace springlab {

/// The forces that have acted in a world, or are about to, and the ways in which its bodies move.
struct Survey {
    struct Felt {
        std::string body;
        world::Source source;
    };

    /// Returns whether it has a force that is new.
    bool include(const Instant& instant);
    /// The one slope that a body keeps to, if there is such.
    [[nodiscard]] std::optional<Vec2> inclineOf(std::size_t body) const
    {
        const Vec2 way = inclines.at(body).value_or(Vec2{});
        return std::abs(way.x * way.y) > 1e-9 ? std::optional(way) : std::nullopt;
    }

    std::vector<Felt> felt;
    std::array<Vec2, world::mostBodies> sway{};                    // of each body, the sums of |vx| and |vy|
    std::array<bool, world::mostBodies> flies{};                   // at some time no surface bears it
    std::array<std::optional<Vec2>, world::mostBodies> inclines{}; // zero once it has had two
};

/// Where a run is expected to go, from which views choose scales that last.
struct Outlook {
    /// From the playhead on. A world's has its past too. `earlier` is one that the run has outgrown.
    static Outlook of(const History& run, double time, const Outlook* earlier = nullptr);
    /// Of these instants alone.
    static Outlook of(std::vector<Instant> instants);
    [[nodiscard]] bool covers(const Instant& instant) const;

    std::vector<Instant> moments;
    Reach reach;
    bool travels = false;              // something goes off for good, and a view must follow it
    std::optional<Vec2> equilibrium{}; // m, of the ball of an apparatus from its anchor, shaking aside
    std::vector<Vec2> rest{};          // m, of each body of a world, if their forces can balance
    Survey survey{};
    Story story{}; // of a world
};

/// The places that belong in a picture of a world: its bodies, links and tracks, but not a floor's far ends.
std::vector<Vec2> landmarksOf(const Instant& instant);

/// √(k/m) of a body's link, in rad/s. Without a spring, a pendulum's √(g/L) stands in.
double bounceRate(const Instant& instant, int body);
/// The longer of its bounce's period and a small swing's, in s.
double slowestPeriod(const Instant& instant, int body);

} // namespace springlab
