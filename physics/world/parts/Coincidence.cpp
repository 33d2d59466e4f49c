// A spring's force turns right round where its two ends meet, so that place has rules of its own.
//   A spring that pushes: a body with just the energy to get there turns back, whichever side rounding has
//   put it on, and one at rest there is pushed the way that the other forces choose. One that always pulls:
//   drag makes a trapped body rattle ever faster. At last the ends are pinned together, for as long as that
//   takes less than k L₀.

#include "physics/world/ModeChange.h"
#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

/// The two ends of a link.
struct Ends {
    Ends(const Now& now, int index)
        : link(now.model.world.links[index]), restLength(now.model.restLengths[index]),
          apart(across(now.motion.position) + (link.to.at - link.from.at)),
          parting(across(now.motion.velocity)),
          toLightness(link.to.body == none ? 0 : now.model.lightness[link.to.body]),
          lightness(toLightness + (link.from.body == none ? 0 : now.model.lightness[link.from.body]))
    {
    }

    [[nodiscard]] Vec2 across(const PerBody& vectors) const
    {
        const auto of = [&vectors](const Place& end) {
            return end.body == none ? Vec2{} : vectors[end.body];
        };
        return of(link.to) - of(link.from);
    }
    /// Changes `across`, and keeps the centre of mass.
    void shift(PerBody& vectors, Vec2 change) const
    {
        if (link.to.body != none)
            vectors[link.to.body] = vectors[link.to.body] + toLightness / lightness * change;
        if (link.from.body != none)
            vectors[link.from.body] = vectors[link.from.body] - (1 - toLightness / lightness) * change;
    }
    /// The kinetic energy of their motion past each other, over that of the spring when they meet.
    [[nodiscard]] double passingShare() const
    {
        return dot(parting, parting) / (link.stiffness * lightness * restLength * restLength);
    }

    const Link& link;
    double restLength;
    Vec2 apart; // m
    Vec2 parting;
    double toLightness;
    double lightness;
};

bool reverses(const Now& now, int link)
{
    const Link& given = now.model.world.links[link];
    return given.isSpring() && given.law != SpringLaw::Cord && !now.modes.snapped[link] &&
           now.model.restLengths[link] > 0 && now.modes.stretch[link] != Modes::pinned;
}

/// No error estimate sees the reversal coming.
double longestCoincidenceStep(const Now& now, const Dynamics& dynamics)
{
    double longest = never;
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (!reverses(now, link))
            continue;
        const Ends ends(now, link);
        const Vec2 pull = ends.across(dynamics.acceleration);
        const auto aims = [&](Vec2 way) {
            return std::abs(cross(ends.apart, way)) <= now.gapSlack(ends.link.to.body) * norm(way);
        };
        // Head on, the force keeps its direction right up to the meeting. That keeps a rattle affordable.
        const bool headOn = ends.link.law == SpringLaw::AlwaysPull && ends.link.over.empty() &&
                            aims(ends.parting) && aims(pull);
        const double approach = approachStep(now, dynamics, link, headOn ? 0.9 : 0.15);
        const bool recedes = headOn && dot(ends.apart, ends.parting) > 0;
        longest = std::min(longest, recedes ? std::max(approach, norm(ends.parting) / norm(pull)) : approach);
    }
    return longest;
}

bool pushOff(const Now& before, State& state, int link)
{
    constexpr double roundingShare = 1e-9;
    const Ends was(before, link);
    const Ends ends({before.model, state.modes, state.motion}, link);
    if (dot(was.apart, ends.apart) > 0 || !(ends.passingShare() < roundingShare))
        return false;
    Dynamics dynamics;
    dynamics.solve(before);
    const Vec2 pull = was.across(dynamics.acceleration);
    if (was.apart == Vec2{} && was.parting == Vec2{} && pull != Vec2{}) {
        ends.shift(state.motion.position, 1e-11 * ends.restLength * unit(pull));
        return true;
    }
    if (dot(pull, was.apart) <= 0)
        return false;
    ends.shift(state.motion.position, -2 * ends.apart);
    ends.shift(state.motion.velocity, -2 * ends.parting);
    return true;
}

