#pragma once

#include "app/io/Problem.h"

#include <QIODevice>
#include <QStringList>

#include <functional>

namespace springlab {

/// Throws a `Problem` if the file cannot be read or holds more than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);
/// Throws a `Problem` for a pipe or a device, on which the window could wait for ever.
void refuseSpecialFile(const QString& path);
/// `path`, with the first of `suffixes` added unless it ends in one of them. Other dots do not count.
QString withSuffix(const QString& path, const QStringList& suffixes);
/// The refusal of a file that holds more than `mostBytes`.
Problem oversized(const QString& path, qint64 mostBytes);

/// Tells whether a scenario or a lesson file has changed since. Empty if it cannot be read.
QByteArray fingerprintOf(const QString& path);

/// Waits for so many milliseconds.
using Pause = std::function<void(int)>;
/// Replaces the file only once all of it is written; otherwise throws a `Problem` and leaves the old one.
/// A virus scanner or a cloud drive may hold either file for a moment, so `write` may be called again.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write, const Pause& pause = {});
void writeFile(const QString& path, const QByteArray& bytes);

/// Throws a `Problem` unless the device takes every byte.
void writeAll(QIODevice& device, const QByteArray& bytes);
/// Says why the write to a device that has just failed did so.
Problem writeFailure(const QIODevice& device);

} // namespace springlab
