#pragma once

#include "app/io/RescueFolder.h"
#include "app/models/lessons/LessonEditor.h"
#include "app/models/measurement/MeasurementModel.h"

#include <QThreadPool>

namespace springlab {

/// Knows whether the experiment and the teacher's lessons are saved, keeps a copy on disk of each that is
/// not, and lists what earlier launches left.
class UnsavedWork : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(QString windowTitle READ windowTitle NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    Q_PROPERTY(QList<int> lessonPlaces READ lessonPlaces NOTIFY changed)
    Q_PROPERTY(bool offered READ offered NOTIFY changed)
    Q_PROPERTY(bool atRisk READ atRisk NOTIFY changed)

public:
    /// One piece of unsaved work, as it is handed to the writer.
    struct Piece {
        QUuid id;
        QString name;
        QString path;
        Effort effort = Effort::Record;
        std::shared_ptr<const LessonDraft> lesson{}; // or else the scene
        Scenario scene{};
        History present{Run(Setup())}; // in place of edits that do not fit
    };

    /// With no settings file, nothing is kept or listed.
    UnsavedWork(const QString& settingsFile, Experiment& experiment, const MeasurementModel& measurement,
                const LessonEditor& editor);
    ~UnsavedWork() override { flush(); }
    Q_DISABLE_COPY_MOVE(UnsavedWork)

    [[nodiscard]] bool isSaved() const;
    [[nodiscard]] QString windowTitle() const;
    [[nodiscard]] const QList<Rescued>& leftBehind() const { return m_leftBehind; }
    /// Of what was left behind, each with its time.
    [[nodiscard]] QStringList names() const;
    /// Which of those are lessons.
    [[nodiscard]] QList<int> lessonPlaces() const;
    /// Whether the first screen offers the last work: until new work begins.
    [[nodiscard]] bool offered() const { return !m_leftBehind.isEmpty() && !m_begun; }
    /// Whether some work is neither saved nor kept, as when the disk is full. It is tried again now and then.
    [[nodiscard]] bool atRisk() const { return !m_unkept.isEmpty(); }
    [[nodiscard]] const QList<Piece>& unkept() const { return m_unkept; }
    /// That piece has been saved, and needs no keeping.
    void release(QUuid id);

    /// The experiment or the lesson has just been loaded from this, and stands in for it from now on.
    void takeOver(const Rescued& work);
    /// The experiment has just been written to `path`.
    void markSaved(const QString& path, const Scenario& scenario, const QByteArray& fingerprint);
    /// Returns once everything is on the disk, or is known to be at risk.
    void flush();

signals:
    void changed();

private:
    [[nodiscard]] QString sceneTitle() const;
    void keep();
    [[nodiscard]] Piece pieceOfScene() const;
    [[nodiscard]] static Piece pieceOf(const OwnLesson& lesson);
    void write(const Piece& piece);
    void hear(const Piece& piece, bool kept, int turn);

    Experiment& m_experiment;
    const MeasurementModel& m_measurement;
    const LessonEditor& m_editor;
    RescueFolder m_folder; // after the launch, only the writer touches it
    QList<Rescued> m_leftBehind;
    QHash<QUuid, Rescued> m_takenOver;
    QList<Piece> m_unkept;
    QHash<QUuid, int> m_turns; // of each piece's last write, so that news of an earlier one is passed over
    bool m_keeps;
    bool m_begun = false;
    bool m_saved = true;
    QTimer m_soon;
    QTimer m_again;
    QThreadPool m_writer; // a USB stick can take a second to confirm a write
};

} // namespace springlab
