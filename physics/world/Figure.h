#pragma once

// What a paper prints on its figure. The motion depends on none of it.

#include "physics/Vec2.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace springlab::world {

/// One number that stands on the picture. Its value is read off the world.
struct Given {
    enum Kind {
        // Of a body.
        Mass,
        Speed,
        Direction,
        Force,
        ForceAngle,
        ForceTime,
        Height,
        Gap, // to another body, or to a loose spring
        FromStart,
        FromEnd,
        Bearing, // round an arc, from its lowest or highest point
        Amplitude,
        Frequency,
        Acceleration,
        // Of a link.
        Reach,
        Swing,
        Stiffness,
        NaturalLength,
        Extension,
        Compression,
        // Of a piece of track. A rail has an angle and friction too, and a pair friction and restitution.
        Length,
        Angle,
        Rise,
        Radius,
        Turn,
        Friction,
        StaticFriction,
        BeltSpeed,
        Restitution,
        // These follow the motion.
        Strain,
        Slip,
        Range,
        Travel,
        Climb,
    };

    Kind kind = Mass;
    std::string of{}; // a part's name
    int piece = -1;   // of its track
    std::string to{}; // the other part of a pair
    bool asLetter = false;

    [[nodiscard]] bool isLive() const { return kind >= Strain; }
    [[nodiscard]] bool names(const Given& other) const
    {
        return kind == other.kind && of == other.of && piece == other.piece && to == other.to;
    }
    friend bool operator==(const Given&, const Given&) = default;
};

/// In the order of `Given::Kind`.
inline constexpr std::array<std::string_view, 34> givenIds{
    "mass",      "speed",        "direction",       "force",      "force-angle", "force-time",
    "height",    "gap",          "from-start",      "from-end",   "bearing",     "amplitude",
    "frequency", "acceleration", "reach",           "swing",      "stiffness",   "natural-length",
    "extension", "compression",  "length",          "angle",      "rise",        "radius",
    "turn",      "friction",     "static-friction", "belt-speed", "restitution", "strain",
    "slip",      "range",        "travel",          "climb"};

/// A lettered point of a track.
struct Letter {
    std::string name;
    Vec2 at{};
    std::string on{}; // the body whose centre `at` counts from, if one carries it

    friend bool operator==(const Letter&, const Letter&) = default;
};

struct Figure {
    static constexpr int mostGivens = 100;
    static constexpr int mostLetters = 26;

    std::vector<Given> givens{}; // the latest to be typed comes last
    std::vector<Letter> letters{};
    bool schoolAngles = false; // 37° and 53° are those of the 3-4-5 triangle

    friend bool operator==(const Figure&, const Figure&) = default;
};

} // namespace springlab::world
