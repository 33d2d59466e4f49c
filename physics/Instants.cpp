// How the moment of two balls is put into lists.

#include "physics/Apparatus.h"
#include "physics/History.h"

namespace springlab {
namespace {

using world::Force;

/// `Forces` has one normal force for the rail, the floor and the wall together.
void addStops(const Setup& setup, const Moment& moment, Ball ball, Vec2& normal, std::vector<Force>& forces)
{
    const unsigned floor = Constraint::bitOf(Constraint::Floor, ball);
    const unsigned stops = moment.state.modes.holding & (floor | Constraint::bitOf(Constraint::Wall, ball));
    if (stops == 0)
        return;
    State state = moment.state;
    const Reactions now = reactionsAt(setup, state);
    for (std::size_t place = 0; place < now.constraints.size(); ++place) {
        const Constraint& each = now.constraints[place];
        if ((each.bit() & stops) == 0)
            continue;
        const int track = each.bit() == floor || !setup.floor ? 0 : 1;
        forces.push_back(
            {Force::Normal, static_cast<int>(ball), now.holds.at(place) * each.gradient.at(ball), track});
        normal = normal - forces.back().vector;
    }
}

void addForces(const Setup& setup, const Moment& moment, Ball ball, Instant& instant)
{
    const int on = static_cast<int>(ball);
    const Forces& own = ball == TheBall ? moment.forces : moment.anchorForces;
    const Fittings& fittings = fittingsOf(setup, ball);
    const auto acts = [&](Constraint::Kind kind, Ball whose, Vec2 force) {
        return force != Vec2{} || (moment.state.modes.holding & Constraint::bitOf(kind, whose)) != 0;
    };
    std::vector<Force>& forces = instant.forces;
    forces.push_back({Force::Gravity, on, own.gravity});
    if (hasSpring(setup) || acts(Constraint::Link, TheBall, own.spring))
        forces.push_back({Force::Tension, on, own.spring, 0});
    forces.push_back({Force::Drag, on, own.drag});
    if (fittings.push)
        forces.push_back({Force::Push, on, own.push});
    Vec2 normal = own.normal;
    addStops(setup, moment, ball, normal, forces);
    if (fittings.rail || norm(normal) > 1e-12 * norm(own.normal))
        forces.push_back({Force::RailNormal, on, normal});
    if (const std::optional<Rail>& rail = fittings.rail; rail && rail->isRough()) {
        const bool slides = std::abs(moment.state.modes.grip.at(ball)) == Modes::Sliding;
        forces.push_back({.kind = Force::RailFriction,
                          .on = on,
                          .vector = own.friction,
                          .slides = slides,
                          .coefficient = slides ? rail->friction : rail->staticFriction});
    }
    if (!fittings.thread)
        return;
    const int link = static_cast<int>(instant.links.size());
    instant.links.push_back({norm(moment.state.positionOf(ball) - *fittings.thread), norm(own.thread),
                             instant.world->links[link].restLength.value_or(0)});
    if (acts(Constraint::Thread, ball, own.thread))
        forces.push_back({Force::Thread, on, own.thread, link});
}

} // namespace

Instant instantOf(const Setup& setup, const Moment& moment, std::shared_ptr<const world::World> world)
{
    const State& state = moment.state;
    Instant instant;
    instant.time = moment.time;
    instant.world = world ? std::move(world) : std::make_shared<const world::World>(worldOf(setup));
    instant.bodies = {{state.position, state.velocity, moment.acceleration}};
    if (setup.anchor)
        instant.bodies.push_back({state.anchorPosition, state.anchorVelocity, moment.anchorAcceleration});
    instant.links = {{moment.length, moment.tension, setup.restLength, setup.springLaw != SpringLaw::None}};
    instant.forces.reserve(4 * instant.bodies.size());
    for (const Ball ball : freeBalls(setup))
        addForces(setup, moment, ball, instant);
    instant.energy = moment.energy;
    instant.outsideWork = moment.outsideWork;
    instant.ledgerError = moment.ledgerError;
    instant.momentum = moment.momentum;
    return instant;
}

} // namespace springlab
