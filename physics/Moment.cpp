#include "physics/Moment.h"

namespace springlab {

Moment observe(const Setup& setup, const State& state, double time, const Books& books)
{
    const Forces forces = forcesAt(setup, state.position, state.velocity);
    const Energy energy = energyOf(setup, state);
    const double length = norm(state.position);
    return {
        .time = time,
        .state = state,
        .forces = forces,
        .acceleration = forces.net / setup.mass,
        .length = length,
        .extension = length - setup.restLength,
        .tension = tension(setup, length - setup.restLength),
        .energy = energy,
        .outsideWork = books.outsideWork,
        .ledgerError = energy.total() - books.startTotal - books.outsideWork,
    };
}

} // namespace springlab
