#include "physics/Equilibrium.h"

#include "physics/GeneralStep.h"
#include "physics/Moment.h"

#include <utility>

namespace springlab {
namespace {

/// With nothing to touch, the ball hangs along its load.
std::optional<State> hanging(const Setup& setup, State state)
{
    const Vec2 load = Vec2{0, -setup.mass * setup.gravity} + setup.fittings.push.value_or(Vec2{});
    const bool pulls = setup.springLaw != SpringLaw::PushOnly && setup.springLaw != SpringLaw::None;
    const Fittings& own = setup.fittings;
    if (!pulls || setup.anchor || own.rail || own.thread || setup.floor || setup.wall)
        return std::nullopt;
    const Vec2 way = load != Vec2{} ? unit(load) : state.link() != Vec2{} ? unit(state.link()) : Vec2{1, 0};
    state.position = state.anchorPosition +
                     (setup.restLength + (hasSpring(setup) ? norm(load) / setup.stiffness : 0)) * way;
    return state;
}

/// Lets the balls go, and stops them whenever they are fastest, which is close to where the forces balance.
std::optional<State> relaxed(const Setup& setup, State state, std::int64_t mostSteps,
                             const KeepGoing& keepGoing)
{
    const Vec2 start = state.position;
    const double stride = 0.1 / bounceRate(setup);
    const double weight = setup.mass * (1 + setup.gravity);
    double kinetic = 0;
    for (std::int64_t steps = 0; steps < mostSteps && norm(state.position - start) < coordinateLimit;) {
        if (keepGoing && !keepGoing(static_cast<double>(steps) / static_cast<double>(mostSteps)))
            break;
        const Moment now = observe(setup, state, 0, {});
        if (kinetic == 0 &&
            norm(now.forces.net) + norm(now.anchorForces.net) < 1e-10 * (weight + std::abs(now.tension)))
            return state;
        state = generalStep(setup, state, stride, steps);
        if (std::exchange(kinetic, energyOf(setup, state).kinetic) >= energyOf(setup, state).kinetic) {
            state.velocity = state.anchorVelocity = {};
            state.modes.chosen = false;
            kinetic = 0;
        }
    }
    return std::nullopt;
}

} // namespace

Setup frictionless(Setup setup)
{
    if (hasDrivenAnchor(setup)) {
        const Vec2 inertia = -setup.mass * setup.anchor.value_or(Anchor()).acceleration;
        setup.fittings.push = setup.fittings.push.value_or(Vec2{}) + inertia;
        setup.anchor.reset();
    }
    for (const Ball ball : freeBalls(setup)) {
        if (std::optional<Rail>& rail = fittingsOf(setup, ball).rail)
            rail = Rail{rail->angle};
    }
    setup.drag = setup.quadraticDrag = 0;
    setup.solver = Solver::Accurate;
    return setup;
}

std::optional<Setup> placedAtRest(const Setup& setup, std::int64_t mostSteps, const KeepGoing& keepGoing)
{
    const Setup smooth = frictionless(setup);
    const State still{setup.position, {}, 0, setup.carried.anchorPosition};
    std::optional<State> rest = hanging(smooth, still);
    if (!rest)
        rest = relaxed(smooth, still, mostSteps, keepGoing);
    if (!rest)
        return std::nullopt;

    // The origin is where the anchor starts, so if it has to move, everything else moves the other way.
    const Vec2 shift = setup.carried.anchorPosition - rest->anchorPosition;
    Setup placed = setup;
    placed.position = rest->position + shift;
    if (placed.anchor && placed.anchor->mass > 0)
        placed.anchor->velocity = {};
    placed.velocity = placed.anchor ? placed.anchor->velocity : Vec2{};
    for (const Ball ball : freeBalls(placed)) {
        if (std::optional<Vec2>& thread = fittingsOf(placed, ball).thread)
            *thread = *thread + shift;
    }
    if (placed.floor)
        *placed.floor += shift.y;
    if (placed.wall)
        *placed.wall += shift.x;
    const bool fits = std::max(std::abs(placed.position.x), std::abs(placed.position.y)) <= coordinateLimit;
    return fits ? std::optional(placed) : std::nullopt;
}

} // namespace springlab
