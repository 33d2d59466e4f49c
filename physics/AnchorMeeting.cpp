#include "physics/AnchorMeeting.h"

#include "physics/Energy.h"
#include "physics/ModeChoice.h"

namespace springlab {
namespace {

bool springPushes(const Setup& setup)
{
    return setup.springLaw == SpringLaw::Hooke || setup.springLaw == SpringLaw::PushOnly;
}

/// The kinetic energy of the balls' motion past each other, over that of the spring when its ends meet.
double passingShare(const Setup& setup, const State& state)
{
    const double reach = norm(state.velocity - state.anchorVelocity) / (bounceRate(setup) * setup.restLength);
    return reach * reach;
}

} // namespace

bool turnBackAtAnchor(const Setup& setup, const State& before, Vec2 parting, State& after)
{
    constexpr double roundingShare = 1e-9;
    if (dot(before.link(), after.link()) > 0 || !springPushes(setup) || dot(parting, before.link()) <= 0 ||
        !(passingShare(setup, after) < roundingShare))
        return false;
    const double other = hasFreeAnchor(setup) ? massOf(setup, TheAnchor) : 0;
    const double anchorShare = other > 0 ? setup.mass / (setup.mass + other) : 0;
    const auto mirror = [anchorShare](Vec2& ball, Vec2& anchor) {
        const Vec2 change = 2 * (anchor - ball);
        ball = ball + (1 - anchorShare) * change;
        anchor = anchor - anchorShare * change;
    };
    mirror(after.position, after.anchorPosition);
    mirror(after.velocity, after.anchorVelocity);
    return true;
}

void nudgeOffAnchor(const Setup& setup, State& state)
{
    if (!springPushes(setup) || state.link() != Vec2{} || state.velocity != state.anchorVelocity)
        return;
    const PerBall acceleration = reactionsAt(setup, state).acceleration;
    state.position =
        state.position + 1e-11 * setup.restLength * unit(acceleration[TheBall] - acceleration[TheAnchor]);
    state.modes.chosen = false;
}

void settleOnAnchor(const Setup& setup, State& state, const Witness* witness)
{
    if (setup.springLaw != SpringLaw::AlwaysPull || state.modes.stretch != -1)
        return;
    const double radius = setup.drag + setup.quadraticDrag > 0 ? settledRadius : 0;
    const double amplitude = norm(state.link()) / setup.restLength + 0.5 * passingShare(setup, state);
    if (amplitude > radius)
        return;
    State settled = state;
    settled.modes.stretch = Modes::onAnchor;
    if (State trial = settled; !chooseModes(setup, trial) || trial.modes.stretch != Modes::onAnchor)
        return;
    chooseModes(setup, settled, witness);
    const auto stored = [&setup](const State& of) {
        const Energy energy = energyOf(setup, of);
        return energy.gravitational + energy.elastic;
    };
    settled.heat += std::max(stored(state) - stored(settled), 0.0);
    state = settled;
}

} // namespace springlab
