#include "physics/phases/Landmarks.h"

#include "physics/phases/Traits.h"
#include "physics/world/Solver.h"
#include "physics/world/parts/Strands.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace springlab::world {
namespace {

constexpr double clearOfZero = 1e-9;
constexpr double stillSpeed = 1e-6; // m/s
constexpr int timesToTell = 2;

Now nowOf(const Landmarks::Step& step, const State& state)
{
    return {*step.model, state.modes, state.motion};
}

Vec2 ownVelocity(const Now& now, int body)
{
    return now.velocityOf(body) - now.velocityOf(carrierOf(now, body));
}

/// The measure is positive at the step's start, or all but, and negative at its end, or all but.
State rootWithin(const Landmarks::Step& step, const std::function<double(const Now&)>& measure)
{
    const double opening = measure(nowOf(step, step.from));
    const double closing = measure(nowOf(step, step.to));
    if (opening <= 0 || closing >= 0)
        return opening <= 0 ? step.from : step.to;
    Solver solver(*step.model);
    const auto stateAt = [&](double since) {
        State state = step.from;
        return since < step.to.motion.since - 1e-11 && !solver.advance(state, since) ? state : step.to;
    };
    std::uintmax_t tries = 60;
    const auto [early, late] =
        boost::math::tools::toms748_solve([&](double since) { return measure(nowOf(step, stateAt(since))); },
                                          step.from.motion.since, step.to.motion.since, opening, closing,
                                          [](double low, double high) { return high - low < 1e-13; }, tries);
    return stateAt(0.5 * (early + late));
}

bool isHeld(const Now& now, int body, bool onCircle)
{
    return std::ranges::any_of(now.modes.bonds, [&](const Bond& bond) {
        if (bond.kind == Bond::Link)
            return now.model.world.links[bond.other].endsOn(body);
        return bond.body == now.modes.leaders[body] &&
               (bond.kind == Bond::Track ? !onCircle || now.model.segments[bond.other].radius != 0
                                         : bond.kind == Bond::Rail && !onCircle);
    });
}

} // namespace

std::optional<State> Landmarks::fall(const Step& step, const Happening& what, const Measure& measure)
{
    Watched& watched = m_watched[what];
    if (watched.count >= timesToTell)
        return std::nullopt;
    const auto signIn = [&](const State& state, int otherwise) {
        const double size = measure(nowOf(step, state));
        return std::abs(size) < clearOfZero ? otherwise : size > 0 ? 1 : -1;
    };
    const int before = watched.sign == 0 ? signIn(step.from, 0) : watched.sign;
    watched.sign = signIn(step.to, before);
    if (before <= 0 || watched.sign > 0)
        return std::nullopt;
    ++watched.count;
    return rootWithin(step, measure);
}

std::optional<State> Landmarks::turn(const Step& step, int body)
{
    Watched& watched = m_watched[{Happening::Turns, body}];
    if (const Vec2 opening = ownVelocity(nowOf(step, step.from), body); norm(opening) > clearOfZero)
        watched.way = unit(opening);
    const auto onward = [&](const Now& now) { return dot(ownVelocity(now, body), watched.way); };
    if (onward(nowOf(step, step.to)) > -clearOfZero || watched.count >= timesToTell)
        return std::nullopt;
    const State state = rootWithin(step, onward);
    if (norm(ownVelocity(nowOf(step, state), body)) > stillSpeed)
        return std::nullopt;
    ++watched.count;
    return state;
}

void Landmarks::watchLetters(const Step& step, int body)
{
    const World& world = step.model->world;
    const bool held = isHeld(nowOf(step, step.from), body, false);
    for (int index = 0; world.figure && index < std::ssize(world.figure->letters); ++index) {
        const Letter& letter = world.figure->letters[index];
        const int carrier = indexOf(world.bodies, letter.on);
        const auto leftToGo = [&](const Now& now) {
            return now.positionOf(carrier) + letter.at - now.positionOf(body);
        };
        const Vec2 opening = leftToGo(nowOf(step, step.from));
        const Vec2 closing = leftToGo(nowOf(step, step.to));
        const Vec2 way = unit(held ? opening - closing : Vec2{opening.x - closing.x, 0});
        const double reach = 10 * step.model->joinGap();
        if (dot(opening, way) <= clearOfZero || dot(closing, way) > clearOfZero ||
            (held && norm(opening) > norm(opening - closing) + reach))
            continue;
        const Happening what{held ? Happening::Reaches : Happening::Clears, body, index};
        const State state = rootWithin(step, [&](const Now& now) { return dot(leftToGo(now), way); });
        const Vec2 miss = leftToGo(nowOf(step, state));
        if ((held ? norm(miss) < reach : miss.y < clearOfZero) && m_watched[what].count++ < timesToTell)
            tell(step, what, state);
    }
}

void Landmarks::watchBody(const Step& step, int body)
{
    if (const std::optional<State> state = turn(step, body)) {
        tell(step, {Happening::Turns, body, carrierOf(nowOf(step, *state), body)}, *state);
        watchLetters({step.model, step.from, *state}, body);
        watchLetters({step.model, *state, step.to}, body);
    } else {
        watchLetters(step, body);
    }
    for (const auto& [kind, sign] : {std::pair{Happening::Highest, 1}, {Happening::Lowest, -1}}) {
        const std::optional<State> state = fall(
            step, {kind, body}, [body, way = sign](const Now& now) { return way * now.velocityOf(body).y; });
        if (!state)
            continue;
        const Now now = nowOf(step, *state);
        if (sign > 0 && isHeld(now, body, true) && norm(ownVelocity(now, body)) > stillSpeed)
            tell(step, {Happening::Tops, body}, *state);
        tell(step, {kind, body}, *state);
    }
    const auto pullsOnIt = [body](const Link& link) { return link.isSpring() && link.endsOn(body); };
    const auto gain = [body](const Now& now) {
        Dynamics dynamics;
        dynamics.solve(now);
        return dot(now.velocityOf(body), dynamics.acceleration[body]);
    };
    if (std::ranges::any_of(step.model->world.links, pullsOnIt)) {
        if (const std::optional<State> state = fall(step, {Happening::Fastest, body}, gain))
            tell(step, {Happening::Fastest, body}, *state);
    }
}

void Landmarks::tell(const Step& step, const Happening& what, const State& state)
{
    m_found.push_back({timeOf(*step.model, state), {what}, {step.model, state}, {step.model, state}});
}

std::vector<Incident> Landmarks::within(const Step& step)
{
    for (int body = 0; body < step.model->bodyCount(); ++body) {
        if (step.from.modes.leaders[body] == body)
            watchBody(step, body);
    }
    for (int link = 0; link < step.model->linkCount(); ++link) {
        const Link& given = step.model->world.links[link];
        for (const auto& [kind, sign] : {std::pair{Happening::Longest, 1}, {Happening::Shortest, -1}}) {
            if (!given.isSpring() || step.from.modes.snapped[link] ||
                given.law == (step.from.modes.stretch[link] > 0 ? SpringLaw::PushOnly : SpringLaw::Cord))
                continue;
            const auto onward = [link, way = sign](const Now& now) {
                return -way * strandsOf(now, link).pull.along(now.motion.velocity);
            };
            if (const std::optional<State> state = fall(step, {kind, none, link}, onward))
                tell(step, {kind, none, link}, *state);
        }
    }
    std::ranges::stable_sort(m_found, {}, &Incident::time);
    return std::exchange(m_found, {});
}

} // namespace springlab::world
