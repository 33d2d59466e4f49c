#pragma once

#include <QString>

namespace springlab {

/// A portable copy keeps everything in a folder called "settings" beside its programs, or beside their "bin".
/// Gives that folder, or nothing for an installed copy.
QString portableFolder(const QString& programFolder);

/// How to remember `path` in `settingsFile`. If they share a drive, it is relative to the file, because a USB
/// stick gets another letter or mount point on each computer.
QString travellingPath(const QString& path, const QString& settingsFile);
/// Undoes `travellingPath`, and leaves any other path as it is.
QString arrivedPath(const QString& remembered, const QString& settingsFile);

} // namespace springlab
