#include "physics/Reactions.h"

#include "physics/parts/Drive.h"
#include "physics/parts/Parts.h"
#include "physics/parts/Rail.h"
#include "physics/parts/Stop.h"
#include "physics/parts/String.h"

namespace springlab {
namespace {

constexpr std::size_t mostDemands = Few<Demand>::most;
constexpr double leastPivot = 1e-10; // of its diagonal entry: demands within 10⁻⁵ rad count as the same

const Rail* roughRail(const Setup& setup, const Constraint& constraint)
{
    const std::optional<Rail>& rail = fittingsOf(setup, constraint.ball).rail;
    return constraint.kind == Constraint::OnRail && rail && rail->isRough() ? &*rail : nullptr;
}

void addForce(Forces& forces, Vec2 Forces::*slot, Vec2 force)
{
    forces.*slot = forces.*slot + force;
    forces.net = forces.net + force;
}

} // namespace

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

/// Gaussian elimination in the order given, so that of two demands that repeat each other the later gives
/// way.
Supply meet(const Setup& setup, const Few<Demand>& demands)
{
    const std::array lightness{1 / setup.mass, hasFreeAnchor(setup) ? 1 / massOf(setup, TheAnchor) : 0};
    const auto coupling = [&lightness](const PerBall& one, const PerBall& other) {
        return lightness[0] * dot(one[0], other[0]) + lightness[1] * dot(one[1], other[1]);
    };
    const std::size_t count = demands.size();
    std::array<std::array<double, mostDemands>, mostDemands> matrix; // only count × count is set or read
    Supply supply;
    for (std::size_t row = 0; row < count; ++row) {
        supply.sizes[row] = demands[row].wanted;
        for (std::size_t column = 0; column < count; ++column)
            matrix[row][column] = coupling(demands[row].gradient, demands[column].effect);
    }
    for (std::size_t row = 0; row < count; ++row) {
        if (std::abs(matrix[row][row]) <=
            leastPivot * coupling(demands[row].gradient, demands[row].gradient)) {
            matrix[row][row] = 0;
            supply.determinate = false;
            continue;
        }
        for (std::size_t below = row + 1; below < count; ++below) {
            const double factor = matrix[below][row] / matrix[row][row];
            supply.sizes[below] -= factor * supply.sizes[row];
            for (std::size_t column = row + 1; column < count; ++column)
                matrix[below][column] -= factor * matrix[row][column];
        }
    }
    for (std::size_t row = count; row-- > 0;) {
        double& size = supply.sizes[row];
        for (std::size_t column = row + 1; column < count; ++column)
            size -= matrix[row][column] * supply.sizes[column];
        size = matrix[row][row] == 0 ? 0 : size / matrix[row][row];
        for (const Ball ball : bothBalls)
            supply.change[ball] = supply.change[ball] + lightness[ball] * size * demands[row].effect[ball];
    }
    return supply;
}

void demandTogether(Few<Demand>& demands, const PerBall& vectors)
{
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        const PerBall apart{axis, -axis};
        demands.add({apart, apart, dot(axis, vectors[TheAnchor] - vectors[TheBall]), &Forces::spring});
    }
}

Reactions reactionsAt(const Setup& setup, State& state)
{
    Reactions found;
    found.acceleration[TheAnchor] = followDrive(setup, state);
    for (const Ball ball : freeBalls(setup)) {
        const Load load = loadOn(setup, {setup, state, ball});
        found.forces[ball] = load.forces;
        found.acceleration[ball] = load.forces.net / massOf(setup, ball);
        found.heatPower += load.heatPower;
        found.outsidePower += load.outsidePower;
        found.forceScale +=
            massOf(setup, ball) * (1 + setup.gravity) + norm(load.forces.spring) + norm(load.forces.net);
    }

    found.constraints = constraintsOf(setup, state);
    const Modes& modes = state.modes;
    Few<Demand> demands;
    for (const Constraint& each : found.constraints) {
        if ((modes.holding & each.bit()) == 0)
            continue;
        Demand demand{each.gradient, each.gradient, -each.along(found.acceleration) - each.curving};
        const Rail* rail = roughRail(setup, each);
        const int grip = modes.grip[each.ball];
        if (rail && grip != Modes::Stuck) {
            demand.effect[each.ball] =
                demand.effect[each.ball] +
                frictionPerNormal(*rail, grip, modes.side[each.ball]) * tangentOf(each);
        }
        demands.add(demand);
        if (rail && grip == Modes::Stuck) {
            const Constraint still = onOneBall(each.kind, each.ball, 0, tangentOf(each));
            demands.add({still.gradient, still.gradient, -still.along(found.acceleration)});
        }
    }
    Supply supply = meet(setup, demands);
    found.determinate = supply.determinate;
    if (modes.stretch == Modes::onAnchor) { // the spring takes what the other parts leave
        const std::size_t first = demands.size();
        demandTogether(demands, found.acceleration);
        supply = meet(setup, demands);
        const Vec2 pull{supply.sizes[first], supply.sizes[first + 1]};
        for (const Ball ball : freeBalls(setup))
            addForce(found.forces[ball], &Forces::spring, ball == TheBall ? pull : -pull);
    }

    std::size_t next = 0;
    for (std::size_t place = 0; place < found.constraints.size(); ++place) {
        const Constraint& each = found.constraints[place];
        if ((modes.holding & each.bit()) == 0)
            continue;
        const double hold = found.holds[place] = supply.sizes[next++];
        found.forceScale += std::abs(hold);
        for (const Ball ball : freeBalls(setup))
            addForce(found.forces[ball], each.slot(), hold * each.gradient[ball]);
        if (const Rail* rail = roughRail(setup, each)) {
            const int grip = modes.grip[each.ball];
            const double along = grip == Modes::Stuck
                                     ? supply.sizes[next++]
                                     : hold * frictionPerNormal(*rail, grip, modes.side[each.ball]);
            addForce(found.forces[each.ball], &Forces::friction, along * tangentOf(each));
            if (std::abs(grip) == Modes::Sliding)
                found.heatPower -= along * dot(tangentOf(each), state.velocityOf(each.ball));
        }
    }
    for (const Ball ball : freeBalls(setup))
        found.acceleration[ball] = found.acceleration[ball] + supply.change[ball];
    if (!hasFreeAnchor(setup)) // whatever moves the anchor works against the link
        found.outsidePower += dot(found.forces[TheBall].spring, state.anchorVelocity);
    return found;
}

} // namespace springlab
