// G = (0, −mg), and its energy is mgy. A run measures it from the zero height as it is read.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

void loadGravity(const Now& now, Loads& loads)
{
    const World& world = now.model.world;
    for (int body = 0; body < now.model.bodyCount(); ++body)
        loads.add({Force::Gravity, body, {0, -world.bodies[body].mass * world.gravity}});
}

void storeGravity(const Now& now, Energy& energy)
{
    const World& world = now.model.world;
    for (int body = 0; body < now.model.bodyCount(); ++body)
        energy.gravitational += world.bodies[body].mass * world.gravity * now.positionOf(body).y;
}

} // namespace

const Part gravityPart{.load = loadGravity, .store = storeGravity};

} // namespace springlab::world
