#include "app/io/world/WorldJson.h"

#include "app/io/TypedNumber.h"
#include "app/io/world/FigureJson.h"
#include "app/io/world/WorldFields.h"
#include "app/io/world/WorldWords.h"
#include "physics/world/Start.h"

#include <QJsonArray>

namespace springlab {
namespace {

constexpr double longestPart = 4000;   // m
constexpr double strongestForce = 1e9; // N
constexpr int mostPushRows = 1000;
constexpr int mostContacts = 200;

world::Surface readSurface(const WorldFields& fields)
{
    const double friction = fields.number("friction", 0, 2).value_or(0);
    return {friction, fields.number("staticFriction", friction, 2).value_or(friction),
            fields.number("speed", -farthestStart, farthestStart, "m/s").value_or(0)};
}

world::Piece readPiece(const JsonField& object)
{
    const WorldFields fields(
        object, {"length", "radius", "turn", "angle", "friction", "staticFriction", "speed", "restitution"});
    world::Piece piece{fields.number("length", 1e-4, longestPart, "m").value_or(0),
                       fields.number("radius", 1e-4, longestPart, "m").value_or(0),
                       fields.number("turn", -360, 360, "°").value_or(0),
                       fields.number("angle", -360, 360, "°"),
                       readSurface(fields),
                       fields.number("restitution", 0, 1).value_or(0)};
    if (piece.length > 0 ? piece.radius > 0 || piece.turn != 0
                         : piece.radius == 0 || std::abs(piece.turn) < 1e-3) {
        throw object.mustBe([] {
            return WorldMessages::tr(
                "either straight, with “length”, or an arc, with “radius” and a “turn” that is not 0");
        });
    }
    return piece;
}

world::Track readTrack(const JsonField& object, const std::string& name, bool carried)
{
    const WorldFields fields(object, QStringList{"from", "pieces", "tube", "name"}.first(carried ? 3 : 4));
    world::Track track{name, worldPair(&fields.needed("from"), "m")};
    for (const JsonField& piece : fields.needed("pieces").countedItems(1, world::mostPieces))
        track.pieces.push_back(readPiece(piece));
    track.tube = fields.flag("tube");
    return track;
}

std::vector<world::PushRow> readPush(const JsonField& field)
{
    if (!field.value().toArray().first().isArray())
        return {{0, worldPair(&field, "N", strongestForce)}};
    std::vector<world::PushRow> rows;
    for (const JsonField& row : field.countedItems(1, mostPushRows)) {
        const QList<JsonField> cells = row.countedItems(3, 3);
        rows.push_back({cells[0].number(rows.empty() ? 0 : rows.back().time, 1e7, "s"),
                        {cells[1].number(-strongestForce, strongestForce, "N"),
                         cells[2].number(-strongestForce, strongestForce, "N")}});
    }
    return rows;
}

world::Body readBody(const JsonField& object, const std::string& name)
{
    const WorldFields fields(
        object, {"name", "mass", "position", "velocity", "look", "rail", "push", "drive", "track", "length"});
    world::Body body{name, fields.needed("mass").number(1e-3, 1e5, "kg"),
                     worldPair(&fields.needed("position"), "m"), worldPair(fields.find("velocity"), "m/s")};
    if (const JsonField* look = fields.find("look"))
        body.look = static_cast<world::Look>(look->choice({"ball", "block", "ring"}));
    if (const JsonField* rail = fields.find("rail")) {
        const WorldFields inner(*rail, {"angle", "friction", "staticFriction"});
        const world::Surface surface = readSurface(inner);
        body.rail = {inner.number("angle", -360, 360, "°").value_or(0), surface.friction,
                     surface.staticFriction};
    }
    if (const JsonField* push = fields.find("push"))
        body.push = readPush(*push);
    if (const JsonField* drive = fields.find("drive")) {
        const WorldFields inner(*drive, {"amplitude", "frequency", "acceleration"});
        body.drive = {worldPair(inner.find("amplitude"), "m"),
                      inner.number("frequency", 0, 50, "Hz").value_or(0),
                      worldPair(inner.find("acceleration"), "m/s²")};
    }
    if (body.drive && body.rail)
        throw object.mustBe([] { return WorldMessages::tr("either on a “rail” or moved by a “drive”"); });
    if (const JsonField* track = fields.find("track"))
        body.track = readTrack(*track, name, true);
    body.length = fields.number("length", 0, longestPart, "m").value_or(0);
    return body;
}

world::Rebound readRebound(const JsonField& field, bool mayStick)
{
    const QString word = foldedName(field.value().toString());
    if (word == "pass" || (word == "stick" && mayStick))
        return {word == "pass" ? world::Rebound::Passes : world::Rebound::Sticks, 0};
    if (field.value().isDouble() || parseTypedNumber(field.value().toString()) || hasAmbiguousComma(word))
        return {world::Rebound::Bounces, field.number(0, 1)};
    throw field.mustBe([mayStick] {
        return mayStick ? WorldMessages::tr("a number from 0 to 1, “stick” or “pass”")
                        : WorldMessages::tr("a number from 0 to 1 or “pass”, since only bodies stick");
    });
}

class WorldReader {
public:
    WorldReader(const QJsonObject& keys, const QString& source)
        : m_source(source), m_top(JsonField(keys, source), worldKeys())
    {
    }

