#pragma once

#include <QJsonObject>
#include <QStringList>

namespace springlab {

/// Sets the value at a dotted path, such as `bodies.A.velocity` or `tracks.belt.pieces.1.speed`, among a
/// world's keys. An object changes only the keys that it has, and `null` takes a part away, or cuts a link.
/// Returns the paths that it set, with keys spelt as `foldedName` does. Throws a `Problem` if the path leads
/// nowhere.
QList<QStringList> setByPath(QJsonObject& keys, const QString& path, const QJsonValue& value,
                             const QString& source);

} // namespace springlab
