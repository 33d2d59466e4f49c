#include "physics/Stepper.h"

#include "physics/AccurateSolver.h"
#include "physics/GeneralStep.h"
#include "physics/Moment.h"
#include "physics/Solvers.h"
#include "physics/parts/Drive.h"

#include <utility>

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

/// In J, about as much as the motion could honestly come to hold. A push or a drive has no limit to what it
/// adds, so with those it is the spring's share that counts.
double energyToExpect(const Setup& setup)
{
    double energy = energyInPlay(setup, givenState(setup)) +
                    setup.mass * setup.gravity * hangingLength(setup) +
                    (setup.springLaw == SpringLaw::AlwaysPull ? elasticEnergy(setup, setup.restLength) : 0);
    if (isPlain(setup))
        return energy;
    const Anchor anchor = setup.anchor.value_or(Anchor());
    const double pull = norm(setup.fittings.push.value_or(Vec2{})) +
                        norm(anchor.fittings.push.value_or(Vec2{})) + setup.mass * norm(anchor.acceleration) +
                        setup.stiffness * norm(anchor.amplitude) + anchor.mass * setup.gravity +
                        setup.drag * norm(anchor.velocity);
    return energy + pull * pull / setup.stiffness + setup.mass * dot(anchor.velocity, anchor.velocity);
}

} // namespace

Stepper::Stepper(const Setup& setup)
    : m_setup(setup), m_plain(isPlain(setup)), m_energyLimit(blowUpFactor * energyToExpect(setup))
{
}

State Stepper::step(const State& state, double duration) const
{
    std::int64_t steps = 0;
    if (!isAccurate())
        return solverInfo(m_setup.solver).step(m_setup, state, duration);
    return m_plain ? plainStep(m_setup, state, duration, steps)
                   : generalStep(m_setup, state, duration, steps);
}

/// Not if anything is not a number.
bool Stepper::isSound(const State& before, const State& state) const
{
    if (!(dot(state.position, state.position) < farthest * farthest))
        return false;
    if (isAccurate()) // the general step checks itself
        return !m_plain || Balance(m_setup, state).follows({m_setup, before});
    // A fixed step's drift is what it is there to show.
    if (m_plain)
        return energyInPlay(m_setup, state) <= m_energyLimit;
    return !hasConstraints(m_setup) && std::abs(energyOf(m_setup, state).elastic) <= m_energyLimit;
}

std::optional<State> Stepper::advance(State state, std::int64_t steps) const
{
    const double length = stepLength();
    for (std::int64_t count = 0; count < steps; ++count) {
        const State before = std::exchange(state, step(state, length));
        if (!isSound(before, state))
            return std::nullopt;
        if (state.clock > 0) { // a sum of steps would let a drive's phase drift
            state.clock = std::round(state.clock / length) * length;
            followDrive(m_setup, state);
        }
    }
    return state;
}

Halt Stepper::haltAfter(State state, std::int64_t steps) const
{
    double time = 0;
    for (std::optional<State> next; --steps > 0 && (next = advance(state, 1)); time += stepLength())
        state = *next;
    if (!isAccurate())
        return {Halt::BlewUp, 0, time};
    const State later = step(state, stepLength());
    const bool near = dot(later.position, later.position) < farthest * farthest;
    Halt halt{near ? Halt::OpenLedger : Halt::TooQuick, partsInPlay(m_setup, state)};
    if (std::int64_t taken = 0; !m_plain)
        halt = tryGeneralStep(m_setup, state, stepLength(), taken).value_or(Halt{Halt::TooFar});
    halt.time += time;
    return halt;
}

State Stepper::peek(const State& state, double duration) const
{
    return soundPeek(state, duration).value_or(state);
}

std::optional<State> Stepper::soundPeek(const State& state, double duration) const
{
    if (!isAccurate() || duration <= stepRounding * accurateTick)
        return state;
    const State later = step(state, duration);
    return isSound(state, later) ? std::optional(later) : std::nullopt;
}

std::int64_t wholeSteps(double duration, double stepLength)
{
    return static_cast<std::int64_t>(std::floor(duration / stepLength + stepRounding));
}

} // namespace springlab
