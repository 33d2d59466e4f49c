#include "physics/GeneralStep.h"

#include "physics/Forces.h"
#include "physics/ModeChoice.h"
#include "physics/parts/Drive.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <limits>

namespace springlab {
namespace {

using Coordinates = std::array<double, 10>;

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double widestTurn = 0.15;      // rad of the fastest part in one step
constexpr double timeResolution = 2e-15; // s, of a change of mode
constexpr std::int64_t stepsToGiveUp = 20'000;

/// Heat and work count from zero in each step, so that their past does not loosen its error.
Coordinates coordinatesOf(const State& state)
{
    return {state.position.x,       state.position.y,       state.velocity.x,       state.velocity.y,
            state.anchorPosition.x, state.anchorPosition.y, state.anchorVelocity.x, state.anchorVelocity.y};
}

Coordinates ratesOf(const State& state, const Reactions& now)
{
    const auto& [ball, anchor] = now.acceleration;
    return {state.velocity.x,       state.velocity.y, ball.x,   ball.y,        state.anchorVelocity.x,
            state.anchorVelocity.y, anchor.x,         anchor.y, now.heatPower, now.outsidePower};
}

/// Steps of any length from one state, all in its modes.
class Stride {
public:
    Stride(const Setup& setup, const State& start) : m_setup(setup), m_start(start)
    {
        const Reactions now = reactionsAt(setup, m_start);
        m_rates = ratesOf(m_start, now);
        m_relative = now.acceleration[TheBall] - now.acceleration[TheAnchor];
        marginsOf(setup, m_start, now, m_opening);
    }

    [[nodiscard]] const State& end() const { return m_end; }
    /// Of the last step tried, as a share of what is allowed.
    [[nodiscard]] double error() const { return m_error; }

    /// The spring's force turns right round at the anchor, which no error estimate sees coming.
    [[nodiscard]] double longest() const
    {
        const double turning = widestTurn / std::max(fastestRate(m_setup, m_start), 1e-3);
        if (!hasSpring(m_setup) || m_setup.springLaw == SpringLaw::Cord || m_setup.restLength == 0)
            return turning;
        const double distance =
            std::max(0.15 * norm(m_start.link()), 1e-13 * (m_setup.restLength + norm(m_start.position)));
        return std::min(turning, timeToCover(distance, norm(m_start.velocity - m_start.anchorVelocity),
                                             norm(m_relative)));
    }

    void tryStep(double step)
    {
        // Odeint's steppers leave their scratch arrays unset when built; static storage starts them at zero.
        static thread_local boost::numeric::odeint::runge_kutta_fehlberg78<Coordinates> fehlberg;
        const auto motion = [this](const Coordinates& at, Coordinates& rates, double time) {
            State state = stateAt(at, time);
            const Reactions now = reactionsAt(m_setup, state);
            rates = ratesOf(state, now);
        };
        const Coordinates from = coordinatesOf(m_start);
        Coordinates to{};
        Coordinates errors{};
        fehlberg.do_step(motion, from, m_rates, 0.0, to, step, errors);
        m_end = stateAt(to, step);
        // Far from the origin, rounding alone is more than the usual tolerance.
        const double tolerance = 1e-13 * std::max(1.0, 0.1 * norm(m_start.position));
        m_error = 0;
        for (std::size_t index = 0; index < 8; ++index) {
            const double share = std::abs(errors[index]) /
                                 (tolerance * (1 + std::abs(from[index]) + step * std::abs(m_rates[index])));
            m_error = share <= m_error ? m_error : share; // also when it is not a number
        }
        if (!m_opening.empty())
            marginsOf(m_setup, m_end, reactionsAt(m_setup, m_end), m_closing);
    }

    /// A gap can close and open again within a step. Gives the time at which the cubic through its ends says
    /// so.
    [[nodiscard]] std::optional<double> graze(double step) const
    {
        for (std::size_t index = 0; index < m_opening.size(); ++index) {
            const Margin& first = m_opening[index];
            const Margin& last = m_closing[index];
            if (first.rate >= 0 || last.rate <= 0 || last.size < 0)
                continue;
            const double s = first.rate / (first.rate - last.rate);
            const double least = (1 - s) * (1 - s) * ((1 + 2 * s) * first.size + s * step * first.rate) +
                                 s * s * ((3 - 2 * s) * last.size - (1 - s) * step * last.rate);
            if (least < 0 && s > 0.01 && s < 0.99)
                return s * step;
        }
        return std::nullopt;
    }

