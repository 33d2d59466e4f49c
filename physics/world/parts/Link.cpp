// With Δ = L − L₀, a spring's tension is
//   hooke  kΔ     cord  k·max(Δ, 0)     push-only  k·min(Δ, 0)     always-pull  k|Δ|
// and all but the first change mode at Δ = 0. A string or a rod is a bond with g = −Δ, and λ is its tension.

#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

constexpr double snappingShare = 1e-9; // a tension this close to `breaksAt` has reached it

bool isTiedSpring(const Now& now, int link)
{
    return now.model.world.links[link].isSpring() && !now.modes.snapped[link];
}

bool hasKink(const Now& now, int link)
{
    return isTiedSpring(now, link) && now.model.world.links[link].law != SpringLaw::Hooke &&
           now.modes.stretch[link] != Modes::pinned && now.model.restLengths[link] > 0;
}

/// dT/dΔ on one side of the kink.
double slopeOf(const Link& link, int stretch)
{
    if (stretch == Modes::pinned || link.law == (stretch > 0 ? SpringLaw::PushOnly : SpringLaw::Cord))
        return 0;
    return link.law == SpringLaw::AlwaysPull ? stretch * link.stiffness : link.stiffness;
}

double storedIn(const Now& now, int link)
{
    if (!isTiedSpring(now, link))
        return 0;
    const double extension = strandsOf(now, link).length - now.model.restLengths[link];
    return 0.5 * slopeOf(now.model.world.links[link], extension < 0 ? -1 : 1) * extension * extension;
}

void loadSprings(const Now& now, Loads& loads)
{
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (!isTiedSpring(now, link))
            continue;
        const Strands strands = strandsOf(now, link);
        // Within a mode its straight line carries on past the kink, so that a trial step stays smooth.
        const double slope = slopeOf(now.model.world.links[link], now.modes.stretch[link]);
        const double tension = loads.tensions[link] = slope * (strands.length - now.model.restLengths[link]);
        strands.pull.forEach([&](int body, Vec2 way) {
            loads.add({Force::Tension, body, tension * way, link});
            loads.scales[body] += 1e9 * std::abs(slope) * strands.slack; // the rounding of its length
        });
    }
}

void storeSprings(const Now& now, Energy& energy)
{
    for (int link = 0; link < now.model.linkCount(); ++link)
        energy.elastic += storedIn(now, link);
}

double longestSpringStep(const Now& now, const Dynamics& /*dynamics*/)
{
    double longest = never;
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (!isTiedSpring(now, link))
            continue;
        const Link& given = now.model.world.links[link];
        const double slope = std::abs(slopeOf(given, now.modes.stretch[link]));
        double lightness = 0;
        strandsOf(now, link).pull.forEach([&](int body, Vec2 way) {
            lightness += now.model.lightness[body] * std::max(dot(way, way), 1.0);
        });
        if (slope * lightness > 0)
            longest = std::min(longest, widestTurn / std::sqrt(slope * lightness));
    }
    return longest;
}

/// The extension, times the watch's sign.
Margin extensionOf(const Now& now, const Dynamics& /*dynamics*/, const Watch& watch)
{
    const Strands strands = strandsOf(now, watch.subject);
    return {watch.sign * (strands.length - now.model.restLengths[watch.subject]),
            -watch.sign * strands.pull.along(now.motion.velocity)};
}

double strengthOf(const Now& now, int link)
{
    return isTied(now, link) ? now.model.world.links[link].breaksAt.value_or(never) : never;
}

void watchLinks(const Outlook& step)
{
    const auto spare = [](const Now& now, const Dynamics& dynamics, const Watch& watch) {
        return Margin{(1 - 0.5 * snappingShare) * strengthOf(now, watch.subject) -
                      dynamics.loads.tensions[watch.subject]};
    };
    const Now& now = step.now;
    for (int link = 0; link < now.model.linkCount(); ++link) {
        const bool slack = isTied(now, link) && now.model.world.links[link].law == SpringLaw::String &&
                           std::ranges::none_of(now.modes.bonds, [link](const Bond& bond) {
                               return bond.joins({Bond::Link, none, link});
                           });
        if (slack || hasKink(now, link))
            step.watches.push_back(
                {extensionOf, link, none, slack ? -1 : now.modes.stretch[link], strandsOf(now, link).slack});
        if (const double strength = strengthOf(now, link); strength < never)
            step.watches.push_back({spare, link, none, 1, 0.1 * snappingShare * strength, true});
    }
}

void gatherLinks(Gathering& found)
{
    const Now& now = found.now;
    for (int link = 0; link < now.model.linkCount(); ++link) {
        const Link& given = now.model.world.links[link];
        if (!given.isRigid() || now.modes.snapped[link])
            continue;
        const Hold hold = linkHold(now, {Bond::Link, none, link, given.law == SpringLaw::Rod});
        const bool meantTaut = (hold.gradient.bodies() & found.placed) != 0 &&
                               hold.gap <= typedShare * now.model.restLengths[link];
        if (hold.bond.twoSided || hold.gap < 0 || touches(hold, now.motion) || meantTaut)
            found.bonds.push_back(hold.bond);
    }
}

void chooseStretches(const Now& now, Modes& modes)
{
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (!hasKink(now, link)) {
            modes.stretch[link] = modes.stretch[link] == Modes::pinned ? Modes::pinned : 1;
            continue;
        }
        const Strands strands = strandsOf(now, link);
        const double extension = strands.length - now.model.restLengths[link];
        const double lengthening = -strands.pull.along(now.motion.velocity);
        const bool atKink = std::abs(extension) <= 0.5 * strands.slack + 1e-12 * std::abs(lengthening);
        modes.stretch[link] = (atKink ? lengthening : extension) < 0 ? -1 : 1;
    }
}

} // namespace

Hold linkHold(const Now& now, const Bond& bond)
{
    const Strands strands = strandsOf(now, bond.other);
    return {bond, strands.pull, now.model.restLengths[bond.other] - strands.length, -strands.curving,
            strands.slack};
}

void snap(const Model& model, State& state, int link)
{
    state.heat += storedIn({model, state.modes, state.motion}, link);
    state.modes.snapped[link] = true;
}

int overloadedLink(const Now& now, const Dynamics& dynamics)
{
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (dynamics.loads.tensions[link] >= (1 - snappingShare) * strengthOf(now, link))
            return link;
    }
    return none;
}

const Part linkPart{loadSprings, storeSprings, longestSpringStep, watchLinks, gatherLinks, chooseStretches};

} // namespace springlab::world
