#pragma once

#include "app/models/text/Names.h"

#include <QPointF>
#include <QTransform>

namespace springlab {

/// Maps the plane of the motion onto the stage. Only here does y turn downwards.
struct Camera {
    QPointF anchor;          // px
    double metre = 1;        // px
    double newton = 1;       // px; all forces share it
    double speed = 1;        // px for 1 m/s
    double acceleration = 1; // px for 1 m/s²
    double size = 1;         // px for a design pixel of a ball or a spring, which grow with the stage
    int turns = 12;          // of the spring

    [[nodiscard]] static QPointF offset(Vec2 vector, double scale)
    {
        return {scale * vector.x, -scale * vector.y};
    }
    [[nodiscard]] static Vec2 vector(QPointF offset, double scale)
    {
        return {offset.x() / scale, -offset.y() / scale};
    }
    [[nodiscard]] QPointF toScreen(Vec2 position) const { return anchor + offset(position, metre); }
    [[nodiscard]] QTransform transform() const { return {metre, 0, 0, -metre, anchor.x(), anchor.y()}; }
    [[nodiscard]] Vec2 toWorld(QPointF point) const { return vector(point - anchor, metre); }
    [[nodiscard]] double scaleOf(const Vector& vector) const
    {
        if (vector == Vector::Velocity)
            return speed;
        return vector == Vector::Acceleration ? acceleration : newton;
    }

    friend bool operator==(const Camera&, const Camera&) = default;

    /// A fraction of the way to another camera.
    [[nodiscard]] Camera towards(const Camera& other, double fraction) const
    {
        const auto mix = [fraction](double from, double to) { return from + fraction * (to - from); };
        return {anchor + fraction * (other.anchor - anchor),
                mix(metre, other.metre),
                mix(newton, other.newton),
                mix(speed, other.speed),
                mix(acceleration, other.acceleration),
                mix(size, other.size),
                other.turns};
    }
};

} // namespace springlab
