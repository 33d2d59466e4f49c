#include "physics/GeneralStep.h"

#include "physics/AnchorMeeting.h"
#include "physics/Forces.h"
#include "physics/ModeChoice.h"
#include "physics/parts/Drive.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <limits>
#include <utility>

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

/// A drive does not give way. As it pulls a string or rod into line with another part, the forces grow
/// without bound, and the steps shrink to nothing a hair before it gets there.
bool isJamming(const Setup& setup, const State& state, const Reactions& now)
{
    if (!now.determinate || !hasDrivenAnchor(setup) || !hasRigidLink(setup))
        return !now.determinate;
    constexpr double closest = 5e-4; // rad
    const auto holds = [&state](const Constraint& each) { return (state.modes.holding & each.bit()) != 0; };
    const Constraint& link = *std::ranges::find(now.constraints, Constraint::Link, &Constraint::kind);
    return holds(link) && std::ranges::any_of(now.constraints, [&](const Constraint& each) {
               return &each != &link && holds(each) &&
                      std::abs(dot(perpendicular(link.gradient[TheBall]), each.gradient[TheBall])) <
                          closest &&
                      closest * norm(now.acceleration[TheBall]) > 1 + norm(now.acceleration[TheAnchor]);
           });
}

/// Steps of any length from one state, all in its modes.
class Stride {
public:
    Stride(const Setup& setup, const State& start) : m_setup(setup), m_start(start)
    {
        const Reactions now = reactionsAt(setup, m_start);
        m_rates = ratesOf(m_start, now);
        m_relative = now.acceleration[TheBall] - now.acceleration[TheAnchor];
        m_jamming = isJamming(setup, m_start, now);
        marginsOf(setup, m_start, now, m_opening);
    }

    [[nodiscard]] bool jams() const { return m_jamming; }
    [[nodiscard]] Vec2 parting() const { return m_relative; }
    [[nodiscard]] const State& end() const { return m_end; }
    /// Of the last step tried, as a share of what is allowed.
    [[nodiscard]] double error() const { return m_error; }

    /// The spring's force turns right round at the anchor, which no error estimate sees coming.
    [[nodiscard]] double longest() const
    {
        const double turning = widestTurn / std::max(fastestRate(m_setup, m_start), 1e-3);
        if (!hasSpring(m_setup) || m_setup.springLaw == SpringLaw::Cord || m_setup.restLength == 0 ||
            m_start.modes.stretch == Modes::onAnchor)
            return turning;
        const Vec2 link = m_start.link();
        const Vec2 passing = m_start.velocity - m_start.anchorVelocity;
        const double hair = 1e-13 * (m_setup.restLength + norm(m_start.position));
        const auto aims = [&](Vec2 way) {
            return std::abs(dot(perpendicular(link), way)) <= hair * norm(way);
        };
        // Head on, the force keeps its direction right up to the anchor. That keeps a rattle affordable.
        const bool headOn = m_setup.springLaw == SpringLaw::AlwaysPull && aims(passing) && aims(m_relative);
        const double speed = norm(passing);
        const double pull = norm(m_relative);
        const double approach = timeToCover(std::max((headOn ? 0.9 : 0.15) * norm(link), hair), speed, pull);
        return std::min(turning,
                        headOn && dot(link, passing) > 0 ? std::max(approach, speed / pull) : approach);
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
    bool m_jamming = false;
    State m_end;
    double m_error = 0;
    std::vector<Margin> m_opening;
    std::vector<Margin> m_closing;
};

/// A dying motion would otherwise reach denormal numbers, which old processors handle very slowly.
void flushTiny(Vec2& vector)
{
    vector = {std::abs(vector.x) < 1e-100 ? 0 : vector.x, std::abs(vector.y) < 1e-100 ? 0 : vector.y};
}

} // namespace

std::optional<Halt> tryGeneralStep(const Setup& setup, State& state, double duration, std::int64_t& steps,
                                   const Witness* witness)
{
    const std::int64_t lastStep = steps + stepsToGiveUp;
    const double whole = duration;
    const auto halt = [&](Halt::Cause cause) {
        unsigned parts = partsInPlay(setup, state);
        if (cause == Halt::Jammed && hasSpring(setup)) // a spring always gives way
            parts &= ~Constraint::bitOf(Constraint::Link, TheBall);
        return Halt{cause, parts, whole - duration};
    };
    nudgeOffAnchor(setup, state);
    if (!state.modes.chosen && !chooseModes(setup, state, witness))
        return halt(Halt::Jammed);
    for (double wish = duration; duration > 0;) {
        settleOnAnchor(setup, state, witness);
        const Balance opening(setup, state);
        Stride stride(setup, state);
        if (stride.jams())
            return halt(Halt::Jammed);
        double step = std::min({wish, duration, stride.longest()});
        for (stride.tryStep(step); !(stride.error() <= 1); stride.tryStep(step *= 0.5)) {
            if (++steps > lastStep)
                return halt(Halt::TooQuick);
        }
        wish = stride.error() < 1.0 / 512 ? 2 * step : step; // the error goes as the eighth power
        if (const std::optional<double> earlier = stride.graze(step))
            stride.tryStep(step = *earlier);
        bool changes = stride.stopAtChange(step, steps);
        if (witness)
            witness->glide(state, stride.end(), step);
        const State before = std::exchange(state, stride.end());
        duration -= step;
        followDrive(setup, state);
        changes = turnBackAtAnchor(setup, before, stride.parting(), state) || changes;
        if (!changes)
            keepToModes(setup, state, witness);
        if ((changes && !chooseModes(setup, state, witness)) || !keepsToParts(setup, state))
            return halt(Halt::Jammed);
        if (!Balance(setup, state).follows(opening))
            return halt(Stride(setup, state).jams() ? Halt::Jammed : Halt::OpenLedger);
        if (++steps > lastStep)
            return halt(Halt::TooQuick);
    }
    if (hasDrivenAnchor(setup) && hasRigidLink(setup) && Stride(setup, state).jams())
        return halt(Halt::Jammed);
    for (const Ball ball : bothBalls) {
        flushTiny(state.positionOf(ball));
        flushTiny(state.velocityOf(ball));
    }
    return std::nullopt;
}

State generalStep(const Setup& setup, State state, double duration, std::int64_t& steps,
                  const Witness* witness)
{
    return tryGeneralStep(setup, state, duration, steps, witness) ? State{{never, never}, {}, state.heat}
                                                                  : state;
}

} // namespace springlab
