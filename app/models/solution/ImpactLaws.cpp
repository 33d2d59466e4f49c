#include "app/models/solution/ImpactLaws.h"

#include "app/io/phases/PhaseWords.h"
#include "app/models/text/Markup.h"
#include "physics/world/parts/Strands.h"

namespace springlab::solution {

using world::Force;

ImpactLaws::ImpactLaws(Facts& facts, const world::Incident& incident)
    : m_facts(facts), m_sheet(facts.sheet), m_incident(incident), m_before(incident.before, incident.time),
      m_after(incident.after, incident.time)
{
}

void ImpactLaws::work(Facts& facts, const world::Incident& incident)
{
    const auto impact = std::ranges::find_if(incident.happenings, &Happening::isImpact);
    if (impact == incident.happenings.end() || incident.before.model != incident.after.model)
        return;
    ImpactLaws laws(facts, incident);
    std::vector<Bodies> sets;
    for (const Force& blow : incident.blows) {
        const Bodies others = blow.byBody ? bitOf(blow.by)
                              : blow.kind == Force::Tension
                                  ? partiesOf(laws.m_before.model(), {Happening::Jerks, none, blow.by})
                                  : 0;
        join(sets, bitOf(blow.on) | others);
    }
    facts.sheet.head(impact->kind == Happening::Jerks ? tr("The jerk") : tr("The impact"),
                     asMarkup(PhaseWords::clause(incident.before.now(), *impact)));
    for (const Bodies struck : sets)
        laws.workOut(struck);
}

/// Of the blows between them, or else of those from outside.
Bearing ImpactLaws::lineOfBlows(Bodies struck) const
{
    const Force* chief = nullptr;
    for (const Force& blow : m_incident.blows) {
        if ((bitOf(blow.on) & struck) != 0 && (!chief || std::pair(blow.byBody, norm(blow.vector)) >
                                                             std::pair(chief->byBody, norm(chief->vector))))
            chief = &blow;
    }
    const Vec2 way = chief ? unit(chief->vector) : rightwards.way;
    if (chief && chief->kind == Force::Tension)
        return {way, Facts::nameOfLink(m_before, chief->by), Given::Swing};
    return chief && chief->kind == Force::Touch
               ? Bearing{way, tr("the line of centres")}
               : Bearing{way, tr("the surface"), Given::Angle, perpendicular(way)};
}

Quantity* ImpactLaws::speedAfter(Bodies bodies, double value)
{
    const bool whole = agree(std::abs(value), norm(m_after.velocity(bodies))) || m_after.isAtRest(bodies);
    Quantity* speed = m_facts.sought("v", value, "m/s",
                                     (whole && m_incident.happenings.front().kind == Happening::Jerks
                                          ? tr("speed of %1 just after the jerk")
                                      : whole ? tr("speed of %1 just afterwards")
                                              : tr("speed of %1 along the blow, just afterwards"))
                                         .arg(Facts::names(m_before, bodies)));
    speed->direction = whole ? Facts::directionOf(m_after.velocity(bodies)) : QString();
    return speed;
}

/// Off something that does not give way.
bool ImpactLaws::rebound()
{
    Party& party = m_parties.front();
    party.axis = {unit(m_after.velocity(party.bodies) - m_before.velocity(party.bodies)), party.axis.name,
                  party.axis.kind, party.axis.line};
    const double coming = -dot(m_before.velocity(party.bodies), party.axis.way);
    const double going = dot(m_after.velocity(party.bodies), party.axis.way);
    const QString who = Facts::names(m_before, party.bodies);
    if (coming <= 0 || going < -1e-7 || going > coming + 1e-7)
        return false;
    party.before = m_facts.along(m_before, party.bodies, party.axis);
    if (isNil(going)) {
        m_sheet.premises << tr("%1 does not rebound").arg(who);
        m_sheet.say((m_after.isAtRest(party.bodies)
                         ? tr("%1 is stopped dead.")
                         : tr("%1 loses its velocity along the blow, and keeps the rest."))
                        .arg(who));
    } else if (agree(going, coming)) {
        m_sheet.say(tr("The impact is elastic, so %1 rebounds with the same speed.").arg(who));
        m_sheet.premises << tr("%1 rebounds elastically").arg(who);
        party.after = -party.before;
    } else {
        m_sheet.lead(tr("The speed along the blow is reversed, and $e$ times as great:"));
        party.after = m_sheet.define(speedAfter(party.bodies, going),
                                     -party.before * m_facts.datum(Given::Restitution, going / coming, {},
                                                                   tr("coefficient of restitution")));
    }
    return true;
}

/// Of the momentum, or with a `power` of two, of twice the kinetic energy.
Sum ImpactLaws::sumOver(Sum Party::*speed, int power)
{
    Sum sum;
    for (Bodies done = 0; const Party& party : m_parties) {
        Bodies alike = 0;
        for (const Party& other : m_parties)
            alike |= other.*speed == party.*speed ? other.bodies : 0;
        if ((done & alike) == 0)
            sum = sum + m_facts.mass(m_before, alike) * (power == 2 ? squared(party.*speed) : party.*speed);
        done |= alike;
    }
    return sum;
}

void ImpactLaws::nameSpeedsAfter()
{
    for (Party& party : m_parties) {
        const double value = dot(m_after.velocity(party.bodies), party.axis.way);
        Bodies alike = 0;
        for (const Party& other : m_parties)
            alike |=
                agree(dot(m_after.velocity(other.bodies), other.axis.way), value, 1e-2) ? other.bodies : 0;
        const auto first = std::ranges::find_if(
            m_parties, [alike](const Party& each) { return (each.bodies & alike) != 0; });
        party.after = first->after.isZero() ? signedAs(isNil(value) ? 1 : value, speedAfter(alike, value))
                                            : first->after;
        if (alike != party.bodies && !isNil(m_after.velocity(party.bodies) - m_after.velocity(first->bodies)))
            party.after.single()->direction.clear();
    }
}

void ImpactLaws::addRestitution()
{
    const Party& one = m_parties.front();
    const Party& other = m_parties.back();
    const Sum closing = one.before - other.before;
    const Sum parting = other.after - one.after;
    if (agree(closing.value(), parting.value())) {
        m_sheet.lead(tr("The impact is elastic, so the kinetic energy is conserved:"));
        m_sheet.law(0.5 * sumOver(&Party::before, 2), 0.5 * sumOver(&Party::after, 2));
        m_sheet.imply(closing, parting);
        m_sheet.premises
            << tr("%1 collide elastically").arg(Facts::names(m_before, one.bodies | other.bodies));
    } else if (const double ratio = parting.value() / closing.value(); ratio > 0 && ratio < 1) {
        m_sheet.lead(tr("They part $e$ times as fast as they met:"));
        m_sheet.law(parting.size(),
                    m_facts.datum(Given::Restitution, ratio, {}, tr("coefficient of restitution")) *
                        m_sheet.bracket(closing.size()));
    }
}

bool ImpactLaws::exchange(Bodies struck)
{
    const auto jerk = std::ranges::find_if(m_incident.blows, [struck](const Force& blow) {
        return blow.kind == Force::Tension && (bitOf(blow.on) & struck) != 0;
    });
    const bool overPulley = jerk != m_incident.blows.end() && !m_before.world().links[jerk->by].over.empty();
    const auto isConserved = [&] {
        double gain = 0;
        double size = 0;
        for (const Party& party : m_parties) {
            const double own =
                m_facts.mass(m_before, party.bodies).value() *
                dot(m_after.velocity(party.bodies) - m_before.velocity(party.bodies), party.axis.way);
            gain += own;
            size += std::abs(own);
        }
        return size > 0 && agree(gain, 0, size);
    };
    for (int sign = 1; Party & party : m_parties) {
        if (overPulley)
            party.axis = {std::exchange(sign, -sign) *
                              unit(gradientOn(strandsOf(m_before.frame.now(), jerk->by).pull, party.bodies)),
                          Facts::nameOfLink(m_before, jerk->by), Given::Swing};
    }
    if (!isConserved()) { // a floor takes the rest
        for (Party& party : m_parties)
            party.axis = rightwards;
    }
    if (!isConserved())
        return false;
    const auto lead = [this](const Party& party) {
        return dot(m_before.velocity(party.bodies), party.axis.way);
    };
    const bool turns = lead(*std::ranges::max_element(
                           m_parties, {}, [&](const Party& party) { return std::abs(lead(party)); })) < 0;
    for (Party& party : m_parties) {
        party.axis = turns ? -party.axis : party.axis;
        party.before = m_facts.along(m_before, party.bodies, party.axis);
    }
    nameSpeedsAfter();
    const Bearing& axis = m_parties.front().axis;
    m_sheet.lead(overPulley
                     ? tr("The jerk gives each the same impulse along %1, and leaves them with one speed:")
                           .arg(axis.name)
                 : isSlanted(axis.way)
                     ? tr("Momentum along %1 is conserved:").arg(axis.name)
                     : tr("The inner forces far exceed the outer, so momentum is conserved. Positive is %1:")
                           .arg(Facts::directionOf(axis.way)));
    m_sheet.law(sumOver(&Party::before, 1), sumOver(&Party::after, 1));
    if (m_parties.size() == 2 && m_parties[0].after != m_parties[1].after)
        addRestitution();
    else if (jerk == m_incident.blows.end())
        m_sheet.premises << tr("%1 move on together after the impact").arg(Facts::names(m_before, struck));
    m_sheet.solve();
    return true;
}

void ImpactLaws::formParties(Bodies struck)
{
    m_parties.clear();
    for (const int body : listOf(struck)) {
        const auto alike = std::ranges::find_if(m_parties, [&](const Party& party) {
            return isNil(m_before.velocity(party.bodies) - m_before.velocity(bitOf(body))) &&
                   isNil(m_after.velocity(party.bodies) - m_after.velocity(bitOf(body)));
        });
        if (alike != m_parties.end())
            alike->bodies |= bitOf(body);
        else if (!isNil(m_after.velocity(bitOf(body)) - m_before.velocity(bitOf(body))))
            m_parties.push_back({bitOf(body), lineOfBlows(struck)});
    }
}

void ImpactLaws::workOut(Bodies struck)
{
    formParties(struck);
    if (m_parties.empty())
        return;
    const bool solved = m_parties.size() == 1 ? rebound() : exchange(struck);
    if (!solved)
        m_sheet.say(tr("Other parts take a share of the blow, so no school formula gives what follows."));
    for (Party& party : m_parties) {
        const Bearing aside{perpendicular(party.axis.way), party.axis.name, party.axis.kind,
                            party.axis.line == Vec2{} ? party.axis.way : Vec2{}};
        const bool keeps =
            solved && isNil(dot(m_after.velocity(party.bodies) - m_before.velocity(party.bodies), aside.way));
        const Sum before = keeps ? party.before : m_facts.speed(m_before, party.bodies);
        m_facts.remember(m_after, party.bodies,
                         {{party.axis, party.after},
                          {aside, keeps ? m_facts.along(m_before, party.bodies, aside) : Sum()}});
        const bool flies = !m_after.footOf(party.bodies) && !isSlanted(party.axis.way) && keeps;
        const Sum speed =
            flies && isSlanted(m_after.velocity(party.bodies)) ? Sum() : m_facts.speed(m_after, party.bodies);
        m_sheet.ask(speed, m_parties.size() > 1 ? 4 : 1);
        party.before = before.size();
        party.after = keeps && party.after.value() != 0 ? party.after.size() : keeps ? Sum() : speed;
    }
    const Sum lost = 0.5 * (sumOver(&Party::before, 2) - sumOver(&Party::after, 2));
    if (!agree(lost.value(), 0, lost.scale()) && lost.value() > 0)
        m_sheet.ask(m_sheet.define(
                        m_facts.sought("ΔE", lost.value(), "J", tr("mechanical energy that is lost")), lost),
                    m_parties.size() > 1 ? 3 : 1);
}

bool ImpactLaws::sumBounces(Facts& facts, const world::Phase& phase)
{
    const Happening& first = phase.repeated.front();
    if (first.kind != Happening::Bounces || phase.repeated.size() > 1 || phase.ending.happenings.empty() ||
        phase.ending.happenings.front().kind != Happening::Lands)
        return false;
    const Shot start(phase.first, phase.start);
    const Bodies body = bitOf(first.body);
    const double rising = start.velocity(body).y;
    const double restitution = start.model().reboundFrom(first.body, first.other).restitution;
    const double lasts = 2 * rising / (start.world().gravity * (1 - restitution));
    if (!(std::abs(phase.end() - phase.start - lasts) <
          2e-5 * lasts)) // the run leaves out the last, tiny ones
        return false;
    const Sum speed = facts.along(start, body, upwards);
    const Sum rest = facts.sheet.bracket(
        Sum(1.0) - facts.datum(Given::Restitution, restitution, {}, tr("coefficient of restitution")));
    facts.sheet.lead(tr("Each flight lasts $e$ times as long as the last, and the series has a sum:"));
    const Sum time = facts.sheet.define(
        facts.soughtOver(Quantity::Leg, "t", lasts, "s", tr("time until the bouncing ends")),
        2 * speed / (facts.gravity(start) * rest));
    Facts::Tally& tally = facts.tallyOf(start, first.body, none);
    tally.time = tally.time + time;
    facts.closeTally(start, first.body, {});
    return true;
}

} // namespace springlab::solution
