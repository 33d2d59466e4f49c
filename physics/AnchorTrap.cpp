#include "physics/AnchorTrap.h"

#include "physics/world/World.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double trapRadius = 0.05;           // of the natural length: within it the pull is nearly constant
constexpr double shortestRattle = 1.0 / 6000; // s

/// In J, over that of a ball at rest on the anchor. Written out, as a difference of energies would lose
/// digits.
double energyAboveAnchor(const Setup& setup, const State& state)
{
    const double length = norm(state.position);
    return setup.mass * (0.5 * dot(state.velocity, state.velocity) + setup.gravity * state.position.y) +
           setup.stiffness * length * (setup.restLength - 0.5 * length);
}

} // namespace

std::optional<State> stepInAnchorTrap(const Setup& setup, const State& state, double duration)
{
    // In N: the least net pull towards the anchor, which is from straight below.
    const double grip =
        setup.stiffness * (setup.restLength - norm(state.position)) - setup.mass * setup.gravity;
    if (setup.springLaw != SpringLaw::AlwaysPull || grip <= 0)
        return std::nullopt;
    const double energy = energyAboveAnchor(setup, state);
    const double amplitude = energy / grip;
    if (amplitude <= (setup.drag > 0 ? world::settledRadius * setup.restLength : 0))
        return State{{}, {}, state.heat + energy};

    const double period = 4 * std::sqrt(2 * amplitude * setup.mass / grip);
    if (amplitude > trapRadius * setup.restLength || period > shortestRattle)
        return std::nullopt;
    // Under a constant pull a third of the energy is kinetic on average, and the orbit shrinks with the
    // energy.
    const double kept = std::exp(-2.0 / 3 * setup.drag / setup.mass * duration);
    State later{kept * state.position, std::sqrt(kept) * state.velocity, state.heat};
    later.heat += std::max(energy - energyAboveAnchor(setup, later), 0.0);
    return later;
}

} // namespace springlab
