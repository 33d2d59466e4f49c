#include "app/models/plots/Viewpoint.h"

#include "physics/Equilibrium.h"

#include <cmath>

namespace springlab {

bool Viewpoint::isRelative(const Setup& setup)
{
    const Anchor anchor = setup.anchor.value_or(Anchor());
    return setup.springLaw != SpringLaw::None &&
           (anchor.mass > 0 || anchor.velocity != Vec2{} || anchor.acceleration != Vec2{});
}

Viewpoint Viewpoint::fromEquilibrium(const RunModel& run, Ball subject)
{
    constexpr std::int64_t stepsToRest = 3000;
    const Setup setup = run.history().setupAt(run.history().undisturbedSince(run.time()));
    const std::optional<Setup> rest =
        setup.springLaw == SpringLaw::None ? std::nullopt : placedAtRest(setup, stepsToRest);
    Viewpoint made(subject);
    made.m_relative = isRelative(setup);
    made.m_balanced = rest.has_value();
    const Vec2 link = rest.value_or(setup).position - setup.carried.anchorPosition;
    if (made.m_relative) {
        made.m_origin = subject == TheBall ? link : -link;
    } else if (rest) { // about the middle of any shaking
        const Vec2 shake = std::sin(setup.carried.drivePhase) * setup.anchor.value_or(Anchor()).amplitude;
        made.m_origin = rest->position - shake;
    } else {
        made.m_origin = startOf(setup, subject);
    }
    return made;
}

Moment Viewpoint::seen(const Moment& moment) const
{
    Moment own = seenAs(m_subject, moment);
    State& state = own.state;
    state.position = state.position - m_origin;
    if (m_relative) {
        state.position = state.link();
        state.velocity = state.velocity - state.anchorVelocity;
        own.acceleration = own.acceleration - own.anchorAcceleration;
    }
    return own;
}

Account Viewpoint::seen(Account account) const
{
    auto& [own, other] = account;
    if (m_subject == TheAnchor)
        std::swap(own, other);
    if (m_relative) {
        own.displacement = own.displacement - other.displacement;
        own.velocityGain = own.velocityGain - other.velocityGain;
    }
    return account;
}

} // namespace springlab
