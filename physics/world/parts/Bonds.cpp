// What every bond has to watch. Its force keeps its sign, static friction stays within μₛ|λ|, and a slide
// goes on the same way. One that others have made idle must be left in place by them.

#include "physics/world/parts/Parts.h"

namespace springlab::world {
namespace {

Margin bearingOf(const Now& /*now*/, const Dynamics& dynamics, const Watch& watch)
{
    const Hold& hold = dynamics.holds[watch.subject];
    return {hold.bond.side * hold.normal};
}

Margin spareGripOf(const Now& /*now*/, const Dynamics& dynamics, const Watch& watch)
{
    const Hold& hold = dynamics.holds[watch.subject];
    return {hold.surface.staticFriction * hold.bond.side * hold.normal - watch.sign * hold.friction};
}

Margin slipOf(const Now& now, const Dynamics& dynamics, const Watch& watch)
{
    const Hold& hold = dynamics.holds[watch.subject];
    return {watch.sign * hold.slip(now.motion.velocity), watch.sign * hold.sideways(dynamics.acceleration)};
}

Margin strayOf(const Now& now, const Dynamics& dynamics, const Watch& watch)
{
    const Hold& hold = dynamics.holds[watch.subject];
    return {watch.sign * hold.gap, watch.sign * hold.gradient.along(now.motion.velocity)};
}

void watchGrip(const Outlook& step, int place, double newtons)
{
    const Hold& hold = step.dynamics.holds[place];
    double speed = 1 + std::abs(hold.surface.speed);
    hold.gradient.forEach([&](int body, Vec2) { speed += Now::roughSize(step.now.velocityOf(body)); });
    if (hold.bond.grip == Bond::Sliding) {
        step.watches.push_back({slipOf, place, none, hold.bond.way, 1e-13 * speed});
        return;
    }
    for (const int sign : bothEnds) {
        step.watches.push_back(hold.bond.grips() ? Watch{spareGripOf, place, none, sign, newtons, true}
                                                 : Watch{slipOf, place, none, sign, 1e-11 * speed});
    }
}

void watchBonds(const Outlook& step)
{
    const std::vector<Hold>& holds = step.dynamics.holds;
    // A rod that helps friction out is to carry the least that it can, so it must not turn against it.
    const bool strained =
        std::ranges::any_of(holds, [](const Hold& hold) { return hold.bond.grip == Bond::Straining; });
    for (int place = 0; place < std::ssize(holds); ++place) {
        const Hold& hold = holds[place];
        if (hold.bond.idle) {
            for (const int sign : bothEnds)
                step.watches.push_back({strayOf, place, none, sign, 10 * hold.slack});
            continue;
        }
        const double newtons = forceSlack(step.now.model, hold, step.dynamics.loads.scales);
        if (!hold.bond.twoSided || hold.bond.grip != Bond::Smooth || strained)
            step.watches.push_back({bearingOf, place, none, 1, newtons, true});
        if (hold.bond.grip != Bond::Smooth)
            watchGrip(step, place, newtons);
    }
}

} // namespace

const Part bondPart{.watch = watchBonds};

} // namespace springlab::world
