#pragma once

#include "app/io/JsonField.h"
#include "physics/world/World.h"

#include <QJsonObject>

namespace springlab {

/// The runs in a scenario file that has `bodies`.
struct WorldScene {
    static constexpr int mostEdits = 1000;
    static constexpr int mostCompared = 2;

    world::World world;
    std::vector<world::Edit> edits{};
    std::vector<world::World> compare{};

    friend bool operator==(const WorldScene&, const WorldScene&) = default;
};

bool holdsWorld(const QJsonObject& file);
/// The keys of a scenario that say nothing of its motion.
QStringList presentationKeys();

/// A dotted path and its value.
using WorldChange = std::pair<QString, QJsonValue>;
/// Makes the `changes` first, as if they stood in the file. Throws a `Problem` if a key is wrong, or if the
/// parts forbid a start. If the file has no bodies, its keys are paths that change `base`.
WorldScene worldSceneFromJson(const QJsonObject& file, const QString& source,
                              const QList<WorldChange>& changes = {}, const WorldScene* base = nullptr);

/// The members of its file, as `"key": value`, with a part on each line. They keep every bit of every number.
QStringList worldMembers(const WorldScene& scene);

} // namespace springlab
