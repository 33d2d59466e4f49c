#include "app/io/Places.h"

#include <QDir>
#include <QStorageInfo>

namespace springlab {
namespace {

/// Other programs have folders called "settings" too.
bool isPortableFolder(const QDir& folder)
{
    return folder.exists("springlab-portable.txt");
}

} // namespace

QString portableFolder(const QString& programFolder)
{
    for (const char* place : {"/settings", "/../settings"}) {
        if (const QDir folder(QDir::cleanPath(programFolder + place)); isPortableFolder(folder))
            return folder.path();
    }
    return {};
}

QString travellingPath(const QString& path, const QString& settingsFile)
{
    const QDir home = QFileInfo(settingsFile).dir();
    const bool travels = isPortableFolder(home) &&
                         QStorageInfo(QFileInfo(path).path()).rootPath() == QStorageInfo(home).rootPath();
    const QString relative = home.relativeFilePath(path);
    return travels && relative.startsWith("../") ? relative : path;
}

QString arrivedPath(const QString& remembered, const QString& settingsFile)
{
    return remembered.startsWith("../")
               ? QDir::cleanPath(QFileInfo(settingsFile).dir().absoluteFilePath(remembered))
               : remembered;
}

} // namespace springlab
