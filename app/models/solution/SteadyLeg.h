#pragma once

#include "app/models/solution/ForceLaws.h"

namespace springlab::solution {

/// Steady forces: Newton's law, then kinematics along each axis, then the heat of slipping.
class SteadyLeg {
    Q_DECLARE_TR_FUNCTIONS(SteadyLeg)
public:
    SteadyLeg(Facts& facts, const Leg& leg)
        : m_facts(facts), m_sheet(facts.sheet), m_leg(leg), m_origin(leg.start), m_forces(facts, leg.start)
    {
    }

    void begin();
    void reach(const Stop& stop);

private:
    /// Signed, along a way.
    struct Arrival {
        Sum speed;
        Sum shift;
    };
    /// The figure fixes how far the body goes that way, as the other sees it.
    struct Boundary {
        Bodies body;
        Bodies other;
        Bearing across;
    };

    /// A sentence about %1, or nothing.
    [[nodiscard]] QString kindOfMotion(Bodies cluster) const;
    Arrival arrivalOf(const Way& way, const Stop& stop);
    /// With the earlier ways that are tied to this one, or are of the `pair` that has come to one speed.
    void shareSymbols(const Way& way, Arrival& own, const Stop& stop, Bodies pair);
    void nameArrivals(const Stop& stop);
    [[nodiscard]] QString meaningOfShift(const Way& way, double value) const;
    [[nodiscard]] std::optional<Boundary> boundaryAt(const Stop& stop) const;
    bool timeBySpeed(const Stop& stop);
    bool timeByPlace(const Stop& stop);
    void timeByClock(const Stop& stop);
    void cross(std::size_t index);
    void finishWays(const Stop& stop);
    Sum shiftAlong(Bodies bodies, const Bearing& axis);
    void addHeat(const Stop& stop, const world::Hold& hold);
    void addToTallies(const Stop& stop);

    Facts& m_facts;
    Working& m_sheet;
    const Leg& m_leg;
    Shot m_origin; // its start, or where it has turned back
    ForceLaws m_forces;
    std::vector<Way> m_ways;
    std::vector<Arrival> m_at; // at the stop in hand
    Quantity* m_time = nullptr;
    Sum m_slip; // if the figure fixes it
};

} // namespace springlab::solution