/// The last of the rattle's energy becomes heat.
bool settle(const Model& model, State& state, int link, const Witness* witness)
{
    const Ends ends({model, state.modes, state.motion}, link);
    const double radius = model.world.drag + model.world.quadraticDrag > 0 ? settledRadius : 0;
    if (norm(ends.apart) / ends.restLength + 0.5 * ends.passingShare() > radius)
        return false;
    const auto stored = [&model](const State& of) {
        return energyOf({model, of.modes, of.motion}).mechanical();
    };
    State settled = state;
    settled.modes.stretch[link] = Modes::pinned;
    settled.modes.bonds = gatherBonds({model, settled.modes, settled.motion}, usualClingingSpeed).bonds;
    closeGaps(model, settled);
    settled.heat += std::max(stored(state) - stored(settled), 0.0);
    if (State trial = settled; changeModes(model, trial) || trial.modes.stretch[link] != Modes::pinned)
        return false;
    changeModes(model, settled, usualClingingSpeed, witness);
    state = settled;
    return true;
}

bool mendCoincidences(const Model& model, const Motion& before, State& state, const Witness* witness)
{
    bool changed = false;
    for (int link = 0; link < model.linkCount(); ++link) {
        const Now now{model, state.modes, state.motion};
        const Link& given = model.world.links[link];
        if (given.law == SpringLaw::AlwaysPull && state.modes.stretch[link] == Modes::pinned) {
            if (const Ends ends(now, link); norm(ends.apart) < now.gapSlack(given.from.body, given.to.body))
                ends.shift(state.motion.position,
                           -ends.apart); // or the spring would seem to have a direction
        } else if (reverses(now, link) && given.over.empty() && Ends(now, link).lightness > 0) {
            changed =
                (given.law == SpringLaw::AlwaysPull ? settle(model, state, link, witness)
                                                    : pushOff({model, state.modes, before}, state, link)) ||
                changed;
        }
    }
    return changed;
}

void watchPins(const Outlook& step)
{
    const auto measure = [](const Now& now, const Dynamics& dynamics, const Watch& watch) {
        return Margin{sparePull(now, dynamics, watch.subject)};
    };
    for (const Hold& hold : step.dynamics.holds) {
        if (hold.bond.kind == Bond::Pin)
            step.watches.push_back({measure, hold.bond.link(), none, 1,
                                    forceSlack(step.now.model, hold, step.dynamics.loads.scales), true});
    }
}

void gatherPins(Gathering& found)
{
    for (int link = 0; link < found.now.model.linkCount(); ++link) {
        for (int axis = 0;
             axis < 2 && found.now.modes.stretch[link] == Modes::pinned && isTied(found.now, link); ++axis)
            found.bonds.push_back({Bond::Pin, none, 2 * link + axis, true});
    }
}

} // namespace

Hold pinHold(const Now& now, const Bond& bond)
{
    const Ends ends(now, bond.link());
    const Vec2 axis = bond.other % 2 == 0 ? Vec2{1, 0} : Vec2{0, 1};
    Hold hold{bond, {}, dot(axis, ends.apart), 0, now.gapSlack(ends.link.from.body, ends.link.to.body)};
    hold.gradient.add(ends.link.to.body, axis);
    hold.gradient.add(ends.link.from.body, -axis);
    return hold;
}

double sparePull(const Now& now, const Dynamics& dynamics, int link)
{
    return now.model.world.links[link].stiffness * now.model.restLengths[link] -
           dynamics.loads.tensions[link];
}

const Part coincidencePart{.longestStep = longestCoincidenceStep,
                           .watch = watchPins,
                           .gather = gatherPins,
                           .mend = mendCoincidences};

} // namespace springlab::world
