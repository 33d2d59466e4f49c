// f = −(c + c₂|v|) v on each free body, and its work becomes heat.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

bool hasDrag(const World& world)
{
    return world.drag > 0 || world.quadraticDrag > 0;
}

double dampingOf(const Now& now, int body)
{
    return now.model.world.drag + now.model.world.quadraticDrag * norm(now.velocityOf(body));
}

void loadDrag(const Now& now, Loads& loads)
{
    for (int body = 0; hasDrag(now.model.world) && body < now.model.bodyCount(); ++body) {
        if (now.model.isDriven(body))
            continue;
        const Vec2 force = -dampingOf(now, body) * now.velocityOf(body);
        loads.add({Force::Drag, body, force});
        loads.heatPower -= dot(force, now.velocityOf(body));
    }
}

double longestDragStep(const Now& now, const Dynamics& /*dynamics*/)
{
    double rate = 0;
    for (int body = 0; hasDrag(now.model.world) && body < now.model.bodyCount(); ++body)
        rate = std::max(rate, 0.25 * dampingOf(now, body) * now.model.lightness[body]);
    return rate > 0 ? widestTurn / rate : never;
}

} // namespace

const Part dragPart{.load = loadDrag, .longestStep = longestDragStep};

} // namespace springlab::world
