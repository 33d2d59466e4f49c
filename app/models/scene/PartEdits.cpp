#include "app/models/scene/PartEdits.h"

#include "app/models/text/Numbers.h"
#include "physics/Moment.h"
#include "physics/Start.h"
#include "physics/parts/Rail.h"
#include "physics/trials/RailTilt.h"

namespace springlab {
namespace {

Vec2 linkIn(const Setup& setup)
{
    return setup.position - setup.carried.anchorPosition;
}

/// In m, for placing things about the apparatus.
double extentOf(const Setup& setup)
{
    return std::max({setup.restLength, norm(linkIn(setup)), 0.1});
}

Setup withSolverThatFits(Setup setup)
{
    if (hasConstraints(setup))
        setup.solver = Solver::Accurate;
    return setup;
}

Rail newRail(const Setup& setup, Ball ball)
{
    const Setup own = seenAs(ball, setup);
    if (const std::optional<Rail>& other = fittingsOf(setup, ball == TheBall ? TheAnchor : TheBall).rail;
        other && setup.anchor)
        return {other->angle};
    const Vec2 way = norm(own.velocity) > 1e-6 ? own.velocity : linkIn(setup);
    const double angle = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
    return {angle > 90 ? angle - 180 : angle <= -90 ? angle + 180 : angle};
}

/// If it can, it holds the ball where it is.
Vec2 newThreadEnd(Setup setup, Ball ball)
{
    const Moment now = seenAs(ball, observe(setup, startState(setup), 0, {}));
    Vec2 end;
    for (const Vec2 way :
         {-unit(now.forces.net + now.forces.normal), -unit(now.forces.net), Vec2{1, 0}, Vec2{0.6, 0.8}}) {
        end = now.state.position + 0.6 * extentOf(setup) * way;
        fittingsOf(setup, ball).thread = end;
        if (!faultOf(withSolverThatFits(setup)))
            break;
    }
    return end;
}

/// Two free balls stand on it at once. A single ball gets some way to go.
double newStop(const Setup& setup, double Vec2::*axis)
{
    const double least = std::min(setup.position.*axis, setup.carried.anchorPosition.*axis);
    if (hasFreeAnchor(setup) || setup.springLaw == SpringLaw::PushOnly)
        return least;
    const double step = roundStepBelow(0.25 * extentOf(setup));
    return step *
           std::floor((least - (setup.position.*axis < least + step ? 0.6 : 0.3) * extentOf(setup)) / step);
}

} // namespace

bool hasPart(const Setup& setup, Ball ball, Part part)
{
    const Fittings& own = fittingsOf(setup, ball);
    return std::array{own.rail.has_value(), own.rail && own.rail->isRough(), own.thread.has_value(),
                      own.push.has_value(), setup.floor.has_value(),         setup.wall.has_value()}
        .at(static_cast<std::size_t>(part));
}

Setup withPart(Setup setup, Ball ball, Part part, bool there)
{
    Fittings& own = fittingsOf(setup, ball);
    const auto ifThere = [there](auto value) { return there ? std::optional(value) : std::nullopt; };
    switch (part) {
    case Part::Rail:
        own.rail = ifThere(newRail(setup, ball));
        break;
    case Part::Rough:
        own.rail = Rail{own.rail.value_or(newRail(setup, ball)).angle, there ? 0.2 : 0, there ? 0.2 : 0};
        break;
    case Part::Thread:
        own.thread = there ? std::optional(newThreadEnd(setup, ball)) : std::nullopt;
        break;
    case Part::Push:
        own.push = ifThere(Vec2{roundStepBelow(6 * massOf(setup, ball)), 0});
        break;
    case Part::Floor:
        setup.floor = ifThere(newStop(setup, &Vec2::y));
        break;
    case Part::Wall:
        setup.wall = ifThere(newStop(setup, &Vec2::x));
        break;
    }
    return withSolverThatFits(setup);
}

Setup withLink(Setup setup, SpringLaw law)
{
    setup.springLaw = law;
    const double distance = norm(linkIn(setup));
    if (law == SpringLaw::Rod || (law == SpringLaw::String && distance > setup.restLength))
        setup.restLength = std::clamp(distance, 0.01, findParameter("restLength")->maximum);
    return withSolverThatFits(setup);
}

AnchorKind anchorKindOf(const Setup& setup)
{
    if (!setup.anchor)
        return AnchorKind::Fixed;
    if (setup.anchor->mass > 0)
        return AnchorKind::Free;
    return setup.anchor->frequency > 0 || setup.anchor->amplitude != Vec2{} ? AnchorKind::Shaken
                                                                            : AnchorKind::Accelerating;
}

Setup withAnchor(Setup setup, AnchorKind kind)
{
    const std::optional<Rail>& rail = setup.fittings.rail;
    const bool inLine = railRunsAlongLink(setup, TheBall);
    const Vec2 way = rail && inLine                                      ? railDirection(*rail)
                     : hasRigidLink(setup) && kind == AnchorKind::Shaken ? Vec2{1, 0}
                                                                         : Vec2{0, 1};
    switch (kind) {
    case AnchorKind::Fixed:
        setup.anchor.reset();
        break;
    case AnchorKind::Shaken:
        setup.anchor = {
            .amplitude = roundStepBelow(0.06 * extentOf(setup)) * way,
            .frequency = std::min(roundToFigures(0.8 * bounceRate(setup) / (2 * std::numbers::pi), 2), 50.0)};
        break;
    case AnchorKind::Accelerating:
        setup.anchor = {.acceleration = 2 * way};
        break;
    case AnchorKind::Free:
        setup.anchor = {.mass = setup.mass, .fittings = {.rail = inLine ? rail : std::nullopt}};
        break;
    }
    return setup;
}

bool railRunsAlongLink(const Setup& setup, Ball ball)
{
    return linkLiesOnRail(setup, ball);
}

Setup withRailAngle(Setup setup, Ball ball, double angle)
{
    return withRailTilted(setup, ball, angle);
}

} // namespace springlab