    /// If a margin runs out within the step just tried, cuts the step back to just past that instant.
    bool stopAtChange(double& step, std::int64_t& steps)
    {
        bool changes = false;
        for (std::size_t index = 0; index < m_opening.size(); ++index) {
            if (m_closing[index].size >= 0)
                continue;
            changes = true;
            if (m_opening[index].size <= 0)
                continue;
            const auto margin = [&](double time) {
                ++steps;
                tryStep(time);
                return m_closing[index].size;
            };
            const auto close = [](double early, double late) { return late - early <= timeResolution; };
            std::uintmax_t tries = 80;
            const double overshoot = m_closing[index].size;
            step = boost::math::tools::toms748_solve(margin, 0.0, step, m_opening[index].size, overshoot,
                                                     close, tries)
                       .second;
            tryStep(step);
        }
        return changes;
    }

private:
    [[nodiscard]] State stateAt(const Coordinates& at, double time) const
    {
        State state{{at[0], at[1]}, {at[2], at[3]},       m_start.heat + at[8], {at[4], at[5]},
                    {at[6], at[7]}, m_start.work + at[9], m_start.clock,        m_start.modes};
        if (hasDrivenAnchor(m_setup))
            state.clock += time;
        return state;
    }

    const Setup& m_setup;
    State m_start;
    Coordinates m_rates{};
    Vec2 m_relative; // m/s², of the ball from the anchor
    State m_end;
    double m_error = 0;
    std::vector<Margin> m_opening;
    std::vector<Margin> m_closing;
};

/// At rest on the anchor, a spring that pushes has no side to push the ball to. The other forces choose one.
void nudgeOffAnchor(const Setup& setup, State& state)
{
    const bool pushes = setup.springLaw == SpringLaw::Hooke || setup.springLaw == SpringLaw::PushOnly;
    if (!pushes || state.link() != Vec2{} || state.velocity != state.anchorVelocity)
        return;
    const PerBall acceleration = reactionsAt(setup, state).acceleration;
    state.position =
        state.position + 1e-11 * setup.restLength * unit(acceleration[TheBall] - acceleration[TheAnchor]);
    state.modes.chosen = false;
}

/// A dying motion would otherwise reach denormal numbers, which old processors handle very slowly.
void flushTiny(Vec2& vector)
{
    vector = {std::abs(vector.x) < 1e-100 ? 0 : vector.x, std::abs(vector.y) < 1e-100 ? 0 : vector.y};
}

} // namespace

State generalStep(const Setup& setup, State state, double duration, std::int64_t& steps,
                  const Witness* witness)
{
    const std::int64_t lastStep = steps + stepsToGiveUp;
    const auto failure = [&state] { return State{{never, never}, {}, state.heat}; };
    nudgeOffAnchor(setup, state);
    if (!state.modes.chosen && !chooseModes(setup, state, witness))
        return failure();
    for (double wish = duration; duration > 0;) {
        Stride stride(setup, state);
        double step = std::min({wish, duration, stride.longest()});
        for (stride.tryStep(step); !(stride.error() <= 1); stride.tryStep(step *= 0.5)) {
            if (++steps > lastStep)
                return failure();
        }
        wish = stride.error() < 1.0 / 512 ? 2 * step : step; // the error goes as the eighth power
        if (const std::optional<double> earlier = stride.graze(step))
            stride.tryStep(step = *earlier);
        const bool changes = stride.stopAtChange(step, steps);
        if (witness)
            witness->glide(state, stride.end(), step);
        state = stride.end();
        duration -= step;
        followDrive(setup, state);
        if (!changes)
            keepToModes(setup, state, witness);
        if (++steps > lastStep || (changes && !chooseModes(setup, state, witness)))
            return failure();
    }
    for (const Ball ball : bothBalls) {
        flushTiny(state.positionOf(ball));
        flushTiny(state.velocityOf(ball));
    }
    return state;
}

} // namespace springlab
