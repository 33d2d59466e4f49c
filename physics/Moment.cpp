#include "physics/Moment.h"

#include "physics/ModeChoice.h"
#include "physics/parts/Drive.h"
#include "physics/parts/String.h"

namespace springlab {
namespace {

void readReactions(const Setup& setup, Moment& moment)
{
    State state = moment.state;
    if (!state.modes.chosen && hasConstraints(setup))
        chooseModes(setup, state);
    const Reactions now = reactionsAt(setup, state);
    moment.forces = now.forces[TheBall];
    moment.anchorForces = now.forces[TheAnchor];
    moment.anchorAcceleration = now.acceleration[TheAnchor];
    if (hasRigidLink(setup))
        moment.tension = -dot(moment.forces.spring, unit(state.link()));
}

} // namespace

Moment observe(const Setup& setup, const State& state, double time, const Books& books)
{
    Moment moment;
    moment.time = time;
    moment.state = state;
    moment.length = norm(state.link());
    moment.extension = moment.length - setup.restLength;
    moment.tension = tension(setup, moment.extension);
    if (setup.anchor || hasConstraints(setup))
        readReactions(setup, moment);
    else
        moment.forces = loadOn(setup, {setup, state, TheBall}).forces;
    moment.acceleration = moment.forces.net / setup.mass;
    moment.energy = energyOf(setup, state);
    moment.outsideWork = books.outsideWork + state.work;
    moment.ledgerError = moment.energy.total() - books.startTotal - moment.outsideWork;

    const double other = hasFreeAnchor(setup) ? massOf(setup, TheAnchor) : 0;
    moment.anchorMomentum = other * state.anchorVelocity;
    moment.momentum = setup.mass * state.velocity + moment.anchorMomentum;
    moment.centre = state.position - other / (other + setup.mass) * state.link();
    moment.centreVelocity = moment.momentum / (other + setup.mass);
    return moment;
}

Moment seenAs(Ball subject, Moment moment)
{
    if (subject == TheAnchor) {
        std::swap(moment.state.position, moment.state.anchorPosition);
        std::swap(moment.state.velocity, moment.state.anchorVelocity);
        std::swap(moment.forces, moment.anchorForces);
        std::swap(moment.acceleration, moment.anchorAcceleration);
        moment.anchorMomentum = moment.momentum - moment.anchorMomentum;
        Modes& modes = moment.state.modes;
        std::swap(modes.grip[0], modes.grip[1]);
        std::swap(modes.side[0], modes.side[1]);
        constexpr unsigned own = 0b11110; // all but the link
        modes.holding = static_cast<std::uint16_t>((modes.holding & 1U) | (modes.holding & own) << 5U |
                                                   (modes.holding >> 5U & own));
    }
    return moment;
}

Setup seenAs(Ball subject, Setup setup)
{
    if (subject == TheAnchor && setup.anchor && setup.anchor->mass > 0) {
        std::swap(setup.mass, setup.anchor->mass);
        std::swap(setup.position, setup.carried.anchorPosition);
        std::swap(setup.velocity, setup.anchor->velocity);
        std::swap(setup.fittings, setup.anchor->fittings);
        std::swap(setup.carried.threadLengths[0], setup.carried.threadLengths[1]);
    }
    return setup;
}

State givenState(const Setup& setup)
{
    State state{setup.position, setup.velocity, 0, setup.carried.anchorPosition,
                setup.anchor ? setup.anchor->velocity : Vec2{}};
    followDrive(setup, state);
    return state;
}

State startState(const Setup& setup)
{
    State state = givenState(setup);
    if (hasConstraints(setup))
        chooseModes(setup, state);
    return state;
}

Setup continuedFrom(Setup setup, const State& state)
{
    const double phase = setup.carried.drivePhase + driveRate(setup) * state.clock;
    setup.carried = {state.anchorPosition,
                     driveRate(setup) > 0 ? phase : 0,
                     {threadLength(setup, TheBall), threadLength(setup, TheAnchor)}};
    setup.position = state.position;
    setup.velocity = state.velocity;
    if (setup.anchor) {
        Anchor& anchor = *setup.anchor;
        anchor.velocity =
            anchor.mass > 0 ? state.anchorVelocity : anchor.velocity + state.clock * anchor.acceleration;
    }
    return setup;
}

} // namespace springlab
