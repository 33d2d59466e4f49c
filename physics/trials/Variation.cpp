#include "physics/trials/Variation.h"

#include "physics/PartParameters.h"
#include "physics/Start.h"
#include "physics/trials/RailTilt.h"

namespace springlab {
namespace {

constexpr double oneDegree = std::numbers::pi / 180;

double* placeOfNumber(Setup& setup, std::string_view key)
{
    if (const Parameter* parameter = findParameter(key))
        return &(setup.*parameter->member);
    const PartParameter* part = findPartParameter(key);
    return part ? part->in(setup) : nullptr;
}

/// Away from the anchor, if that is on the rail.
Vec2 outwardOnRail(const Rail& rail, const Rest& rest, const Setup& setup)
{
    const Vec2 way = railDirection(rail);
    return linkLiesOnRail(setup, TheBall) && dot(way, rest.way) < 0 ? -way : way;
}

/// Whether some force chooses the link's direction at rest.
bool hangsOneWay(const Setup& setup)
{
    return !hasFreeAnchor(setup) && steadyLoad(setup) != Vec2{};
}

std::optional<Setup> ifAllowed(const Setup& setup)
{
    return faultOf(setup) ? std::nullopt : std::optional(drawnOntoParts(setup));
}

std::optional<Setup> placedFrom(const Rest& rest, StartOffset offset, Setup setup)
{
    if (const std::optional<Rail>& rail = setup.fittings.rail) {
        if (hasRigidLink(setup)) // the two leave the ball no choice
            return ifAllowed(setup);
        const Vec2 way = outwardOnRail(*rail, rest, setup);
        const bool throughAnchor = linkLiesOnRail(setup, TheBall);
        setup.position = setup.position + (dot(rest.link() - setup.position, way) + offset.distance) * way;
        if (throughAnchor && setup.restLength > 0 && dot(setup.position, way) < 0 && !rest.slack)
            return std::nullopt;
        return ifAllowed(setup);
    }
    const double length = rest.length + offset.distance;
    if (length < -1e-9 && setup.restLength > 0)
        return std::nullopt;
    const double angle = offset.angle * oneDegree;
    const double across = std::fmod(offset.angle, 180) == 0 ? 0 : std::sin(angle); // upright stays upright
    const Vec2 way = turnedWith(rest.way, {1, 0}, {std::cos(angle), across});
    if (!setup.anchor && setup.position != Vec2{})
        setup.velocity = turnedWith(setup.velocity, unit(setup.position), way);
    setup.position = length * way;
    return ifAllowed(setup);
}

} // namespace

const Parameter* rangeOfKey(std::string_view key)
{
    if (key == startAngle.key || key == startDistance.key)
        return key == startAngle.key ? &startAngle : &startDistance;
    const PartParameter* part = findPartParameter(key);
    return part ? &part->range : findParameter(key);
}

std::optional<double> numberIn(Setup setup, std::string_view key)
{
    const double* place = placeOfNumber(setup, key);
    return place ? std::optional(*place) : std::nullopt;
}

Setup withNumber(Setup setup, std::string_view key, double value)
{
    double* place = placeOfNumber(setup, key);
    if (!place)
        return setup;
    const PartParameter* part = findPartParameter(key);
    const Ball ball = part ? part->ball : TheBall;
    if (std::optional<Rail>& rail = fittingsOf(setup, ball).rail) {
        if (place == &rail->angle)
            return withRailTilted(setup, ball, value);
        if (place == &rail->friction)
            rail->staticFriction =
                rail->staticFriction == rail->friction ? value : std::max(rail->staticFriction, value);
        if (place == &rail->staticFriction)
            value = std::max(value, rail->friction);
    }
    if (place == &setup.restLength && hasRigidLink(setup) && !setup.fittings.rail)
        setup.position = value / setup.restLength * setup.position;
    *place = value;
    return setup;
}

StartOffset offsetFrom(const Rest& rest, const Setup& setup)
{
    const Vec2 link = setup.position;
    StartOffset offset{std::atan2(dot(perpendicular(rest.way), link), dot(rest.way, link)) / oneDegree,
                       norm(link) - rest.length};
    if (const std::optional<Rail>& rail = setup.fittings.rail)
        offset = {0, dot(link - rest.link(), outwardOnRail(*rail, rest, setup))};
    // Less than this is the error of finding the rest.
    return {std::abs(offset.angle) < 1e-7 || link == Vec2{} ? 0 : offset.angle,
            std::abs(offset.distance) < 1e-10 * rest.length ? 0 : offset.distance};
}

std::optional<Setup> startedLike(const Setup& model, Setup setup, const KeepGoing& keepGoing)
{
    if (setup == model)
        return setup;
    setup = drawnOntoParts(setup);
    if (faultOf(setup))
        return std::nullopt;
    const std::optional<Rest> before = measureRest(model, partOf(keepGoing, 0, 0));
    std::optional<Rest> rest = measureRest(setup, partOf(keepGoing, 0, 0));
    if (!before || !rest)
        return setup;
    StartOffset offset = offsetFrom(*before, model);
    if (!(hangsOneWay(model) && hangsOneWay(setup)) && !setup.fittings.rail && model.position != Vec2{}) {
        rest->way = unit(model.position);
        offset.angle = 0;
    }
    return placedFrom(*rest, offset, setup);
}

std::optional<Setup> varied(const Setup& base, std::string_view key, double value, const KeepGoing& keepGoing)
{
    if (key != startAngle.key && key != startDistance.key)
        return startedLike(base, withNumber(base, key, value), keepGoing);
    const std::optional<Rest> rest = measureRest(base, partOf(keepGoing, 0, 0));
    if (!rest)
        return std::nullopt;
    StartOffset offset = offsetFrom(*rest, base);
    (key == startAngle.key ? offset.angle : offset.distance) = value;
    return placedFrom(*rest, offset, base);
}

} // namespace springlab
