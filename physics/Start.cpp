#include "physics/Start.h"

#include "physics/ModeChoice.h"
#include "physics/Moment.h"
#include "physics/parts/Rail.h"
#include "physics/parts/String.h"

namespace springlab {
namespace {

constexpr double typedSlack = 1e-3;

double overlapOf(const Constraint& constraint)
{
    return constraint.twoSided ? std::abs(constraint.gap) : -constraint.gap;
}

/// In m, what a constraint's gap is measured against.
double sizeOf(const Setup& setup, const Constraint& constraint)
{
    if (constraint.kind == Constraint::Link)
        return setup.restLength;
    if (constraint.kind == Constraint::Thread)
        return threadLength(setup, constraint.ball);
    const double place = (constraint.kind == Constraint::Floor ? setup.floor : setup.wall).value_or(0);
    return std::max(std::abs(place), norm(setup.position - setup.carried.anchorPosition));
}

/// A driven anchor may start with a jerk, which the rod passes on.
bool bindsVelocity(const Setup& setup, const Constraint& constraint)
{
    return constraint.twoSided && !(constraint.kind == Constraint::Link && hasDrivenAnchor(setup));
}

/// Painlevé's paradox: pulled at a slant by something heavier than itself, a sliding ball can wedge.
bool mayLock(const Setup& setup, Ball ball)
{
    const std::optional<Rail>& rail = fittingsOf(setup, ball).rail;
    if (!rail || rail->friction == 0 || !hasRigidLink(setup) || !setup.anchor)
        return false;
    const Vec2 normal = perpendicular(railDirection(*rail));
    const auto inLine = [normal](Vec2 way) { return std::abs(dot(normal, unit(way))) < typedSlack; };
    const Anchor& anchor = *setup.anchor;
    const bool linkInLine = inLine(setup.position - setup.carried.anchorPosition);
    if (anchor.mass == 0)
        return !(linkInLine && inLine(anchor.velocity) && inLine(anchor.amplitude) &&
                 inLine(anchor.acceleration));
    const Ball other = ball == TheBall ? TheAnchor : TheBall;
    const Fittings& fittings = fittingsOf(setup, other);
    if (fittings.rail)
        return !(linkInLine && inLine(railDirection(*fittings.rail)));
    return fittings.thread || setup.floor || setup.wall ||
           massOf(setup, ball) / massOf(setup, other) < 0.55 * (std::hypot(1, rail->friction) - 1);
}

/// Two constraints that are both tight and act along one line cannot share out their load.
bool twoActAsOne(const Setup& setup, const Few<Constraint>& constraints)
{
    Few<Demand> rails;
    Few<Demand> tethers;
    for (const Constraint& each : constraints) {
        if (each.kind == Constraint::OnRail) {
            rails.add({each.gradient, each.gradient});
        } else if (each.kind <= Constraint::Thread && each.gap < 1e-9) {
            Few<Demand> with = rails;
            with.add({each.gradient, each.gradient});
            tethers.add({each.gradient, each.gradient});
            if (!meet(setup, with).determinate || (tethers.size() == 2 && !meet(setup, tethers).determinate))
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<StartFault> faultOf(const Setup& setup, bool checkVelocity)
{
    if (!hasConstraints(setup))
        return std::nullopt;
    if (setup.solver != Solver::Accurate)
        return StartFault::FixedStep;
    const State given = givenState(setup);
    const double speed = std::max(norm(given.velocity), norm(given.anchorVelocity));
    for (const Constraint& each : constraintsOf(setup, given)) {
        const bool tether = each.kind == Constraint::Link || each.kind == Constraint::Thread;
        if (tether && sizeOf(setup, each) < 1e-3)
            return StartFault::NoLength;
        if (overlapOf(each) > typedSlack * sizeOf(setup, each) + 1e-12) {
            return std::array{each.twoSided ? StartFault::OffRod : StartFault::BeyondString,
                              StartFault::AcrossRail, StartFault::BeyondThread, StartFault::UnderFloor,
                              StartFault::BehindWall}
                .at(each.kind);
        }
        if (checkVelocity && bindsVelocity(setup, each) &&
            std::abs(each.opening(given)) > typedSlack * speed + 1e-12)
            return tether ? StartFault::AlongRod : StartFault::AcrossRail;
    }
    for (const Ball ball : freeBalls(setup)) {
        if (mayLock(setup, ball))
            return StartFault::LocksOnRail;
    }
    const Setup drawn = drawnOntoParts(setup, checkVelocity);
    State state = givenState(drawn);
    if (twoActAsOne(drawn, constraintsOf(drawn, state)) || !chooseModes(drawn, state))
        return StartFault::ForcesLeftOpen;
    return std::nullopt;
}

Setup tautened(Setup setup)
{
    const double slack = setup.restLength - norm(setup.position);
    if (setup.springLaw != SpringLaw::String || slack <= 1e-12 * (1 + setup.restLength) ||
        slack > typedSlack * setup.restLength)
        return setup;
    Setup taut = setup;
    taut.position = setup.restLength * unit(setup.position);
    return !faultOf(taut) && drawnOntoParts(taut) == taut ? taut : setup;
}

Setup drawnOntoParts(Setup setup, bool drawVelocity)
{
    if (!hasConstraints(setup))
        return setup;
    // The anchor has no place of its own to give, so a floor or a wall that is just past it gives way.
    const Vec2 anchor = setup.carried.anchorPosition;
    if (hasFreeAnchor(setup) && setup.floor > anchor.y + 1e-12)
        setup.floor = anchor.y;
    if (hasFreeAnchor(setup) && setup.wall > anchor.x + 1e-12)
        setup.wall = anchor.x;

    State state = givenState(setup);
    Setup pinned = setup;
    pinned.anchor.reset();
    pinned.fittings.rail.reset(); // it passes through the ball wherever that is
    const std::optional<Rail>& rail = setup.fittings.rail;
    const Vec2 given = state.position;
    for (int round = 0; round < 200; ++round) {
        pinned.position = state.position; // and a thread that is not yet tied fits too
        const Few<Constraint> constraints = constraintsOf(pinned, state);
        const Constraint* worst = std::ranges::max_element(constraints, {}, overlapOf);
        if (worst == constraints.end() ||
            overlapOf(*worst) <= (state.position == given ? 1e-12 : 1e-14) * (1 + norm(given)))
            break;
        const Vec2 way = worst->gradient[TheBall] == Vec2{} ? Vec2{0, 1} : worst->gradient[TheBall];
        const double slant = rail ? dot(way, railDirection(*rail)) : 0;
        const bool slides = rail && std::abs(slant) > 0.05 && round < 100;
        state.position = state.position - worst->gap * (slides ? railDirection(*rail) / slant : way);
    }
    setup.position = state.position;

    Few<Demand> demands;
    bool strays = false;
    for (const Constraint& each : constraintsOf(setup, state)) {
        if (drawVelocity && bindsVelocity(setup, each)) {
            demands.add({each.gradient, each.gradient, -each.opening(state)});
            strays = strays || std::abs(each.opening(state)) > 1e-12 * (1 + norm(state.velocity));
        }
    }
    if (strays) {
        const Supply drawn = meet(setup, demands);
        setup.velocity = setup.velocity + drawn.change[TheBall];
        if (setup.anchor)
            setup.anchor->velocity = setup.anchor->velocity + drawn.change[TheAnchor];
    }
    return setup;
}

} // namespace springlab
