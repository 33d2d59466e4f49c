#pragma once

#include <cmath>
#include <numbers>

namespace springlab {

/// A vector in the plane of the motion: x to the right, y up.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(double factor, Vec2 a) { return {factor * a.x, factor * a.y}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// The vector turned a quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

inline double norm(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// The unit vector along `a`, or zero where `a` has no direction.
inline Vec2 unit(Vec2 a)
{
    const double length = norm(a);
    return length > 0 ? a / length : Vec2{};
}

/// Anticlockwise from +x. Exact when level or upright, so that a body on such a line keeps its y or x to the
/// last bit.
inline Vec2 directionOf(double degrees)
{
    const double angle = degrees * std::numbers::pi / 180;
    const Vec2 way{std::cos(angle), std::sin(angle)};
    return std::fmod(degrees, 90) == 0 ? Vec2{std::round(way.x), std::round(way.y)} : way;
}

/// The part of `a` along a unit axis: (a · e) e.
constexpr Vec2 component(Vec2 a, Vec2 axis)
{
    return dot(a, axis) * axis;
}

} // namespace springlab
