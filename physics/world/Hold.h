#pragma once

// A bond keeps a gap g at zero, or at zero or more, by a force λ. With J the gap's gradient for each body,
//   g′ = J · v,    g″ = J · a + curving,    and the force on each body is λ J.
// Friction acts along J turned a quarter turn clockwise.

#include "physics/world/Model.h"

#include <bit>

namespace springlab::world {

/// A vector for each of a few bodies.
class Gradient {
public:
    void add(int body, Vec2 way)
    {
        if (body == none)
            return;
        m_ways[body] = m_ways[body] + way;
        m_bodies |= 1U << body;
    }
    void add(double factor, const Gradient& other)
    {
        other.forEach([&](int body, Vec2 way) { add(body, factor * way); });
    }

    /// Calls `use(body, way)`, for those of `among`'s bits.
    template <typename Use>
    void forEach(Use use, unsigned among = ~0U) const
    {
        for (unsigned rest = m_bodies & among; rest != 0; rest &= rest - 1)
            use(std::countr_zero(rest), m_ways[std::countr_zero(rest)]);
    }
    [[nodiscard]] unsigned bodies() const { return m_bodies; }
    [[nodiscard]] Vec2 of(int body) const { return m_ways[body]; }
    [[nodiscard]] double along(const PerBody& vectors) const
    {
        double sum = 0;
        forEach([&](int body, Vec2 way) { sum += dot(way, vectors[body]); });
        return sum;
    }
    [[nodiscard]] Gradient tangent() const
    {
        Gradient turned;
        forEach([&turned](int body, Vec2 way) { turned.add(body, -perpendicular(way)); });
        return turned;
    }

private:
    PerBody m_ways{};
    unsigned m_bodies = 0;
};

/// A bond at one instant.
struct Hold {
    Bond bond;
    Gradient gradient{};
    double gap = 0;     // m
    double curving = 0; // m/s²
    double slack = 0;   // m, of the gap
    Surface surface{};
    Rebound rebound{Rebound::Bounces, 0};

    double normal = 0;   // N, λ
    double friction = 0; // N

    /// Between `body` and `other`, which may be `none`.
    static Hold between(const Now& now, const Bond& bond, int other, Vec2 way, double gap)
    {
        Hold made{bond, {}, gap, 0, now.gapSlack(bond.body, other)};
        made.gradient.add(bond.body, way);
        made.gradient.add(other, -way);
        return made;
    }

    /// Of velocities, the speed at which it parts.
    [[nodiscard]] double opening(const PerBody& vectors) const { return bond.side * gradient.along(vectors); }
    /// Of velocities, the speed along the track.
    [[nodiscard]] double sideways(const PerBody& vectors) const
    {
        double sum = 0;
        gradient.forEach([&](int body, Vec2 way) { sum += cross(vectors[body], way); });
        return sum;
    }
    [[nodiscard]] double slip(const PerBody& velocities) const
    {
        return sideways(velocities) - surface.speed;
    }
};

/// In slacks. A body that is further behind a part than this has passed it, and one less far has not.
inline constexpr double passedSlacks = 1000;

/// In m, how near two things are when they touch. What comes within 10⁻¹² s is simultaneous.
inline double touchingGap(double slack, double speed)
{
    return 4 * slack + 1e-12 * std::abs(speed);
}

inline bool touches(const Hold& hold, const Motion& motion)
{
    const double gap = hold.bond.side * hold.gap;
    const double reach = touchingGap(hold.slack, hold.opening(motion.velocity));
    return gap <= reach && gap >= -reach - passedSlacks * hold.slack;
}

} // namespace springlab::world
