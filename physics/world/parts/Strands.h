#pragma once

// A link runs in straight strands from one end, round its pulleys, to the other. Give a pulley the radius ρ,
// negative if it is wrapped clockwise. For the vector d between two centres, the strand's length ℓ and
// direction u follow from d = ℓ u + Δρ u⊥. The whole length L adds the wrapped arcs, and
//   L′ = Σ u · d′,    L″ = Σ u · d″ + (u⊥ · d′)² / ℓ.

#include "physics/world/parts/Parts.h"

namespace springlab::world {

struct Strands {
    double length = 0;  // m
    Gradient pull;      // on each body, for a newton of tension: −∇L
    double curving = 0; // m/s², of L
    double slack = 0;   // m
    double shortest = never;
    double shortening = 0;                   // m/s, of the shortest
    std::array<double, mostPulleys> wraps{}; // rad, from the link's first pulley on
};

/// The ends count as pulleys with no radius.
inline Pulley nodeOf(const Link& link, std::size_t place)
{
    return place == 0 ? Pulley{link.from} : place > link.over.size() ? Pulley{link.to} : link.over[place - 1];
}

struct Strand {
    double length = 0;
    Vec2 way;
};
/// `apart` is from the first centre to the second.
inline Strand strandBetween(const Pulley& from, const Pulley& to, Vec2 apart)
{
    const double aside = to.signedRadius() - from.signedRadius();
    const double length = std::sqrt(std::max(dot(apart, apart) - aside * aside, 0.0));
    return {length,
            aside == 0 && length > 0 ? apart / length : unit(length * apart - aside * perpendicular(apart))};
}

Strands strandsOf(const Now& now, int link);

inline bool isTied(const Now& now, int link)
{
    return now.model.world.links[link].law != SpringLaw::None && !now.modes.snapped[link];
}

/// In s, for steps that close in on a strand's vanishing by that `share` of its length, and do not jump it.
double approachStep(const Now& now, const Dynamics& dynamics, int link, double share);

/// Wraps a link round each of its pulleys by less than a turn.
void wrapAnew(const Model& model, State& state, int link);
void followWraps(const Model& model, State& state);
/// Set if a link's end has come `within` that far of its pulley, or the link has unwound.
std::optional<Halt> pulleyHalt(const Now& now, double within = 2e-6);

/// In N, how much harder a spring could hold its ends together.
double sparePull(const Now& now, const Dynamics& dynamics, int link);

/// A link's energy becomes heat.
void snap(const Model& model, State& state, int link);
/// The first link whose tension has reached what it can bear.
int overloadedLink(const Now& now, const Dynamics& dynamics);

} // namespace springlab::world
