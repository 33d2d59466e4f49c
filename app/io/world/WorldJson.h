#pragma once

#include "app/io/JsonField.h"
#include "physics/world/World.h"

#include <QJsonObject>

namespace springlab {

/// The keys at the top of a file that make its world.
QStringList worldKeys();
/// Throws a `Problem` that names `source`, the part and the key, and says what is allowed.
world::World worldFromJson(const QJsonObject& keys, const QString& source);
/// Leaves out what is as usual.
QJsonObject worldToJson(const world::World& world);

} // namespace springlab
