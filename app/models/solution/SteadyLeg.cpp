#include "app/models/solution/SteadyLeg.h"

#include "physics/phases/Traits.h"

namespace springlab::solution {

using world::Bond;
using world::Hold;

QString SteadyLeg::kindOfMotion(Bodies cluster) const
{
    const Vec2 velocity = m_leg.start.velocity(cluster);
    const bool steady = isNil(m_leg.start.acceleration(cluster));
    if (steady ? isNil(velocity) : !m_forces.feelsOnlyGravity(cluster))
        return {};
    if (steady)
        return std::has_single_bit(cluster) ? tr("%1 moves at a steady speed.")
                                            : tr("%1 move together at a steady speed.");
    if (isNil(velocity))
        return tr("This is free fall for %1, with the acceleration $g$.");
    if (isNil(velocity.x))
        return velocity.y > 0 ? tr("This is an upward throw for %1, with the acceleration $g$ downwards.")
                              : tr("Gravity alone acts on %1, so the acceleration is $g$, downwards.");
    return isNil(velocity.y)
               ? tr("This is a horizontal throw for %1: a steady speed across, and free fall downwards.")
               : tr("This is an oblique throw for %1: a steady speed across, and the acceleration $g$ "
                    "downwards.");
}

void SteadyLeg::begin()
{
    const Shot& start = m_leg.start;
    const bool rests = start.isAtRest(m_leg.bodies) && m_leg.end.isAtRest(m_leg.bodies);
    const Bodies all = bitOf(start.model().bodyCount()) - 1;
    const auto grips = [this](const Hold& hold) {
        return (hold.gradient.bodies() & m_leg.bodies) != 0 && !isNil(hold.friction);
    };
    if (rests && !(start.isAtRest(all) && m_leg.end.isAtRest(all)) &&
        std::ranges::none_of(start.holds, grips))
        return; // it only waits for the others
    for (const Bodies cluster : m_leg.clusters) {
        if (const QString kind = kindOfMotion(cluster); !kind.isEmpty())
            m_sheet.say(kind.arg(Facts::names(start, cluster)));
    }
    for (const Hold& hold : start.holds) {
        if ((bitOf(hold.bond.body) & m_leg.bodies) != 0 && hold.bond.grip == Bond::Sliding &&
            !isNil(hold.friction) && isNil(hold.slip(start.frame.state.motion.velocity)))
            m_sheet.say(tr("Even the greatest static friction cannot hold %1 on %2, so it slips.")
                            .arg(Facts::names(start, bitOf(hold.bond.body)), Facts::agentOf(start, hold)));
    }
    m_ways = m_forces.apply(m_leg.clusters);
    for (Way& way : m_ways)
        way.speed = m_leg.stops.empty() ? Sum() : m_facts.along(start, way.bodies, way.axis);
    if (m_leg.stops.empty())
        return;
    for (const Bodies cluster : m_leg.clusters) {
        std::vector<Component> velocity;
        for (const Way& way : m_ways) {
            if (way.bodies == cluster && way.planar)
                velocity.push_back({way.axis, way.speed});
        }
        if (!velocity.empty())
            m_facts.remember(start, cluster, velocity);
    }
}

QString SteadyLeg::meaningOfShift(const Way& way, double value) const
{
    const QString who = Facts::names(m_origin, way.bodies);
    if (isNil(way.axis.way.x))
        return (value * way.axis.way.y > 0 ? tr("rise of %1") : tr("fall of %1")).arg(who);
    return (way.planar ? tr("horizontal displacement of %1") : tr("displacement of %1")).arg(who);
}

SteadyLeg::Arrival SteadyLeg::arrivalOf(const Way& way, const Stop& stop)
{
    const double speed = dot(stop.shot.velocity(way.bodies), way.axis.way);
    const double shift = dot(stop.shot.position(way.bodies) - m_origin.position(way.bodies), way.axis.way);
    const bool upright = isNil(way.axis.way.x);
    const QString meaning = !way.planar ? tr("speed of %1")
                            : upright   ? tr("vertical speed of %1")
                                        : tr("horizontal speed of %1");
    Quantity* found = m_facts.sought("v", speed, "m/s", meaning.arg(Facts::names(m_origin, way.bodies)),
                                     !way.planar ? stop.letter
                                     : upright   ? "y"
                                                 : "x");
    found->direction = way.planar || speed > 0 ? QString() : Facts::directionOf(-way.axis.way, true);
    return {way.acceleration.isZero() ? way.speed
            : isNil(speed)            ? Sum()
                                      : signedAs(speed, found),
            isNil(shift) ? Sum()
                         : signedAs(shift, m_facts.soughtOver(Quantity::Leg, upright ? "h" : "x", shift, "m",
                                                              meaningOfShift(way, shift)))};
}

void SteadyLeg::shareSymbols(const Way& way, Arrival& own, const Stop& stop, Bodies pair)
{
    const double speed = dot(stop.shot.velocity(way.bodies), way.axis.way);
    const double shift = dot(stop.shot.position(way.bodies) - m_origin.position(way.bodies), way.axis.way);
    for (std::size_t index = 0; index < m_at.size(); ++index) {
        const Way& other = m_ways[index];
        const bool tied = !way.acceleration.isZero() &&
                          other.acceleration.size() == way.acceleration.size() &&
                          other.speed.size() == way.speed.size() &&
                          agree(std::abs(m_at[index].shift.value()), std::abs(shift));
        const bool common = (other.bodies & pair) != 0 && (way.bodies & pair) != 0 && !isNil(speed) &&
                            areInLine(other.axis.way, way.axis.way);
        if (other.bodies == way.bodies || !(tied || common))
            continue;
        if (common && way.acceleration.isZero())
            m_at[index].speed = signedAs(m_at[index].speed.value(), own.speed.size());
        else
            own = {signedAs(speed, m_at[index].speed.size()),
                   tied ? signedAs(shift, m_at[index].shift.size()) : own.shift};
        Quantity* shared = own.speed.single();
        if (!shared || shared->standing != Quantity::Sought)
            continue;
        const QString who = Facts::names(m_origin, way.bodies | other.bodies);
        shared->meaning = tr("speed of %1").arg(who);
        shared->direction.clear();
        if (common) {
            shared->meaning = tr("common speed of %1").arg(who);
            shared->tag = tr("c", "subscript: common");
            shared->direction = Facts::directionOf(stop.shot.velocity(way.bodies));
        }
    }
}

void SteadyLeg::nameArrivals(const Stop& stop)
{
    const Happening* settles = stop.find({Happening::Grips, Happening::Reverses, Happening::Turns});
    const Bodies pair = settles ? partiesOf(stop.shot.model(), *settles) : 0;
    const Hold* foot = settles ? m_origin.footOf(m_leg.clusterOf(settles->body)) : nullptr;
    m_at.clear();
    for (const Way& way : m_ways) {
        const double speed = dot(stop.shot.velocity(way.bodies), way.axis.way);
        Arrival own = arrivalOf(way, stop);
        if (foot && (way.bodies & pair) != 0 && !isNil(speed) &&
            agree(std::abs(foot->surface.speed), std::abs(speed)))
            own.speed = signedAs(speed, m_facts.beltSpeed(speed));
        shareSymbols(way, own, stop, pair);
        m_at.push_back(own);
    }
}

bool SteadyLeg::timeBySpeed(const Stop& stop)
{
    const Happening* settles = stop.find(
        {Happening::Grips, Happening::Reverses, Happening::Turns, Happening::Highest, Happening::Lowest});
    if (!settles)
        return false;
    const Bodies parties = partiesOf(stop.shot.model(), *settles);
    m_sheet.lead(tr("By the laws of uniform acceleration:"));
    Quantity* common = nullptr;
    for (std::size_t index = 0; index < m_ways.size(); ++index) {
        const Way& way = m_ways[index];
        if ((way.bodies & parties) == 0 || way.acceleration.isZero() ||
            (settles->kind >= Happening::Highest && isNil(way.axis.way.y)))
            continue;
        m_sheet.law(m_at[index].speed, way.speed + way.acceleration * m_time);
        common = m_at[index].speed.single();
    }
    m_sheet.solve({m_time});
    m_sheet.ask(common, 4);
    return true;
}

std::optional<SteadyLeg::Boundary> SteadyLeg::boundaryAt(const Stop& stop) const
{
    using enum Happening::Kind;
    const Happening* meets = stop.find(
        {Sticks, Strikes, Jerks, Bounces, Lands, RunsOff, Enters, Tightens, Touches, Reaches, Clears});
    if (!meets)
        return std::nullopt;
    const world::Model& model = stop.shot.model();
    Bodies parties = partiesOf(model, *meets);
    if (meets->kind == Enters || meets->kind == Reaches) // the end of what it has been on
        parties = bitOf(meets->body) | bitOf(carrierOf(m_origin.frame.now(), meets->body));
    const auto shiftOf = [&](Bodies bodies) {
        return stop.shot.position(bodies) - m_origin.position(bodies);
    };
    std::vector<Bodies> movers;
    for (const int body : listOf(parties)) {
        const bool moves = !isNil(shiftOf(bitOf(body))) || !stop.shot.isAtRest(bitOf(body));
        if (moves && m_leg.clusterOf(body) == 0)
            return std::nullopt;
        if (moves)
            movers.insert(body == meets->body ? movers.begin() : movers.end(), m_leg.clusterOf(body));
    }
    if (movers.empty() || movers.size() > 2 ||
        (movers.size() == 2 && meets->isOfLink() && !model.world.links[meets->other].over.empty()))
        return std::nullopt;
    Boundary boundary{movers.front(), movers.size() > 1 ? movers.back() : 0, rightwards};
    const auto own = std::ranges::find(m_ways, boundary.body, &Way::bodies);
    const Vec2 shift = shiftOf(boundary.body) - shiftOf(boundary.other);
    const Hold* foot = m_origin.footOf(boundary.body);
    if (own != m_ways.end() && !own->planar && areInLine(shift, own->axis.way)) {
        boundary.across = own->axis;
    } else if (foot && (meets->kind == Enters || meets->kind == RunsOff || meets->kind == Bounces ||
                        meets->kind == Lands)) {
        boundary.across = isSlanted(shift) ? upwards : rightwards;
    } else if ((meets->kind == Bounces || meets->kind == Lands) && model.segments[meets->other].radius == 0) {
        const Vec2 tangent = model.segments[meets->other].ends[0].tangent;
        boundary.across = {perpendicular(tangent), tr("the slope"), Given::Angle, tangent};
    } else if (meets->kind != Clears &&
               std::abs(shift.y) > 0.002 * std::abs(shift.x)) { // a bullet hardly drops
        return std::nullopt;
    }
    boundary.across = dot(shift, boundary.across.way) < 0 ? -boundary.across : boundary.across;
    return boundary;
}

Sum SteadyLeg::shiftAlong(Bodies bodies, const Bearing& axis)
{
    Sum sum;
    for (std::size_t index = 0; index < m_ways.size(); ++index)
        sum = m_ways[index].bodies == bodies
                  ? sum + m_at[index].shift * m_facts.cosine(m_ways[index].axis, axis)
                  : sum;
    return sum;
}

/// Finds the time in which one way covers a shift that is known.
void SteadyLeg::cross(std::size_t index)
{
    const Way& way = m_ways[index];
    const auto& [speed, shift] = m_at[index];
    if (way.acceleration.isZero() || shift.isZero() || (way.speed.isZero() && way.planar)) {
        m_sheet.lead(!way.planar
                         ? way.acceleration.isZero() ? QString() : tr("By the laws of uniform acceleration:")
                     : isNil(way.axis.way.x) ? tr("Vertically:")
                                             : tr("Horizontally:"));
        m_sheet.law(shift, way.speed * m_time + 0.5 * way.acceleration * squared(m_time));
    } else {
        m_sheet.lead(way.planar ? tr("Vertically:") : tr("By the laws of uniform acceleration:"));
        const double sign = way.acceleration.value() * shift.value();
        m_sheet.law(signedAs(sign, squared(speed) - squared(way.speed)),
                    (2 * way.acceleration * shift).size());
        m_sheet.law(speed, way.speed + way.acceleration * m_time);
        m_sheet.solve({speed.single(), m_time});
    }
    m_sheet.solve({m_time});
}

bool SteadyLeg::timeByPlace(const Stop& stop)
{
    const std::optional<Boundary> boundary = boundaryAt(stop);
    if (!boundary)
        return false;
    const auto& [body, other, across] = *boundary;
    const Sum gain = shiftAlong(body, across) - shiftAlong(other, across);
    std::vector<std::size_t> involved;
    for (std::size_t index = 0; index < m_ways.size(); ++index) {
        if ((m_ways[index].bodies & (body | other)) != 0 && !isNil(dot(m_ways[index].axis.way, across.way)))
            involved.push_back(index);
    }
    if (involved.size() == 1 && (gain.single() || gain.isZero())) {
        const Sum unknown = m_at[involved.front()].shift.size();
        const Hold* foot = m_origin.footOf(body);
        Sum covered;
        if (foot && foot->bond.kind == Bond::Track && stop.ends) {
            const Facts::Tally& tally =
                m_facts.tallyOf(m_origin, foot->bond.body, headOfPiece(m_origin.model(), foot->bond.other));
            covered = agree(dot(tally.shift, across.way), tally.distance.value()) ? tally.distance : Sum();
        }
        const Sum known = m_facts.length(m_origin, body, across, gain.value(),
                                         gain.isZero() ? QString() : gain.single()->meaning, covered);
        for (Arrival& each : m_at)
            each.shift = each.shift.size() == unknown ? signedAs(each.shift.value(), known) : each.shift;
        cross(involved.front());
        return true;
    }
    const QString who = Facts::names(m_origin, body);
    const Sum gap = m_facts.length(
        m_origin, body, across, gain.value(),
        other != 0 ? tr("way that %1 has to go, as %2 sees it").arg(who, Facts::names(m_origin, other))
                   : tr("distance of %1 from the slope").arg(who));
    m_slip = other != 0 && !m_ways[involved.front()].planar ? gap : Sum();
    m_sheet.lead(tr("By the laws of uniform acceleration:"));
    for (const std::size_t index : involved)
        m_sheet.law(m_at[index].shift,
                    m_ways[index].speed * m_time + 0.5 * m_ways[index].acceleration * squared(m_time));
    m_sheet.lead(tr("From the figure:"));
    gap.isZero() ? m_sheet.law(gain.side(1), gain.side(-1)) : m_sheet.law(gain, gap);
    m_sheet.solve({m_time});
    return true;
}

/// The problem gives the time of a cut, or of a change in a force.
void SteadyLeg::timeByClock(const Stop& stop)
{
    if (!stop.find({Happening::Cut, Happening::Edited, Happening::PushChanges})) {
        m_sheet.fromRun(m_time);
    } else if (Quantity* given = m_facts.shown({Given::ForceTime}, m_time->value)) {
        m_time = given;
    } else {
        m_time->standing = Quantity::Stated;
    }
}

void SteadyLeg::finishWays(const Stop& stop)
{
    for (std::size_t index = 0; index < m_ways.size(); ++index) {
        const Way& way = m_ways[index];
        const auto& [speed, shift] = m_at[index];
        m_sheet.define(speed.single(), (way.speed + way.acceleration * m_time).size());
        const Sum formula = way.acceleration.isZero() || way.speed.isZero()
                                ? way.speed * m_time + 0.5 * way.acceleration * squared(m_time)
                                : (squared(speed) - squared(way.speed)) / (2 * way.acceleration);
        const bool whole = formula.terms.size() < 2;
        m_sheet.define(
            shift.single(),
            (whole ? formula : way.speed * m_time + 0.5 * way.acceleration * squared(m_time)).size());
        const bool lands = way.planar && !isNil(way.axis.way.x) && stop.ends;
        m_sheet.ask(shift, m_ways.size() < 3 && (lands || speed.isZero()) ? 4 : 0);
        if (const Sum rise = shift * m_facts.cosine(way.axis, upwards);
            speed.isZero() && isSlanted(way.axis.way) && rise.value() > 0)
            m_sheet.define(m_facts.soughtOver(Quantity::Leg, "h", rise.value(), "m",
                                              tr("rise of %1").arg(Facts::names(m_origin, way.bodies))),
                           rise);
        m_sheet.ask(speed, way.planar ? 0 : stop.letter.isEmpty() ? 2 : 4);
    }
    m_sheet.ask(m_time, std::ranges::all_of(m_ways, &Sum::isZero, &Way::acceleration) ? 0 : 2);
    for (const Bodies cluster : m_leg.clusters) {
        std::vector<Component> velocity;
        for (std::size_t index = 0; index < m_ways.size(); ++index) {
            if (m_ways[index].bodies == cluster)
                velocity.push_back({m_ways[index].axis, m_at[index].speed});
        }
        m_facts.remember(stop.shot, cluster, velocity);
        if (velocity.size() > 1)
            m_sheet.ask(m_facts.speed(stop.shot, cluster, stop.letter), 3);
    }
}

void SteadyLeg::addHeat(const Stop& stop, const Hold& hold)
{
    const Bodies body = m_leg.clusterOf(hold.bond.body);
    const Bodies under = m_leg.clusterOf(firstOf(hold.gradient.bodies() & ~bitOf(hold.bond.body)));
    const Bearing along =
        ForceLaws::bearingOf(m_origin, hold, -perpendicular(hold.gradient.of(hold.bond.body)));
    const QString who = Facts::names(m_origin, bitOf(hold.bond.body));
    const QString surface = Facts::agentOf(m_origin, hold);
    const Sum belt = signedAs(hold.surface.speed, m_facts.beltSpeed(hold.surface.speed)) * m_time;
    Sum slip = (shiftAlong(body, along) - shiftAlong(under, along) - belt).size();
    const bool relative = under != 0 || !belt.isZero();
    if (agree(m_slip.value(), slip.value()))
        slip = m_slip;
    else if (!slip.single())
        slip = m_sheet.define(m_facts.soughtOver(Quantity::Leg, "Δx", slip.value(), "m",
                                                 tr("slip of %1 on %2").arg(who, surface)),
                              slip);
    m_sheet.ask(slip, relative ? 4 : 0);
    const Sum heat = m_forces.friction(hold) * slip;
    m_sheet.ask(m_sheet.define(m_facts.soughtOver(Quantity::Leg, "Q", heat.value(), "J",
                                                  tr("heat of friction between %1 and %2").arg(who, surface)),
                               heat),
                relative ? 3 : 1);
    if (!relative)
        return;
    Sum& soFar = m_facts.slips[{m_origin.world().bodies[hold.bond.body].name, surface.toStdString()}];
    soFar = soFar + slip;
    if (soFar.terms.size() > 1 && stop.ends)
        m_sheet.ask(m_sheet.define(m_facts.soughtOver(Quantity::Whole, "s", soFar.value(), "m",
                                                      tr("whole slip so far of %1 on %2").arg(who, surface)),
                                   soFar),
                    4);
}

void SteadyLeg::addToTallies(const Stop& stop)
{
    using enum Happening::Kind;
    for (std::size_t index = 0; index < m_ways.size(); ++index) {
        const Way& way = m_ways[index];
        const Hold* foot = m_origin.footOf(way.bodies);
        const bool flies = !foot && m_forces.feelsOnlyGravity(way.bodies) && isNil(way.axis.way.x);
        m_facts.rememberDistance(m_origin, way.bodies, m_at[index].shift);
        if (!flies &&
            !(foot && foot->bond.kind == Bond::Track && std::has_single_bit(foot->gradient.bodies())))
            continue;
        const int body = flies ? firstOf(way.bodies) : foot->bond.body;
        Facts::Tally& tally =
            m_facts.tallyOf(m_origin, body, flies ? none : headOfPiece(m_origin.model(), foot->bond.other));
        tally = {tally.piece, tally.time + m_time, flies ? Sum() : tally.distance + m_at[index].shift.size(),
                 tally.shift + m_at[index].shift.value() * way.axis.way};
        const bool leaves = std::ranges::any_of(stop.happenings, [&](const Happening& each) {
            return each.kind >= Sticks && each.kind <= Tightens && !(flies && each.kind == Bounces) &&
                   (each.body == none || (partiesOf(stop.shot.model(), each) & bitOf(body)) != 0) &&
                   (each.isImpact() || each.body == body || each.body == none);
        });
        if (leaves || (stop.find({Grips}) && stop.shot.isAtRest(m_leg.bodies)))
            m_facts.closeTally(stop.shot, body, flies ? QString() : Facts::agentOf(m_origin, *foot));
    }
}

void SteadyLeg::reach(const Stop& stop)
{
    const bool turns = stop.find({Happening::Turns}) && stop.shot.isAtRest(m_leg.bodies);
    if (m_ways.empty() || stop.shot.time < m_origin.time + 10 * world::sameInstant ||
        (!stop.ends && stop.letter.isEmpty() && m_ways.size() > 1 && !turns && !m_ways.front().planar))
        return;
    m_time =
        m_facts.soughtOver(Quantity::Leg, "t", stop.shot.time - m_origin.time, "s",
                           m_origin.time == m_leg.start.time ? tr("time taken") : tr("time since it turned"));
    m_slip = {};
    nameArrivals(stop);
    const bool atMark = stop.find({Happening::Reaches, Happening::Clears}) &&
                        !stop.find({Happening::Grips, Happening::Turns, Happening::Reverses});
    if ((atMark || stop.happenings.front().kind < Happening::Grips
             ? !timeByPlace(stop) && !timeBySpeed(stop)
             : !timeBySpeed(stop) && !timeByPlace(stop)))
        timeByClock(stop);
    finishWays(stop);
    if (!stop.ends && !turns)
        return;
    for (const Hold& hold : m_forces.holds()) {
        if ((bitOf(hold.bond.body) & m_leg.bodies) != 0 && hold.bond.grip == Bond::Sliding &&
            !isNil(hold.friction))
            addHeat(stop, hold);
    }
    addToTallies(stop);
    if (!turns)
        return;
    m_origin = stop.shot;
    for (Way& way : m_ways)
        way = {way.bodies, -way.axis, way.planar, -way.acceleration, {}};
}

} // namespace springlab::solution
