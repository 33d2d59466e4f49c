#include "physics/trials/Rest.h"

#include "physics/Equilibrium.h"
#include "physics/Moment.h"
#include "physics/Start.h"
#include "physics/trials/Probe.h"
#include "physics/trials/RailTilt.h"

#include <utility>

namespace springlab {
namespace {

constexpr std::int64_t mostStepsToRest = 200'000;

/// With only the forces that can hold a ball at rest, friction aside.
Setup stilled(const Setup& given)
{
    Setup setup = frictionless(given);
    setup.velocity = {};
    if (setup.anchor)
        setup.anchor->velocity = {};
    return setup;
}

/// A ball that is free to is let go in line with its load, at the natural length, so that it does not swing.
Setup readyToLower(const Setup& given)
{
    const Setup setup = stilled(given);
    const Vec2 down = unit(steadyLoad(given));
    if (setup.anchor || setup.fittings.rail || setup.fittings.thread || down == Vec2{})
        return setup;
    const SpringLaw law = setup.springLaw;
    const bool pushes = law == SpringLaw::Hooke || law == SpringLaw::PushOnly || law == SpringLaw::Rod;
    const bool upright = pushes && dot(given.position, down) < 0 && keepsToLine(given, down);
    Setup lowered = setup;
    lowered.position = (upright ? -setup.restLength : setup.restLength) * down;
    return faultOf(lowered) ? setup : lowered;
}

Rest restIn(const Setup& setup, const Moment& still)
{
    Rest rest{unit(still.state.link()), still.length, still.extension};
    if (rest.way == Vec2{})
        rest.way = setup.position == Vec2{} ? Vec2{1, 0} : unit(setup.position);
    rest.slack =
        setup.springLaw != SpringLaw::Hooke && setup.springLaw != SpringLaw::Rod && still.tension == 0;
    if (rest.slack || hasRigidLink(setup) || std::abs(rest.extension) < 1e-10 * still.length)
        rest.extension = 0;
    const bool heldElsewhere = setup.floor || setup.wall || setup.fittings.thread ||
                               (setup.fittings.rail && !linkLiesOnRail(setup, TheBall));
    if (rest.slack && !heldElsewhere)
        rest.length = setup.restLength;
    return rest;
}

} // namespace

Vec2 steadyLoad(const Setup& setup)
{
    const Vec2 acceleration = setup.anchor.value_or(Anchor()).acceleration;
    return setup.fittings.push.value_or(Vec2{}) - setup.mass * (acceleration + Vec2{0, setup.gravity});
}

bool keepsToLine(const Setup& setup, Vec2 way)
{
    const Anchor anchor = setup.anchor.value_or(Anchor());
    return std::ranges::all_of(
        std::array{setup.position, setup.velocity - anchor.velocity, anchor.amplitude},
        [way](Vec2 vector) { return std::abs(dot(perpendicular(way), vector)) <= 1e-9 * norm(vector); });
}

std::optional<Rest> measureRest(const Setup& setup, const KeepGoing& keepGoing)
{
    if (setup.springLaw == SpringLaw::None)
        return std::nullopt;
    Probe probe(readyToLower(setup), keepGoing);
    const Setup& still = probe.setup();
    const double rate = std::max(bounceRate(still), 0.01);
    State state = startState(still);
    double speed = 0;
    while (!probe.spent() && probe.steps() < mostStepsToRest) {
        if (speed == 0) {
            const Moment now = observe(still, state, 0, {});
            if (norm(now.acceleration - now.anchorAcceleration) <= 1e-12 * rate * rate * (now.length + 1e-3))
                return restIn(still, now);
        }
        state = probe.after(state, 0.1 / rate);
        if (still.springLaw == SpringLaw::PushOnly && norm(state.link()) > 3 * coordinateLimit)
            break; // it has left the spring for good
        // A ball is fastest where the forces balance, so that is where the hand stops it.
        if (const double faster = norm(state.velocity - state.anchorVelocity);
            std::exchange(speed, faster) >= faster * (1 - 1e-12)) {
            state.velocity = state.anchorVelocity = {};
            state.modes.chosen = false;
            speed = 0;
        }
    }
    return std::nullopt;
}

} // namespace springlab
