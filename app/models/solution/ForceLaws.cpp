#include "app/models/solution/ForceLaws.h"

#include "physics/world/parts/Strands.h"

namespace springlab::solution {

using world::Bond;
using world::Force;
using world::Hold;

std::optional<Circle> Circle::of(Facts& facts, const Shot& shot, Bodies bodies)
{
    for (const Hold& hold : shot.holds) {
        const Vec2 way = gradientOn(hold.gradient, bodies);
        if (isNil(way) || (hold.gradient.bodies() & ~bodies) != 0)
            continue;
        if (shot.isCurved(hold)) {
            const double radius = shot.model().segments[hold.bond.other].radius;
            return Circle{&hold,
                          {radius > 0 ? way : -way, ForceLaws::tr("the radius"), Given::Bearing},
                          facts.datum(Given::Radius, std::abs(radius), {},
                                      ForceLaws::tr("radius of %1").arg(Facts::agentOf(shot, hold)))};
        }
        if (hold.bond.kind == Bond::Link && shot.world().links[hold.bond.other].over.empty() &&
            !shot.footOf(bodies)) {
            return Circle{&hold, ForceLaws::bearingOf(shot, hold, way),
                          facts.datum(Given::Reach, shot.model().restLengths[hold.bond.other], {},
                                      ForceLaws::tr("length of %1").arg(Facts::agentOf(shot, hold)))};
        }
    }
    return std::nullopt;
}

Bearing ForceLaws::bearingOf(const Shot& shot, const Hold& hold, Vec2 way)
{
    way = unit(way);
    const Vec2 normal = unit(hold.gradient.of(firstOf(hold.gradient.bodies())));
    if (hold.bond.link() != none || hold.bond.kind == Bond::Meeting || shot.isCurved(hold)) {
        const QString name = hold.bond.link() != none ? Facts::agentOf(shot, hold)
                             : shot.isCurved(hold)    ? tr("the radius")
                                                      : tr("the line of centres");
        return {way, name, hold.bond.link() != none ? Given::Swing : Given::Bearing,
                hold.bond.link() != none || areInLine(way, normal) ? Vec2{} : normal};
    }
    return {way, Facts::agentOf(shot, hold), Given::Angle,
            areInLine(way, normal) ? perpendicular(normal) : Vec2{}};
}

bool ForceLaws::acts(double newtons) const
{
    double largest = 0;
    for (const Force& force : m_shot.forces)
        largest = std::max(largest, norm(force.vector));
    return std::abs(newtons) > 1e-8 * largest + 1e-11;
}

int ForceLaws::forceCount(Bodies bodies) const
{
    return static_cast<int>(std::ranges::count_if(m_shot.forces, [&](const Force& force) {
        return (bitOf(force.on) & bodies) != 0 && force.kind != Force::Gravity && acts(norm(force.vector)) &&
               (!force.byBody || (bitOf(force.by) & bodies) == 0);
    }));
}

bool ForceLaws::feelsOnlyGravity(Bodies bodies) const
{
    return forceCount(bodies) == 0;
}

/// The body on that surface, with all that is stuck to it or rides on it.
Bodies ForceLaws::loadOf(const Hold& hold) const
{
    Bodies load = bitOf(hold.bond.body);
    for (int round = 0; round < m_shot.model().bodyCount(); ++round) {
        for (const Hold& other : m_shot.holds) {
            const bool rests =
                other.bond.kind == Bond::Weld || (other.bond.kind == Bond::Track && &other != &hold);
            load |= rests && (other.gradient.bodies() & ~bitOf(other.bond.body) & load) != 0
                        ? bitOf(other.bond.body)
                        : 0;
        }
    }
    return load;
}

Sum ForceLaws::pressing(const Hold& hold)
{
    const Bond& bond = hold.bond;
    const QString agent = Facts::agentOf(m_shot, hold);
    const double size = std::abs(hold.normal);
    if (!acts(size))
        return {};
    if (bond.link() != none) {
        const world::Link& link = m_shot.world().links[bond.link()];
        Quantity*& tension = m_unknowns[{Force::Tension, bond.link()}];
        const bool snaps = m_atLimit && agree(size, link.breaksAt.value_or(0));
        if (!tension)
            tension = m_facts.sought("T", size, "N",
                                     (snaps             ? tr("tension at which %1 snaps")
                                      : hold.normal > 0 ? tr("tension in %1")
                                                        : tr("thrust of %1"))
                                         .arg(agent),
                                     m_letter);
        tension->standing = snaps ? Quantity::Stated : tension->standing;
        return tension;
    }
    const Vec2 way = unit(hold.normal * hold.gradient.of(bond.body));
    if ((bond.kind == Bond::Track || bond.kind == Bond::Rail) && !m_shot.isCurved(hold) && way.y > 0) {
        const Sum weight = m_facts.mass(m_shot, loadOf(hold)) * m_facts.gravity(m_shot);
        if (agree(weight.value() * way.y, size))
            return weight * m_facts.cosine(bearingOf(m_shot, hold, way), upwards);
    }
    Quantity*& normal = m_unknowns[{Force::Normal, &hold - m_shot.holds.data()}];
    if (!normal) {
        const QString who = Facts::names(m_shot, bitOf(bond.body));
        normal = m_facts.sought("N", size, "N",
                                (way.y > 0.01 && bond.kind != Bond::Meeting ? tr("normal force of %1 on %2")
                                                                            : tr("push of %1 on %2"))
                                    .arg(agent, who),
                                m_letter);
        normal->direction = isSlanted(way) ? QString() : Facts::directionOf(way);
    }
    return normal;
}

Sum ForceLaws::friction(const Hold& hold)
{
    const Bond& bond = hold.bond;
    const QString who = Facts::names(m_shot, bitOf(bond.body));
    const QString agent = Facts::agentOf(m_shot, hold);
    const bool slides = bond.grip == Bond::Sliding;
    if (!acts(hold.friction))
        return {};
    if (const double coefficient = slides ? hold.surface.friction : hold.surface.staticFriction;
        slides || (m_atLimit && agree(std::abs(hold.friction), coefficient * std::abs(hold.normal)))) {
        const bool usual = coefficient == hold.surface.friction;
        const std::vector owners{m_shot.world().bodies[bond.body].name,
                                 bond.kind == Bond::Rail ? std::string()
                                                         : m_shot.model().courseOf(bond.other).name};
        const QString meaning =
            usual ? tr("coefficient of friction on %1") : tr("coefficient of static friction on %1");
        return m_facts.datum(usual ? Given::Friction : Given::StaticFriction, coefficient, owners,
                             meaning.arg(agent)) *
               pressing(hold);
    }
    Quantity*& grip = m_unknowns[{Force::Friction, &hold - m_shot.holds.data()}];
    if (!grip) {
        grip =
            m_facts.sought("F", hold.friction, "N", tr("static friction of %1 on %2").arg(agent, who), "f");
        grip->direction =
            Facts::directionOf(-hold.friction * perpendicular(hold.gradient.of(bond.body)), true);
    }
    return grip;
}

Sum ForceLaws::push(int body)
{
    const world::Body& given = m_shot.world().bodies[body];
    const double size = norm(m_shot.pushOn(body));
    const QString meaning = tr("force on %1").arg(Facts::names(m_shot, bitOf(body)));
    if (std::ranges::any_of(given.push,
                            [size](const world::PushRow& row) { return agree(norm(row.force), size); }))
        return m_facts.datum(Given::Force, size, {given.name}, meaning);
    Quantity*& growing = m_unknowns[{Force::Push, body}];
    return growing = growing ? growing : m_facts.sought("F", size, "N", meaning);
}

/// A pulley may give a body two strands. If they are not parallel, no law that needs them will hold.
Sum ForceLaws::shareOf(Vec2 gradient, Bearing bearing, const Bearing& axis)
{
    bearing.way = unit(gradient);
    return isNil(norm(gradient) - std::round(norm(gradient))) && !isNil(gradient)
               ? std::round(norm(gradient)) * m_facts.cosine(bearing, axis)
               : Sum();
}

Sum ForceLaws::springsAlong(Bodies bodies, const Bearing& axis)
{
    Sum sum;
    for (const int link : m_shot.springsOn(bodies)) {
        const Vec2 pull = gradientOn(strandsOf(m_shot.frame.now(), link).pull, bodies);
        const Sum share = shareOf(m_shot.tensions[link] > 1e-9 ? pull : -pull,
                                  {{}, Facts::nameOfLink(m_shot, link), Given::Swing}, axis);
        Quantity*& strain = m_unknowns[{Force::Tension, link}];
        if (!strain && !share.isZero())
            strain = m_facts.strain(m_shot, link,
                                    !m_atLimit && !isNil(m_shot.acceleration(bodies)) && m_shot.time == 0);
        if (!strain && m_atLimit)
            strain =
                m_facts.sought("x", 0, "m", tr("compression of %1").arg(Facts::nameOfLink(m_shot, link)));
        sum = sum + m_facts.stiffness(m_shot, link) * strain * share;
    }
    return sum;
}

Sum ForceLaws::netAlong(Bodies bodies, const Bearing& axis)
{
    Sum sum;
    for (const int body : listOf(bodies)) {
        if (const Vec2 force = m_shot.pushOn(body); acts(dot(force, axis.way)))
            sum = sum + push(body) * m_facts.cosine({unit(force), tr("the force"), Given::ForceAngle}, axis);
    }
    if (m_shot.world().gravity != 0)
        sum = sum - m_facts.mass(m_shot, bodies) * m_facts.gravity(m_shot) * m_facts.cosine(axis, upwards);
    sum = sum + springsAlong(bodies, axis);
    for (const Hold& hold : m_shot.holds) {
        const Vec2 way = gradientOn(hold.gradient, bodies);
        if (const Vec2 own = hold.normal < 0 ? -way : way; acts(hold.normal * dot(way, axis.way)))
            sum = sum + pressing(hold) * shareOf(own, bearingOf(m_shot, hold, own), axis);
        if (const Vec2 own = -hold.friction * perpendicular(way); acts(dot(own, axis.way)))
            sum = sum + friction(hold) * m_facts.cosine(bearingOf(m_shot, hold, own), axis);
    }
    return sum;
}

/// As school takes them: the first along the acceleration, unless only the run could tell its angle.
std::array<Bearing, 2> ForceLaws::axesFor(Bodies bodies) const
{
    const Vec2 acceleration = m_shot.acceleration(bodies);
    const auto inOrder = [&](const Bearing& along, const Bearing& across) {
        const Vec2 lead = isNil(acceleration) ? m_shot.velocity(bodies) : acceleration;
        return !isNil(lead) && areInLine(lead, across.way) ? std::array{across, along}
                                                           : std::array{along, across};
    };
    for (const Hold& hold : m_shot.holds) {
        const Vec2 way = gradientOn(hold.gradient, bodies);
        const bool guides = hold.bond.kind == Bond::Link
                                ? !isNil(acceleration) && isSlanted(acceleration) && !m_shot.footOf(bodies)
                                : std::has_single_bit(hold.gradient.bodies());
        if (guides && isSlanted(way)) {
            Bearing along = bearingOf(m_shot, hold, perpendicular(way));
            along.line = hold.bond.kind == Bond::Link ? unit(way) : along.line;
            return inOrder(along, bearingOf(m_shot, hold, way));
        }
    }
    if (Bearing heading = Facts::headingOf(m_shot, bodies);
        isNil(acceleration) && isSlanted(heading.way) && feelsOnlyGravity(bodies))
        return {heading, {perpendicular(heading.way), heading.name, heading.kind, heading.way}};
    return inOrder(rightwards, upwards);
}

Sum ForceLaws::accelerationOf(const Way& way, const std::vector<Way>& earlier)
{
    const double value = dot(m_shot.acceleration(way.bodies), way.axis.way);
    const QString who = Facts::names(m_shot, way.bodies);
    if (isNil(value))
        return {};
    if (feelsOnlyGravity(way.bodies) && !m_atLimit)
        return signedAs(value, m_facts.gravity(m_shot));
    const bool slanted = !areInLine(m_shot.acceleration(way.bodies), way.axis.way);
    for (const Way& other : earlier) {
        const auto ties = [&](const Hold& hold) {
            return hold.bond.link() != none && (hold.gradient.bodies() & way.bodies) != 0 &&
                   (hold.gradient.bodies() & other.bodies) != 0;
        };
        const bool same = isNil(m_shot.acceleration(way.bodies) - m_shot.acceleration(other.bodies)) &&
                          !m_shot.springsOn(way.bodies).empty();
        if (other.bodies != way.bodies && agree(std::abs(other.acceleration.value()), std::abs(value)) &&
            (same || std::ranges::any_of(m_shot.holds, ties))) {
            if (Quantity* shared = other.acceleration.single();
                shared->standing == Quantity::Sought && !slanted) {
                shared->meaning =
                    tr("acceleration of %1").arg(Facts::names(m_shot, way.bodies | other.bodies));
                shared->direction.clear();
            }
            return signedAs(value, other.acceleration.single());
        }
    }
    const bool level = isNil(way.axis.way.y);
    const QString meaning =
        !slanted ? tr("acceleration of %1").arg(who)
        : isSlanted(way.axis.way)
            ? (way.axis.line == Vec2{} ? tr("acceleration of %1 along %2")
                                       : tr("acceleration of %1 square to %2"))
                  .arg(who, way.axis.name)
            : (level ? tr("horizontal acceleration of %1") : tr("vertical acceleration of %1")).arg(who);
    const std::optional<world::Drive>& drive = m_shot.world().bodies[firstOf(way.bodies)].drive;
    if (drive && drive->amplitude == Vec2{})
        return signedAs(value, m_facts.datum(Given::Acceleration, std::abs(value), {}, meaning));
    Quantity* found = m_facts.sought("a", value, "m/s²", meaning,
                                     !slanted || isSlanted(way.axis.way) ? ""
                                     : level                             ? "x"
                                                                         : "y");
    found->direction = Facts::directionOf(value * way.axis.way, m_shot.footOf(way.bodies) != nullptr);
    return signedAs(value, found);
}

void ForceLaws::write(Bodies bodies, Bodies cluster, const std::vector<Way>& ways, const QString& lead)
{
    struct Row {
        Sum left;
        Sum right;
        QString label;
    };
    std::vector<Row> rows;
    const std::array axes = axesFor(cluster);
    for (const Bearing& axis : axes) {
        const auto way = std::ranges::find_if(ways, [&](const Way& each) {
            return each.bodies == cluster && areInLine(each.axis.way, axis.way);
        });
        const Sum gain = way == ways.end() ? Sum() : way->acceleration;
        const Sum net = netAlong(bodies, gain.isZero() ? axis : gain.value() > 0 ? way->axis : -way->axis);
        const QString label =
            !isSlanted(axis.way) ? isNil(axis.way.y) ? tr("Horizontally") : tr("Vertically")
                                 : (axis.line == Vec2{} ? tr("Along %1") : tr("Square to %1")).arg(axis.name);
        if (!gain.isZero())
            rows.push_back({net, m_facts.mass(m_shot, bodies) * gain.size(), label});
        else if (!net.unknowns().empty() || (&axis == axes.data() && bodies == cluster && !net.isZero()))
            rows.push_back({net.side(1), net.side(-1), label});
    }
    m_facts.sheet.lead(lead.arg(Facts::names(m_shot, bodies)));
    for (const Row& row : rows)
        m_facts.sheet.law(row.left, row.right, rows.size() > 1 ? row.label : QString());
    m_facts.sheet.lead({});
}

void ForceLaws::constrain(const std::vector<Way>& ways, Sum Way::*motion, bool linksOnly)
{
    for (const Hold& hold : m_shot.holds) {
        Sum sum;
        Bodies moved = 0;
        for (const Way& way : ways) {
            const Vec2 gradient = gradientOn(hold.gradient, way.bodies);
            if (std::popcount(hold.gradient.bodies()) < 2 || (linksOnly && hold.bond.link() == none) ||
                isNil(dot(gradient, way.axis.way)))
                continue;
            sum = sum + way.*motion * shareOf(gradient, bearingOf(m_shot, hold, gradient), way.axis);
            moved |= way.bodies;
        }
        m_facts.sheet.lead(hold.bond.link() != none
                               ? tr("The length of %1 does not change:").arg(Facts::agentOf(m_shot, hold))
                               : tr("%1 stay in touch:").arg(Facts::names(m_shot, hold.gradient.bodies())));
        if (std::popcount(moved) > 1 && !sum.unknowns().empty())
            m_facts.sheet.law(sum.side(1), sum.side(-1));
    }
    m_facts.sheet.lead({});
}

void ForceLaws::isolate(Bodies cluster, const std::vector<Way>& ways)
{
    std::vector<Bodies> pieces;
    for (const int body : listOf(cluster))
        join(pieces, bitOf(body) | bitOf(m_shot.frame.state.modes.leaders[body]));
    std::ranges::stable_sort(
        pieces, {}, [this](Bodies piece) { return forceCount(piece) + std::ssize(m_shot.springsOn(piece)); });
    pieces.pop_back(); // its law follows from the others'
    for (const Bodies piece : pieces) {
        const bool tells = std::ranges::any_of(
            axesFor(cluster), [&](const Bearing& axis) { return !netAlong(piece, axis).unknowns().empty(); });
        if (tells || (m_atLimit && !isNil(m_shot.acceleration(cluster))))
            write(piece, cluster, ways, tr("For %1 in isolation:"));
    }
}

bool ForceLaws::isDriven(Bodies cluster) const
{
    return m_shot.model().isDriven(firstOf(cluster));
}

std::vector<Way> ForceLaws::waysOf(const std::vector<Bodies>& clusters)
{
    std::vector<Bodies> drivenFirst = clusters;
    std::stable_partition(drivenFirst.begin(), drivenFirst.end(),
                          std::bind_front(&ForceLaws::isDriven, this));
    std::vector<Way> ways;
    for (const Bodies cluster : drivenFirst) {
        const std::size_t before = ways.size();
        for (const Bearing& axis : axesFor(cluster)) {
            const double speed = dot(m_shot.velocity(cluster), axis.way);
            const double lead = isNil(speed) ? dot(m_shot.acceleration(cluster), axis.way) : speed;
            if (isNil(lead))
                continue;
            Way way{cluster, lead > 0 ? axis : -axis};
            way.acceleration = accelerationOf(way, ways);
            ways.push_back(way);
        }
        if (ways.size() == before + 2)
            ways[before].planar = ways[before + 1].planar = true;
    }
    return ways;
}

QString ForceLaws::leadFor(Bodies cluster) const
{
    const bool whole = !std::has_single_bit(cluster);
    if (isNil(m_shot.acceleration(cluster)))
        return whole ? tr("The forces on %1 as a whole balance:") : tr("The forces on %1 balance:");
    return whole ? tr("Newton’s second law for %1 as a whole:") : tr("Newton’s second law for %1:");
}

std::vector<Way> ForceLaws::apply(const std::vector<Bodies>& clusters)
{
    const std::vector<Way> ways = waysOf(clusters);
    for (const Bodies cluster : clusters) {
        if (!isDriven(cluster) && (!feelsOnlyGravity(cluster) || m_atLimit))
            write(cluster, cluster, ways, leadFor(cluster));
    }
    constrain(ways, &Way::acceleration);
    m_facts.sheet.solveSome();
    for (const Bodies cluster : clusters)
        isolate(cluster, ways);
    m_facts.sheet.solve();
    for (const Way& way : ways)
        m_facts.sheet.ask(m_facts.sheet.fromRun(way.acceleration.single()),
                          m_shot.time == 0 || m_atLimit ? 3 : 0);
    for (const Hold& hold : m_shot.holds) {
        const auto grip = m_unknowns.find({Force::Friction, &hold - m_shot.holds.data()});
        if (grip != m_unknowns.end() && grip->second->standing == Quantity::Found && !m_atLimit)
            m_facts.sheet.say(
                tr("Static friction is within its limit, so %1 does not slip on %2.")
                    .arg(Facts::names(m_shot, bitOf(hold.bond.body)), Facts::agentOf(m_shot, hold)));
    }
    for (const auto& [source, force] : m_unknowns)
        m_facts.sheet.ask(force, m_atLimit ? 5 : m_shot.time == 0 ? 3 : 0);
    return ways;
}

Sum ForceLaws::applyOnCircle(Bodies bodies, const Circle& circle, const Sum& speed, const QString& letter)
{
    m_letter = letter;
    const Hold& hold = m_shot.holds.at(static_cast<std::size_t>(
        std::ranges::find(m_shot.holds, circle.hold->bond, &Hold::bond) - m_shot.holds.begin()));
    const Sum net = netAlong(bodies, circle.inwards);
    m_facts.sheet.lead(acts(hold.normal)
                           ? tr("The net force towards the centre is the centripetal force:")
                           : tr("Here %1 exerts no force, and the rest is the centripetal force:")
                                 .arg(Facts::agentOf(m_shot, hold)));
    if (!m_facts.sheet.law(net, m_facts.mass(m_shot, bodies) * squared(speed) / circle.radius))
        return {};
    return signedAs(hold.normal * dot(gradientOn(hold.gradient, bodies), circle.inwards.way), pressing(hold));
}

} // namespace springlab::solution
