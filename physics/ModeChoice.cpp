#include "physics/ModeChoice.h"

#include "physics/Energy.h"
#include "physics/parts/Drive.h"
#include "physics/parts/Rail.h"

namespace springlab {
namespace {

/// In m/s. Parts that touch and move apart more slowly than this stay together, which is what brings an
/// endless series of ever gentler jerks to an end.
constexpr double clingingSpeed = 1e-5;
constexpr double stoppedSpeed = 1e-9; // m/s along a rough rail
constexpr double forceSlack = 1e-11;  // of the forces in play

/// In m: a few hundred rounding errors of a position.
double gapSlack(const Setup& setup, const State& state)
{
    return 1e-13 * (setup.restLength + 1 + norm(state.position) + norm(state.anchorPosition));
}

double speedSlack(const State& state)
{
    return 1e-13 * (1 + norm(state.velocity) + norm(state.anchorVelocity));
}

double staticLimit(const Setup& setup, const Constraint& constraint)
{
    const std::optional<Rail>& rail = fittingsOf(setup, constraint.ball).rail;
    return constraint.kind == Constraint::OnRail && rail ? rail->staticFriction : 0;
}

double slideOf(const Constraint& rail, const State& state)
{
    return dot(tangentOf(rail), state.velocityOf(rail.ball));
}

/// The margins of one constraint that are forces, in N.
template <typename Add>
void forceMargins(const Setup& setup, const Modes& modes, const Reactions& now, std::size_t place, Add add)
{
    const Constraint& each = now.constraints[place];
    const double hold = now.holds[place];
    if (!each.twoSided)
        add(hold);
    const double limit = staticLimit(setup, each);
    if (limit == 0)
        return;
    const int grip = modes.grip[each.ball];
    const Forces& forces = now.forces[each.ball];
    add(modes.side[each.ball] * hold);
    if (std::abs(grip) == Modes::Sliding)
        return;
    const double spare = grip == Modes::Stuck ? limit * modes.side[each.ball] * hold : 0;
    const double used = dot(tangentOf(each), grip == Modes::Stuck ? forces.friction : forces.net);
    add(spare - used);
    add(spare + used);
}

/// Changes the velocities by impulses. What is lost becomes heat, and the rest is a driven anchor's work.
void strike(const Setup& setup, State& state, const Few<Demand>& demands, const Supply& impulses,
            const Witness* witness)
{
    for (const Ball ball : freeBalls(setup)) {
        const Vec2 change = impulses.change[ball];
        for (std::size_t place = 0; witness && place < demands.size(); ++place)
            witness->blow(ball, demands[place].slot, impulses.sizes[place] * demands[place].effect[ball],
                          state.velocityOf(ball) + 0.5 * change);
        state.velocityOf(ball) = state.velocityOf(ball) + change;
        state.heat += 0.5 * massOf(setup, ball) * dot(change, change);
    }
    for (std::size_t place = 0; place < demands.size() && !hasFreeAnchor(setup); ++place)
        state.work -= impulses.sizes[place] * dot(demands[place].gradient[TheAnchor], state.anchorVelocity);
}

void closeGaps(const Setup& setup, State& state, const Few<Demand>& demands)
{
    const Supply shift = meet(setup, demands);
    for (const Ball ball : freeBalls(setup))
        state.positionOf(ball) = state.positionOf(ball) + shift.change[ball];
}

/// Calls `visit` with each subset of `all`'s bits.
template <typename Visit>
void forEachSubset(unsigned all, Visit visit)
{
    for (unsigned subset = 0;; subset = (subset - all) & all) {
        visit(subset);
        if (subset == all)
            return;
    }
}

/// The least change of velocity after which nothing that touches is closing, by impulses that do not pull.
bool applyImpact(const Setup& setup, State& state, const Few<Constraint>& constraints, unsigned touching,
                 const Witness* witness)
{
    const double slack = speedSlack(state);
    std::optional<std::pair<Few<Demand>, Supply>> found;
    forEachSubset(touching, [&](unsigned subset) {
        if (found)
            return;
        Few<Demand> demands;
        Few<bool> mayPull;
        for (const Constraint& each : constraints) {
            if (each.twoSided || (subset & each.bit()) != 0) {
                demands.add({each.gradient, each.gradient, -each.opening(state), each.slot()});
                mayPull.add(each.twoSided);
            }
        }
        const Supply impulses = meet(setup, demands);
        for (std::size_t place = 0; place < demands.size(); ++place) {
            if (!mayPull[place] && impulses.sizes[place] < 0)
                return;
        }
        for (const Constraint& each : constraints) {
            const double opening = each.opening(state) + each.along(impulses.change);
            if (each.twoSided ? std::abs(opening) > clingingSpeed
                              : (touching & each.bit()) != 0 && opening < -1e3 * slack)
                return;
        }
        found.emplace(demands, impulses);
    });
    if (found)
        strike(setup, state, found->first, found->second, witness);
    return found.has_value();
}

/// Where the laws leave the forces open, the lowest wins: a ball slides only if it must, and then strings,
/// rods and stops carry as little as they can. So static friction takes the load first, as textbooks assume.
struct Merit {
    int slides = 0;
    int holders = 0;
    double load = 0;

