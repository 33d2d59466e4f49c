#pragma once

#include "app/models/solution/Facts.h"

namespace springlab::solution {

/// The motion of a cluster along one axis, which points the way that it goes.
struct Way {
    Bodies bodies = 0;
    Bearing axis;
    bool planar = false; // the cluster has another
    Sum acceleration{};  // signed, like the speed
    Sum speed{};
};

/// A fixed arc, or a string or a rod from a fixed point, that keeps a cluster on a circle.
struct Circle {
    static std::optional<Circle> of(Facts& facts, const Shot& shot, Bodies bodies);

    const world::Hold* hold;
    Bearing inwards;
    Sum radius;
};

/// Newton's second law at one instant.
class ForceLaws {
    Q_DECLARE_TR_FUNCTIONS(ForceLaws)
public:
    /// `atLimit` is for an instant at which something is about to slip, part or snap.
    ForceLaws(Facts& facts, Shot shot, bool atLimit = false)
        : m_facts(facts), m_shot(std::move(shot)), m_atLimit(atLimit)
    {
    }

    /// For each cluster as a whole, and then for its bodies in isolation.
    std::vector<Way> apply(const std::vector<Bodies>& clusters);
    /// Returns the force of what holds it there, towards the centre. It leaves the solving to the caller.
    Sum applyOnCircle(Bodies bodies, const Circle& circle, const Sum& speed, const QString& letter);
    /// That a link keeps its length, or a surface its hold, for the velocities or the accelerations.
    void constrain(const std::vector<Way>& ways, Sum Way::*motion, bool linksOnly = false);
    [[nodiscard]] bool feelsOnlyGravity(Bodies bodies) const;
    /// `pressing` and `friction` take one of these.
    [[nodiscard]] const std::vector<world::Hold>& holds() const { return m_shot.holds; }

    // Sizes. A normal force that weights alone explain is written as those.
    Sum pressing(const world::Hold& hold);
    Sum friction(const world::Hold& hold);
    Sum push(int body);
    static Bearing bearingOf(const Shot& shot, const world::Hold& hold, Vec2 way);

private:
    [[nodiscard]] bool isDriven(Bodies cluster) const;
    [[nodiscard]] QString leadFor(Bodies cluster) const;
    std::vector<Way> waysOf(const std::vector<Bodies>& clusters);
    [[nodiscard]] std::array<Bearing, 2> axesFor(Bodies bodies) const;
    [[nodiscard]] Bodies loadOf(const world::Hold& hold) const;
    [[nodiscard]] bool acts(double newtons) const;
    [[nodiscard]] int forceCount(Bodies bodies) const;
    Sum netAlong(Bodies bodies, const Bearing& axis);
    Sum springsAlong(Bodies bodies, const Bearing& axis);
    Sum shareOf(Vec2 gradient, Bearing bearing, const Bearing& axis);
    Sum accelerationOf(const Way& way, const std::vector<Way>& earlier);
    void write(Bodies bodies, Bodies cluster, const std::vector<Way>& ways, const QString& lead);
    void isolate(Bodies cluster, const std::vector<Way>& ways);

    Facts& m_facts;
    Shot m_shot;
    bool m_atLimit;
    QString m_letter;
    std::map<std::pair<int, int>, Quantity*> m_unknowns; // by kind of force, and what exerts it
};

} // namespace springlab::solution
