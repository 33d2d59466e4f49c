#include "app/io/PartsJson.h"

#include "app/io/TypedNumber.h"
#include "physics/PartParameters.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class PartMessages {
    Q_DECLARE_TR_FUNCTIONS(PartMessages)
};

using PartFields = QMap<QString, JsonField>;

double partNumber(const JsonField& field, const std::string& key)
{
    const Parameter& range = findPartParameter(key)->range;
    return field.number(range.minimum, range.maximum, toQString(range.unit));
}

Vec2 partPair(const JsonField& field, const std::string& key)
{
    const QList<JsonField> pair = field.items(2, 2);
    return {partNumber(pair[0], key + ".x"), partNumber(pair[1], key + ".y")};
}

template <typename Part, typename Read>
void readPart(const PartFields& fields, const char* key, std::optional<Part>& part, Read read)
{
    if (const auto field = fields.find(key); field != fields.end())
        part = field->value().isNull() ? std::nullopt : std::optional<Part>(read(*field));
}

Rail readRail(const JsonField& object, Rail rail)
{
    const PartFields fields = object.members({"angle", "friction", "staticFriction"});
    if (const auto field = fields.find("angle"); field != fields.end())
        rail.angle = partNumber(*field, "rail.angle");
    if (const auto field = fields.find("friction"); field != fields.end()) {
        const double given = rail.staticFriction > rail.friction ? rail.staticFriction : 0;
        rail.friction = partNumber(*field, "rail.friction");
        rail.staticFriction = std::max(given, rail.friction);
    }
    if (const auto field = fields.find("staticFriction"); field != fields.end())
        rail.staticFriction =
            field->number(rail.friction, findPartParameter("rail.staticFriction")->range.maximum);
    return rail;
}

void readFittings(const PartFields& fields, Fittings& fittings)
{
    readPart(fields, "rail", fittings.rail,
             [&](const JsonField& field) { return readRail(field, fittings.rail.value_or(Rail())); });
    readPart(fields, "push", fittings.push, [](const JsonField& field) { return partPair(field, "push"); });
    readPart(fields, "thread", fittings.thread, [](const JsonField& field) {
        const PartFields inner = field.members({"to"});
        if (inner.isEmpty())
            throw field.mustBe(
                [] { return PartMessages::tr("an object with “to”, the point that it is tied to"); });
        return partPair(inner.first(), "thread.to");
    });
}

PartFields anchorFields(const JsonField& object)
{
    return object.members(
        {"mass", "velocity", "amplitude", "frequency", "acceleration", "rail", "push", "thread"});
}

Anchor readAnchor(const JsonField& object, Anchor anchor)
{
    const PartFields fields = anchorFields(object);
    if (const auto field = fields.find("mass"); field != fields.end()) {
        const double mass = field->value().isNull() ? 0 : partNumber(*field, "anchor.mass");
        if ((mass > 0) != (anchor.mass > 0)) // the other kind's keys go with it
            anchor = {.velocity = anchor.velocity};
        anchor.mass = mass;
    }
    const auto readPair = [&fields](const std::string& key, Vec2& pair) {
        if (const auto field = fields.find(toQString(key)); field != fields.end())
            pair = field->value().isNull() ? Vec2{} : partPair(*field, "anchor." + key);
    };
    readPair("velocity", anchor.velocity);
    readPair("amplitude", anchor.amplitude);
    readPair("acceleration", anchor.acceleration);
    if (const auto field = fields.find("frequency"); field != fields.end())
        anchor.frequency = field->value().isNull() ? 0 : partNumber(*field, "anchor.frequency");
    readFittings(fields, anchor.fittings);

    const bool driven = anchor.amplitude != Vec2{} || anchor.frequency != 0 || anchor.acceleration != Vec2{};
    if (anchor.mass > 0 ? driven : anchor.fittings != Fittings()) {
        throw object.mustBe([] {
            return PartMessages::tr(
                "either free, with “mass” and perhaps “rail”, “push” or “thread”, or driven, "
                "with “amplitude”, “frequency” or “acceleration”");
        });
    }
    return anchor;
}

QString pairJson(Vec2 pair)
{
    return u'[' + exactNumber(pair.x) + ", " + exactNumber(pair.y) + u']';
}

QString memberJson(const char* key, const QString& value)
{
    return QStringLiteral("\"%1\": %2").arg(key, value);
}

template <typename Part, typename Write>
void addIfChanged(QStringList& members, const char* key, const std::optional<Part>& part,
                  const std::optional<Part>& base, Write write)
{
    if (part != base)
        members << memberJson(key, part ? write(*part) : QStringLiteral("null"));
}

