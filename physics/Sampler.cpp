#include "physics/Sampler.h"

#include <algorithm>

namespace springlab {

Sampler::Sampler(const Setup& setup, double interval)
    : m_stepper(setup), m_books(openBooks(setup)), m_state(startState(setup)),
      m_stepsPerSample(std::max<std::int64_t>(1, std::llround(interval / setup.timeStep))),
      m_interval(m_stepper.isAccurate() ? interval : static_cast<double>(m_stepsPerSample) * setup.timeStep)
{
}

std::optional<Moment> Sampler::next()
{
    const double time = static_cast<double>(m_samples) * m_interval;
    const std::int64_t target =
        m_stepper.isAccurate() ? wholeSteps(time, m_stepper.stepLength()) : m_samples * m_stepsPerSample;
    for (; m_steps < target; ++m_steps) {
        const std::optional<State> state = m_stepper.advance(m_state, 1);
        if (!state)
            return std::nullopt;
        m_state = *state;
    }
    const std::optional<State> state = m_stepper.soundPeek(m_state, time - reached());
    if (!state)
        return std::nullopt;
    ++m_samples;
    return observe(m_stepper.setup(), *state, time, m_books);
}

Halt Sampler::halt() const
{
    Halt why = m_stepper.haltAfter(m_state, 1);
    why.time += reached();
    return why;
}

} // namespace springlab
