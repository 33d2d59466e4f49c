#pragma once

// A world as its file gives it. SI units, y up, angles in degrees anticlockwise from +x. Bodies never rotate,
// and links and pulleys have no mass.

#include "physics/Setup.h"
#include "physics/world/Figure.h"

#include <string>
#include <utility>
#include <vector>

namespace springlab::world {

inline constexpr int mostBodies = 8;
inline constexpr int mostLinks = 12;
inline constexpr int mostPulleys = 8;
inline constexpr int mostPieces = 120;
/// In place of an index.
inline constexpr int none = -1;

/// Of a spring's natural length: a rattle about where its ends meet that is smaller than this has come to
/// rest.
inline constexpr double settledRadius = 1e-6;

/// What a body feels of the thing that it slides on.
struct Surface {
    double friction = 0;
    double staticFriction = 0; // no less than `friction`
    double speed = 0;          // m/s, of a belt along its track

    friend bool operator==(const Surface&, const Surface&) = default;
};

/// Straight, or an arc if it has a radius.
struct Piece {
    double length = 0;
    double radius = 0;
    double turn = 0;
    std::optional<double> angle{}; // left out, it carries on from the piece before
    Surface surface{};
    double restitution = 0;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The line that a body's centre follows. Bodies are on its left.
struct Track {
    std::string name;
    Vec2 from{};
    std::vector<Piece> pieces{};
    bool tube = false; // it holds from both sides

    friend bool operator==(const Track&, const Track&) = default;
};

struct PushRow {
    double time = 0;
    Vec2 force{};

    friend bool operator==(const PushRow&, const PushRow&) = default;
};

struct Drive {
    Vec2 amplitude{};
    double frequency = 0;
    Vec2 acceleration{};

    friend bool operator==(const Drive&, const Drive&) = default;
};

enum class Look { Ball, Block, Ring };

struct Body {
    std::string name;
    double mass = 1;
    Vec2 position{};
    Vec2 velocity{}; // if it is driven, without the shaking
    Look look = Look::Ball;
    std::optional<Rail> rail{};
    std::vector<PushRow> push{}; // in order of time
    std::optional<Drive> drive{};
    std::optional<Track> track{}; // from its centre
    double length = 0;

    friend bool operator==(const Body&, const Body&) = default;
};

/// A point on a body, or a fixed one.
struct Place {
    int body = none;
    Vec2 at{};

    friend bool operator==(const Place&, const Place&) = default;
};

struct Pulley {
    Place place;
    double radius = 0;
    bool clockwise = false;

    [[nodiscard]] double signedRadius() const { return clockwise ? -radius : radius; }
    friend bool operator==(const Pulley&, const Pulley&) = default;
};

struct Link {
    std::string name;
    SpringLaw law = SpringLaw::Hooke;
    Place from{};
    Place to{};
    double stiffness = 100;
    std::optional<double> restLength{}; // left out, its length when it is tied
    std::vector<Pulley> over{};
    std::optional<double> breaksAt{};

    [[nodiscard]] bool isSpring() const { return law <= SpringLaw::PushOnly; }
    [[nodiscard]] bool isRigid() const { return law == SpringLaw::String || law == SpringLaw::Rod; }
    [[nodiscard]] bool endsOn(int body) const { return from.body == body || to.body == body; }
    friend bool operator==(const Link&, const Link&) = default;
};

struct Rebound {
    enum Kind { Bounces, Sticks, Passes };

    Kind kind = Bounces;
    double restitution = 1;

    friend bool operator==(const Rebound&, const Rebound&) = default;
};

/// What holds between two bodies, or a body and a track, in place of the usual.
struct Contact {
    std::array<std::string, 2> between;
    std::optional<double> friction{};
    std::optional<double> staticFriction{};
    std::optional<Rebound> rebound{};

    friend bool operator==(const Contact&, const Contact&) = default;
};

struct World {
    /// A file's own; or made from a `Setup`, so that its parts have no names to show; or from one that
    /// `isPlain`.
    enum Make { Own, Apparatus, Pendulum };

    double gravity = 9.8;
    double drag = 0;
    double quadraticDrag = 0;
    double zeroHeight = 0;
    double size = 0.1; // of every body
    Rebound rebound{};
    std::vector<Body> bodies{};
    std::vector<Track> tracks{};
    std::vector<Link> links{};
    std::vector<Contact> contacts{};
    Make make = Own;
    std::optional<Figure> figure{}; // left out, the picture has the usual givens

    friend bool operator==(const World&, const World&) = default;
};

/// The place in a list of the part with that name, or `none`.
template <typename Part>
int indexOf(const std::vector<Part>& parts, const std::string& name)
{
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? none : static_cast<int>(found - parts.begin());
}

/// A change to a run. Parts go by their names: bodies move on as they were, and links stay tied or snapped.
struct Edit {
    /// Which of a body's x, y, vx and vy the edit gives.
    using Gives = std::array<bool, 4>;

    double time = 0;
    World world;
    std::array<Gives, mostBodies> gives{};

    friend bool operator==(const Edit&, const Edit&) = default;
};

/// Why a run cannot go on, or cannot begin.
struct Halt {
    enum Cause {
        Jammed, // the parts cannot all hold, or could only with an unbounded force
        Wedged, // friction leaves no solution
        ReachesPulley,
        Unwinds,
        TooQuick,
        TooFar,
        OpenLedger,

        // A start, or an edit, that the parts forbid.
        TooMany,
        Overlap,
        NoLength,
        BeyondString,
        OffRod,
        InsidePulley,
        AcrossRail,
        AlongRod,
    };

    Cause cause = Jammed;
    std::vector<std::string> names{}; // of the parts to blame
    double time = 0;

    friend bool operator==(const Halt&, const Halt&) = default;
    [[nodiscard]] bool isRefusal() const { return cause >= TooMany; }
};

} // namespace springlab::world
