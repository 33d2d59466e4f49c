// A rail along the unit vector t keeps g = n · (r − start) at zero, with n a quarter turn from t.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

void gatherRails(Gathering& found)
{
    const Model& model = found.now.model;
    for (int body = 0; body < model.bodyCount(); ++body) {
        if (model.world.bodies[body].rail && !model.isDriven(body) && found.now.modes.leaders[body] == body)
            found.bonds.push_back({Bond::Rail, body, none, true});
    }
}

} // namespace

Hold railHold(const Now& now, const Bond& bond)
{
    const Body& body = now.model.world.bodies[bond.body];
    const Rail rail = body.rail.value_or(Rail());
    const Vec2 normal = perpendicular(directionOf(rail.angle));
    Hold hold =
        Hold::between(now, bond, none, normal, dot(normal, now.positionOf(bond.body) - body.position));
    hold.surface = {rail.friction, rail.staticFriction};
    return hold;
}

const Part railPart{.gather = gatherRails};

} // namespace springlab::world
