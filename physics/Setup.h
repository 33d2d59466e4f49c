#pragma once

#include "physics/State.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <optional>
#include <span>
#include <string_view>

namespace springlab {

/// What links the two balls.
enum class SpringLaw { Hooke, Cord, AlwaysPull, PushOnly, String, Rod, None };
/// The ids used in files and on the command line, in the order of `SpringLaw`.
inline constexpr std::array<std::string_view, 7> springLawIds{"hooke",  "cord", "always-pull", "push-only",
                                                              "string", "rod",  "none"};

enum class Solver { Accurate, Rk4, Verlet, SemiImplicitEuler, Euler };

/// Keeps a ball to the straight line through its position.
struct Rail {
    double angle = 0; // degrees anticlockwise from +x
    double friction = 0;
    double staticFriction = 0; // no less than `friction`

    [[nodiscard]] bool isRough() const { return staticFriction > 0; }
    friend bool operator==(const Rail&, const Rail&) = default;
};

/// What a free ball can have of its own.
struct Fittings {
    std::optional<Rail> rail{};
    std::optional<Vec2> push{};   // N
    std::optional<Vec2> thread{}; // m, the fixed point that it is tied to

    friend bool operator==(const Fittings&, const Fittings&) = default;
};

/// An anchor that moves. With a mass it is a second free ball, and without one it is driven.
struct Anchor {
    double mass = 0;      // kg
    Vec2 velocity{};      // m/s; if it is driven, without the shaking
    Vec2 amplitude{};     // m
    double frequency = 0; // Hz
    Vec2 acceleration{};  // m/s²
    Fittings fittings{};

    friend bool operator==(const Anchor&, const Anchor&) = default;
};

/// What a run carries across an edit. It is all zero at the start, and never in a file.
struct Carried {
    Vec2 anchorPosition{};                 // m
    double drivePhase = 0;                 // rad
    std::array<double, 2> threadLengths{}; // m, by `Ball`; zero ties a thread at its present length

    friend bool operator==(const Carried&, const Carried&) = default;
};

/// Everything that decides a run. SI units, origin where the anchor starts, y up.
struct Setup {
    double mass = 10;       // kg
    double gravity = 9.8;   // m/s²
    double stiffness = 100; // N/m
    double restLength = 2;  // m
    double drag = 0.1;      // N·s/m
    SpringLaw springLaw = SpringLaw::Hooke;
    Vec2 position{2, 0};   // m
    Vec2 velocity{};       // m/s
    double zeroHeight = 0; // m, where gravitational energy is zero
    Solver solver = Solver::Accurate;
    double timeStep = 1.0 / 60; // s, fixed-step solvers only

    double quadraticDrag = 0; // N·s²/m²
    Fittings fittings{};
    std::optional<double> floor{};  // m, its y
    std::optional<double> wall{};   // m, its x; the balls keep to its right
    std::optional<Anchor> anchor{}; // left out, it is fixed
    Carried carried{};

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// Whether it is the first release's apparatus: a spring on a fixed anchor, under gravity and linear drag.
/// Shortcuts serve only that. Whatever is added to `Setup` is left out of this copy, and so rules them out.
inline bool isPlain(const Setup& setup)
{
    return setup.springLaw <= SpringLaw::AlwaysPull &&
           setup == Setup{setup.mass,       setup.gravity,   setup.stiffness, setup.restLength,
                          setup.drag,       setup.springLaw, setup.position,  setup.velocity,
                          setup.zeroHeight, setup.solver,    setup.timeStep};
}

constexpr bool hasFreeAnchor(const Setup& setup)
{
    return setup.anchor && setup.anchor->mass > 0;
}

constexpr bool hasDrivenAnchor(const Setup& setup)
{
    return setup.anchor && setup.anchor->mass == 0;
}

constexpr bool hasSpring(const Setup& setup)
{
    return setup.springLaw <= SpringLaw::PushOnly;
}

/// A string or a rod.
constexpr bool hasRigidLink(const Setup& setup)
{
    return setup.springLaw == SpringLaw::String || setup.springLaw == SpringLaw::Rod;
}

inline std::span<const Ball> freeBalls(const Setup& setup)
{
    return std::span(bothBalls).first(hasFreeAnchor(setup) ? 2 : 1);
}

constexpr double massOf(const Setup& setup, Ball ball)
{
    return ball == TheAnchor && setup.anchor ? setup.anchor->mass : setup.mass;
}

/// For a free ball.
template <typename SomeSetup>
constexpr auto& fittingsOf(SomeSetup& setup, Ball ball)
{
    return ball == TheAnchor && setup.anchor ? setup.anchor->fittings : setup.fittings;
}

constexpr Vec2 startOf(const Setup& setup, Ball ball)
{
    return ball == TheBall ? setup.position : setup.carried.anchorPosition;
}

/// One number of a set-up. Its default is that of `Setup`.
struct Parameter {
    std::string_view key;
    std::string_view unit;
    double minimum;
    double maximum;
    double Setup::*member;
    int version = 1; // of the first scenario format that has it

    [[nodiscard]] constexpr bool allows(double value) const { return value >= minimum && value <= maximum; }
};

/// The one table behind the sliders, the file reader and `--set`.
inline constexpr std::array parameters{
    Parameter{"mass", "kg", 0.01, 100, &Setup::mass},
    Parameter{"gravity", "m/s²", 0, 30, &Setup::gravity},
    Parameter{"stiffness", "N/m", 0.1, 100000, &Setup::stiffness},
    Parameter{"restLength", "m", 0, 20, &Setup::restLength},
    Parameter{"drag", "N·s/m", 0, 100, &Setup::drag},
    Parameter{"zeroHeight", "m", -100, 100, &Setup::zeroHeight},
    Parameter{"timeStep", "s", 0.0001, 0.5, &Setup::timeStep},
    Parameter{"quadraticDrag", "N·s²/m²", 0, 100, &Setup::quadraticDrag, 2},
};

/// Each coordinate of a starting position (m) or velocity (m/s) lies within ± this.
inline constexpr double coordinateLimit = 100;

constexpr const Parameter* findParameter(std::string_view key)
{
    for (const Parameter& parameter : parameters) {
        if (parameter.key == key)
            return &parameter;
    }
    return nullptr;
}

/// √(k/m) in rad/s, with the reduced mass if both balls are free. Without a spring, a pendulum's √(g/L)
/// stands in.
inline double bounceRate(const Setup& setup)
{
    if (!hasSpring(setup))
        return std::sqrt(std::max(setup.gravity, 1.0) / std::max(setup.restLength, 0.01));
    const double other = massOf(setup, TheAnchor);
    return std::sqrt(setup.stiffness /
                     (hasFreeAnchor(setup) ? setup.mass * other / (setup.mass + other) : setup.mass));
}

/// L₀ + mg/k: how far below the anchor the ball hangs at rest, in m.
constexpr double hangingLength(const Setup& setup)
{
    return setup.restLength + (hasSpring(setup) ? setup.mass * setup.gravity / setup.stiffness : 0);
}

/// The longer of the bounce's period and a small swing's, in s.
inline double slowestPeriod(const Setup& setup)
{
    const double swing = setup.gravity > 0 ? std::sqrt(hangingLength(setup) / setup.gravity) : 0;
    return 2 * std::numbers::pi * std::max(swing, 1 / bounceRate(setup));
}

} // namespace springlab
