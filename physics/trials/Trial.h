#pragma once

#include "physics/Setup.h"

#include <map>
#include <optional>
#include <string>

namespace springlab {

/// What the stopwatch followed.
enum class Motion {
    None,
    Bounce, // along the link
    Swing,  // about the anchor, to and fro
    Slide,  // along a rail that lies across the link
    Round,  // about the anchor, all the way
    Forced, // what a shaken anchor leaves once the start has died away
};

/// Why a trial has no period.
enum class Lack {
    None,
    AtRest,
    NoReturn,   // the ball creeps to rest, sticks or leaves before a whole cycle
    Uneven,     // the cycles differ in length
    Undamped,   // a forced motion that nothing lets settle
    Unfinished, // the limit of work came first
    NoStart,    // the parts do not allow the start
};

/// What a stopwatch and a ruler tell of one run. A value is missing if it cannot be measured.
struct Readings {
    std::optional<double> period{};    // s
    std::optional<double> amplitude{}; // m
    std::optional<double> extension{}; // m, at rest
    std::optional<double> angle{};     // degrees, of the start from the link's direction at rest
    std::optional<double> distance{};  // m, of the start from rest, along the link or the rail
    Motion motion = Motion::None;
    Lack lack = Lack::None;

    friend bool operator==(const Readings&, const Readings&) = default;
};

struct Trial {
    Setup setup{};
    Readings readings{};
    /// A trial of a world has these in place of both: what was set and what was read, by their columns' ids.
    std::map<std::string, double> numbers{};

    friend bool operator==(const Trial&, const Trial&) = default;
};

} // namespace springlab
