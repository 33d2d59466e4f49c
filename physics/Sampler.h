#pragma once

#include "physics/Moment.h"
#include "physics/Stepper.h"

namespace springlab {

/// Walks through a run at even intervals from t = 0, keeping no history.
class Sampler {
public:
    /// A fixed-step solver rounds `interval` (s) to a whole number of steps, at least one.
    Sampler(const Setup& setup, double interval);

    [[nodiscard]] double interval() const { return m_interval; }
    /// The next moment, or nothing once the run has halted.
    std::optional<Moment> next();
    /// Why, once `next` has given nothing.
    [[nodiscard]] Halt halt() const;
    /// The time of the last sound step, in s.
    [[nodiscard]] double reached() const { return static_cast<double>(m_steps) * m_stepper.stepLength(); }

private:
    Stepper m_stepper;
    Books m_books;
    State m_state;
    std::int64_t m_stepsPerSample;
    double m_interval;
    std::int64_t m_steps = 0;
    std::int64_t m_samples = 0;
};

} // namespace springlab
