#include "physics/Reactions.h"

#include "physics/Apparatus.h"
#include "physics/parts/Drive.h"
#include "physics/parts/Rail.h"
#include "physics/parts/Stop.h"
#include "physics/parts/String.h"

namespace springlab {

Few<Constraint> constraintsOf(const Setup& setup, const State& state)
{
    Few<Constraint> all;
    for (const Ball ball : freeBalls(setup)) {
        if (const std::optional<Rail>& rail = fittingsOf(setup, ball).rail)
            all.add(railConstraint(setup, state, ball, *rail));
    }
    if (hasRigidLink(setup))
        all.add(linkConstraint(setup, state));
    for (const Ball ball : freeBalls(setup)) {
        if (const std::optional<Vec2>& thread = fittingsOf(setup, ball).thread)
            all.add(threadConstraint(setup, state, ball, *thread));
        if (setup.floor)
            all.add(floorConstraint(*setup.floor, state, ball));
        if (setup.wall)
            all.add(wallConstraint(*setup.wall, state, ball));
    }
    return all;
}

Supply meet(const Setup& setup, const Few<Demand>& demands)
{
    const auto gradientOf = [](const PerBall& ways) {
        world::Gradient gradient;
        for (const Ball ball : bothBalls)
            gradient.add(static_cast<int>(ball), ways.at(ball));
        return gradient;
    };
    world::System system;
    for (const Demand& demand : demands)
        system.add(gradientOf(demand.gradient), -demand.wanted).effect = gradientOf(demand.effect);
    Supply supply;
    supply.determinate = system.factor(Apparatus::borrow(setup)->model, 1e-10); // within 10⁻⁵ rad
    world::PerBody change{};
    system.meet(change);
    supply.change = {change[TheBall], change[TheAnchor]};
    for (std::size_t place = 0; place < demands.size(); ++place)
        supply.sizes.at(place) = system[place].size;
    return supply;
}

Reactions reactionsAt(const Setup& setup, State& state)
{
    followDrive(setup, state);
    const Apparatus::Loan apparatus = Apparatus::borrow(setup);
    const world::Dynamics& dynamics = apparatus->dynamics;
    apparatus->forces.clear();
    Reactions found;
    found.determinate = apparatus->dynamics.solve(apparatus->take(state), &apparatus->forces);
    for (const world::Force& force : apparatus->forces) {
        if (Vec2 Forces::*slot = apparatus->slotOf(force)) {
            Forces& forces = found.forces.at(force.on);
            forces.*slot = forces.*slot + force.vector;
            forces.net = forces.net + force.vector;
            found.forceScale += world::Now::roughSize(force.vector);
        }
    }
    found.acceleration = {dynamics.acceleration[TheBall], dynamics.acceleration[TheAnchor]};
    found.heatPower = dynamics.loads.heatPower;
    found.outsidePower = dynamics.loads.outsidePower;
    found.forceScale += setup.mass;
    found.constraints = constraintsOf(setup, state);
    for (const world::Hold& hold : dynamics.holds) {
        const auto* own = std::ranges::find(found.constraints, apparatus->bitOf(hold.bond), &Constraint::bit);
        if (own != found.constraints.end())
            found.holds.at(own - found.constraints.begin()) = hold.normal;
    }
    return found;
}

} // namespace springlab
