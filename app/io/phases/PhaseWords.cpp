#include "app/io/phases/PhaseWords.h"

#include "app/io/world/NamedWorld.h"
#include "app/io/world/WorldWords.h"
#include "physics/phases/Traits.h"

#include <QRegularExpression>

#include <bit>
#include <map>

namespace springlab {

using world::Happening;
using world::none;

namespace {

/// Whether the striker was moving, rather than handing on a blow.
bool isMet(const world::Incident& incident, const Happening& strike)
{
    return norm(incident.before.now().velocityOf(strike.body) -
                incident.before.now().velocityOf(strike.other)) > 1e-6;
}

} // namespace

QString PhaseWords::body(const world::Model& model, int body)
{
    return PartNames::inSentence(model.world.bodies[body].name);
}

QString PhaseWords::bodies(const world::Model& model, unsigned bodies)
{
    QStringList names;
    for (; bodies != 0; bodies &= bodies - 1)
        names << body(model, std::countr_zero(bodies));
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : tr("%1 and %2").arg(names.join(tr(", ", "between names")), last);
}

QString PhaseWords::sentence(const QString& clause)
{
    static const QRegularExpression gap(
        R"((?<=[\p{Han}，。：；、（）]) +(?=[\p{Han}，。：；、（）])|(?<=[，。：；（）]) +| +(?=[，。：；（）]))");
    return QString(clause.startsWith("the ") ? u'T' + clause.mid(1) : clause).remove(gap);
}

QString PhaseWords::piece(const world::Model& model, int segment)
{
    if (segment == none)
        return tr("the rail");
    const world::Course& course = model.courseOf(segment);
    const world::Segment& own = model.segments[segment];
    if (own.surface.speed != 0)
        return tr("the belt");
    if (course.carrier != none || model.segments[course.last].piece == 0)
        return PartNames::inSentence(course.name);
    if (own.radius != 0)
        return std::abs(model.world.tracks[own.course].pieces[own.piece].turn) > 270 ? tr("the loop")
                                                                                     : tr("the arc");
    if (std::abs(own.ends[0].tangent.y) > 1e-9)
        return own.isUpright() ? tr("the wall") : tr("the slope");
    return own.surface.friction > 0 ? tr("the rough level") : tr("the level");
}

QString PhaseWords::ofFriction(const world::Now& before, const Happening& happening)
{
    const world::Model& model = before.model;
    const QString who = body(model, happening.body);
    const bool carried = happening.other != none && model.courseOf(happening.other).carrier != none;
    const bool belt = happening.other != none && model.segments[happening.other].surface.speed != 0;
    if (happening.kind == Happening::Slips)
        return carried || belt ? tr("%1 starts to slip on %2").arg(who, piece(model, happening.other))
                               : tr("%1 starts to slide").arg(who);
    if (belt)
        return tr("%1 reaches the belt’s speed").arg(who);
    if (carried)
        return tr("%1 and %2 reach a common velocity").arg(who, piece(model, happening.other));
    unsigned stuck = 0;
    for (int each = 0; each < model.bodyCount(); ++each)
        stuck |= before.modes.leaders[each] == happening.body ||
                         (carrierOf(before, each) == happening.body && norm(before.velocityOf(each)) < 1e-6)
                     ? 1U << each
                     : 0;
    if (happening.kind == Happening::Grips && !std::has_single_bit(stuck))
        return tr("%1 come to rest").arg(bodies(model, stuck));
    return (happening.kind == Happening::Grips ? tr("%1 comes to rest") : tr("%1 stops and slides back"))
        .arg(who);
}

QString PhaseWords::ofLink(const world::Model& model, const Happening& happening)
{
    const world::Link& link = model.world.links[happening.other];
    const QString name = PartNames::inSentence(link.name);
    const int pressing = link.to.body == none ? link.from.body : link.to.body;
    const bool loose = link.law == SpringLaw::PushOnly && pressing != none;
    switch (happening.kind) {
    case Happening::Cut:
        return tr("%1 is cut").arg(name);
    case Happening::Snaps:
        return tr("%1 snaps").arg(name);
    case Happening::Jerks:
        return tr("%1 jerks taut").arg(name);
    case Happening::Tightens:
        return loose ? tr("%1 meets %2").arg(body(model, pressing), name) : tr("%1 tightens").arg(name);
    case Happening::Slackens:
        return loose ? tr("%1 leaves %2", "a spring").arg(body(model, pressing), name)
                     : tr("%1 goes slack").arg(name);
    default:
        return (happening.kind == Happening::Longest ? tr("%1 is at its longest")
                                                     : tr("%1 is at its shortest"))
            .arg(name);
    }
}

QString PhaseWords::ofSegment(const world::Model& model, const Happening& happening)
{
    const bool upright = model.segments[happening.other].isUpright();
    const bool climbs =
        model.segments[happening.other].radius == 0 || model.courseOf(happening.other).carrier != none;
    const std::array patterns{tr("%1 bounces off %2"),
                              upright ? tr("%1 is stopped by %2") : tr("%1 lands on %2"),
                              tr("%1 runs off %2"), tr("%1 leaves %2", "a surface"),
                              climbs ? tr("%1 passes onto %2") : tr("%1 enters %2")};
    return patterns.at(happening.kind - Happening::Bounces)
        .arg(body(model, happening.body), piece(model, happening.other));
}

QString PhaseWords::clause(const world::Now& before, const Happening& happening)
{
    const world::Model& model = before.model;
    if (happening.isOfFriction())
        return ofFriction(before, happening);
    if (happening.isOfSegment())
        return ofSegment(model, happening);
    if (happening.isOfLink())
        return ofLink(model, happening);
    const QString who = happening.body == none ? QString() : body(model, happening.body);
    const auto letter = [&] {
        return toQString(model.world.figure.value_or(world::Figure()).letters.at(happening.other).name);
    };
    switch (happening.kind) {
    case Happening::Sticks:
        return tr("%1 strikes %2 and sticks to it").arg(who, body(model, happening.other));
    case Happening::Strikes:
        return tr("%1 strikes %2").arg(who, body(model, happening.other));
    case Happening::Touches:
        return tr("%1 and %2 press on each other").arg(body(model, happening.other), who);
    case Happening::Parts:
        return tr("%1 and %2 part").arg(body(model, happening.other), who);
    case Happening::Halts:
        return tr("the run cannot go on");
    case Happening::PushChanges: {
        const std::vector<world::PushRow>& rows = model.world.bodies[happening.body].push;
        const bool ends =
            rows.back().force == Vec2{} &&
            rows[std::min<std::size_t>(before.modes.pushRows[happening.body], rows.size() - 1)].time ==
                rows.back().time;
        return (ends ? tr("the force on %1 is taken away") : tr("the force on %1 changes")).arg(who);
    }
    case Happening::Reaches:
        return tr("%1 reaches %2").arg(who, letter());
    case Happening::Clears:
        return tr("%1 flies over %2").arg(who, letter());
    case Happening::Turns:
        return happening.other == none
                   ? tr("%1 is at rest for an instant").arg(who)
                   : tr("%1 and %2 reach a common velocity").arg(who, body(model, happening.other));
    case Happening::Tops:
    case Happening::Highest:
        return tr("%1 is at its highest").arg(who);
    case Happening::Lowest:
        return tr("%1 is at its lowest").arg(who);
    case Happening::Fastest:
        return tr("%1 is at its fastest").arg(who);
    default:
        return tr("the set-up is changed");
    }
}

QString PhaseWords::clause(const world::Occasion& occasion, const world::World& world)
{
    const int track = world::indexOf(world.tracks, occasion.other);
    const auto named = [](const std::string& name) {
        return name.empty() ? tr("something") : PartNames::inSentence(name);
    };
    const QString who = named(occasion.body);
    // A track is named for its first piece.
    const QString other =
        track != none && world.tracks[track].pieces.size() > 1 ? tr("the track") : named(occasion.other);
    const QString link = occasion.other.empty() ? who : other;
    using enum Happening::Kind;
    const std::map<Happening::Kind, QString> clauses{
        {Reaches, tr("%1 reaches %2").arg(who, other)},
        {Clears, tr("%1 flies over %2").arg(who, other)},
        {Tops, tr("%1 passes the top of its circle").arg(who)},
        {Strikes, tr("%1 strikes %2").arg(who, other)},
        {Lands, tr("%1 hits %2").arg(who, other)},
        {RunsOff, tr("%1 runs off %2").arg(who, other)},
        {Leaves, tr("%1 leaves %2", "a surface").arg(who, other)},
        {Enters, tr("%1 enters the next piece of %2").arg(who, other)},
        {Parts, tr("%1 and %2 part").arg(other, who)},
        {Slips,
         occasion.other.empty() ? tr("%1 starts to slide").arg(who) : tr("%1 slips on %2").arg(who, other)},
        {Grips, occasion.other.empty() ? tr("%1 comes to rest").arg(who)
                                       : tr("%1 stops slipping on %2").arg(who, other)},
        {Tightens, tr("%1 begins to act").arg(link)},
        {Slackens, tr("%1 goes slack").arg(link)},
        {Snaps, tr("%1 snaps").arg(link)},
        {PushChanges, tr("the force on %1 changes").arg(who)},
        {Turns, occasion.other.empty() ? tr("%1 is at rest for an instant").arg(who)
                                       : tr("%1 and %2 reach a common velocity").arg(who, other)},
        {Highest, tr("%1 is at its highest").arg(who)},
        {Lowest, tr("%1 is at its lowest").arg(who)},
        {Fastest, tr("%1 is at its fastest").arg(who)},
        {Longest, tr("%1 is at its longest").arg(link)},
        {Shortest, tr("%1 is at its shortest").arg(link)}};
    const auto found = clauses.find(occasion.kind.value_or(Edited));
    return found == clauses.end() ? tr("the run starts") : found->second;
}

/// What merely follows from an impact, or from another change, is left unsaid.
QString PhaseWords::clauses(const world::Incident& incident)
{
    const Happening::Kind first = incident.happenings.front().kind;
    const Happening::Kind last = first <= Happening::Sticks  ? first
                                 : first <= Happening::Lands ? Happening::Lands
                                 : first < Happening::Grips  ? Happening::PushChanges
                                 : first < Happening::Slips  ? Happening::Reverses
                                                             : Happening::Slips;
    QStringList all;
    for (const Happening& each : incident.happenings) {
        if (each.kind > last)
            break;
        all << clause(incident.before.now(), each);
        if (each.kind == Happening::Strikes && !isMet(incident, each))
            all.last() = tr("the blow passes on to %1").arg(body(*incident.before.model, each.other));
        else if (each.kind == Happening::Strikes)
            all.move(all.size() - 1, 0);
    }
    all.removeDuplicates();
    return all.join(tr(", and "));
}

QString PhaseWords::ending(const world::Phase& phase)
{
    const world::Incident& incident = phase.ending;
    const world::Model& model = *incident.before.model;
    if (incident.halt)
        return tr("The run cannot go on. %1").arg(wordsFor(*incident.halt)());
    const auto isBounce = [](const Happening& each) {
        return each.kind == Happening::Bounces || each.kind == Happening::Strikes;
    };
    const auto isItsEffect = [&](const Happening& each) { return isBounce(each) || each.isOfFriction(); };
    const bool bounces =
        std::ranges::any_of(phase.repeated, isBounce) && std::ranges::all_of(phase.repeated, isItsEffect);
    if (phase.repeats > 0 && incident.happenings.empty())
        return bounces ? tr("The bounces go on") : tr("The motion goes on repeating");
    if (incident.happenings.empty()) {
        const bool rests = std::ranges::all_of(
            std::array{&phase.first, &incident.before}, [](const world::Run::Frame* frame) {
                return std::ranges::all_of(frame->state.motion.velocity,
                                           [](Vec2 each) { return norm(each) < 1e-7; });
            });
        return rests && phase.landmarks.empty() ? tr("All stays at rest") : tr("The motion goes on");
    }
    const QString words = clauses(incident);
    if (phase.repeats > 0)
        return sentence(
            (bounces ? tr("After ever more bounces, %1") : tr("After several repeats, %1")).arg(words));
    for (const world::Incident& landmark : phase.landmarks) {
        const Happening& passed = landmark.happenings.front();
        if (passed.kind == Happening::Reaches && passed.body == incident.happenings.front().body &&
            landmark.time > incident.time - 10 * world::sameInstant && model.world.figure)
            return sentence(
                tr("At %1, %2").arg(toQString(model.world.figure->letters[passed.other].name), words));
    }
    return sentence(words);
}

} // namespace springlab
