#include "physics/Stepper.h"

#include "physics/Moment.h"
#include "physics/Solvers.h"

namespace springlab {
namespace {

constexpr double stepRounding = 1e-7; // of a step
constexpr double blowUpFactor = 1e6;  // in energy: a thousand times in amplitude
constexpr double farthest = 1e9;      // m

double energyInPlay(const Setup& setup, const State& state)
{
    const Energy energy = energyOf(setup, state);
    return energy.kinetic + std::abs(energy.elastic) +
           setup.mass * setup.gravity * std::abs(state.position.y);
}

} // namespace

Stepper::Stepper(const Setup& setup)
    : m_setup(setup),
      m_energyLimit(blowUpFactor *
                    (energyInPlay(setup, startState(setup)) +
                     setup.mass * setup.gravity * hangingLength(setup) +
                     (setup.springLaw == SpringLaw::AlwaysPull ? elasticEnergy(setup, setup.restLength) : 0)))
{
}

std::optional<State> Stepper::advance(State state, std::int64_t steps) const
{
    const auto step = solverInfo(m_setup.solver).step;
    for (std::int64_t count = 0; count < steps; ++count) {
        state = step(m_setup, state, stepLength());
        const bool sound = energyInPlay(m_setup, state) <= m_energyLimit && norm(state.position) < farthest;
        if (!sound) // also when it is not a number
            return std::nullopt;
    }
    return state;
}

State Stepper::peek(const State& state, double duration) const
{
    if (!isAccurate() || duration <= stepRounding * accurateTick)
        return state;
    const State later = solverInfo(Solver::Accurate).step(m_setup, state, duration);
    return std::isfinite(later.position.x) ? later : state;
}

std::int64_t wholeSteps(double duration, double stepLength)
{
    return static_cast<std::int64_t>(std::floor(duration / stepLength + stepRounding));
}

} // namespace springlab
