#pragma once

#include "app/models/lessons/LessonModel.h"
#include "app/models/measurement/MeasurementModel.h"

#include <QUndoStack>

namespace springlab {

/// Undo and redo. A step keeps a snapshot from before it, and undoing or redoing swaps that with the present,
/// so nothing needs an inverse and nothing is solved again.
class UndoHistory : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    static constexpr int mostSteps = 200;

    UndoHistory(Experiment& experiment, Playback& playback, LessonModel& lesson,
                MeasurementModel& measurement);

    [[nodiscard]] bool canUndo() const { return m_stack.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_stack.canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    void clear() { m_stack.clear(); }

signals:
    void changed();

private:
    struct Snapshot {
        Experiment::Snapshot experiment;
        LessonModel::Snapshot lesson;
        std::optional<ColumnsModel::Reading> measurements;
        double speed = 1;
        std::vector<Changes::Restorer> kept;
    };
    class Step;

    [[nodiscard]] Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);

    Experiment& m_experiment;
    Playback& m_playback;
    LessonModel& m_lesson;
    MeasurementModel& m_measurement;
    QUndoStack m_stack;
};

} // namespace springlab
