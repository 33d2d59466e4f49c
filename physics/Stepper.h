#pragma once

#include "physics/Halt.h"

#include <cstdint>
#include <optional>

namespace springlab {

/// The accurate solver's tick, in s.
inline constexpr double accurateTick = 1.0 / 240;
/// The same for a set-up that is not plain. Its states are twice the size, and so an hour takes no more
/// memory.
inline constexpr double apparatusTick = 1.0 / 120;

/// Moves a state along its solver's grid of steps, and notices when it cannot go on. The window and the
/// command line both go through it, which is why they agree bit for bit.
class Stepper {
public:
    explicit Stepper(const Setup& setup);

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] bool isAccurate() const { return m_setup.solver == Solver::Accurate; }
    /// In s: the accurate solver's tick, or a fixed-step solver's time step.
    [[nodiscard]] double stepLength() const { return isAccurate() ? shortestTick() : m_setup.timeStep; }
    [[nodiscard]] double shortestTick() const { return m_plain ? accurateTick : apparatusTick; }

    /// The state some whole steps later, or nothing if the run halts on the way.
    [[nodiscard]] std::optional<State> advance(State state, std::int64_t steps) const;
    /// Why `advance` gave nothing. Its time counts from `state`.
    [[nodiscard]] Halt haltAfter(State state, std::int64_t steps) const;
    /// The state less than a step later. A fixed-step solver has none, and stays where it is.
    [[nodiscard]] State peek(const State& state, double duration) const;
    /// The same, or nothing if the run halts before then.
    [[nodiscard]] std::optional<State> soundPeek(const State& state, double duration) const;

private:
    [[nodiscard]] State step(const State& state, double duration) const;
    [[nodiscard]] bool isSound(const State& before, const State& state) const;

    Setup m_setup;
    bool m_plain;
    double m_energyLimit; // J
};

/// How many whole steps fit in a duration, forgiving the rounding in times such as 0.1 s.
std::int64_t wholeSteps(double duration, double stepLength);

} // namespace springlab
