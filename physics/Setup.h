#pragma once

#include "physics/Vec2.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <string_view>

namespace springlab {

enum class SpringLaw { Hooke, Cord, AlwaysPull };
/// The ids used in files and on the command line, in the order of `SpringLaw`.
inline constexpr std::array<std::string_view, 3> springLawIds{"hooke", "cord", "always-pull"};

enum class Solver { Accurate, Rk4, Verlet, SemiImplicitEuler, Euler };

/// Everything that decides a run. SI units, origin at the anchor, y up.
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

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// What the solvers advance.
struct State {
    Vec2 position;   // m
    Vec2 velocity;   // m/s
    double heat = 0; // J, ∫ c|v|² dt

    friend bool operator==(const State&, const State&) = default;
};

/// One number of a set-up. Its default is that of `Setup`.
struct Parameter {
    std::string_view key;
    std::string_view unit;
    double minimum;
    double maximum;
    double Setup::*member;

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

/// √(k/m), in rad/s.
inline double bounceRate(const Setup& setup)
{
    return std::sqrt(setup.stiffness / setup.mass);
}

/// L₀ + mg/k: how far below the anchor the ball hangs at rest, in m.
constexpr double hangingLength(const Setup& setup)
{
    return setup.restLength + setup.mass * setup.gravity / setup.stiffness;
}

/// The longer of the bounce's period and a small swing's, in s.
inline double slowestPeriod(const Setup& setup)
{
    const double swing = setup.gravity > 0 ? std::sqrt(hangingLength(setup) / setup.gravity) : 0;
    return 2 * std::numbers::pi * std::max(swing, 1 / bounceRate(setup));
}

} // namespace springlab
