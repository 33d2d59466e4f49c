#pragma once

#include "app/models/scene/Outlook.h"

#include <QString>

namespace springlab {

/// Something that is drawn as an arrow on a body: one of its forces, their sum, or its motion.
struct Vector {
    /// In the order of the rows of the table in Vectors.cpp.
    enum Kind { Gravity, Spring, Drag, Net, Velocity, Acceleration, Normal, Friction, Thread, Push };

    Vector(Kind which = Gravity, SpringLaw link = SpringLaw::Hooke)
        : kind(which), law(link) {} // NOLINT(*-explicit-*)

    [[nodiscard]] bool takes(const world::World& world, const world::Force& force) const;
    [[nodiscard]] bool takes(const world::Source& given) const;
    friend bool operator==(const Vector&, const Vector&) = default;
    friend bool operator==(const Vector& vector, Kind which) { return vector.kind == which; }

    Kind kind;
    SpringLaw law;                       // of a link, which names its force
    std::optional<world::Source> source; // left out, it is all the forces of its kind together
    int number = 0;                      // from 1, where a body has several of a kind
    bool throughPulley = false;
};

/// One colour a quantity, everywhere. The forces of parts have hues beyond those named here.
enum class Hue { Gravity, Spring, Drag, Text, Velocity, Acceleration, Muted, FirstGhost, SecondGhost };

struct VectorRow {
    const char* layer; // its id in files
    const char* name;  // to be translated, like the subscript
    char16_t letter;
    const char* subscript;
    const char* unit;
    std::array<std::uint32_t, 2> colours;        // RGB, on a light and a dark ground
    unsigned takes;                              // a bit for each `Force::Kind`
    bool (*acts)(const world::World&, int body); // null for what is no single force
};

std::span<const VectorRow> vectorRows();
const VectorRow& rowOf(const Vector& vector);
Vector::Kind kindOf(world::Force::Kind kind);

Vec2 valueOf(const Vector& vector, const Instant& instant, int body = 0);
/// The first force that it stands for, or null while nothing exerts it.
const world::Force* recordOf(const Vector& vector, const Instant& instant, int body);
bool isForce(const Vector& vector);
/// False for a force that this world has switched off, as drag is by c = 0.
bool isAtWork(const Vector& vector, const world::World& world, int body);
Hue hueOf(const Vector& vector);
/// Nothing for a hue that is no vector's.
std::optional<Vector> vectorOf(Hue hue);
/// Of compared run 1 or 2.
Hue hueOfGhost(int ghost);
QString unitOf(const Vector& vector);
/// The id of the stage's layer that shows it.
QString layerOf(const Vector& vector);

/// What there is to show of one body, over all the worlds that some runs have had.
struct Cast {
    struct Member {
        std::string name;
        Vec2 line{1, 0}; // along which it mostly moves
        bool free = true;

        /// Its place among an instant's bodies, or `none`.
        [[nodiscard]] int in(const Instant& instant) const
        {
            return world::indexOf(instant.world->bodies, name);
        }
        friend bool operator==(const Member&, const Member&) = default;
    };

    /// Of the elastic pendulum.
    Cast();
    /// `body` counts in the first of the worlds.
    Cast(const Worlds& worlds, int body, const Survey& survey = {});

    /// The single forces, and then their sum.
    std::vector<Vector> forces{Vector::Gravity, Vector::Spring, Vector::Drag, Vector::Net};
    std::optional<SpringLaw> otherLink; // in another of the set-ups, if that names its force otherwise
    std::vector<Member> bodies;
    int subject = 0; // among those
    bool spring = true;
    world::World::Make make = world::World::Pendulum;

    [[nodiscard]] int in(const Instant& instant) const { return bodies[subject].in(instant); }
    [[nodiscard]] bool isOnSlope() const { return bodies[subject].line.x * bodies[subject].line.y != 0; }
    [[nodiscard]] bool hasSeveral() const { return std::ranges::count(bodies, true, &Member::free) > 1; }
    [[nodiscard]] std::span<const Vector> singleForces() const
    {
        return std::span(forces).first(forces.size() - 1);
    }
    /// Adds a force that it does not have yet, in its place.
    void add(const world::Source& source, const Worlds& worlds);
    friend bool operator==(const Cast&, const Cast&) = default;

private:
    void listApparatus(const Worlds& worlds);
};

} // namespace springlab
