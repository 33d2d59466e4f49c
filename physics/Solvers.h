#pragma once

#include "physics/Setup.h"

#include <span>

namespace springlab {

struct SolverInfo {
    Solver solver;
    std::string_view id;
    int order;
    State (*step)(const Setup& setup, const State& state, double duration);
};

/// The one table behind the menu, the command line and the convergence tests, in the order of `Solver`.
std::span<const SolverInfo> solvers();
const SolverInfo& solverInfo(Solver solver);

} // namespace springlab
