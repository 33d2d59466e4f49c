// A body that has stuck to another keeps its offset from their leader, by one bond for each axis.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

void gatherWelds(Gathering& found)
{
    for (int body = 0; body < found.now.model.bodyCount(); ++body) {
        for (int axis = 0; axis < 2 && found.now.modes.leaders[body] != body; ++axis)
            found.bonds.push_back({Bond::Weld, body, axis, true});
    }
}

/// Whether a track, a rail or a link holds a leader, or what is stuck to it.
bool isHeld(const Now& now, int leader)
{
    const auto follows = [&](int body) { return body != none && now.modes.leaders[body] == leader; };
    const auto isTied = [&](int index) {
        const Link& link = now.model.world.links[index];
        return follows(link.from.body) || follows(link.to.body) ||
               std::ranges::any_of(link.over,
                                   [&](const Pulley& pulley) { return follows(pulley.place.body); });
    };
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (now.model.world.links[link].isSpring() && !now.modes.snapped[link] && isTied(link))
            return true;
    }
    return std::ranges::any_of(now.modes.bonds, [&](const Bond& bond) {
        return bond.kind == Bond::Link
                   ? isTied(bond.other)
                   : bond.body == leader && (bond.kind == Bond::Rail || bond.kind == Bond::Track);
    });
}

int leaderOf(const Now& now, int first, int second)
{
    if (now.model.isDriven(first) || now.model.isDriven(second))
        return now.model.isDriven(first) ? first : second;
    if (norm(now.velocityOf(second)) < norm(now.velocityOf(first)) - 1e-9)
        std::swap(first, second);
    return isHeld(now, first) ? first : second;
}

} // namespace

Hold weldHold(const Now& now, const Bond& bond)
{
    const int leader = now.modes.leaders[bond.body];
    const Vec2 axis = bond.other == 0 ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 strayed = now.positionOf(bond.body) - now.positionOf(leader) - now.modes.offsets[bond.body];
    return Hold::between(now, bond, leader, axis, dot(axis, strayed));
}

void weld(const Model& model, State& state, int body, int other)
{
    Modes& modes = state.modes;
    const int first = std::min(modes.leaders[body], modes.leaders[other]);
    const int second = std::max(modes.leaders[body], modes.leaders[other]);
    const int leader = leaderOf({model, modes, state.motion}, first, second);
    for (int each = 0; each < model.bodyCount(); ++each) {
        if (modes.leaders[each] != first && modes.leaders[each] != second)
            continue;
        modes.leaders[each] = leader;
        modes.offsets[each] = state.motion.position[each] - state.motion.position[leader];
    }
}

const Part weldPart{.gather = gatherWelds};

} // namespace springlab::world
