#include "physics/Solvers.h"

#include "physics/AccurateSolver.h"
#include "physics/Forces.h"
#include "physics/parts/Drive.h"

#include <utility>

namespace springlab {
namespace {

/// The time derivative of each part of a state. The fixed-step solvers know no constraints.
State rateOf(const Setup& setup, const State& given)
{
    State state = given;
    state.modes = {}; // a spring's kink is crossed like any other point
    const Load load = loadOn(setup, {setup, state, TheBall});
    State rate{state.velocity, load.forces.net / setup.mass, load.heatPower};
    rate.work = load.outsidePower;
    if (hasFreeAnchor(setup)) {
        const Load other = loadOn(setup, {setup, state, TheAnchor});
        rate.anchorPosition = state.anchorVelocity;
        rate.anchorVelocity = other.forces.net / massOf(setup, TheAnchor);
        rate.heat += other.heatPower;
        rate.work += other.outsidePower;
    } else if (setup.anchor) {
        rate.work += dot(load.forces.spring, state.anchorVelocity);
        rate.clock = 1;
    }
    return rate;
}

State along(const State& state, const State& rate, double dt)
{
    return {state.position + dt * rate.position,
            state.velocity + dt * rate.velocity,
            state.heat + dt * rate.heat,
            state.anchorPosition + dt * rate.anchorPosition,
            state.anchorVelocity + dt * rate.anchorVelocity,
            state.work + dt * rate.work,
            state.clock + dt * rate.clock};
}

State movedAlong(const Setup& setup, const State& state, const State& rate, double dt)
{
    State later = along(state, rate, dt);
    followDrive(setup, later);
    return later;
}

[[gnu::flatten]] State eulerStep(const Setup& setup, const State& state, double dt)
{
    return movedAlong(setup, state, rateOf(setup, state), dt);
}

[[gnu::flatten]] State semiImplicitEulerStep(const Setup& setup, const State& state, double dt)
{
    State next = eulerStep(setup, state, dt);
    for (const Ball ball : freeBalls(setup))
        next.positionOf(ball) = state.positionOf(ball) + dt * next.velocityOf(ball);
    return next;
}

/// Drag depends on the velocity being sought, so Verlet's second kick solves for it: at once if drag is
/// linear.
Vec2 secondKick(const Setup& setup, FreeBall body, double dt)
{
    const Vec2 midway = std::exchange(body.velocity, {});
    const Vec2 undamped = midway + 0.5 * dt * (loadOn(setup, body).forces.net / body.mass);
    double damping = -1;
    for (int round = 0; round < 200; ++round) {
        if (const double now = loadOn(setup, body).damping; std::exchange(damping, now) == now)
            break;
        body.velocity = undamped / (1 + 0.5 * dt * damping / body.mass);
    }
    return body.velocity;
}

/// Velocity Verlet.
[[gnu::flatten]] State verletStep(const Setup& setup, const State& state, double dt)
{
    const State first = rateOf(setup, state);
    State next = movedAlong(setup, state, first, dt);
    for (const Ball ball : freeBalls(setup)) {
        next.velocityOf(ball) = state.velocityOf(ball) + 0.5 * dt * first.velocityOf(ball);
        next.positionOf(ball) = state.positionOf(ball) + dt * next.velocityOf(ball);
    }
    for (const Ball ball : freeBalls(setup))
        next.velocityOf(ball) = secondKick(setup, {setup, next, ball}, dt);
    const State last = rateOf(setup, next);
    next.heat = state.heat + dt * (0.5 * (first.heat + last.heat));
    next.work = state.work + dt * (0.5 * (first.work + last.work));
    return next;
}

[[gnu::flatten]] State rk4Step(const Setup& setup, const State& state, double dt)
{
    const State k1 = rateOf(setup, state);
    const State k2 = rateOf(setup, movedAlong(setup, state, k1, dt / 2));
    const State k3 = rateOf(setup, movedAlong(setup, state, k2, dt / 2));
    const State k4 = rateOf(setup, movedAlong(setup, state, k3, dt));
    return movedAlong(setup, state, along(along(along(k1, k2, 2), k3, 2), k4, 1), dt / 6);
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