QStringList fittingMembers(const Fittings& fittings, const Fittings& base)
{
    QStringList members;
    addIfChanged(members, "rail", fittings.rail, base.rail, [](const Rail& rail) {
        return QStringLiteral(R"({"angle": %1, "friction": %2, "staticFriction": %3})")
            .arg(exactNumber(rail.angle), exactNumber(rail.friction), exactNumber(rail.staticFriction));
    });
    addIfChanged(members, "push", fittings.push, base.push, pairJson);
    addIfChanged(members, "thread", fittings.thread, base.thread,
                 [](Vec2 to) -> QString { return u'{' + memberJson("to", pairJson(to)) + u'}'; });
    return members;
}

QStringList anchorMembers(const Anchor& anchor, Anchor base, std::optional<bool> withVelocity)
{
    QStringList members;
    if (anchor.mass != base.mass)
        members << memberJson("mass", anchor.mass > 0 ? exactNumber(anchor.mass) : QStringLiteral("null"));
    if ((anchor.mass > 0) != (base.mass > 0))
        base = {.velocity = base.velocity};
    if (withVelocity.value_or(anchor.velocity != base.velocity))
        members << memberJson("velocity", pairJson(anchor.velocity));
    if (anchor.amplitude != base.amplitude)
        members << memberJson("amplitude", pairJson(anchor.amplitude));
    if (anchor.frequency != base.frequency)
        members << memberJson("frequency", exactNumber(anchor.frequency));
    if (anchor.acceleration != base.acceleration)
        members << memberJson("acceleration", pairJson(anchor.acceleration));
    return members + fittingMembers(anchor.fittings, base.fittings);
}

} // namespace

QStringList partKeys()
{
    return {"rail", "push", "thread", "floor", "wall", "anchor"};
}

void readParts(const PartFields& fields, Setup& setup)
{
    readFittings(fields, setup.fittings);
    readPart(fields, "floor", setup.floor, [](const JsonField& field) { return partNumber(field, "floor"); });
    readPart(fields, "wall", setup.wall, [](const JsonField& field) { return partNumber(field, "wall"); });
    readPart(fields, "anchor", setup.anchor,
             [&](const JsonField& field) { return readAnchor(field, setup.anchor.value_or(Anchor())); });
}

bool givesAnchorVelocity(const PartFields& fields)
{
    const auto anchor = fields.find("anchor");
    return anchor != fields.end() && anchor->value().isObject() && anchorFields(*anchor).contains("velocity");
}

QStringList partMembers(const Setup& setup, const Setup& base, std::optional<bool> anchorVelocity)
{
    QStringList members = fittingMembers(setup.fittings, base.fittings);
    addIfChanged(members, "floor", setup.floor, base.floor, exactNumber);
    addIfChanged(members, "wall", setup.wall, base.wall, exactNumber);
    if (setup.anchor) {
        const QStringList inner =
            anchorMembers(*setup.anchor, base.anchor.value_or(Anchor()), anchorVelocity);
        if (!inner.isEmpty() || !base.anchor)
            members << memberJson("anchor", u'{' + inner.join(", ") + u'}');
    } else if (base.anchor) {
        members << memberJson("anchor", "null");
    }
    return members;
}

LiveText wordsFor(StartFault fault)
{
    return [fault] {
        return QStringList{
            PartMessages::tr("A string, a rod or a thread must be at least 1 mm long."),
            PartMessages::tr(
                "The ball is beyond the string’s length. Move it closer, or make the string longer."),
            PartMessages::tr(
                "The ball is not at the rod’s length from the anchor. Move it, or change the length."),
            PartMessages::tr("A ball is beyond its thread’s length."),
            PartMessages::tr("A ball is under the floor. Raise the ball, or lower the floor."),
            PartMessages::tr("A ball is behind the wall. The balls must be on its right."),
            PartMessages::tr("A ball is moving across its rail. Its velocity must lie along the rail."),
            PartMessages::tr("The ball is moving along the rod, which can neither stretch nor shrink."),
            PartMessages::tr("A rail, string, rod, thread, floor or wall needs the accurate solver."),
            PartMessages::tr(
                "A moving string or rod at a slant to a rough rail can wedge the ball, and the laws of "
                "friction then give no answer. Make the rail smooth, line them up, or use a spring."),
            PartMessages::tr(
                "The laws leave these parts’ forces open, as with a taut string or a rod square to the "
                "rail, or in line with a thread. Tilt one, or take one away.")}
            .at(static_cast<qsizetype>(fault));
    };
}

} // namespace springlab
