#include "physics/world/parts/Strands.h"

#include "physics/GeneralStep.h"

namespace springlab::world {
namespace {

constexpr double wholeWrap = 2 * std::numbers::pi;
constexpr double wrapSlack = 1e-9;      // rad
constexpr double shortestStrand = 1e-6; // m

bool runsOverPulleys(const Now& now, int link)
{
    return isTied(now, link) && !now.model.world.links[link].over.empty();
}

double longestPulleyStep(const Now& now, const Dynamics& dynamics)
{
    double longest = never;
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (runsOverPulleys(now, link))
            longest = std::min(longest, approachStep(now, dynamics, link, 0.5));
    }
    return longest;
}

void watchPulleys(const Outlook& step)
{
    const auto strand = [](const Now& now, const Dynamics&, const Watch& watch) {
        const Strands strands = strandsOf(now, watch.subject);
        return Margin{strands.shortest - shortestStrand, -strands.shortening};
    };
    const auto wrap = [](const Now& now, const Dynamics&, const Watch& watch) {
        return Margin{strandsOf(now, watch.subject).wraps[watch.object] + wrapSlack};
    };
    const Model& model = step.now.model;
    for (int link = 0; link < model.linkCount(); ++link) {
        if (!runsOverPulleys(step.now, link))
            continue;
        step.watches.push_back({strand, link, none, 1, 1e-12});
        const std::vector<Pulley>& over = model.world.links[link].over;
        for (int pulley = 0; pulley < std::ssize(over); ++pulley) {
            if (over[pulley].radius > 0)
                step.watches.push_back({wrap, link, pulley, 1, 1e-12, true});
        }
    }
}

} // namespace

Strands strandsOf(const Now& now, int link)
{
    const Link& given = now.model.world.links[link];
    Strands strands;
    Vec2 before;
    Pulley from = nodeOf(given, 0);
    for (std::size_t place = 0; place <= given.over.size(); ++place) {
        const Pulley to = nodeOf(given, place + 1);
        const Vec2 apart =
            now.positionOf(to.place.body) - now.positionOf(from.place.body) + (to.place.at - from.place.at);
        const Vec2 parting = now.velocityOf(to.place.body) - now.velocityOf(from.place.body);
        const auto [length, way] = strandBetween(from, to, apart);
        const double across = cross(way, parting);
        strands.length += length;
        strands.pull.add(from.place.body, way);
        strands.pull.add(to.place.body, -way);
        strands.curving += length > 0 ? across * across / length : 0;
        strands.slack += now.gapSlack(from.place.body, to.place.body) + 1e-13 * length;
        if (length < strands.shortest) {
            strands.shortest = length;
            strands.shortening = length > 0 ? -dot(apart, parting) / length : 0;
        }
        if (from.radius > 0) {
            const double turn = (from.clockwise ? -1 : 1) * std::atan2(cross(before, way), dot(before, way));
            const double last = now.motion.wraps[now.model.firstPulleys[link] + place - 1];
            strands.wraps[place - 1] = turn + wholeWrap * std::round((last - turn) / wholeWrap);
            strands.length += from.radius * strands.wraps[place - 1];
        }
        before = way;
        from = to;
    }
    return strands;
}

double approachStep(const Now& now, const Dynamics& dynamics, int link, double share)
{
    const Link& given = now.model.world.links[link];
    const auto accelerationOf = [&](int body) { return body == none ? Vec2{} : dynamics.acceleration[body]; };
    double longest = never;
    for (std::size_t place = 0; place <= given.over.size(); ++place) {
        const Pulley from = nodeOf(given, place);
        const Pulley to = nodeOf(given, place + 1);
        const int first = from.place.body;
        const int second = to.place.body;
        const Vec2 apart = now.positionOf(second) - now.positionOf(first) + (to.place.at - from.place.at);
        const double length = strandBetween(from, to, apart).length;
        longest = std::min(longest, timeToCover(std::max(share * length, now.gapSlack(first, second)),
                                                norm(now.velocityOf(second) - now.velocityOf(first)),
                                                norm(accelerationOf(second) - accelerationOf(first))));
    }
    return longest;
}

void wrapAnew(const Model& model, State& state, int link)
{
    const std::size_t count = model.world.links[link].over.size();
    const std::span wraps = std::span(state.motion.wraps).subspan(model.firstPulleys[link], count);
    std::ranges::fill(wraps, std::numbers::pi - 0.25 * wrapSlack); // a straight run stays one
    std::copy_n(strandsOf({model, state.modes, state.motion}, link).wraps.begin(), count, wraps.begin());
}

void followWraps(const Model& model, State& state)
{
    const Now now{model, state.modes, state.motion};
    for (int link = 0; link < model.linkCount(); ++link) {
        if (const std::size_t count = model.world.links[link].over.size(); runsOverPulleys(now, link))
            std::copy_n(strandsOf(now, link).wraps.begin(), count,
                        state.motion.wraps.begin() + model.firstPulleys[link]);
    }
}

std::optional<Halt> pulleyHalt(const Now& now, double within)
{
    for (int link = 0; link < now.model.linkCount(); ++link) {
        if (!runsOverPulleys(now, link))
            continue;
        const Strands strands = strandsOf(now, link);
        if (strands.shortest < within)
            return Halt{Halt::ReachesPulley, {now.model.world.links[link].name}};
        if (std::ranges::min(strands.wraps) < -0.5 * wrapSlack)
            return Halt{Halt::Unwinds, {now.model.world.links[link].name}};
    }
    return std::nullopt;
}

const Part pulleyPart{.longestStep = longestPulleyStep, .watch = watchPulleys};

} // namespace springlab::world
