#include "physics/Energy.h"

#include "physics/Forces.h"

namespace springlab {

double elasticEnergy(const Setup& setup, double extension)
{
    // Every law is a straight line from zero to this extension, so the area is a triangle.
    return 0.5 * tension(setup, extension) * extension;
}

Energy energyOf(const Setup& setup, const State& state)
{
    return {
        .kinetic = 0.5 * setup.mass * dot(state.velocity, state.velocity),
        .gravitational = setup.mass * setup.gravity * (state.position.y - setup.zeroHeight),
        .elastic = elasticEnergy(setup, norm(state.position) - setup.restLength),
        .heat = state.heat,
    };
}

} // namespace springlab
