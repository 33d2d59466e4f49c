#include "app/io/RescueFolder.h"

#include "app/io/Files.h"
#include "app/io/JsonText.h"
#include "app/io/Places.h"
#include "app/io/ScenarioFile.h"
#include "app/io/lessons/LessonFile.h"

#include <QDir>
#include <QJsonDocument>

namespace springlab {
namespace {

constexpr qint64 largestRescue = qint64{32} << 20; // bytes
constexpr qint64 highestTurn = qint64{1} << 52;    // so that counting on from a damaged file cannot overflow

constexpr int rescueVersion = 2;

QStringList effortIds()
{
    return {"nudge", "staging", "record"};
}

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
            const QDateTime time = QDateTime::fromString(object["time"].toString(), Qt::ISODateWithMs);
            const qint64 turn = object["turn"].toInteger(time.toMSecsSinceEpoch());
            found.append({file, object["name"].toString(),
                          path.isEmpty() ? path : arrivedPath(path, settingsBeside(file)), time.toLocalTime(),
                          object.contains("lesson"), std::min(turn, highestTurn)});
            // Version 1 does not say, so its work is taken for the most.
            if (const qsizetype effort = effortIds().indexOf(object["effort"].toString()); effort >= 0)
                found.last().effort = static_cast<Effort>(effort);
            m_lastTurn = std::max(m_lastTurn, found.last().turn);
        } catch (const Problem&) { // not one of ours, so it is left alone
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Rescued::turn);
    QList<Rescued> kept;
    for (const Rescued& work : std::as_const(found)) {
        const auto alike = [&work](const Rescued& other) {
            return other.isLesson == work.isLesson && other.effort == work.effort;
        };
        if (std::ranges::count_if(kept, alike) < mostKept)
            kept << work;
        else
            QFile::remove(work.file);
    }
    return kept;
}

Scenario RescueFolder::read(const Rescued& work)
{
    return scenarioFromJson(rescueJson(work.file)["scenario"].toObject(),
                            QDir::toNativeSeparators(work.file));
}

LessonDraft RescueFolder::readLesson(const Rescued& work)
{
    return lessonDraftFromJson(rescueJson(work.file)["lesson"].toObject(),
                               QDir::toNativeSeparators(work.file));
}

bool RescueFolder::keep(const QString& id, const QString& name, const QString& path,
                        const QByteArray& scenario, Effort effort)
{
    return write(id, path, effort,
                 {{"name", name}, {"scenario", QJsonDocument::fromJson(scenario).object()}});
}

bool RescueFolder::keepLesson(const QString& id, const QString& name, const QString& path,
                              const LessonDraft& lesson, Effort effort)
{
    return write(id, path, effort,
                 {{"name", name}, {"lesson", QJsonDocument::fromJson(lessonBytes(lesson)).object()}});
}

bool RescueFolder::write(const QString& id, const QString& path, Effort effort, QJsonObject object)
{
    object.insert("version", rescueVersion);
    object.insert("effort", effortIds().at(static_cast<qsizetype>(effort)));
    for (const QString& folder : std::as_const(m_folders)) {
        const QString file = rescueFile(folder, id);
        std::unique_ptr<QLockFile>& lock = m_locks[file];
        if (!lock)
            lock = std::make_unique<QLockFile>(file + ".lock");
        if (!lock->isLocked() && !(QDir().mkpath(folder) && lock->tryLock()))
            continue;
        object.insert("path", path.isEmpty() ? path : travellingPath(path, settingsBeside(file)));
        const QDateTime now = QDateTime::currentDateTimeUtc();
        m_lastTurn = std::max(m_lastTurn + 1, now.toMSecsSinceEpoch());
        object.insert("time", now.toString(Qt::ISODateWithMs));
        object.insert("turn", m_lastTurn);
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
