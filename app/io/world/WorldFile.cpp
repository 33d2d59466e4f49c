#include "app/io/world/WorldFile.h"

#include "app/io/world/WorldJson.h"
#include "app/io/world/WorldPaths.h"
#include "app/io/world/WorldWords.h"
#include "physics/world/Run.h"
#include "physics/world/Start.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class WorldFileMessages {
    Q_DECLARE_TR_FUNCTIONS(WorldFileMessages)
};

world::World startingWorld(const QJsonObject& keys, const QString& source)
{
    world::World read = worldFromJson(keys, source);
    if (const std::optional<world::Halt> halt = world::Start(read).halt; halt && halt->isRefusal())
        throw problemOf(*halt, source);
    return read;
}

/// Which of a body's x, y, vx and vy lie at or under a path.
world::Edit::Gives givenBy(const QStringList& path, const QString& body)
{
    world::Edit::Gives gives{};
    for (std::size_t part = 0; part < gives.size(); ++part) {
        const QStringList own{"bodies", body, part < 2 ? "position" : "velocity", part % 2 == 0 ? "1" : "2"};
        gives[part] = path.size() <= own.size() && own.first(path.size()) == path;
    }
    return gives;
}

/// It changes the keys, for the next edit to go on from.
world::Edit readWorldEdit(const JsonField& item, QJsonObject& keys, double earliest, const QString& source)
{
    std::optional<double> time;
    QList<QStringList> paths;
    const QMap<QString, JsonField> fields = item.members();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (foldedName(field.key()) == "time")
            time = field->number(earliest, world::Run::historyLength, "s");
        else if (foldedName(field.key()) == "zeroheight")
            throw item.mustBe(
                [] { return WorldFileMessages::tr("without “zeroHeight”, since a run has one"); });
        else
            paths << setByPath(keys, field.key(), field->value(), source);
    }
    if (!time)
        throw item.mustBe([] { return WorldFileMessages::tr("an object with “time”"); });
    world::Edit edit{*time, worldFromJson(keys, source)};
    for (std::size_t body = 0; body < edit.world.bodies.size(); ++body) {
        for (const QStringList& path : std::as_const(paths))
            std::ranges::transform(edit.gives[body], givenBy(path, toQString(edit.world.bodies[body].name)),
                                   edit.gives[body].begin(), std::logical_or());
    }
    return edit;
}

} // namespace

bool holdsWorld(const QJsonObject& file)
{
    return std::ranges::any_of(file.keys(), [](const QString& key) { return foldedName(key) == "bodies"; });
}

QStringList presentationKeys()
{
    return {"format", "version", "title", "description", "translations", "view", "ink", "marks"};
}

WorldScene worldSceneFromJson(const QJsonObject& file, const QString& source,
                              const QList<WorldChange>& changes, const WorldScene* base)
{
    const JsonField root(file, source);
    const QStringList others = presentationKeys() + QStringList{"edits", "compare", "trials"};
    const bool layered = base && !holdsWorld(file);
    const QMap<QString, JsonField> fields = layered ? root.members() : root.members(worldKeys() + others);
    QJsonObject keys = layered ? worldToJson(base->world) : QJsonObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (others.contains(field.key()))
            continue;
        if (layered)
            setByPath(keys, field.key(), field->value(), source);
        else
            keys.insert(field.key(), field->value());
    }
    for (const auto& [path, value] : changes)
        setByPath(keys, path, value, "--set");
    WorldScene scene{startingWorld(keys, changes.isEmpty() ? source : "--set")};

    const auto listOf = [&fields](const char* key, qsizetype most) {
        const auto field = fields.find(key);
        return field == fields.end() ? QList<JsonField>() : field->countedItems(0, most);
    };
    for (const JsonField& item : listOf("compare", WorldScene::mostCompared)) {
        QJsonObject other = keys;
        const QMap<QString, JsonField> members = item.members();
        for (auto member = members.begin(); member != members.end(); ++member)
            setByPath(other, member.key(), member->value(), source + ", compare");
        scene.compare.push_back(startingWorld(other, source + ", compare"));
    }
    for (const JsonField& item : listOf("edits", WorldScene::mostEdits)) {
        const QString where = source + ", edits." + QString::number(scene.edits.size() + 1);
        scene.edits.push_back(
            readWorldEdit(item, keys, scene.edits.empty() ? 0 : scene.edits.back().time, where));
    }
    return scene;
}

} // namespace springlab
