#pragma once

#include <QIODevice>

#include <functional>

namespace springlab {

/// Throws a `Problem` if the file cannot be read or holds more than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// Replaces the file only once all of it is written; otherwise throws a `Problem` and leaves the old one.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace springlab
