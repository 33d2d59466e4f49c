#pragma once

#include "physics/Axes.h"

#include <QString>

#include <vector>

namespace springlab {

/// In the order of the rows of the table in Vectors.cpp, which the stage, the charts, the force analysis, the
/// worksheet and the Show panel all walk.
enum class Vector { Gravity, Spring, Drag, Net, Velocity, Acceleration, Normal, Friction, Thread, Push };
/// Those of the plain apparatus. `Cast` has those of any other.
inline constexpr std::array forceVectors{Vector::Gravity, Vector::Spring, Vector::Drag, Vector::Net};
inline constexpr std::array allVectors{Vector::Gravity, Vector::Spring,   Vector::Drag,
                                       Vector::Net,     Vector::Velocity, Vector::Acceleration};

/// One colour a quantity, everywhere. The forces of parts have hues beyond those named here.
enum class Hue { Gravity, Spring, Drag, Text, Velocity, Acceleration, Muted, FirstGhost, SecondGhost };

struct VectorRow {
    const char* layer; // its id in files
    const char* name;  // to be translated, like the subscript
    char16_t letter;
    const char* subscript;
    const char* unit;
    std::array<std::uint32_t, 2> colours; // RGB, on a light and a dark ground
    Vec2 (*read)(const Moment&);
    bool (*acts)(const Setup&); // on the ball; null for what is no single force
};

std::span<const VectorRow> vectorRows();
const VectorRow& rowOf(Vector vector);

Vec2 valueOf(Vector vector, const Moment& moment);
bool isForce(Vector vector);
/// False for a force that this set-up has switched off, as drag is by c = 0.
bool isAtWork(Vector vector, const Setup& setup);
Hue hueOf(Vector vector);
/// Nothing for a hue that is no vector's.
std::optional<Vector> vectorOf(Hue hue);
/// Of compared run 1 or 2.
Hue hueOfGhost(int ghost);
QString unitOf(Vector vector);
/// The id of the stage's layer that shows it.
QString layerOf(Vector vector);

/// What there is to show of one ball, over all the set-ups that some runs have had.
struct Cast {
    Cast() = default;
    Cast(std::span<const Setup> setups, Ball ball);
    explicit Cast(const Setup& setup, Ball ball = TheBall) : Cast({&setup, 1}, ball) {}

    /// The single forces, and then their sum.
    std::vector<Vector> forces{forceVectors.begin(), forceVectors.end()};
    SpringLaw link = SpringLaw::Hooke;  // names the link's force
    std::optional<SpringLaw> otherLink; // in another of the set-ups, if that names its force otherwise
    Ball subject = TheBall;
    bool spring = true;
    bool twoBalls = false;
    Vec2 line{1, 0}; // along which two balls' velocities are compared

    [[nodiscard]] std::span<const Vector> singleForces() const
    {
        return std::span(forces).first(forces.size() - 1);
    }
    friend bool operator==(const Cast&, const Cast&) = default;
};

} // namespace springlab
