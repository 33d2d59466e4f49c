#pragma once

#include <QJsonObject>

namespace springlab {

/// Reads a JSON object in any encoding that `decodeText` knows. Throws a `Problem` that names `source` and
/// the line if the JSON is broken or repeats a key.
QJsonObject parseJsonObject(const QByteArray& bytes, const QString& source);

} // namespace springlab
