#include "app/io/RescueFolder.h"

#include "app/io/Files.h"
#include "app/io/JsonText.h"
#include "app/io/Places.h"
#include "app/io/ScenarioFile.h"

#include <QDir>
#include <QJsonDocument>

namespace springlab {
namespace {

constexpr qint64 largestRescue = qint64{4} << 20; // bytes

QJsonObject rescueJson(const QString& file)
{
    return parseJsonObject(readFile(file, largestRescue), file);
}

QString rescueFile(const QString& folder, const QString& id)
{
    return folder + u'/' + id + ".unsaved";
}

/// Paths are remembered as the settings beside this folder would remember them.
QString settingsBeside(const QString& file)
{
    return QFileInfo(file).path();
}

bool isInUse(const QString& file)
{
    QLockFile lock(file + ".lock");
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

} // namespace

QList<Rescued> RescueFolder::leftBehind() const
{
    QFileInfoList files;
    for (const QString& folder : m_folders)
        files << QDir(folder).entryInfoList({"*.unsaved"}, QDir::Files);
    QList<Rescued> found;
    for (const QFileInfo& entry : std::as_const(files)) {
        const QString file = entry.filePath();
        if (isInUse(file))
            continue;
        try {
            const QJsonObject object = rescueJson(file);
            const QString path = object["path"].toString();
            found.append({file, object["name"].toString(),
                          path.isEmpty() ? path : arrivedPath(path, settingsBeside(file)),
                          QDateTime::fromString(object["time"].toString(), Qt::ISODateWithMs).toLocalTime()});
        } catch (const Problem&) { // not one of ours, so it is left alone
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Rescued::time);
    while (found.size() > mostKept)
        QFile::remove(found.takeLast().file);
    return found;
}

Scenario RescueFolder::read(const Rescued& work)
{
    return scenarioFromJson(rescueJson(work.file)["scenario"].toObject(), work.file);
}

bool RescueFolder::keep(const QString& id, const QString& name, const QString& path,
                        const QByteArray& scenario)
{
    for (const QString& folder : std::as_const(m_folders)) {
        const QString file = rescueFile(folder, id);
        std::unique_ptr<QLockFile>& lock = m_locks[file];
        if (!lock)
            lock = std::make_unique<QLockFile>(file + ".lock");
        if (!lock->isLocked() && !(QDir().mkpath(folder) && lock->tryLock()))
            continue;
        const QJsonObject object{{"name", name},
                                 {"path", path.isEmpty() ? path : travellingPath(path, settingsBeside(file))},
                                 {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                                 {"scenario", QJsonDocument::fromJson(scenario).object()}};
        try {
            writeFile(file, QJsonDocument(object).toJson(QJsonDocument::Compact));
            return true;
        } catch (const Problem&) { // a full stick: try the next folder
        }
    }
    return false;
}

void RescueFolder::discard(const QString& id)
{
    for (const QString& folder : std::as_const(m_folders)) {
        if (const QString file = rescueFile(folder, id); m_locks.contains(file)) {
            QFile::remove(file);
            m_locks.erase(file);
        }
    }
}

} // namespace springlab
