#pragma once

#include "app/models/RunModel.h"
#include "physics/analysis/Account.h"

namespace springlab {

/// How a chart sees a run: whose motion it reads, and from where.
class Viewpoint {
public:
    explicit Viewpoint(Ball subject = TheBall) : m_subject(subject) {}
    /// Measures positions from the equilibrium of the set-up in force, or from where the motion began if it
    /// has none. If the link's other end travels or is free, so does the equilibrium, and the motion is
    /// relative.
    static Viewpoint fromEquilibrium(const RunModel& run, Ball subject);
    /// Whether that view of this set-up is relative to the link's other end.
    static bool isRelative(const Setup& setup);

    [[nodiscard]] bool changesNothing() const
    {
        return m_subject == TheBall && !m_relative && m_origin == Vec2{};
    }
    [[nodiscard]] Ball subject() const { return m_subject; }
    [[nodiscard]] bool hasEquilibrium() const { return m_balanced; }
    [[nodiscard]] Moment seen(const Moment& moment) const;
    [[nodiscard]] Account seen(Account account) const;

private:
    Ball m_subject;
    bool m_relative = false;
    bool m_balanced = false;
    Vec2 m_origin; // m
};

} // namespace springlab