    world::World read()
    {
        m_world.gravity = m_top.number("gravity", 0, 30, "m/s²").value_or(m_world.gravity);
        m_world.drag = m_top.number("drag", 0, 1e6, "N·s/m").value_or(0);
        m_world.quadraticDrag = m_top.number("quadraticDrag", 0, 1e6, "N·s²/m²").value_or(0);
        m_world.zeroHeight = m_top.number("zeroHeight", -farthestStart, farthestStart, "m").value_or(0);
        m_world.size = m_top.number("size", 1e-3, 100, "m").value_or(m_world.size);
        if (const JsonField* rebound = m_top.find("restitution"))
            m_world.rebound = readRebound(*rebound, true);
        const int fewest = m_top.find("figure") ? 0 : 1; // one that is being built may have none yet
        for (const JsonField& item : m_top.needed("bodies").countedItems(fewest, world::mostBodies)) {
            const auto [object, name] = named("bodies", item);
            m_world.bodies.push_back(readBody(object, name));
        }
        for (const JsonField& item : m_top.list("tracks", world::mostPieces)) {
            const auto [object, name] = named("tracks", item);
            m_world.tracks.push_back(readTrack(object, name, false));
        }
        for (const JsonField& item : m_top.list("links", world::mostLinks)) {
            const auto [object, name] = named("links", item);
            m_world.links.push_back(readLink(object, name));
        }
        for (const JsonField& item : m_top.list("contacts", mostContacts))
            m_world.contacts.push_back(readContact(item));
        if (const JsonField* figure = m_top.find("figure"))
            m_world.figure = readFigure(*figure);
        if (!world::isWithinLimits(m_world))
            throw problemOf({world::Halt::TooMany}, m_source);
        return m_world;
    }

private:
    /// From here on, messages call the part by its name.
    std::pair<JsonField, std::string> named(const QString& list, const JsonField& item)
    {
        QStringList keys = item.members().keys();
        keys.removeIf([](const QString& key) { return foldedName(key) == "name"; });
        const WorldFields fields(item, keys << "name");
        const JsonField& field = fields.needed("name");
        const QString name = readPartName(field);
        if (m_names.contains(name))
            throw field.mustBe(
                [] { return WorldMessages::tr("a name that no other body, track or link has"); });
        m_names << name;
        return {JsonField(item.value(), m_source, list + u'.' + name), name.toStdString()};
    }

    [[nodiscard]] int bodyNamed(const JsonField& field) const
    {
        if (const int body = world::indexOf(m_world.bodies, field.text().toStdString()); body != world::none)
            return body;
        throw field.mustBe([names = m_names.first(std::ssize(m_world.bodies)).join(", ")] {
            return WorldMessages::tr("the name of a body (%1)").arg(names);
        });
    }