    friend auto operator<=>(const Merit&,
                            const Merit&) = default; // NOLINT(modernize-use-nullptr): the 0 is implicit
};

/// Nothing if the trial's modes contradict themselves. `undecided` are the constraints that may hold or not.
std::optional<Merit> meritOf(const Setup& setup, State trial, unsigned undecided)
{
    const Reactions now = reactionsAt(setup, trial);
    const double slack = 0.5 * forceSlack * now.forceScale;
    const double lightest = std::min(setup.mass, massOf(setup, hasFreeAnchor(setup) ? TheAnchor : TheBall));
    bool sound = now.determinate;
    const auto need = [&](double newtons) { sound = sound && newtons >= -slack; };
    Merit merit;
    for (std::size_t place = 0; place < now.constraints.size(); ++place) {
        const Constraint& each = now.constraints[place];
        if ((trial.modes.holding & each.bit()) != 0) {
            forceMargins(setup, trial.modes, now, place, need);
            merit.holders += 1;
            merit.load += each.kind == Constraint::OnRail ? 0 : std::abs(now.holds[place]);
        } else if ((undecided & each.bit()) != 0) {
            const double parting = lightest * (each.along(now.acceleration) + each.curving);
            need(each.twoSided ? -std::abs(parting) : parting);
        }
        const int grip = trial.modes.grip[each.ball];
        if (staticLimit(setup, each) > 0 && std::abs(grip) == Modes::Sliding &&
            std::abs(slideOf(each, trial)) <= stoppedSpeed) {
            need(grip * dot(tangentOf(each), now.forces[each.ball].net));
            merit.slides += 1;
        }
    }
    return sound ? std::optional(merit) : std::nullopt;
}

struct GripChoice {
    std::int8_t grip = 0;
    std::int8_t side = 0;
};

Few<GripChoice> gripChoices(const Setup& setup, const State& state, const Few<Constraint>& constraints,
                            Ball ball)
{
    Few<GripChoice> choices;
    for (const Constraint& each : constraints) {
        if (each.ball != ball || staticLimit(setup, each) == 0)
            continue;
        const double slide = slideOf(each, state);
        for (const int grip : {0, 2, -2, 1, -1}) {
            for (const int side : {1, -1}) {
                if (std::abs(slide) <= stoppedSpeed || grip == (slide > 0 ? 1 : -1))
                    choices.add({static_cast<std::int8_t>(grip), static_cast<std::int8_t>(side)});
            }
        }
    }
    if (choices.size() == 0)
        choices.add({});
    return choices;
}

std::optional<Modes> bestModes(const Setup& setup, const State& state, unsigned touching)
{
    const Few<Constraint> constraints = constraintsOf(setup, state);
    const Few<GripChoice> forBall = gripChoices(setup, state, constraints, TheBall);
    const Few<GripChoice> forAnchor = gripChoices(setup, state, constraints, TheAnchor);
    const bool mayStick = forBall.size() > 2 || forAnchor.size() > 2;
    unsigned certain = 0;
    unsigned undecided = 0;
    for (const Constraint& each : constraints) {
        if (each.twoSided) // a rod between balls that friction holds has nothing to do
            (each.kind == Constraint::Link && mayStick ? undecided : certain) |= each.bit();
        else if ((touching & each.bit()) != 0 && each.opening(state) < clingingSpeed)
            undecided |= each.bit();
    }
    std::optional<Modes> best;
    Merit bestMerit;
    State trial = state;
    forEachSubset(undecided, [&](unsigned subset) {
        for (const GripChoice& first : forBall) {
            for (const GripChoice& second : forAnchor) {
                trial.modes = {static_cast<std::uint16_t>(certain | subset),
                               {first.grip, second.grip},
                               {first.side, second.side},
                               state.modes.stretch,
                               true};
                if (const std::optional<Merit> merit = meritOf(setup, trial, undecided);
                    merit && (!best || *merit < bestMerit)) {
                    best = trial.modes;
                    bestMerit = *merit;
                }
            }
        }
    });
    return best;
}

/// In N, how much harder a spring could hold a ball that has settled on the anchor.
double sparePull(const Setup& setup, const Reactions& now)
{
    return setup.stiffness * setup.restLength - norm(now.forces[TheBall].spring);
}

std::int8_t stretchOf(const Setup& setup, const State& state)
{
    if (!springHasKink(setup))
        return 0;
    const double extension = norm(state.link()) - setup.restLength;
    const double lengthening = dot(state.link(), state.velocity - state.anchorVelocity);
    return (std::abs(extension) > 0.5 * gapSlack(setup, state) ? extension : lengthening) < 0 ? -1 : 1;
}

} // namespace

void marginsOf(const Setup& setup, const State& state, const Reactions& reactions,
               std::vector<Margin>& margins)
{
    const Modes& modes = state.modes;
    const double slack = gapSlack(setup, state);
    margins.clear();
    if (modes.stretch == Modes::onAnchor) {
        margins.push_back({sparePull(setup, reactions) + forceSlack * reactions.forceScale});
    } else if (modes.stretch != 0) {
        margins.push_back({slack + modes.stretch * (norm(state.link()) - setup.restLength),
                           modes.stretch * dot(unit(state.link()), state.velocity - state.anchorVelocity)});
    }
    for (std::size_t place = 0; place < reactions.constraints.size(); ++place) {
        const Constraint& each = reactions.constraints[place];
        if ((modes.holding & each.bit()) == 0) {
            margins.push_back({slack + each.gap, each.opening(state)});
            if (each.twoSided)
                margins.push_back({slack - each.gap, -each.opening(state)});
            continue;
        }
        forceMargins(setup, modes, reactions, place, [&](double newtons) {
            margins.push_back({newtons + forceSlack * reactions.forceScale});
        });
        if (const int grip = modes.grip[each.ball];
            staticLimit(setup, each) > 0 && std::abs(grip) == Modes::Sliding)
            margins.push_back({speedSlack(state) + grip * slideOf(each, state)});
    }
}

bool chooseModes(const Setup& setup, State& state, const Witness* witness)
{
    followDrive(setup, state);
    const double slack = gapSlack(setup, state);
    Few<Demand> overlaps;
    unsigned touching = 0;
    bool strayed = false;
    for (const Constraint& each : constraintsOf(setup, state)) {
        if (!each.twoSided && each.gap > 4 * slack)
            continue;
        touching |= each.twoSided ? 0 : each.bit();
        strayed = strayed || (each.twoSided ? std::abs(each.gap) : -each.gap) > 0.5 * slack;
        overlaps.add({each.gradient, each.gradient, -each.gap});
    }
    if (strayed)
        closeGaps(setup, state, overlaps);
    if (!applyImpact(setup, state, constraintsOf(setup, state), touching, witness))
        return false;
    std::optional<Modes> modes;
    if (state.modes.stretch == Modes::onAnchor)
        modes = bestModes(setup, state, touching);
    State settled = state;
    settled.modes = modes.value_or(Modes());
    if (!modes || sparePull(setup, reactionsAt(setup, settled)) < 0) {
        state.modes.stretch = stretchOf(setup, state);
        modes = bestModes(setup, state, touching);
    }
    if (!modes)
        return false;
    state.modes = *modes;
    keepToModes(setup, state, witness);
    return true;
}

void keepToModes(const Setup& setup, State& state, const Witness* witness)
{
    Few<Demand> gaps;
    Few<Demand> speeds;
    for (const Constraint& each : constraintsOf(setup, state)) {
        if ((state.modes.holding & each.bit()) == 0)
            continue;
        gaps.add({each.gradient, each.gradient, -each.gap});
        speeds.add({each.gradient, each.gradient, -each.opening(state), each.slot()});
        const int grip = state.modes.grip[each.ball];
        if (staticLimit(setup, each) > 0 &&
            (std::abs(grip) != Modes::Sliding || grip * slideOf(each, state) < 0)) {
            const Constraint still = onOneBall(each.kind, each.ball, 0, tangentOf(each));
            speeds.add({still.gradient, still.gradient, -still.opening(state), &Forces::friction});
        }
    }
    const bool settled = state.modes.stretch == Modes::onAnchor;
    if (settled) {
        demandTogether(gaps, {state.position, state.anchorPosition});
        demandTogether(speeds, {state.velocity, state.anchorVelocity});
    }
    closeGaps(setup, state, gaps);
    strike(setup, state, speeds, meet(setup, speeds), witness);
    if (settled &&
        norm(state.link()) < gapSlack(setup, state)) // or the spring would seem to have a direction
        state.position = state.anchorPosition;
}

} // namespace springlab
