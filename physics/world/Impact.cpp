#include "physics/world/Impact.h"

#include "physics/world/Pivoting.h"
#include "physics/world/parts/Strands.h"

namespace springlab::world {
namespace {

constexpr double restingSpeed = 1e-9; // m/s
constexpr int mostBlows = 100'000;    // at one instant, as of a light body between a heavy one and a wall

double closingSpeed(const Hold& hold, const Motion& motion)
{
    const double opening = hold.opening(motion.velocity);
    return hold.bond.twoSided ? std::abs(opening) : -opening;
}

double restitutionOf(const Hold& hold)
{
    return hold.rebound.kind == Rebound::Bounces ? hold.rebound.restitution : 0;
}

/// At the level of velocities, `curving` is the rebound that is wanted.
std::vector<Hold> smoothHolds(const Now& now)
{
    std::vector<Hold> holds;
    for (const Bond& bond : now.modes.bonds) {
        holds.push_back(holdOf(now, {bond.kind, bond.body, bond.other, bond.twoSided, bond.side}));
        holds.back().curving = 0;
    }
    return holds;
}

std::optional<Trial> impulsesOf(const Model& model, const Motion& motion, std::vector<Hold> holds)
{
    Trial free{std::move(holds), motion.velocity};
    for (int body = 0; body < model.bodyCount(); ++body)
        free.scales[body] = model.world.bodies[body].mass * (1 + Now::roughSize(motion.velocity[body]));
    const std::optional<Trial> exact = Pivoting(model, 1e-13).choose(free);
    return exact ? exact : Pivoting(model, 1e-10).choose(free);
}

/// Those that one blow reaches. What is closing rebounds. What rests passes the blow on, unless it is a
/// body that would rebound: that is struck next, as in Newton's cradle.
std::vector<Hold> reachedBy(const std::vector<Hold>& holds, const Motion& motion, double clingingSpeed)
{
    const auto rebounds = [&](const Hold& hold) {
        return closingSpeed(hold, motion) >= clingingSpeed && restitutionOf(hold) > 0;
    };
    const bool anyRebounds = std::ranges::any_of(holds, rebounds);
    std::vector<Hold> reached;
    for (Hold hold : holds) {
        const bool rests = closingSpeed(hold, motion) > -restingSpeed;
        if (rebounds(hold))
            hold.curving = restitutionOf(hold) * hold.gradient.along(motion.velocity);
        else if (restitutionOf(hold) > 0 ? !rests || hold.bond.kind == Bond::Meeting : !rests && anyRebounds)
            continue;
        reached.push_back(hold);
    }
    return reached;
}

bool isBlow(const Model& model, const Hold& hold, double leastSpeed)
{
    double lightness = 0;
    hold.gradient.forEach([&](int body, Vec2) { lightness += model.lightness[body]; });
    return hold.bond.side * hold.normal * lightness > leastSpeed;
}

/// A jerk is a tension without bound, so a link that can break does, and passes none of it on.
bool snapsAny(const Model& model, State& state, const std::vector<Hold>& holds)
{
    bool snapped = false;
    for (const Hold& hold : holds) {
        if (hold.bond.kind == Bond::Link && model.world.links[hold.bond.other].breaksAt && hold.normal > 0 &&
            isBlow(model, hold, restingSpeed)) {
            snap(model, state, hold.bond.other);
            snapped = true;
        }
    }
    return snapped;
}

bool sticksAny(const Model& model, State& state, const std::vector<Hold>& holds)
{
    const auto sticking = std::ranges::find_if(holds, [&](const Hold& hold) {
        return hold.rebound.kind == Rebound::Sticks && isBlow(model, hold, 1e-12);
    });
    if (sticking != holds.end())
        weld(model, state, sticking->bond.body, sticking->bond.other);
    return sticking != holds.end();
}

void applyImpulses(const Model& model, State& state, const Trial& blow)
{
    double heat = 0;
    double changed = 0;
    for (const Hold& hold : blow.holds) {
        const double before = hold.gradient.along(state.motion.velocity);
        heat -= 0.5 * hold.normal * (before - hold.curving);
        changed += std::abs(hold.normal) * (std::abs(before) + 1e-8);
        state.work += hold.normal * drivenWork(model, state.motion, hold.gradient);
    }
    state.heat += heat > 1e-14 * changed ? heat : 0;
    state.motion.velocity = blow.vectors;
}

/// What an impulse along `gradient` does to the velocities, while those of `holds` that bear stay closed.
Trial responseTo(const Model& model, const Gradient& gradient, const std::vector<Hold>& holds, System& system)
{
    Trial response{holds};
    gradient.forEach([&](int body, Vec2 way) { response.vectors[body] = model.lightness[body] * way; });
    shareOut(model, response.holds, response.vectors, response.scales, system);
    return response;
}

} // namespace

double drivenWork(const Model& model, const Motion& motion, const Gradient& gradient)
{
    double work = 0;
    gradient.forEach(
        [&](int body, Vec2 way) { work -= model.isDriven(body) ? dot(way, motion.velocity[body]) : 0; });
    return work;
}

Outcome strike(const Model& model, State& state, double clingingSpeed, const Witness* witness)
{
    const Motion& motion = state.motion;
    const std::vector<Hold> holds = smoothHolds({model, state.modes, motion});
    for (int count = 0; count < mostBlows; ++count) {
        double fastest = 0;
        for (const Hold& hold : holds)
            fastest = std::max(fastest, closingSpeed(hold, motion));
        if (fastest < 1e-15)
            return Outcome::Done;
        const bool gentle = fastest < clingingSpeed;
        std::optional<Trial> blow;
        if (!gentle)
            blow = impulsesOf(model, motion, reachedBy(holds, motion, clingingSpeed));
        if (!blow) // or there is no room to rebound
            blow = impulsesOf(model, motion, holds);
        if (!blow)
            return gentle ? Outcome::Done : Outcome::Failed;
        if (sticksAny(model, state, blow->holds) || (!gentle && snapsAny(model, state, blow->holds)))
            return Outcome::Changed;
        reportBlows(model, witness, blow->holds, motion.velocity, blow->vectors);
        applyImpulses(model, state, *blow);
        if (gentle)
            return Outcome::Done;
    }
    return Outcome::Failed;
}

// Among the motions that the other bonds allow, the old normal and the new span a plane, and the velocity
// turns in it with them. That is one impulse along their bisector, with both scaled to the same kinetic
// energy.
void takeTurn(const Model& model, State& state, const Gathering::Turn& turn, const Witness* witness)
{
    const Now now{model, state.modes, state.motion};
    const Gradient onto = holdOf(now, turn.to).gradient;
    const double opening = onto.along(state.motion.velocity);
    if (std::abs(opening) < 1e-12)
        return;
    std::vector<Hold> others = smoothHolds(now);
    std::erase_if(others, [&](const Hold& hold) {
        return hold.bond.joins(turn.to) || std::abs(hold.opening(state.motion.velocity)) > restingSpeed;
    });
    System system;
    for (;;) {
        Pivoting(model, 0).markIdle(others);
        const double first = turn.from.along(responseTo(model, turn.from, others, system).vectors);
        const double second = onto.along(responseTo(model, onto, others, system).vectors);
        const double least = 1e-12 * model.lightness[turn.to.body];
        if (first < least || second < least)
            return; // it has no way round, and the corner is an impact
        Gradient bisector;
        bisector.add(1 / std::sqrt(first), turn.from);
        bisector.add(1 / std::sqrt(second), onto);
        Trial response = responseTo(model, bisector, others, system);
        const double impulse = -opening / onto.along(response.vectors);
        if (!(onto.along(response.vectors) > 1e-6 * std::sqrt(second)))
            return;
        for (Hold& hold : response.holds)
            hold.normal *= impulse;

        const auto pull = [](const Hold& hold) {
            return hold.bond.twoSided ? 0 : -hold.bond.side * hold.normal;
        };
        const auto slackest = std::ranges::max_element(response.holds, {}, pull);
        if (slackest != response.holds.end() &&
            pull(*slackest) > 1e-12 * std::abs(impulse) / std::sqrt(second)) {
            others.erase(others.begin() + (slackest - response.holds.begin()));
        } else if (snapsAny(model, state, response.holds)) {
            std::erase_if(others, [&](const Hold& hold) {
                return hold.bond.kind == Bond::Link && state.modes.snapped[hold.bond.other];
            });
        } else {
            response.holds.push_back({.bond = turn.to, .gradient = bisector, .normal = impulse});
            for (const Hold& hold : response.holds)
                state.work += hold.normal * drivenWork(model, state.motion, hold.gradient);
            const PerBody before = state.motion.velocity;
            for (int body = 0; body < model.bodyCount(); ++body)
                state.motion.velocity[body] = before[body] + impulse * response.vectors[body];
            reportBlows(model, witness, response.holds, before, state.motion.velocity);
            return;
        }
    }
}

} // namespace springlab::world
