#pragma once

#include "physics/Vec2.h"

#include <array>
#include <cstdint>
#include <tuple>

namespace springlab {

/// Serves as an index.
enum Ball : std::size_t { TheBall, TheAnchor };
inline constexpr std::array bothBalls{TheBall, TheAnchor};

/// Which way each part that can change its law is behaving. Between changes of mode the motion is smooth.
struct Modes {
    /// Of a ball on a rough rail. The sign is the way along the rail that it goes, or would go.
    enum Grip : std::int8_t { Stuck = 0, Sliding = 1, Straining = 2 };
    /// For `stretch`: an always-pull spring holds the ball on the anchor, with whatever force that takes.
    static constexpr std::int8_t onAnchor = 2;

    std::uint16_t holding = 0;         // a bit for each constraint that exerts a force
    std::array<std::int8_t, 2> grip{}; // ± a `Grip`, by `Ball`
    std::array<std::int8_t, 2> side{}; // the sign of a rough rail's normal force
    std::int8_t stretch = 0;           // the sign of the extension, where the spring's law has a kink
    bool chosen = false;

    friend bool operator==(const Modes&, const Modes&) = default;
};

/// What the solvers advance.
struct State {
    Vec2 position;   // m
    Vec2 velocity;   // m/s
    double heat = 0; // J, from drag, friction and impacts

    Vec2 anchorPosition{}; // m
    Vec2 anchorVelocity{}; // m/s
    double work = 0;       // J, done by pushes and a driven anchor
    double clock = 0;      // s that a driven anchor has followed its present drive
    Modes modes{};

    [[nodiscard]] Vec2& positionOf(Ball ball) { return ball == TheBall ? position : anchorPosition; }
    [[nodiscard]] Vec2 positionOf(Ball ball) const { return ball == TheBall ? position : anchorPosition; }
    [[nodiscard]] Vec2& velocityOf(Ball ball) { return ball == TheBall ? velocity : anchorVelocity; }
    [[nodiscard]] Vec2 velocityOf(Ball ball) const { return ball == TheBall ? velocity : anchorVelocity; }
    /// From the anchor to the ball.
    [[nodiscard]] Vec2 link() const { return position - anchorPosition; }

    /// `auto [position, velocity, heat] = state` names the first three.
    template <std::size_t Place>
    [[nodiscard]] auto get() const
    {
        return std::get<Place>(std::tie(position, velocity, heat));
    }

    friend bool operator==(const State&, const State&) = default;
};

} // namespace springlab

template <>
struct std::tuple_size<springlab::State> : std::integral_constant<std::size_t, 3> {
};
template <std::size_t Place>
struct std::tuple_element<Place, springlab::State> {
    using type = std::conditional_t<Place == 2, double, springlab::Vec2>;
};
