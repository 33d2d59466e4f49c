#pragma once

#include "app/models/solution/Facts.h"

namespace springlab::solution {

/// An impact or a jerk: the velocities after it, and the energy that is lost.
class ImpactLaws {
    Q_DECLARE_TR_FUNCTIONS(ImpactLaws)
public:
    static void work(Facts& facts, const world::Incident& incident);
    /// A phase that stands for bounces which die away. Returns false if it is not just that.
    static bool sumBounces(Facts& facts, const world::Phase& phase);

private:
    /// Bodies that go alike, before and after. Speeds are signed, along the axis.
    struct Party {
        Bodies bodies;
        Bearing axis;
        Sum before{};
        Sum after{};
    };

    ImpactLaws(Facts& facts, const world::Incident& incident);

    void formParties(Bodies struck);
    void workOut(Bodies struck);
    [[nodiscard]] Bearing lineOfBlows(Bodies struck) const;
    bool rebound();
    bool exchange(Bodies struck);
    void nameSpeedsAfter();
    void addRestitution();
    Sum sumOver(Sum Party::*speed, int power);
    Quantity* speedAfter(Bodies bodies, double value);

    Facts& m_facts;
    Working& m_sheet;
    const world::Incident& m_incident;
    Shot m_before;
    Shot m_after;
    std::vector<Party> m_parties;
};

} // namespace springlab::solution
