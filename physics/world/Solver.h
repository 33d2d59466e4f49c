#pragma once

#include "physics/world/Stride.h"

namespace springlab::world {

/// Advances a state through every change of mode. After each step it checks the bonds and the ledger.
class Solver {
public:
    explicit Solver(const Model& model) : m_model(model), m_stride(model) {}

    /// On to `since` seconds after the state's tick. If it cannot get there, the state is of no further use.
    std::optional<Halt> advance(State& state, double since, const Witness* witness = nullptr);
    /// How many changes of mode the last advance came to.
    [[nodiscard]] int changes() const { return m_changes; }
    /// How many steps it has ever tried: a measure of work that is the same on every computer.
    [[nodiscard]] std::int64_t effort() const { return m_stride.effort(); }

private:
    std::optional<Halt> step(State& state, double until, double& wish);
    std::optional<Halt> changeIfDue(bool due, const Motion& before, State& state);
    [[nodiscard]] double strain(const State& state) const;
    [[nodiscard]] Halt strained(Halt::Cause cause, const State& state) const;

    const Model& m_model;
    Stride m_stride;
    const Witness* m_witness = nullptr;
    int m_changes = 0;
    std::int64_t m_mostEffort = 0;
};

} // namespace springlab::world
