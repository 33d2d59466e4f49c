#include "physics/trials/Probe.h"

#include "physics/AccurateSolver.h"
#include "physics/Forces.h"
#include "physics/Solvers.h"

namespace springlab {

State Probe::after(State state, double duration)
{
    constexpr double radiansAtOnce = 10; // the solver gives up on a call that needs too many steps
    constexpr std::int64_t stepsBetweenReports = 2000;
    const bool accurate = m_setup.solver == Solver::Accurate;
    const double pieces = std::ceil(
        (accurate ? duration * fastestRate(m_setup, state) / radiansAtOnce : duration / m_setup.timeStep) -
        1e-9);
    const double piece = duration / std::max(pieces, 1.0);
    const auto count = static_cast<std::int64_t>(std::clamp(pieces, 1.0, 2.0 * mostSteps));
    for (std::int64_t done = 0; done < count && !m_spent; ++done) {
        if (accurate) {
            state = countedAccurateStep(m_setup, state, piece, m_steps);
        } else {
            state = solverInfo(m_setup.solver).step(m_setup, state, piece);
            ++m_steps;
        }
        m_spent = m_steps > mostSteps || !(norm(state.link()) < 1e9);
        if (m_keepGoing && !m_spent && m_steps >= m_nextReport) {
            m_nextReport = m_steps + stepsBetweenReports;
            m_spent = !m_keepGoing(static_cast<double>(m_steps) / mostSteps);
        }
    }
    for (const Ball ball : freeBalls(m_setup)) { // rounding leaves a trace of speed on a slope
        const bool rough = fittingsOf(m_setup, ball).rail.value_or(Rail()).isRough();
        if (rough && state.modes.chosen && state.modes.grip.at(ball) == Modes::Stuck)
            state.velocityOf(ball) = {};
    }
    return state;
}

Probe::Instant Probe::firstWhen(State state, double duration, const std::function<bool(const State&)>& holds)
{
    double delay = 0;
    for (int halvings = 0; halvings < 24; ++halvings) {
        duration /= 2;
        if (const State middle = after(state, duration); !holds(middle)) {
            state = middle;
            delay += duration;
        }
    }
    return {delay, state};
}

} // namespace springlab
