#include "app/models/solution/EnergyLeg.h"

#include "physics/world/parts/Strands.h"

namespace springlab::solution {

using world::Bond;
using world::Hold;

QString EnergyLeg::obstacle() const
{
    const world::World& world = m_start.world();
    const std::vector<int> bodies = listOf(m_leg.bodies);
    if (world.drag + world.quadraticDrag > 0)
        return tr("Air drag changes with the speed, so no school formula gives this motion.");
    if (std::ranges::any_of(bodies, [this](int body) { return m_start.model().isDriven(body); }))
        return tr("The drive does work at a changing rate, so no school formula gives this motion.");
    if (std::ranges::any_of(
            bodies, [this](int body) { return !isNil(m_start.pushOn(body) - m_leg.end.pushOn(body)); }))
        return m_leg.end.isAtRest(m_leg.bodies) && m_start.isAtRest(m_leg.bodies)
                   ? tr("The force changes with time, and the forces balance for now.")
                   : tr("The force changes with time, so the laws of uniform acceleration do not hold.");
    if (std::ranges::any_of(m_start.springsOn(m_leg.bodies),
                            [&world](int link) { return world.links[link].law == SpringLaw::AlwaysPull; }))
        return tr("This spring is a wrong model, so no school formula gives its motion.");
    return {};
}

/// Along the horizontal.
bool EnergyLeg::keepsMomentum(const Shot& shot) const
{
    double outer = 0;
    for (const world::Force& force : shot.forces)
        outer += (bitOf(force.on) & m_leg.bodies) != 0 ? force.vector.x : 0;
    const auto isFixed = [&](const Hold& hold) { return !isNil(gradientOn(hold.gradient, m_leg.bodies).x); };
    const auto isAnchored = [&](int link) {
        return !isNil(gradientOn(strandsOf(shot.frame.now(), link).pull, m_leg.bodies).x);
    };
    return m_leg.clusters.size() > 1 && isNil(outer) && std::ranges::none_of(shot.holds, isFixed) &&
           std::ranges::none_of(shot.springsOn(m_leg.bodies), isAnchored);
}

void EnergyLeg::addElasticEnergy(const Shot& shot, int link)
{
    const Sum energy = 0.5 * m_facts.stiffness(shot, link) * squared(m_facts.strain(shot, link, false));
    if (!energy.isZero() && energy.unknowns().empty())
        m_sheet.ask(
            m_sheet.define(m_facts.sought("E", energy.value(), "J",
                                          tr("elastic energy of %1").arg(Facts::nameOfLink(shot, link)), "p"),
                           energy),
            3);
}

void EnergyLeg::pressOnCircle(const Shot& shot, Bodies bodies, const QString& letter)
{
    const std::optional<Circle> circle = Circle::of(m_facts, shot, bodies);
    if (!circle || (letter.isEmpty() && (isSlanted(circle->inwards.way) || shot.isAtRest(bodies))) ||
        isNil(circle->hold->normal))
        return;
    auto& [bottom, top] = m_holding[bodies];
    Sum& own = circle->inwards.way.y > 0 ? bottom : top;
    if (agree(std::abs(own.value()), std::abs(circle->hold->normal)) &&
        isNil(circle->inwards.way.x)) // it has come round again
        return;
    const Sum force =
        ForceLaws(m_facts, shot).applyOnCircle(bodies, *circle, m_facts.speed(shot, bodies), letter);
    m_sheet.solve();
    if (!force.isZero() && circle->hold->bond.kind == Bond::Track && !letter.isEmpty()) {
        Quantity* reaction =
            m_facts.sought("F", force.value(), "N",
                           tr("force with which %1 presses on %2")
                               .arg(Facts::names(shot, bodies), Facts::agentOf(shot, *circle->hold)),
                           letter);
        reaction->direction = Facts::directionOf(-force.value() * circle->inwards.way);
        m_sheet.lead(tr("By Newton’s third law:"));
        m_sheet.ask(m_sheet.define(reaction, force.size()), 5);
    } else {
        m_sheet.ask(force, 5);
    }
    if (!isNil(circle->inwards.way.x))
        return;
    const bool completes = own.isZero();
    own = force;
    m_sheet.lead(tr("From the bottom to the top of a smooth circle, whatever the speed:"));
    if (completes && !bottom.isZero() && !top.isZero())
        m_sheet.law(bottom - top, 6 * m_facts.mass(shot, bodies) * m_facts.gravity(shot));
    m_sheet.solve();
}

void EnergyLeg::begin()
{
    const QString why = obstacle();
    if (!why.isEmpty())
        m_sheet.say(why);
    const Hold* foot = m_start.footOf(m_leg.bodies);
    if (m_leg.released && m_start.isAtRest(m_leg.bodies) && !(foot && m_start.isCurved(*foot)) &&
        !ForceLaws(m_facts, m_start).feelsOnlyGravity(m_leg.bodies) &&
        std::ranges::any_of(m_leg.clusters,
                            [this](Bodies each) { return !isNil(m_start.acceleration(each)); })) {
        m_start.time == 0
            ? m_sheet.head(tr("At the instant of release"))
            : m_sheet.head(tr("Just after the link gives way"), tr("the link has just given way"));
        ForceLaws(m_facts, m_start).apply(m_leg.clusters);
    }
    if (!why.isEmpty())
        return;
    for (const int link : m_start.springsOn(m_leg.bodies)) {
        m_sheet.fromRun(m_facts.strain(m_start, link, m_start.time == 0));
        if (m_leg.released)
            addElasticEnergy(m_start, link);
    }
    m_sheet.head({});
    for (const Bodies cluster : m_leg.clusters) {
        m_startSpeeds[cluster] = m_facts.speed(m_start, cluster);
        m_startAcross[cluster] = keepsMomentum(m_start) ? m_facts.along(m_start, cluster, rightwards) : Sum();
        m_sheet.head(m_leg.letter.isEmpty() ? tr("At the start of this phase")
                                            : tr("Just past %1").arg(m_leg.letter),
                     m_leg.letter.isEmpty()
                         ? QString()
                         : tr("%1 has just passed %2").arg(Facts::names(m_start, cluster), m_leg.letter));
        if (!m_start.isAtRest(cluster))
            pressOnCircle(m_start, cluster, m_leg.letter);
    }
}

/// A swing that repeats is told once, and a spring's two extremes once each.
bool EnergyLeg::isWorthTelling(const Stop& stop)
{
    const auto isNew = [this](const Happening& each) { return std::ranges::count(m_told, each) == 0; };
    const bool turned = std::ranges::count(m_told, Happening::Turns, &Happening::kind) > 0;
    const bool always =
        !stop.letter.isEmpty() || stop.find({Happening::Longest, Happening::Shortest, Happening::Tops});
    const bool isStartAgain = std::ranges::all_of(m_leg.clusters, [&](Bodies each) {
        return isNil(stop.shot.position(each).y - m_start.position(each).y) &&
               isNil(norm(stop.shot.velocity(each)) - norm(m_start.velocity(each)));
    });
    const bool tells = stop.ends || (std::ranges::any_of(stop.happenings, isNew) && !isStartAgain &&
                                     (always || (!turned && m_told.size() < 4)));
    if (tells)
        std::ranges::copy(stop.happenings, std::back_inserter(m_told));
    return tells;
}

/// Whether the figure tells where the bodies are.
bool EnergyLeg::isPlaced(const Stop& stop) const
{
    using enum Happening::Kind;
    if (stop.find({Turns, Grips, Reverses, Longest, Shortest}) && !stop.find({Enters, RunsOff}))
        return false;
    if (const Happening* meets = stop.find({Sticks, Strikes, Touches}))
        return stop.shot.isAtRest(partiesOf(stop.shot.model(), *meets) & ~m_leg.bodies);
    const Happening* lets = stop.find({Slackens, Tightens});
    return stop.find({Bounces, Lands, RunsOff, Enters, Reaches, Tops}) ||
           (lets && stop.shot.world().links[lets->other].isSpring() &&
            !m_start.springsOn(m_leg.bodies).empty());
}

/// With `apart`, a slanting velocity is taken in its two components.
const Way* EnergyLeg::wayAsFastAs(const Way& way, const Stop& stop, bool apart) const
{
    const double value = dot(stop.shot.velocity(way.bodies), way.axis.way);
    const auto same = std::ranges::find_if(m_ways, [&](const Way& other) {
        const bool tied = std::ranges::any_of(stop.shot.holds, [&](const Hold& hold) {
            return (hold.gradient.bodies() & way.bodies) != 0 && (hold.gradient.bodies() & other.bodies) != 0;
        });
        const bool common = isNil(other.axis.way - way.axis.way) &&
                            (tied || stop.find({Happening::Longest, Happening::Shortest}));
        return agree(other.speed.value(), value) && other.bodies != way.bodies &&
               (common || (!apart && tied));
    });
    return same == m_ways.end() ? nullptr : &*same;
}

Quantity* EnergyLeg::speedAlong(const Way& way, const Stop& stop, bool apart)
{
    const Vec2 velocity = stop.shot.velocity(way.bodies);
    if (const Way* same = wayAsFastAs(way, stop, apart)) {
        const bool common = isNil(stop.shot.velocity(same->bodies) - velocity);
        Quantity* shared = same->speed.single();
        shared->meaning = (common                       ? tr("common speed of %1")
                           : way.planar || same->planar ? tr("horizontal speed of %1")
                                                        : tr("speed of %1"))
                              .arg(Facts::names(m_start, way.bodies | same->bodies));
        shared->tag = common ? tr("c", "subscript: common") : QString();
        return shared;
    }
    const bool level = isNil(way.axis.way.y);
    const QString meaning = !way.planar ? tr("speed of %1")
                            : level     ? tr("horizontal speed of %1")
                                        : tr("vertical speed of %1");
    const QString letter = m_leg.clusters.size() > 1 ? QString() : stop.letter;
    Quantity* speed = m_facts.sought("v", dot(velocity, way.axis.way), "m/s",
                                     meaning.arg(Facts::names(m_start, way.bodies)),
                                     !way.planar ? letter
                                     : level     ? "x"
                                                 : "y");
    speed->direction = apart ? Facts::directionOf(way.axis.way) : QString();
    return speed;
}

void EnergyLeg::nameSpeeds(const Stop& stop, bool apart)
{
    m_ways.clear();
    for (const Bodies cluster : m_leg.clusters) {
        const Vec2 velocity = stop.shot.velocity(cluster);
        const bool planar = apart && isSlanted(velocity);
        const std::vector both{velocity.x > 0 ? rightwards : -rightwards,
                               velocity.y > 0 ? upwards : -upwards};
        for (const Bearing& axis : planar ? both : std::vector{Facts::headingOf(stop.shot, cluster)}) {
            if (isNil(dot(velocity, axis.way)))
                continue;
            Way way{cluster, axis, planar};
            way.speed = speedAlong(way, stop, apart);
            m_ways.push_back(way);
        }
    }
}

Sum EnergyLeg::unknownOrFigure(const Stop& stop, Bodies bodies, const Bearing& along, double value,
                               const QString& meaning)
{
    if (isPlaced(stop))
        return m_facts.length(m_start, bodies, along, std::abs(value), meaning);
    return m_places.emplace_back(
        m_facts.soughtOver(Quantity::Leg, isNil(along.way.x) ? "h" : "x", value, "m", meaning));
}

/// Of a cluster that keeps to a line. A spring along it, from a fixed point, measures it.
Sum EnergyLeg::travelOf(const Stop& stop, Bodies bodies, const Bearing& along)
{
    const Vec2 shift = stop.shot.position(bodies) - m_start.position(bodies);
    Sum& travel = m_travels[bodies];
    for (const int link : travel.isZero() ? m_start.springsOn(bodies) : std::vector<int>()) {
        const Sum change =
            signedAs(stop.shot.tensions[link], m_facts.strain(stop.shot, link, isPlaced(stop))) -
            signedAs(m_start.tensions[link], m_facts.strain(m_start, link, false));
        if (agree(std::abs(change.value()), norm(shift)))
            travel = m_sheet.bracket(change).size();
    }
    const QString meaning = !isNil(shift.x) ? tr("displacement of %1")
                            : shift.y > 0   ? tr("rise of %1")
                                            : tr("fall of %1");
    return travel = travel.isZero() ? unknownOrFigure(stop, bodies, along, norm(shift),
                                                      meaning.arg(Facts::names(m_start, bodies)))
                                    : travel;
}

Sum EnergyLeg::shiftAlong(const Stop& stop, Bodies bodies, const Bearing& axis)
{
    const Vec2 shift = stop.shot.position(bodies) - m_start.position(bodies);
    const double value = dot(shift, axis.way);
    if (isNil(value))
        return {};
    const Hold* foot = m_start.footOf(bodies);
    const std::optional<Circle> first = Circle::of(m_facts, m_start, bodies);
    const std::optional<Circle> last = Circle::of(m_facts, stop.shot, bodies);
    const bool letsGo = stop.find({Happening::Leaves, Happening::Slackens}) != nullptr;
    if (first && last &&
        (letsGo || isPlaced(stop) || (!isSlanted(last->inwards.way) && !stop.shot.isAtRest(bodies)))) {
        Quantity* height = letsGo || !isNil(axis.way.x)
                               ? nullptr
                               : m_facts.shown({Given::Height, Given::Rise}, std::abs(value));
        if (height && (isSlanted(first->inwards.way) || isSlanted(last->inwards.way)))
            return signedAs(value, height);
        const Sum opening = m_facts.cosine(first->inwards, axis);
        const Sum closing = m_facts.cosine(last->inwards, axis, letsGo);
        m_places.push_back(closing.single());
        return first->radius * m_sheet.bracket(opening - closing);
    }
    if (foot && !m_start.isCurved(*foot) && std::has_single_bit(foot->gradient.bodies())) {
        const Bearing along = ForceLaws::bearingOf(m_start, *foot, shift);
        return travelOf(stop, bodies, along) * m_facts.cosine(along, axis);
    }
    if (!isSlanted(shift) && areInLine(shift, axis.way) && areInLine(shift, m_start.velocity(bodies)))
        return signedAs(value, travelOf(stop, bodies, axis));
    const QString meaning = !isNil(axis.way.x) ? tr("displacement of %1 along the force")
                            : shift.y > 0      ? tr("rise of %1")
                                               : tr("fall of %1");
    return signedAs(value,
                    unknownOrFigure(stop, bodies, axis, value, meaning.arg(Facts::names(m_start, bodies))));
}

/// `joules` is what the other forces leave to explain.
Sum EnergyLeg::workOfFriction(const Stop& stop, double joules)
{
    ForceLaws forces(m_facts, m_start);
    Sum work;
    bool slides = false;
    for (const Hold& hold : forces.holds()) {
        if ((bitOf(hold.bond.body) & m_leg.bodies) == 0 || hold.bond.grip != Bond::Sliding ||
            hold.surface.friction == 0)
            continue;
        slides = true;
        const Bodies body = m_leg.clusterOf(hold.bond.body);
        const Bodies under = hold.gradient.bodies() & ~bitOf(hold.bond.body);
        const Bearing along = ForceLaws::bearingOf(
            m_start, hold, -hold.friction * perpendicular(hold.gradient.of(hold.bond.body)));
        const Sum friction = m_start.isCurved(hold) ? Sum() : forces.friction(hold);
        const double slip = dot(stop.shot.position(body) - m_start.position(body) -
                                    stop.shot.position(under) + m_start.position(under),
                                along.way);
        if (friction.isZero() || !friction.unknowns().empty())
            continue;
        work = work +
               friction * (under == 0
                               ? shiftAlong(stop, body, along)
                               : signedAs(slip, unknownOrFigure(stop, body, along, slip,
                                                                tr("slip of %1 on %2")
                                                                    .arg(Facts::names(m_start, body),
                                                                         Facts::agentOf(m_start, hold)))));
    }
    if (!slides || agree(work.value(), joules, 1e-3))
        return work;
    m_sheet.say(tr("The friction changes along the way, so no school formula gives its work beforehand."));
    return signedAs(
        joules,
        m_facts.soughtOver(Quantity::Leg, "W", joules, "J",
                           joules < 0 ? tr("work done against friction") : tr("work done by friction"), "f"));
}

/// The momentum to the right, or with a `power` of two, twice the kinetic energy.
Sum EnergyLeg::sumOverWays(int power)
{
    const auto shareOf = [power](const Way& way) {
        return power == 2              ? squared(way.speed)
               : isNil(way.axis.way.y) ? signedAs(way.axis.way.x, way.speed)
                                       : Sum();
    };
    Sum sum;
    for (const Way& way : m_ways) {
        Bodies alike = 0;
        for (const Way& other : m_ways)
            alike |= shareOf(other) == shareOf(way) ? other.bodies : 0;
        if (firstOf(alike) == firstOf(way.bodies))
            sum = sum + m_facts.mass(m_start, alike) * shareOf(way);
    }
    return sum;
}

void EnergyLeg::conserveMomentum()
{
    Sum before;
    for (const Bodies cluster : m_leg.clusters)
        before = before + m_facts.mass(m_start, cluster) * m_startAcross[cluster];
    const Sum after = sumOverWays(1);
    const double sign = isNil(before.value()) ? 1 : before.value();
    m_sheet.lead(tr("No outer force acts across, so that momentum is conserved. Positive is %1:")
                     .arg(Facts::directionOf({sign, 0})));
    m_sheet.law(signedAs(sign, before), signedAs(sign, after));
    if (m_leg.clusters.size() == 2 &&
        std::ranges::none_of(m_ways, &Way::planar)) { // back as they met, they have made an elastic impact
        Sum parting;
        for (const Way& way : m_ways)
            parting =
                parting + signedAs(way.axis.way.x * (way.bodies == m_leg.clusters[1] ? 1 : -1), way.speed);
        m_sheet.imply(m_startAcross[m_leg.clusters[0]] - m_startAcross[m_leg.clusters[1]], parting);
    }
}

void EnergyLeg::balanceEnergy(const Stop& stop)
{
    Sum kineticBefore;
    const Sum kinetic = 0.5 * sumOverWays(2);
    Sum gravity; // its work
    Sum others;
    for (const Bodies cluster : m_leg.clusters) {
        const Sum mass = m_facts.mass(m_start, cluster);
        kineticBefore = kineticBefore + 0.5 * mass * squared(m_startSpeeds[cluster]);
        if (m_start.world().gravity != 0)
            gravity = gravity - mass * m_facts.gravity(m_start) * shiftAlong(stop, cluster, upwards);
        for (const int body : listOf(cluster)) {
            if (const Vec2 push = m_start.pushOn(body); !isNil(push))
                others =
                    others + ForceLaws(m_facts, m_start).push(body) *
                                 shiftAlong(stop, cluster, {unit(push), tr("the force"), Given::ForceAngle});
        }
    }
    Sum storedBefore;
    Sum stored;
    for (const int link : m_start.springsOn(m_leg.bodies)) {
        Quantity* strain = m_places.emplace_back(m_facts.strain(stop.shot, link, isPlaced(stop)));
        storedBefore = storedBefore +
                       0.5 * m_facts.stiffness(m_start, link) * squared(m_facts.strain(m_start, link, false));
        stored = stored + 0.5 * m_facts.stiffness(m_start, link) * squared(strain);
    }
    others = others + workOfFriction(
                          stop, (kinetic - kineticBefore - gravity - others - storedBefore + stored).value());
    const QString who = Facts::names(m_start, m_leg.bodies);
    if (others.isZero()) {
        m_sheet.lead(((stored + storedBefore).isZero()
                          ? m_leg.clusters.size() > 1
                                ? tr("The mechanical energy of %1 together is conserved:")
                                : tr("The mechanical energy of %1 is conserved:")
                          : tr("The mechanical energy of %1 with the spring is conserved:"))
                         .arg(who));
        m_sheet.law(kineticBefore + storedBefore + gravity.side(1), kinetic + stored + gravity.side(-1));
    } else {
        m_sheet.lead((m_leg.clusters.size() > 1 ? tr("By work and energy, for %1:")
                                                : tr("The work–energy theorem for %1:"))
                         .arg(who));
        m_sheet.law(gravity + storedBefore - stored + others, kinetic - kineticBefore);
    }
}

void EnergyLeg::applyForcesAt(const Stop& stop, Bodies flier)
{
    using enum Happening::Kind;
    const Shot& shot = stop.shot;
    const Happening* fastest = stop.find({Fastest});
    const bool balances = fastest && isNil(shot.acceleration(bitOf(fastest->body))) &&
                          !ForceLaws(m_facts, shot).feelsOnlyGravity(m_leg.bodies);
    if (balances || stop.find({Snaps, Parts}) || stop.happenings.front().kind == Slips ||
        (stop.find({Leaves}) && !Circle::of(m_facts, shot, flier))) {
        if (!balances && !stop.find({Snaps}))
            m_sheet.say(stop.happenings.front().kind == Slips
                            ? tr("Static friction has reached its limit.")
                            : tr("They are about to part, so the force between them is zero."));
        ForceLaws(m_facts, shot, !balances).apply(m_leg.clusters);
    }
}

void EnergyLeg::reach(const Stop& stop)
{
    using enum Happening::Kind;
    const bool hasFormula = obstacle().isEmpty();
    if (!isWorthTelling(stop) || (!hasFormula && !stop.ends && m_told.size() > 3))
        return;
    const Shot& shot = stop.shot;
    const Happening* letsGo = stop.find({Leaves, Slackens});
    const Bodies flier =
        letsGo ? m_leg.clusterOf(firstOf(partiesOf(shot.model(), *letsGo) & m_leg.bodies)) : 0;
    const std::optional<Circle> circle =
        flier != 0 && hasFormula ? Circle::of(m_facts, shot, flier) : std::nullopt;
    applyForcesAt(stop, flier);
    const bool momentum = hasFormula && keepsMomentum(m_start) && keepsMomentum(shot);
    m_travels.clear();
    m_places.clear();
    nameSpeeds(stop, momentum);
    if (momentum)
        conserveMomentum();
    if (!hasFormula || isPlaced(stop) ||
        std::ranges::none_of(m_ways, isSlanted, [](const Way& way) { return way.axis.way; }))
        ForceLaws(m_facts, shot).constrain(m_ways, &Way::speed, true);
    if (hasFormula)
        balanceEnergy(stop);
    if (const auto way = std::ranges::find(m_ways, flier, &Way::bodies); circle && way != m_ways.end())
        ForceLaws(m_facts, shot).applyOnCircle(flier, *circle, way->speed, {});
    std::vector<Quantity*> wanted = m_places;
    for (const Way& way : m_ways)
        wanted.push_back(way.speed.single());
    m_sheet.solve(wanted);
    for (Quantity* each : wanted)
        m_sheet.ask(each, stop.ends && stop.letter.isEmpty() ? 3 : 4);
    if (const Happening* extreme = stop.find({Longest, Shortest}); extreme && hasFormula)
        addElasticEnergy(shot, extreme->other);
    for (const Bodies cluster : m_leg.clusters) {
        std::vector<Component> velocity;
        for (const Way& way : m_ways) {
            if (way.bodies == cluster)
                velocity.push_back({way.axis, way.speed});
        }
        m_facts.remember(shot, cluster, velocity);
        if (!circle && hasFormula)
            pressOnCircle(shot, cluster, stop.letter);
    }
}

} // namespace springlab::solution
