#pragma once

#include "app/models/solution/ForceLaws.h"

namespace springlab::solution {

/// Forces that change, as on a curve or a spring: energy and momentum from the start to each stop, and
/// Newton's law at single instants. Where those leave a number open, the run gives it.
class EnergyLeg {
    Q_DECLARE_TR_FUNCTIONS(EnergyLeg)
public:
    EnergyLeg(Facts& facts, const Leg& leg)
        : m_facts(facts), m_sheet(facts.sheet), m_leg(leg), m_start(leg.start)
    {
    }

    void begin();
    void reach(const Stop& stop);

private:
    /// Why no school formula holds, or nothing.
    [[nodiscard]] QString obstacle() const;
    [[nodiscard]] bool isWorthTelling(const Stop& stop);
    [[nodiscard]] bool isPlaced(const Stop& stop) const;
    [[nodiscard]] bool keepsMomentum(const Shot& shot) const;
    [[nodiscard]] const Way* wayAsFastAs(const Way& way, const Stop& stop, bool apart) const;
    Quantity* speedAlong(const Way& way, const Stop& stop, bool apart);
    /// Where the forces balance, or something is about to give.
    void applyForcesAt(const Stop& stop, Bodies flier);
    void nameSpeeds(const Stop& stop, bool apart);
    /// Signed.
    Sum shiftAlong(const Stop& stop, Bodies bodies, const Bearing& axis);
    Sum travelOf(const Stop& stop, Bodies bodies, const Bearing& along);
    Sum unknownOrFigure(const Stop& stop, Bodies bodies, const Bearing& along, double value,
                        const QString& meaning);
    Sum workOfFriction(const Stop& stop, double joules);
    Sum sumOverWays(int power);
    void conserveMomentum();
    void balanceEnergy(const Stop& stop);
    void pressOnCircle(const Shot& shot, Bodies bodies, const QString& letter);
    void addElasticEnergy(const Shot& shot, int link);

    Facts& m_facts;
    Working& m_sheet;
    const Leg& m_leg;
    const Shot& m_start;
    std::map<Bodies, Sum> m_startSpeeds;
    std::map<Bodies, Sum> m_startAcross; // signed, to the right
    std::vector<Happening> m_told;
    std::map<Bodies, std::array<Sum, 2>> m_holding; // towards the centre, at the bottom and the top
    // Of the stop in hand.
    std::vector<Way> m_ways;
    std::map<Bodies, Sum> m_travels;
    std::vector<Quantity*> m_places;
};

} // namespace springlab::solution
