#pragma once

#include "app/io/lessons/LessonDraft.h"

#include <QDateTime>
#include <QLockFile>

#include <map>
#include <memory>

namespace springlab {

/// What it would take to do a piece of work again.
enum class Effort {
    Nudge,   // a number or two was changed
    Staging, // an apparatus was built, or drawn on
    Record,  // trials were recorded, or words written
};

/// A piece of work that was never saved.
struct Rescued {
    QString file;
    QString name; // of its own file, or of the experiment that it began as
    QString path; // where it was last saved, if it was
    QDateTime time;
    bool isLesson = false;
    qint64 turn = 0; // later work has a higher one, even within a tick of the clock or after it is set back
    Effort effort = Effort::Record;
};

/// Keeps unsaved work on disk, a file for each piece. The running program holds a lock on each of its own, so
/// another copy neither offers nor removes them.
class RescueFolder {
public:
    static constexpr qsizetype mostKept = 8;

    /// It writes to the first of `folders` that takes it, and reads them all.
    explicit RescueFolder(QStringList folders) : m_folders(std::move(folders)) {}

    /// What programs that are no longer running have left, newest first. Any beyond `mostKept` are deleted,
    /// but scenes, lessons and each effort are counted apart, so that slight work never pushes out more.
    [[nodiscard]] QList<Rescued> leftBehind() const;
    /// Throws a `Problem` if it is damaged or gone.
    static Scenario read(const Rescued& work);
    static LessonDraft readLesson(const Rescued& work);

    /// Replaces what was kept under `id`, once all of it is on the disk. Returns whether it is.
    bool keep(const QString& id, const QString& name, const QString& path, const QByteArray& scenario,
              Effort effort = Effort::Record);
    bool keepLesson(const QString& id, const QString& name, const QString& path, const LessonDraft& lesson,
                    Effort effort = Effort::Record);
    void discard(const QString& id);

private:
    bool write(const QString& id, const QString& path, Effort effort, QJsonObject object);

    QStringList m_folders;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks; // by the file that each guards
    mutable qint64 m_lastTurn = 0;                         // the highest that was written or seen
};

} // namespace springlab
