#pragma once

#include "app/models/scene/RunModel.h"
#include "physics/analysis/Bookkeeper.h"

namespace springlab {

/// From where a chart measures one body's motion. Left alone, that is the origin.
class Vantage {
public:
    /// From the equilibrium of the scene in force, or from where the motion began if it has none. If the
    /// link's other end travels or is free, so does the equilibrium, and the motion is relative.
    static Vantage fromEquilibrium(const RunModel& run, const Cast::Member& body);

    [[nodiscard]] bool changesNothing() const { return !isRelative() && m_origin == Vec2{}; }
    [[nodiscard]] bool isRelative() const { return !m_other.name.empty(); }
    [[nodiscard]] bool hasEquilibrium() const { return m_balanced; }
    [[nodiscard]] Instant seen(Instant moment) const;
    [[nodiscard]] Accounts seen(Accounts accounts) const;

private:
    Cast::Member m_body;
    Cast::Member m_other; // that the motion is relative to
    bool m_balanced = false;
    Vec2 m_origin; // m
};

} // namespace springlab
