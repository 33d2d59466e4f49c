#include "app/models/build/OwnWorld.h"

#include "app/models/build/Adding.h"
#include "app/models/build/Naming.h"
#include "app/models/text/Numbers.h"
#include "physics/trials/RailTilt.h"

namespace springlab::build {
namespace {

/// A rail that only the weight presses on is a surface, with the far end of the link at its foot.
void layRailsAsTrack(const Setup& setup, World& world)
{
    const std::optional<Rail>& rail = setup.fittings.rail;
    const Vec2 way = rail ? directionOf(std::remainder(rail->angle, 180)) : Vec2{};
    const auto liesOnIt = [&](Ball ball) {
        const Fittings& own = fittingsOf(setup, ball);
        return own.rail && linkLiesOnRail(setup, ball) && !own.thread &&
               dot(own.push.value_or(Vec2{}), perpendicular(way)) <= 0;
    };
    if (way.x < 0.3 || setup.gravity == 0 || !std::ranges::all_of(freeBalls(setup), liesOnIt))
        return;
    const double reach = way.y == 0 ? farAway : 1.5 * std::max(norm(setup.position), setup.restLength);
    const double behind = way.y == 0 || dot(setup.position, way) < 0 ? reach : 0;
    const double ahead = way.y == 0 || behind == 0 ? reach : 0;
    world.tracks.push_back({freshName(world, way.y == 0 ? PartNames::tr("floor") : PartNames::tr("slope")),
                            tidy(-behind * way),
                            {{.length = behind + ahead,
                              .angle = std::remainder(rail->angle, 180),
                              .surface = {rail->friction, rail->staticFriction}}}});
    for (const Ball ball : freeBalls(setup)) {
        if (const std::optional<Rail> own = std::exchange(world.bodies[ball].rail, std::nullopt);
            own && own != rail)
            world.contacts.push_back(
                {{world.bodies[ball].name, world.tracks.back().name}, own->friction, own->staticFriction});
        world.bodies[ball].look = world::Look::Block;
    }
}

} // namespace

World ownWorldOf(const Setup& setup)
{
    World world = namedWorldOf(setup);
    world.rebound = {};
    world.size = roundStepBelow(std::max({norm(setup.position), setup.restLength, 0.1}) / 5);
    if (world.bodies.size() > 1)
        world.contacts.push_back({.between = {"A", "B"}, .rebound = {{world::Rebound::Passes, 0}}});
    world.tracks.clear();
    if (setup.floor)
        world.tracks.push_back(
            {PartNames::tr("floor").toStdString(), {-farAway, *setup.floor}, {{.length = 2 * farAway}}});
    if (setup.wall)
        world.tracks.push_back({PartNames::tr("wall").toStdString(),
                                {*setup.wall, 50 * world.size},
                                {{.length = 100 * world.size, .angle = -90}}});
    layRailsAsTrack(setup, world);
    return world;
}

World blankWorld()
{
    return {.gravity = 10, .size = 0.2, .figure = world::Figure{.schoolAngles = true}};
}

} // namespace springlab::build
