#include "app/io/trials/EventReading.h"

#include "app/io/JsonField.h"
#include "physics/History.h"

#include <QUrl>

namespace springlab {
namespace {

using world::Happening;

/// What problems ask about most comes first.
constexpr std::array<std::pair<Happening::Kind, std::string_view>, 21> occasionKinds{
    {{Happening::Reaches, "reaches"},
     {Happening::Clears, "clears"},
     {Happening::Tops, "tops"},
     {Happening::Slips, "slips"},
     {Happening::RunsOff, "runs-off"},
     {Happening::Strikes, "strikes"},
     {Happening::Lands, "lands"},
     {Happening::Leaves, "leaves"},
     {Happening::Enters, "enters"},
     {Happening::Parts, "parts"},
     {Happening::Grips, "grips"},
     {Happening::Tightens, "tightens"},
     {Happening::Slackens, "slackens"},
     {Happening::Snaps, "snaps"},
     {Happening::PushChanges, "push-changes"},
     {Happening::Turns, "turns"},
     {Happening::Highest, "highest"},
     {Happening::Lowest, "lowest"},
     {Happening::Longest, "longest"},
     {Happening::Shortest, "shortest"},
     {Happening::Fastest, "fastest"}}};

/// A name may hold the marks that part an id.
QString nameInId(const std::string& name)
{
    return toQString(name).replace("%", "%25").replace(":", "%3A").replace("@", "%40");
}

std::string nameFromId(const QString& text)
{
    return QUrl::fromPercentEncoding(text.trimmed().toUtf8()).toStdString();
}

double valueRead(const EventReading& reading, const world::World& start, const Instant& now, int body)
{
    const Instant::OfBody motion = now.body(body);
    const Vec2 shift = motion.position - start.bodies[body].position;
    Vec2 normal;
    for (const world::Force& force : now.forces) {
        const bool holds = force.kind == world::Force::Normal || force.kind == world::Force::RailNormal;
        normal = force.on == body && holds && !force.carries ? normal + force.vector : normal;
    }
    return std::array{now.time,
                      norm(motion.velocity),
                      motion.velocity.x,
                      motion.velocity.y,
                      shift.x,
                      shift.y,
                      norm(shift),
                      norm(motion.acceleration),
                      norm(normal),
                      tetherOf(now, body).tension,
                      0.5 * now.massOf(body) * dot(motion.velocity, motion.velocity),
                      now.energy.heat}
        .at(reading.quantity);
}

} // namespace

QStringList occasionKindIds()
{
    QStringList ids;
    for (const auto& [kind, id] : occasionKinds)
        ids << toQString(id);
    return ids;
}

std::optional<world::Occasion> occasionFromId(const QString& id, const std::string& body)
{
    const QStringList words = id.split(u':');
    const qsizetype kind = occasionKindIds().indexOf(words.first().trimmed().toLower());
    if (id.trimmed().toLower() == "start")
        return world::Occasion();
    if (kind >= 0 && words.size() <= 3)
        return world::Occasion{occasionKinds.at(kind).first, nameFromId(words.value(1)),
                               nameFromId(words.value(2))};
    return words.size() == 1 && !id.trimmed().isEmpty()
               ? std::optional(world::Occasion{Happening::Reaches, body, nameFromId(id)})
               : std::nullopt;
}

QString idOf(const world::Occasion& occasion, const std::string& body)
{
    const auto* const kind = std::ranges::find(occasionKinds, occasion.kind.value_or(Happening::Edited),
                                               &std::pair<Happening::Kind, std::string_view>::first);
    if (kind == occasionKinds.end())
        return "start";
    if (occasionFromId(nameInId(occasion.other), body) == occasion)
        return nameInId(occasion.other);
    QStringList words{toQString(kind->second), nameInId(occasion.body), nameInId(occasion.other)};
    while (words.last().isEmpty())
        words.removeLast();
    return words.join(u':');
}

QStringList EventReading::quantityIds()
{
    return {"time",     "speed",        "vx",     "vy",      "dx",      "dy",
            "distance", "acceleration", "normal", "tension", "kinetic", "heat"};
}

QString EventReading::unit() const
{
    return QStringList{"s", "m/s", "m/s", "m/s", "m", "m", "m", "m/s²", "N", "N", "J", "J"}.at(quantity);
}

std::optional<EventReading> EventReading::fromId(const QString& id)
{
    const QString head = id.section(u'@', 0, 0);
    const qsizetype quantity = quantityIds().indexOf(head.section(u'.', -1).trimmed().toLower());
    const std::string body = nameFromId(head.section(u'.', 0, -2));
    const bool after = id.section(u'@', 1).startsWith("after:");
    const std::optional<world::Occasion> when = occasionFromId(id.section(u'@', 1).mid(after ? 6 : 0), body);
    if (quantity < 0 || body.empty() || !when || id.count(u'@') != 1)
        return std::nullopt;
    return EventReading{body, static_cast<Quantity>(quantity), *when, after};
}

QString EventReading::id() const
{
    return nameInId(body) + u'.' + quantityIds().at(quantity) + (after ? "@after:" : "@") + idOf(when, body);
}

std::vector<std::optional<double>>
takeReadings(const world::World& world, const std::vector<EventReading>& readings, const KeepGoing& keepGoing)
{
    std::vector<world::Occasion> occasions(readings.size());
    std::ranges::transform(readings, occasions.begin(), &EventReading::when);
    const std::vector<std::optional<world::Incident>> found = findOccasions(world, occasions, keepGoing);
    const world::Run run(world);
    std::vector<std::optional<double>> values(readings.size());
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const std::optional<world::Incident>& incident = found[index];
        const int body = world::indexOf(world.bodies, readings[index].body);
        if (!incident || body == world::none)
            continue;
        const double value = valueRead(
            readings[index], world,
            run.observe(readings[index].after ? incident->after : incident->before, incident->time), body);
        values[index] = std::abs(value) < 1e-8 ? 0 : value;
    }
    return values;
}

} // namespace springlab
