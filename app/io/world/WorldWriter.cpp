#include "app/io/TypedNumber.h"
#include "app/io/world/FigureJson.h"
#include "app/io/world/WorldFile.h"
#include "app/io/world/WorldJson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace springlab {
namespace {

struct Keys : QJsonObject {
    using QJsonObject::QJsonObject;

    void addUnless(const QJsonValue& usual, const QString& key, const QJsonValue& value)
    {
        if (value != usual)
            insert(key, value);
    }
    void addAny(const QString& key, std::optional<double> value)
    {
        if (value)
            insert(key, *value);
    }
};

QJsonArray jsonOf(Vec2 pair)
{
    return {pair.x, pair.y};
}

QJsonValue jsonOf(world::Rebound rebound)
{
    return rebound.kind == world::Rebound::Bounces  ? QJsonValue(rebound.restitution)
           : rebound.kind == world::Rebound::Sticks ? "stick"
                                                    : "pass";
}

Keys jsonOf(const world::Surface& surface)
{
    Keys keys;
    keys.addUnless(0, "friction", surface.friction);
    keys.addUnless(surface.friction, "staticFriction", surface.staticFriction);
    keys.addUnless(0, "speed", surface.speed);
    return keys;
}

Keys jsonOf(const world::Track& track)
{
    QJsonArray pieces;
    for (const world::Piece& piece : track.pieces) {
        Keys keys = jsonOf(piece.surface);
        keys.addUnless(0, "length", piece.length);
        keys.addUnless(0, "radius", piece.radius);
        keys.addUnless(0, "turn", piece.turn);
        keys.addAny("angle", piece.angle);
        keys.addUnless(0, "restitution", piece.restitution);
        pieces << keys;
    }
    Keys keys{{"from", jsonOf(track.from)}, {"pieces", pieces}};
    keys.addUnless(false, "tube", track.tube);
    return keys;
}

Keys jsonOf(const world::Body& body)
{
    Keys keys{{"mass", body.mass}, {"position", jsonOf(body.position)}};
    keys.addUnless(jsonOf(Vec2{}), "velocity", jsonOf(body.velocity));
    keys.addUnless("ball", "look",
                   std::array{"ball", "block", "ring"}.at(static_cast<std::size_t>(body.look)));
    keys.addUnless(0, "length", body.length);
    if (body.rail) {
        Keys rail = jsonOf(world::Surface{body.rail->friction, body.rail->staticFriction});
        rail.insert("angle", body.rail->angle);
        keys.insert("rail", rail);
    }
    QJsonArray rows;
    for (const world::PushRow& row : body.push)
        rows << QJsonArray{row.time, row.force.x, row.force.y};
    keys.addUnless(QJsonArray(), "push",
                   rows.size() == 1 && body.push[0].time == 0 ? jsonOf(body.push[0].force) : rows);
    if (body.drive) {
        Keys drive;
        drive.addUnless(jsonOf(Vec2{}), "amplitude", jsonOf(body.drive->amplitude));
        drive.addUnless(0, "frequency", body.drive->frequency);
        drive.addUnless(jsonOf(Vec2{}), "acceleration", jsonOf(body.drive->acceleration));
        keys.insert("drive", drive);
    }
    if (body.track)
        keys.insert("track", jsonOf(*body.track));
    return keys;
}

Keys jsonOf(const world::Link& link, const world::World& world)
{
    const auto placeOf = [&world](const world::Place& place) -> QJsonValue {
        if (place.body == world::none)
            return jsonOf(place.at);
        const QString name = toQString(world.bodies[place.body].name);
        return place.at == Vec2{} ? QJsonValue(name) : QJsonObject{{"on", name}, {"at", jsonOf(place.at)}};
    };
    Keys keys{{"law", toQString(springLawIds.at(static_cast<std::size_t>(link.law)))},
              {"from", placeOf(link.from)},
              {"to", placeOf(link.to)}};
    keys.addUnless(world::Link().stiffness, "stiffness", link.stiffness);
    keys.addAny("restLength", link.restLength);
    keys.addAny("breaksAt", link.breaksAt);
    QJsonArray pulleys;
    for (const world::Pulley& pulley : link.over) {
        Keys own{{"at", placeOf(pulley.place)}, {"radius", pulley.radius}};
        if (pulley.radius > 0 || pulley.clockwise)
            own.insert("turn", pulley.clockwise ? "clockwise" : "anticlockwise");
        pulleys << own;
    }
    keys.addUnless(QJsonArray(), "over", pulleys);
    return keys;
}

/// QJsonDocument sorts keys by the alphabet, and people read and edit these files.
QStringList inReadingOrder(QStringList keys)
{
    static const QStringList order =
        QString("time name show of piece between law mass position velocity from to on at gravity size "
                "length radius "
                "turn angle friction staticFriction stiffness restitution bodies tracks links")
            .split(u' ');
    std::ranges::stable_sort(keys, {},
                             [](const QString& key) { return static_cast<std::size_t>(order.indexOf(key)); });
    return keys;
}

QString jsonLine(const QJsonValue& value)
{
    QStringList items;
    for (const auto& item : value.toArray())
        items << jsonLine(item);
    for (const QString& key : inReadingOrder(value.toObject().keys()))
        items << jsonLine(key) + ": " + jsonLine(value[key]);
    if (value.isArray() || value.isObject())
        return (value.isArray() ? "[" : "{") + items.join(", ") + (value.isArray() ? "]" : "}");
    if (value.isDouble())
        return exactNumber(value.toDouble());
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1, list.size() - 2));
}