    [[nodiscard]] world::Place readPlace(const JsonField& field) const
    {
        if (field.value().isString())
            return {bodyNamed(field)};
        if (!field.value().isObject())
            return {world::none, worldPair(&field, "m")};
        const WorldFields fields(field, {"on", "at"});
        return {bodyNamed(fields.needed("on")), worldPair(fields.find("at"), "m")};
    }

    [[nodiscard]] world::Pulley readPulley(const JsonField& object) const
    {
        const WorldFields fields(object, {"at", "radius", "turn"});
        world::Pulley pulley{readPlace(fields.needed("at")),
                             fields.number("radius", 0, farthestStart, "m").value_or(0)};
        if (pulley.radius > 0 || fields.find("turn"))
            pulley.clockwise = fields.needed("turn").choice({"clockwise", "anticlockwise"}) == 0;
        return pulley;
    }

    [[nodiscard]] world::Link readLink(const JsonField& object, const std::string& name) const
    {
        const WorldFields fields(
            object, {"name", "law", "from", "to", "stiffness", "restLength", "over", "breaksAt"});
        world::Link link{name, SpringLaw::Hooke, readPlace(fields.needed("from")),
                         readPlace(fields.needed("to"))};
        if (const JsonField* law = fields.find("law"))
            link.law = static_cast<SpringLaw>(law->choice(toQStringList(springLawIds)));
        link.stiffness =
            fields.number("stiffness", 1e-3, 10 * strongestForce, "N/m").value_or(link.stiffness);
        link.restLength = fields.number("restLength", 0, 10 * longestPart, "m");
        link.breaksAt = fields.number("breaksAt", 1e-6, 10 * strongestForce, "N");
        for (const JsonField& pulley : fields.list("over", world::mostPulleys))
            link.over.push_back(readPulley(pulley));
        if (link.law == SpringLaw::Rod && !link.over.empty())
            throw fields.needed("law").mustBe(
                [] { return WorldMessages::tr("a string, cord or spring to go over a pulley"); });
        if (link.over.empty() && link.from.body == link.to.body)
            throw fields.needed("to").mustBe(
                [] { return WorldMessages::tr("on a body, and another than “from” is on"); });
        return link;
    }

    [[nodiscard]] world::Contact readContact(const JsonField& object) const
    {
        const WorldFields fields(object, {"between", "friction", "staticFriction", "restitution"});
        const JsonField& between = fields.needed("between");
        const QList<JsonField> names = between.countedItems(2, 2);
        world::Contact contact{{names[0].text().toStdString(), names[1].text().toStdString()}};
        int bodies = 0;
        int tracks = 0;
        for (const int side : {0, 1}) {
            const int body = world::indexOf(m_world.bodies, contact.between[side]);
            if (body == world::none && world::indexOf(m_world.tracks, contact.between[side]) == world::none)
                throw names[side].mustBe([] { return WorldMessages::tr("the name of a body or a track"); });
            bodies += body == world::none ? 0 : 1;
            tracks += body == world::none || m_world.bodies[body].track ? 1 : 0;
        }
        if (bodies == 0 || contact.between[0] == contact.between[1])
            throw between.mustBe([] { return WorldMessages::tr("two bodies, or a body and a track"); });
        contact.friction = fields.number("friction", 0, 2);
        contact.staticFriction = fields.number("staticFriction", contact.friction.value_or(0), 2);
        if (tracks == 0 && (contact.friction > 0 || contact.staticFriction > 0))
            throw between.mustBe([] {
                return WorldMessages::tr("a body and a track to have friction, since bodies are smooth");
            });
        if (const JsonField* rebound = fields.find("restitution"))
            contact.rebound = readRebound(*rebound, bodies == 2);
        return contact;
    }

    QString m_source;
    WorldFields m_top;
    world::World m_world;
    QStringList m_names; // the bodies' come first
};

} // namespace

QStringList worldKeys()
{
    return {"gravity", "drag",   "quadraticDrag", "zeroHeight", "size",  "restitution",
            "bodies",  "tracks", "links",         "contacts",   "figure"};
}

world::World worldFromJson(const QJsonObject& keys, const QString& source)
{
    return WorldReader(keys, source).read();
}

} // namespace springlab
