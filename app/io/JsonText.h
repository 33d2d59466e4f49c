#pragma once

#include <QJsonObject>

namespace springlab {

inline constexpr int deepestJson = 32;

/// Reads a JSON object in any encoding that `decodeText` knows. Throws a `Problem` that names `source` and
/// the line if the JSON is broken, repeats a key or nests deeper than `deepestJson`.
QJsonObject parseJsonObject(const QByteArray& bytes, const QString& source);

/// In quotes.
QString jsonString(const QString& text);
/// As in `"key": value`.
QString jsonMember(const QString& key, const QString& value);

} // namespace springlab
