#include "physics/phases/Critical.h"

#include <boost/math/tools/roots.hpp>

namespace springlab::world {
namespace {

/// A problem does not care how two things meet, nor whether a slip stops for good.
Happening::Kind plainKindOf(Happening::Kind kind)
{
    using enum Happening::Kind;
    return kind == Sticks || kind == Touches ? Strikes
           : kind == Bounces                 ? Lands
           : kind == Jerks                   ? Tightens
           : kind == Reverses                ? Grips
                                             : kind;
}

/// A problem's floor has no end, but a world's has, some way beyond any figure.
bool isOffTheFigure(const Incident& incident)
{
    constexpr double furthest = 600; // m
    return std::ranges::any_of(incident.happenings, [&incident](const Happening& each) {
        return each.kind == Happening::RunsOff && incident.time > 0 &&
               std::abs(incident.before.now().positionOf(each.body).x) > furthest;
    });
}

} // namespace

Occasion Occasion::of(const Model& model, const Happening& happening)
{
    const World& world = model.world;
    Occasion made{plainKindOf(happening.kind),
                  happening.body == none ? "" : world.bodies[happening.body].name};
    if (happening.other == none)
        return made;
    const bool ofLetter = happening.kind == Happening::Reaches || happening.kind == Happening::Clears;
    made.other = happening.isOfSegment()    ? model.courseOf(happening.other).name
                 : happening.isOfLink()     ? world.links[happening.other].name
                 : ofLetter && world.figure ? world.figure->letters[happening.other].name
                                            : world.bodies[happening.other].name;
    return made;
}

bool Occasion::isMetBy(const Model& model, const Happening& happening) const
{
    if (kind != plainKindOf(happening.kind))
        return false;
    const Occasion met = of(model, happening);
    const auto names = [this](const std::string& first, const std::string& second) {
        return (body.empty() || body == first) && (other.empty() || other == second);
    };
    const bool mutual = kind == Happening::Strikes || kind == Happening::Parts || happening.isOfLink();
    return names(met.body, met.other) || (mutual && names(met.other, met.body));
}

std::vector<std::optional<Incident>> findOccasions(const World& world, std::span<const Occasion> occasions,
                                                   const KeepGoing& keepGoing)
{
    std::vector<std::optional<Incident>> found(occasions.size());
    const auto hear = [&](const Incident& incident) {
        if (isOffTheFigure(incident))
            return false;
        for (std::size_t index = 0; index < found.size(); ++index) {
            const auto meets = [&](const Happening& each) {
                return occasions[index].isMetBy(*incident.before.model, each);
            };
            if (found[index] || (occasions[index].kind && std::ranges::none_of(incident.happenings, meets)))
                continue;
            found[index] = incident;
            if (incident.time == 0 && (!occasions[index].kind || incident.blows.empty()))
                found[index]->before = incident.after;
        }
        return std::ranges::any_of(found, std::logical_not());
    };
    followMotion(world, {}, occasionHorizon, hear, keepGoing);
    return found;
}

std::vector<Occasion> occasionsIn(const World& world, const KeepGoing& keepGoing)
{
    constexpr int mostIncidents = 200; // after so many, a motion only repeats itself
    std::vector<Occasion> all;
    int count = 0;
    const auto hear = [&](const Incident& incident) {
        if (isOffTheFigure(incident))
            return false;
        for (const Happening& happening : incident.happenings) {
            const Occasion occasion = Occasion::of(*incident.before.model, happening);
            if (happening.kind > Happening::Edited && std::ranges::count(all, occasion) == 0)
                all.push_back(occasion);
        }
        return ++count < mostIncidents;
    };
    followMotion(world, {}, occasionHorizon, hear, keepGoing);
    return all;
}

CriticalValues findCriticalValues(const std::function<std::optional<World>(double)>& worldWith,
                                  const Occasion& occasion, double from, double to,
                                  const KeepGoing& keepGoing)
{
    double done = 0;
    const auto isWanted = [&](double) { return !keepGoing || keepGoing(done); };
    const auto happensAt = [&](double value) -> std::optional<bool> {
        const std::optional<World> world = isWanted(0) ? worldWith(value) : std::nullopt;
        return world ? std::optional(findOccasions(*world, {&occasion, 1}, isWanted).front().has_value())
                     : std::nullopt;
    };
    CriticalValues found;
    std::optional<std::pair<double, bool>> last;
    for (int step = 0; step <= CriticalValues::steps; ++step) {
        done = 1.0 * step / CriticalValues::steps;
        const double value =
            from > 0 && to > 20 * from ? from * std::pow(to / from, done) : std::lerp(from, to, done);
        const std::optional<bool> happens = happensAt(value);
        if (!happens)
            continue;
        ++found.tried;
        found.happened += int(*happens);
        if (last && last->second != *happens) {
            const auto side = [&](double each) {
                const bool isPast =
                    each != last->first && (each == value || happensAt(each).value_or(*happens) == *happens);
                return 2.0 * int(isPast) - 1;
            };
            const auto isNarrow = [&](double low, double high) {
                return high - low < 1e-8 * std::abs(high) + 1e-11 * (to - from) || !isWanted(0);
            };
            const auto [low, high] = boost::math::tools::bisect(side, last->first, value, isNarrow);
            if (isWanted(0))
                found.thresholds.push_back({0.5 * (low + high), *happens});
        }
        last = {value, *happens};
    }
    return found;
}

} // namespace springlab::world
