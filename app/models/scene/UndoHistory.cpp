#include "app/models/scene/UndoHistory.h"

namespace springlab {

class UndoHistory::Step : public QUndoCommand {
public:
    explicit Step(UndoHistory& history) : m_history(history), m_other(history.snapshot()) {}

    void undo() override { swap(); }
    void redo() override
    {
        if (std::exchange(m_pushed, true)) // the first time, whoever began the step makes the change
            swap();
    }

private:
    void swap() { m_history.restore(std::exchange(m_other, m_history.snapshot())); }

    UndoHistory& m_history;
    Snapshot m_other;
    bool m_pushed = false;
};

UndoHistory::UndoHistory(Experiment& experiment, Playback& playback, LessonModel& lesson,
                         MeasurementModel& measurement)
    : m_experiment(experiment), m_playback(playback), m_lesson(lesson), m_measurement(measurement)
{
    m_stack.setUndoLimit(mostSteps);
    connect(&m_stack, &QUndoStack::indexChanged, this, &UndoHistory::changed);
    connect(experiment.changes(), &Changes::stepMade, this,
            [this](QUndoCommand* step) { m_stack.push(step); });
    connect(experiment.changes(), &Changes::stepBeginning, this, [this](Changes::Kind kind) {
        if (kind != Changes::Kind::Edit || !m_measurement.borrowed()) // a fit's preview is nobody's work
            m_stack.push(new Step(*this));
    });
}

void UndoHistory::undo()
{
    m_experiment.changes()->interruptGesture();
    m_stack.undo();
}

void UndoHistory::redo()
{
    m_experiment.changes()->interruptGesture();
    m_stack.redo();
}

UndoHistory::Snapshot UndoHistory::snapshot() const
{
    return {m_measurement.borrowed().value_or(m_experiment.snapshot()), m_lesson.snapshot(),
            m_measurement.reading(), m_playback.speed(), m_experiment.changes()->captureKept()};
}

void UndoHistory::restore(const Snapshot& snapshot)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Unrecorded);
    m_lesson.close();
    m_measurement.forget();
    m_experiment.restore(snapshot.experiment);
    m_lesson.restore(snapshot.lesson);
    if (snapshot.measurements)
        m_measurement.open(*snapshot.measurements);
    m_playback.setSpeed(snapshot.speed);
    for (const Changes::Restorer& bringBack : snapshot.kept)
        bringBack();
}

} // namespace springlab
