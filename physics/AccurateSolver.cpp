#include "physics/AccurateSolver.h"

#include "physics/AnchorTrap.h"
#include "physics/Forces.h"
#include "physics/GeneralStep.h"
#include "physics/SeriesStep.h"

#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <algorithm>
#include <limits>

namespace springlab {
namespace {

namespace odeint = boost::numeric::odeint;

using Phase = std::array<double, 5>; // x, y, vx, vy, heat made in this call
using Controller = odeint::controlled_runge_kutta<odeint::runge_kutta_fehlberg78<Phase>>;

constexpr double tolerance = 1e-13;
constexpr double radiansPerStep = 0.08; // of the bounce: keeps a stiff spring's drift at rounding level
constexpr int mostSteps = 100'000;
constexpr int stepsBetweenTrapChecks = 64;
constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Fehlberg's error estimate does not see a kink in the force, so steps shrink as the ball nears one, and
/// the step that crosses it is too short to matter.
double stepShortOfKinks(const Setup& setup, Vec2 position, Vec2 velocity, Vec2 acceleration)
{
    if (setup.restLength == 0)
        return unlimited; // every law is then −k r
    const double length = norm(position);
    const double speed = norm(velocity);
    double step = unlimited;
    if (setup.springLaw != SpringLaw::Cord) { // the force reverses at the anchor
        const double distance = std::max(0.15 * length, 1e-13 * setup.restLength);
        step = timeToCover(distance, speed, norm(acceleration));
    }
    if (setup.springLaw != SpringLaw::Hooke) { // its slope changes at the natural length
        const double distance = std::max(0.5 * std::abs(length - setup.restLength), 1e-10 * setup.restLength);
        const bool nearCircle = length > 0.5 * setup.restLength;
        const double radialSpeed = nearCircle ? std::abs(dot(velocity, position)) / length : speed;
        const double turning = nearCircle ? speed * speed / length : 0;
        step = std::min(step, timeToCover(distance, radialSpeed, norm(acceleration) + turning));
    }
    return step;
}

/// A test without square roots, which settles most ticks. It is stricter than `stepShortOfKinks`.
bool isFarFromKinks(const Setup& setup, const State& state, Vec2 acceleration, double duration)
{
    const auto size = [](Vec2 vector) { return std::abs(vector.x) + std::abs(vector.y); };
    return setup.springLaw == SpringLaw::Hooke &&
           duration * (size(state.velocity) + duration * size(acceleration)) < 0.1 * size(state.position);
}

/// A dying motion would otherwise reach denormal numbers, which old processors handle very slowly.
Vec2 flushed(Vec2 vector)
{
    constexpr double least = 1e-100;
    return {std::abs(vector.x) < least ? 0 : vector.x, std::abs(vector.y) < least ? 0 : vector.y};
}

State stateOfPhase(const Phase& phase, double earlierHeat)
{
    return {{phase[0], phase[1]}, {phase[2], phase[3]}, earlierHeat + phase[4]};
}

/// At rest on the anchor, a spring that pushes has no side to push the ball to, and a trial step could pick
/// the wrong one. So the first hair's breadth is taken in closed form. Takes its time off `remaining`.
State leftAnchor(const Setup& setup, const State& state, double& remaining)
{
    const double hair = 1e-11 * setup.restLength;
    const double push = setup.stiffness * setup.restLength / setup.mass;
    if (setup.springLaw != SpringLaw::Hooke || norm(state.position) >= hair ||
        dot(state.velocity, state.velocity) >= hair * push)
        return state;
    Vec2 way = unit(state.position);
    for (const Vec2 hint : {state.velocity, Vec2{0, -setup.gravity}})
        way = way == Vec2{} ? unit(hint) : way;
    const double time = std::min(remaining, std::sqrt(8 * hair / push));
    const Vec2 acceleration = push * way + Vec2{0, -setup.gravity};
    remaining -= time;
    return {state.position + time * state.velocity + 0.5 * time * time * acceleration,
            state.velocity + time * acceleration, state.heat};
}

/// A ball with just the energy to reach the anchor turns back there, on whichever side rounding has put it.
bool hasSlippedThrough(const Setup& setup, const State& before, Vec2 acceleration, const State& after)
{
    constexpr double roundingShare = 1e-9; // of the spring's energy at the anchor
    const double reach = norm(after.velocity) / (bounceRate(setup) * setup.restLength);
    return setup.springLaw == SpringLaw::Hooke && dot(before.position, after.position) <= 0 &&
           dot(acceleration, before.position) > 0 && reach * reach < roundingShare;
}

State adaptiveStep(const Setup& setup, State state, double duration, std::int64_t& steps)
{
    state = leftAnchor(setup, state, duration);
    const auto motion = [&setup](const Phase& phase, Phase& rate, double /*time*/) {
        const Vec2 velocity{phase[2], phase[3]};
        const Vec2 acceleration = plainAcceleration(setup, {phase[0], phase[1]}, velocity);
        rate = {velocity.x, velocity.y, acceleration.x, acceleration.y, dragPower(setup, velocity)};
    };
    // Odeint's steppers copy their scratch arrays unset when built; static storage starts them at zero.
    static thread_local const odeint::runge_kutta_fehlberg78<Phase> fehlberg;
    static thread_local Controller controller({tolerance, tolerance}, {}, fehlberg);

    const double longestStep =
        std::min(radiansPerStep / bounceRate(setup), setup.drag > 0 ? setup.mass / setup.drag : unlimited);
    Phase phase{state.position.x, state.position.y, state.velocity.x, state.velocity.y, 0};
    Phase rate{};
    double remaining = duration;
    double step = duration;
    for (int count = 0; count < mostSteps; ++count, ++steps) {
        if (remaining <= 0)
            return stateOfPhase(phase, state.heat);
        if (setup.springLaw == SpringLaw::AlwaysPull && count % stepsBetweenTrapChecks == 0) {
            if (const auto trapped = stepInAnchorTrap(setup, stateOfPhase(phase, state.heat), remaining))
                return *trapped;
        }
        motion(phase, rate, 0);
        step =
            std::min({step, remaining, longestStep,
                      stepShortOfKinks(setup, {phase[0], phase[1]}, {rate[0], rate[1]}, {rate[2], rate[3]})});
        double taken = 0; // stays zero when the step is refused
        const State before = stateOfPhase(phase, 0);
        controller.try_step(motion, phase, rate, taken, step);
        if (hasSlippedThrough(setup, before, {rate[2], rate[3]}, stateOfPhase(phase, 0)))
            phase = {-phase[0], -phase[1], -phase[2], -phase[3], phase[4]};
        remaining -= taken;
    }
    return {{unlimited, unlimited}, {}, state.heat};
}

} // namespace

State accurateStep(const Setup& setup, const State& state, double duration)
{
    std::int64_t steps = 0;
    return countedAccurateStep(setup, state, duration, steps);
}

State countedAccurateStep(const Setup& setup, const State& state, double duration, std::int64_t& steps)
{
    return isPlain(setup) ? plainStep(setup, state, duration, steps)
                          : generalStep(setup, state, duration, steps);
}

State plainStep(const Setup& setup, const State& state, double duration, std::int64_t& steps)
{
    ++steps;
    const Vec2 acceleration = plainAcceleration(setup, state.position, state.velocity);
    const bool smooth = isFarFromKinks(setup, state, acceleration, duration) ||
                        duration <= stepShortOfKinks(setup, state.position, state.velocity, acceleration);
    const std::optional<State> quick =
        smooth ? seriesStep(setup, state, acceleration, duration) : std::nullopt;
    const State later = quick ? *quick : adaptiveStep(setup, state, duration, steps);
    return {flushed(later.position), flushed(later.velocity), later.heat, {}, {}, state.work};
}

} // namespace springlab
