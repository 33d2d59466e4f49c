#include "physics/Halt.h"

#include "physics/Energy.h"
#include "physics/Reactions.h"

namespace springlab {
namespace {

/// In m. Far more than rounding leaves, and far less than anyone could see.
double visibleGap(const Setup& setup, const State& state)
{
    return 1e-8 * (1 + setup.restLength + norm(state.position) + norm(state.anchorPosition));
}

} // namespace

unsigned partsInPlay(const Setup& setup, const State& state)
{
    unsigned parts = hasSpring(setup) ? Constraint::bitOf(Constraint::Link, TheBall) : 0;
    for (const Constraint& each : constraintsOf(setup, state)) {
        if (each.twoSided || each.gap < visibleGap(setup, state))
            parts |= each.bit();
    }
    return parts;
}

Balance::Balance(const Setup& setup, const State& state)
{
    const Energy energy = energyOf(setup, state);
    const double mass = setup.mass + (hasFreeAnchor(setup) ? massOf(setup, TheAnchor) : 0);
    const double reach = 1 + setup.restLength + std::abs(state.position.x) + std::abs(state.position.y);
    m_surplus = energy.total() - state.work;
    // A share of the energy that is changing hands, and the rounding of the sums and of the places.
    m_slack = 1e-7 * (energy.kinetic + std::abs(energy.elastic)) +
              1e-11 * (std::abs(energy.gravitational) + energy.heat + std::abs(state.work) +
                       reach * (mass * (1 + setup.gravity) + (hasSpring(setup) ? setup.stiffness : 0)));
}

bool Balance::follows(const Balance& earlier) const
{
    return std::abs(m_surplus - earlier.m_surplus) <= m_slack + earlier.m_slack;
}

} // namespace springlab
