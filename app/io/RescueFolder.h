#pragma once

#include "app/io/lessons/LessonDraft.h"

#include <QDateTime>
#include <QLockFile>

#include <map>
#include <memory>

namespace springlab {

/// A piece of work that was never saved.
struct Rescued {
    QString file;
    QString name; // of its own file, or of the experiment that it began as
    QString path; // where it was last saved, if it was
    QDateTime time;
    bool isLesson = false;
    qint64 turn = 0; // later work has a higher one, even within a tick of the clock or after it is set back
};

/// Keeps unsaved work on disk, a file for each piece. The running program holds a lock on each of its own, so
/// another copy neither offers nor removes them. No failure here is worth interrupting a class for.
class RescueFolder {
public:
    static constexpr qsizetype mostKept = 8;

    /// It writes to the first of `folders` that takes it, and reads them all.
    explicit RescueFolder(QStringList folders) : m_folders(std::move(folders)) {}

    /// What programs that are no longer running have left, newest first. Any beyond `mostKept` are deleted,
    /// but lessons are counted apart, so that no run of scenes pushes one out.
    [[nodiscard]] QList<Rescued> leftBehind() const;
    /// Throws a `Problem` if it is damaged or gone.
    static Scenario read(const Rescued& work);
    static LessonDraft readLesson(const Rescued& work);

    /// Replaces what was kept under `id`, once all of it is on the disk. Returns whether it is.
    bool keep(const QString& id, const QString& name, const QString& path, const QByteArray& scenario);
    bool keepLesson(const QString& id, const QString& name, const QString& path, const LessonDraft& lesson);
    void discard(const QString& id);

private:
    bool write(const QString& id, const QString& path, QJsonObject object);

    QStringList m_folders;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks; // by the file that each guards
    mutable qint64 m_lastTurn = 0;                         // the highest that was written or seen
};

} // namespace springlab