/// Adds the paths that turn one object into the other.
void addChanges(const QString& path, const QJsonObject& before, const QJsonObject& after,
                QJsonObject& changes)
{
    for (const QString& key : before.keys() + after.keys()) {
        if (before[key].isObject() && after[key].isObject())
            addChanges(path + key + u'.', before[key].toObject(), after[key].toObject(), changes);
        else if (before[key] != after[key])
            changes.insert(path + key, after.contains(key) ? after[key] : QJsonValue::Null);
    }
}

QJsonObject changesBetween(const world::World& before, const world::World& after)
{
    const auto byName = [](const world::World& world) {
        QJsonObject keys = worldToJson(world);
        keys.insert("restitution", jsonOf(world.rebound));
        for (const char* list : {"bodies", "tracks", "links"}) {
            QJsonObject parts;
            for (const auto& part : keys.value(list).toArray())
                parts.insert(part.toObject().value("name").toString(), part);
            keys.insert(list, parts);
        }
        return keys;
    };
    QJsonObject changes;
    addChanges({}, byName(before), byName(after), changes);
    for (const world::Link& link : before.links) {
        const QString path = "links." + toQString(link.name);
        if (world::indexOf(after.links, link.name) == world::none) { // it went with its body
            changes.remove(path);
        } else if (changes.value(path + ".law") == "none") {
            changes.remove(path + ".law");
            changes.insert(path, QJsonValue::Null);
        }
    }
    return changes;
}

QJsonObject jsonOf(const world::Edit& edit, const world::World& before)
{
    QJsonObject changes = changesBetween(before, edit.world);
    changes.insert("time", edit.time);
    for (std::size_t index = 0; index < edit.world.bodies.size(); ++index) {
        const world::Body& body = edit.world.bodies[index];
        for (const std::size_t first : {0U, 2U}) {
            const QString path = "bodies." + toQString(body.name) + (first == 0 ? ".position" : ".velocity");
            const QJsonArray pair = jsonOf(first == 0 ? body.position : body.velocity);
            const bool x = edit.gives[index][first];
            const bool y = edit.gives[index][first + 1];
            changes.remove(path);
            if (world::indexOf(before.bodies, body.name) == world::none)
                continue;
            if (x && y)
                changes.insert(path, pair);
            else if (x || y)
                changes.insert(path + u'.' + QString::number(1 + int(y)), pair[int(y)]);
        }
    }
    return changes;
}

} // namespace

QJsonObject worldToJson(const world::World& world)
{
    Keys keys{{"gravity", world.gravity}, {"size", world.size}};
    keys.addUnless(0, "drag", world.drag);
    keys.addUnless(0, "quadraticDrag", world.quadraticDrag);
    keys.addUnless(0, "zeroHeight", world.zeroHeight);
    keys.addUnless(1, "restitution", jsonOf(world.rebound));
    const auto addList = [&keys](const char* key, const auto& parts, const auto&... more) {
        QJsonArray list;
        for (const auto& part : parts) {
            Keys own = jsonOf(part, more...);
            own.insert("name", toQString(part.name));
            list << own;
        }
        keys.addUnless(QJsonArray(), key, list);
    };
    addList("bodies", world.bodies);
    addList("tracks", world.tracks);
    addList("links", world.links, world);
    QJsonArray contacts;
    for (const world::Contact& contact : world.contacts) {
        Keys own{{"between", QJsonArray::fromStringList(toQStringList(contact.between))}};
        own.addAny("friction", contact.friction);
        own.addAny("staticFriction", contact.staticFriction);
        if (contact.rebound)
            own.insert("restitution", jsonOf(*contact.rebound));
        contacts << own;
    }
    keys.addUnless(QJsonArray(), "contacts", contacts);
    keys.insert("bodies", keys.value("bodies").toArray()); // they make it a world, even while there are none
    if (world.figure)
        keys.insert("figure", figureToJson(*world.figure));
    return keys;
}

QStringList worldMembers(const WorldScene& scene)
{
    Keys keys;
    static_cast<QJsonObject&>(keys) = worldToJson(scene.world);
    QJsonArray compare;
    for (const world::World& other : scene.compare)
        compare << changesBetween(scene.world, other);
    QJsonArray edits;
    const world::World* before = &scene.world;
    for (const world::Edit& edit : scene.edits)
        edits << jsonOf(edit, *std::exchange(before, &edit.world));
    keys.addUnless(QJsonArray(), "compare", compare);
    keys.addUnless(QJsonArray(), "edits", edits);

    QStringList members;
    for (const QString& key : inReadingOrder(keys.keys())) {
        QStringList lines;
        for (const auto& item : keys.value(key).toArray())
            lines << "\n  " + jsonLine(item);
        const QString value = lines.isEmpty() ? jsonLine(keys.value(key)) : u'[' + lines.join(u',') + "\n]";
        members << jsonLine(key) + ": " +
                       (key == "figure" ? QString(value)
                                              .replace(R"({"show")", "\n  "
                                                                     R"({"show")")
                                              .replace(" \n", "\n")
                                        : value);
    }
    return members;
}

} // namespace springlab
