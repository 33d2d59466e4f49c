#include "app/models/plots/Vantage.h"

#include "physics/Equilibrium.h"

#include <cmath>

namespace springlab {
namespace {

/// Of the ball and of the anchor, about the middle of any shaking.
std::vector<Vec2> restOfApparatus(const Setup& setup, bool relative)
{
    constexpr std::int64_t stepsToRest = 3000;
    const std::optional<Setup> rest =
        setup.springLaw == SpringLaw::None ? std::nullopt : placedAtRest(setup, stepsToRest);
    const Vec2 shake =
        relative ? Vec2{} : std::sin(setup.carried.drivePhase) * setup.anchor.value_or(Anchor()).amplitude;
    return rest ? std::vector{rest->position - shake, setup.carried.anchorPosition} : std::vector<Vec2>();
}

} // namespace

Vantage Vantage::fromEquilibrium(const RunModel& run, const Cast::Member& body)
{
    const History& history = run.history();
    const double since = history.undisturbedSince(run.time());
    const Instant start = history.at(since);
    const int own = body.in(start);
    const world::Tether tether = tetherOf(start, own);
    int other = world::none;
    if (tether.law != SpringLaw::None && start.world->links[tether.link].over.empty()) {
        const world::Link& link = start.world->links[tether.link];
        other = link.to.body == own ? link.from.body : link.to.body;
    }
    if (other != world::none) {
        const world::Body& end = start.world->bodies[other];
        other =
            !end.drive || end.velocity != Vec2{} || end.drive->acceleration != Vec2{} ? other : world::none;
    }
    const std::vector<Vec2> rest =
        history.apparatus() ? restOfApparatus(history.apparatus()->setupAt(since), other != world::none)
                            : run.outlook().rest;
    const auto placeOf = [&](int index) {
        return index >= 0 && index < std::ssize(rest) ? rest[index] : start.body(index).position;
    };
    Vantage made;
    made.m_body = body;
    made.m_other.name = other == world::none ? "" : start.world->bodies[other].name;
    made.m_balanced = !rest.empty();
    made.m_origin = placeOf(own) - placeOf(other);
    return made;
}

Instant Vantage::seen(Instant moment) const
{
    if (const int body = m_body.in(moment); body != world::none) {
        const Instant::OfBody other = moment.body(m_other.in(moment));
        Instant::OfBody& own = moment.bodies[body];
        own = {own.position - m_origin - other.position, own.velocity - other.velocity,
               own.acceleration - other.acceleration};
    }
    return moment;
}

Accounts Vantage::seen(Accounts accounts) const
{
    const BodyAccount other = accounts.of(m_other.name);
    BodyAccount& own = accounts.open(m_body.name);
    own.displacement = own.displacement - other.displacement;
    own.velocityGain = own.velocityGain - other.velocityGain;
    return accounts;
}

} // namespace springlab
