#pragma once

#include "app/models/Lab.h"

#include <QCoreApplication>
#include <QLocale>

namespace springlab {

/// Opens and saves a lab's files. A failure throws a `Problem`, and leaves the run and any old file as they
/// were.
class Documents {
    Q_DECLARE_TR_FUNCTIONS(Documents)
public:
    explicit Documents(Lab& lab) : m_lab(lab) {}

    /// What saving there would replace, next to what this window last read from it or wrote to it.
    enum class OnDisk { Nothing, AsKnown, Changed, Unknown };
    [[nodiscard]] OnDisk onDisk(const QString& path) const;

    // Each of these takes what it needs from the lab at once, and gives the rest as work for any thread.

    /// A scenario, a lesson, or a file of measurements.
    [[nodiscard]] Task::Work opening(const QString& path) const;
    [[nodiscard]] Task::Work savingScenario(const QString& path) const;
    /// A scene that has left the stage, and could not be kept.
    [[nodiscard]] Task::Work savingPiece(const QString& path, const UnsavedWork::Piece& piece) const;
    /// The one in the editor.
    [[nodiscard]] Task::Work savingLesson(const QString& path) const;
    /// Every recorded run, as the spreadsheets of `locale` like it.
    [[nodiscard]] Task::Work savingCsv(const QString& path, const QLocale& locale) const;
    [[nodiscard]] Task::Work saving(const QString& path, std::function<QByteArray()> makeBytes) const;
    [[nodiscard]] Task::Work savingSlowly(const QString& path,
                                          std::function<QByteArray(const KeepGoing&)> makeBytes) const;

    // The same, done on return.
    void open(const QString& path) { opening(path)({})(); }
    void saveScenario(const QString& path) { savingScenario(path)({})(); }
    void saveLesson(const QString& path) { savingLesson(path)({})(); }
    void saveCsv(const QString& path, const QLocale& locale) { savingCsv(path, locale)({})(); }

private:
    static std::function<void()> lessonOpening(Lab& lab, const QJsonObject& keys, const QString& path,
                                               const QByteArray& fingerprint, const KeepGoing& keepGoing);
    static void saySaved(Lab& lab, const QString& path);

    Lab& m_lab;
};

} // namespace springlab
