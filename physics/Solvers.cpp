#include "physics/Solvers.h"

#include "physics/AccurateSolver.h"
#include "physics/Forces.h"

namespace springlab {
namespace {

/// The time derivative of each part of a state.
State rateOf(const Setup& setup, const State& state)
{
    return {state.velocity, accelerationAt(setup, state.position, state.velocity),
            dragPower(setup, state.velocity)};
}

State along(const State& state, const State& rate, double dt)
{
    return {state.position + dt * rate.position, state.velocity + dt * rate.velocity,
            state.heat + dt * rate.heat};
}

State eulerStep(const Setup& setup, const State& state, double dt)
{
    return along(state, rateOf(setup, state), dt);
}

State semiImplicitEulerStep(const Setup& setup, const State& state, double dt)
{
    State next = eulerStep(setup, state, dt);
    next.position = state.position + dt * next.velocity;
    return next;
}

/// Velocity Verlet. Drag depends on the velocity being sought; it is linear, so the second kick solves for
/// it.
State verletStep(const Setup& setup, const State& state, double dt)
{
    const Vec2 midway = state.velocity + 0.5 * dt * accelerationAt(setup, state.position, state.velocity);
    const Vec2 position = state.position + dt * midway;
    const Vec2 velocity =
        (midway + 0.5 * dt * accelerationAt(setup, position, {})) / (1 + 0.5 * dt * setup.drag / setup.mass);
    const double meanPower = 0.5 * (dragPower(setup, state.velocity) + dragPower(setup, velocity));
    return {position, velocity, state.heat + dt * meanPower};
}

State rk4Step(const Setup& setup, const State& state, double dt)
{
    const State k1 = rateOf(setup, state);
    const State k2 = rateOf(setup, along(state, k1, dt / 2));
    const State k3 = rateOf(setup, along(state, k2, dt / 2));
    const State k4 = rateOf(setup, along(state, k3, dt));
    return along(state, along(along(along(k1, k2, 2), k3, 2), k4, 1), dt / 6);
}

constexpr std::array solverTable{
    SolverInfo{Solver::Accurate, "accurate", 8, accurateStep},
    SolverInfo{Solver::Rk4, "rk4", 4, rk4Step},
    SolverInfo{Solver::Verlet, "verlet", 2, verletStep},
    SolverInfo{Solver::SemiImplicitEuler, "semi-implicit-euler", 1, semiImplicitEulerStep},
    SolverInfo{Solver::Euler, "euler", 1, eulerStep},
};

} // namespace

std::span<const SolverInfo> solvers()
{
    return solverTable;
}

const SolverInfo& solverInfo(Solver solver)
{
    return solverTable.at(static_cast<std::size_t>(solver));
}

} // namespace springlab
