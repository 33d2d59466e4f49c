#include "app/models/solution/Legs.h"

#include "physics/world/parts/Strands.h"

namespace springlab::solution {
namespace {

using world::Bond;
using world::Hold;

Bodies bodiesOfLink(const world::Link& link)
{
    Bodies bodies = bitOf(link.from.body) | bitOf(link.to.body);
    for (const world::Pulley& pulley : link.over)
        bodies |= bitOf(pulley.place.body);
    return bodies;
}

std::vector<Bodies> eachAlone(Bodies bodies)
{
    std::vector<Bodies> sets;
    for (const int body : listOf(bodies))
        sets.push_back(bitOf(body));
    return sets;
}

std::vector<Bodies> groupsAt(const Shot& shot)
{
    const Bodies all = bitOf(shot.model().bodyCount()) - 1;
    std::vector<Bodies> groups = eachAlone(all);
    for (const Hold& hold : shot.holds) {
        if (hold.bond.kind != Bond::Meeting || !isNil(hold.normal))
            join(groups, hold.gradient.bodies());
    }
    for (const int link : shot.springsOn(all))
        join(groups, bodiesOfLink(shot.world().links[link]));
    return groups;
}

std::vector<Bodies> clustersOf(const Leg& leg)
{
    std::vector<Bodies> clusters = eachAlone(leg.bodies);
    for (const Hold& hold : leg.start.holds) {
        const std::vector<int> pair = listOf(hold.gradient.bodies() & leg.bodies);
        const auto alike = [&pair](const Shot* shot) {
            return isNil(shot->velocity(bitOf(pair[0])) - shot->velocity(bitOf(pair[1]))) &&
                   isNil(shot->acceleration(bitOf(pair[0])) - shot->acceleration(bitOf(pair[1])));
        };
        if (pair.size() == 2 && isNil(gradientOn(hold.gradient, leg.bodies)) && alike(&leg.start) &&
            alike(&leg.end) &&
            std::ranges::none_of(pair, [&leg](int body) { return leg.start.model().isDriven(body); }))
            join(clusters, hold.gradient.bodies());
    }
    return clusters;
}

void addStop(Leg& leg, const world::Incident& incident, std::size_t phase, bool ends)
{
    const world::Model& model = *incident.before.model;
    const bool forAll = ends && (incident.before.model != incident.after.model || incident.halt);
    std::vector<Happening> own;
    std::ranges::copy_if(incident.happenings, std::back_inserter(own), [&](const Happening& each) {
        return forAll || (partiesOf(model, each) & leg.bodies) != 0;
    });
    const auto isJolted = [&](int body) {
        return !isNil(incident.after.now().velocityOf(body) - incident.before.now().velocityOf(body));
    };
    if (own.empty() && ends && std::ranges::any_of(listOf(leg.bodies), isJolted))
        own = incident.happenings;
    if (own.empty() || (!ends && incident.time < leg.start.time + 10 * world::sameInstant))
        return;
    Stop stop{{incident.before, incident.time}, phase, own, ends};
    if (!leg.stops.empty() && leg.stops.back().shot.time > incident.time - 10 * world::sameInstant) {
        std::ranges::copy(leg.stops.back().happenings, std::back_inserter(stop.happenings));
        leg.stops.pop_back();
    }
    std::ranges::stable_sort(stop.happenings, {}, &Happening::kind);
    if (const Happening* reached = stop.find({Happening::Reaches, Happening::Clears});
        reached && model.world.figure)
        stop.letter = QString::fromStdString(model.world.figure->letters[reached->other].name);
    leg.stops.push_back(std::move(stop));
}

bool hasEnded(const Leg& leg)
{
    return !leg.stops.empty() && leg.stops.back().ends;
}

/// Two that start together and end by meeting are one problem: a chase.
void joinChases(std::vector<Leg>& legs)
{
    for (auto one = legs.begin(); one != legs.end(); ++one) {
        const auto other = std::find_if(one + 1, legs.end(), [&one](const Leg& each) {
            return each.phase == one->phase && hasEnded(each) && hasEnded(*one) &&
                   each.end.time == one->end.time &&
                   (partiesOf(each.end.model(), each.stops.back().happenings.front()) & one->bodies) != 0 &&
                   each.isSteady() && one->isSteady() && !each.end.isAtRest(each.bodies) &&
                   !one->end.isAtRest(one->bodies);
        });
        if (other == legs.end())
            continue;
        one->bodies |= other->bodies;
        one->stops.insert(one->stops.begin(), other->stops.begin(), other->stops.end() - 1);
        std::ranges::stable_sort(one->stops, {}, [](const Stop& stop) { return stop.shot.time; });
        legs.erase(other);
    }
}

} // namespace

std::vector<int> listOf(Bodies bodies)
{
    std::vector<int> list;
    for (; bodies != 0; bodies &= bodies - 1)
        list.push_back(firstOf(bodies));
    return list;
}

void join(std::vector<Bodies>& sets, Bodies joined)
{
    for (const Bodies set : sets)
        joined |= (set & joined) != 0 ? set : 0;
    std::erase_if(sets, [joined](Bodies set) { return (set & joined) != 0; });
    if (joined != 0)
        sets.insert(std::ranges::lower_bound(sets, firstOf(joined), {}, firstOf), joined);
}

Vec2 gradientOn(const world::Gradient& gradient, Bodies bodies)
{
    Vec2 sum;
    gradient.forEach([&sum](int, Vec2 way) { sum = sum + way; }, bodies);
    return sum;
}

Bodies partiesOf(const world::Model& model, const Happening& happening)
{
    if (happening.isOfLink())
        return bodiesOfLink(model.world.links[happening.other]);
    const bool ofLetter = happening.kind == Happening::Reaches || happening.kind == Happening::Clears;
    return bitOf(happening.body) | bitOf(happening.other == none || ofLetter ? none
                                         : happening.isOfSegment() ? model.courseOf(happening.other).carrier
                                                                   : happening.other);
}

Shot::Shot(world::Run::Frame state, double when) : frame(std::move(state)), time(when)
{
    world::Dynamics dynamics;
    dynamics.solve(frame.now(), &forces);
    holds = dynamics.holds;
    accelerations = dynamics.acceleration;
    tensions = dynamics.loads.tensions;
}

bool Shot::isAtRest(Bodies bodies) const
{
    return std::ranges::all_of(listOf(bodies), [this](int body) { return isNil(velocity(bitOf(body))); });
}

const Hold* Shot::footOf(Bodies bodies) const
{
    const auto found = std::ranges::find_if(holds, [bodies](const Hold& hold) {
        return (hold.bond.kind == Bond::Track || hold.bond.kind == Bond::Rail) &&
               (hold.gradient.bodies() & bodies) == bitOf(hold.bond.body);
    });
    return found == holds.end() ? nullptr : &*found;
}

bool Shot::isCurved(const Hold& hold) const
{
    return hold.bond.kind == Bond::Track && model().segments[hold.bond.other].radius != 0;
}

std::vector<int> Shot::springsOn(Bodies bodies) const
{
    std::vector<int> springs;
    for (int link = 0; link < model().linkCount(); ++link) {
        const world::Link& given = world().links[link];
        const bool idle =
            given.law == (frame.state.modes.stretch[link] > 0 ? SpringLaw::PushOnly : SpringLaw::Cord);
        if (given.isSpring() && isTied(frame.now(), link) && !idle && (bodiesOfLink(given) & bodies) != 0)
            springs.push_back(link);
    }
    return springs;
}

Vec2 Shot::pushOn(int body) const
{
    const auto found = std::ranges::find_if(forces, [body](const world::Force& force) {
        return force.kind == world::Force::Push && force.on == body;
    });
    return found == forces.end() ? Vec2{} : found->vector;
}

const Happening* Stop::find(std::initializer_list<Happening::Kind> kinds) const
{
    const auto found = std::ranges::find_first_of(happenings, kinds, {}, &Happening::kind);
    return found == happenings.end() ? nullptr : &*found;
}

bool Leg::isSteady() const
{
    const double time = end.time - start.time;
    return std::ranges::all_of(listOf(bodies), [&](int index) {
        const Bodies body = bitOf(index);
        const Vec2 gain = time * start.acceleration(body);
        const Vec2 shift = time * (start.velocity(body) + 0.5 * gain);
        return isNil(end.acceleration(body) - start.acceleration(body)) &&
               isNil(end.pushOn(index) - start.pushOn(index)) &&
               isNil((end.velocity(body) - start.velocity(body) - gain) / (1 + norm(gain))) &&
               isNil((end.position(body) - start.position(body) - shift) / (1 + norm(shift)));
    });
}

Bodies Leg::clusterOf(int body) const
{
    const auto found =
        std::ranges::find_if(clusters, [body](Bodies each) { return (each & bitOf(body)) != 0; });
    return found == clusters.end() ? 0 : *found;
}

std::vector<Leg> legsOf(const std::vector<world::Phase>& phases)
{
    std::vector<Leg> legs;
    std::vector<Leg> open;
    for (std::size_t index = 0; index < phases.size(); ++index) {
        const world::Phase& phase = phases[index];
        std::vector<Leg> earlier = std::exchange(open, {});
        const Shot start(phase.first, phase.start);
        const Shot end(phase.ending.before, phase.end());
        for (const Bodies group :
             phase.repeats > 0 || phase.end() <= phase.start ? std::vector<Bodies>() : groupsAt(start)) {
            const auto same =
                std::ranges::find_if(earlier, [group](const Leg& leg) { return (leg.bodies & group) != 0; });
            const bool follows = same != earlier.end();
            if (follows && same->bodies == group && !hasEnded(*same)) {
                open.push_back(std::move(*same));
                earlier.erase(same);
            } else {
                const bool cut =
                    follows && hasEnded(*same) && same->stops.back().find({Happening::Cut, Happening::Snaps});
                open.push_back({group, index, start, end,
                                follows && hasEnded(*same) ? same->stops.back().letter : QString(),
                                index == 0 || cut});
            }
            open.back().end = end;
            for (const world::Incident& landmark : phase.landmarks)
                addStop(open.back(), landmark, index, false);
            addStop(open.back(), phase.ending, index, true);
        }
        std::ranges::move(earlier, std::back_inserter(legs));
    }
    std::ranges::move(open, std::back_inserter(legs));
    std::ranges::sort(legs, {}, [](const Leg& leg) { return std::pair(leg.phase, firstOf(leg.bodies)); });
    joinChases(legs);
    for (Leg& leg : legs)
        leg.clusters = clustersOf(leg);
    return legs;
}

} // namespace springlab::solution
