#pragma once

#include "physics/KeepGoing.h"
#include "physics/Setup.h"

#include <cstdint>
#include <functional>

namespace springlab {

/// Runs a set-up with its own solver, keeping no record, for a bounded amount of work. The work is counted in
/// the solver's steps, so that a trial gives the same on every computer.
class Probe {
public:
    static constexpr std::int64_t mostSteps = 1'500'000;

    Probe(const Setup& setup, KeepGoing keepGoing) : m_setup(setup), m_keepGoing(std::move(keepGoing)) {}

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] std::int64_t steps() const { return m_steps; }
    /// Whether the work is used up or no longer wanted, or the solver has blown up.
    [[nodiscard]] bool spent() const { return m_spent; }

    /// It means nothing once the probe is spent.
    State after(State state, double duration);

    struct Instant {
        double delay; // s
        State state;
    };
    /// The first instant at which `holds` does, given that it holds after `duration`.
    Instant firstWhen(State state, double duration, const std::function<bool(const State&)>& holds);

private:
    Setup m_setup;
    KeepGoing m_keepGoing;
    std::int64_t m_steps = 0;
    std::int64_t m_nextReport = 0;
    bool m_spent = false;
};

} // namespace springlab
