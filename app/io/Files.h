#pragma once

#include "app/io/Problem.h"

#include <QIODevice>

#include <functional>

namespace springlab {

/// Throws a `Problem` if the file cannot be read or holds more than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);
/// The refusal of a file that holds more than `mostBytes`.
Problem oversized(const QString& path, qint64 mostBytes);

/// Replaces the file only once all of it is written; otherwise throws a `Problem` and leaves the old one.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// Throws a `Problem` unless the device takes every byte.
void writeAll(QIODevice& device, const QByteArray& bytes);
/// Says why the last write to a device failed.
Problem writeFailure(const QIODevice& device);

} // namespace springlab
