#pragma once

#include "app/models/analysis/AnalysisModel.h"
#include "app/models/build/Builder.h"
#include "app/models/files/Preferences.h"
#include "app/models/files/UnsavedWork.h"
#include "app/models/lessons/LessonEditor.h"
#include "app/models/lessons/LessonModel.h"
#include "app/models/scene/PartsModel.h"
#include "app/models/scene/Pen.h"
#include "app/models/scene/UndoHistory.h"
#include "app/models/solution/SolutionModel.h"
#include "app/models/trials/InstrumentsModel.h"
#include "app/models/window/WindowMode.h"
#include "app/models/work/WorkModel.h"

namespace springlab {

/// The models behind one window.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Handed to the window")
    Q_PROPERTY(springlab::Notice* notice READ notice CONSTANT)
    Q_PROPERTY(springlab::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(springlab::Experiment* experiment READ experiment CONSTANT)
    Q_PROPERTY(springlab::RunModel* run READ run CONSTANT)
    Q_PROPERTY(springlab::ViewOptions* view READ view CONSTANT)
    Q_PROPERTY(springlab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(springlab::AnalysisModel* analysis READ analysis CONSTANT)
    Q_PROPERTY(springlab::LessonModel* lesson READ lesson CONSTANT)
    Q_PROPERTY(springlab::MeasurementModel* measurement READ measurement CONSTANT)
    Q_PROPERTY(springlab::PartsModel* parts READ parts CONSTANT)
    Q_PROPERTY(springlab::Builder* builder READ builder CONSTANT)
    Q_PROPERTY(springlab::TrialsModel* trials READ trials CONSTANT)
    Q_PROPERTY(springlab::InstrumentsModel* instruments READ instruments CONSTANT)
    Q_PROPERTY(springlab::WorkModel* work READ work CONSTANT)
    Q_PROPERTY(springlab::SolutionModel* solution READ solution CONSTANT)
    Q_PROPERTY(springlab::WindowMode* mode READ mode CONSTANT)
    Q_PROPERTY(springlab::LessonEditor* editor READ editor CONSTANT)
    Q_PROPERTY(springlab::Pen* pen READ pen CONSTANT)
    Q_PROPERTY(springlab::UndoHistory* history READ history CONSTANT)
    Q_PROPERTY(springlab::UnsavedWork* unsaved READ unsaved CONSTANT)
    Q_PROPERTY(springlab::Task* task READ task CONSTANT)
    Q_PROPERTY(QString spokenState READ spokenState NOTIFY spokenStateChanged)

public:
    /// Opens on the first experiment. With no settings file, nothing is remembered.
    explicit Lab(const QString& settingsFile = {});

    [[nodiscard]] Notice* notice() { return &m_notice; }
    [[nodiscard]] Preferences* preferences() { return &m_preferences; }
    [[nodiscard]] Experiment* experiment() { return &m_experiment; }
    [[nodiscard]] RunModel* run() { return m_experiment.run(); }
    [[nodiscard]] ViewOptions* view() { return m_experiment.view(); }
    [[nodiscard]] Playback* playback() { return &m_playback; }
    [[nodiscard]] AnalysisModel* analysis() { return &m_analysis; }
    [[nodiscard]] LessonModel* lesson() { return &m_lesson; }
    [[nodiscard]] MeasurementModel* measurement() { return &m_measurement; }
    [[nodiscard]] PartsModel* parts() { return &m_parts; }
    [[nodiscard]] Builder* builder() { return &m_builder; }
    [[nodiscard]] TrialsModel* trials() { return &m_trials; }
    [[nodiscard]] InstrumentsModel* instruments() { return &m_instruments; }
    [[nodiscard]] WorkModel* work() { return &m_work; }
    [[nodiscard]] SolutionModel* solution() { return &m_solution; }
    [[nodiscard]] WindowMode* mode() { return &m_mode; }
    [[nodiscard]] LessonEditor* editor() { return &m_editor; }
    [[nodiscard]] Pen* pen() { return &m_pen; }
    [[nodiscard]] UndoHistory* history() { return &m_history; }
    [[nodiscard]] UnsavedWork* unsaved() { return &m_unsaved; }
    [[nodiscard]] Task* task() { return m_experiment.task(); }
    /// The state in sentences, for a screen reader. It keeps still while the run plays.
    [[nodiscard]] QString spokenState() const;

    /// Puts away whatever was open, and loads the scenario.
    void open(const Scenario& scenario) { open(Opening(scenario)); }
    void open(Opening opening, const QString& path = {});
    /// A clean stage, ready to be built on.
    Q_INVOKABLE void newScene();
    Q_INVOKABLE void openPreset(const QString& id);
    Q_INVOKABLE void openLesson(const QString& id);
    void openLesson(const LessonModel::Start& start);
    /// One of the pieces that `unsaved` lists.
    Q_INVOKABLE void openUnsaved(int place);
    void openMeasurements(MeasurementTable table)
    {
        openMeasurements(ColumnsModel::Reading(std::move(table)));
    }
    void openMeasurements(const ColumnsModel::Reading& reading);

signals:
    void spokenStateChanged();

private:
    Notice m_notice;
    Preferences m_preferences;
    Experiment m_experiment;
    Playback m_playback{m_experiment, m_notice};
    AnalysisModel m_analysis{m_experiment, m_playback};
    LessonModel m_lesson{m_experiment, m_playback};
    MeasurementModel m_measurement{m_experiment, m_playback, m_notice};
    PartsModel m_parts{m_experiment, m_playback};
    Builder m_builder{m_experiment, m_playback, m_notice};
    TrialsModel m_trials{m_experiment, m_playback, m_notice};
    InstrumentsModel m_instruments{m_experiment, m_playback, m_notice, m_trials};
    WorkModel m_work{m_experiment, m_playback};
    SolutionModel m_solution{m_experiment, m_playback};
    LessonEditor m_editor{m_experiment, m_playback, m_notice, m_lesson};
    Pen m_pen{m_experiment, m_notice};
    UndoHistory m_history{m_experiment, m_playback, m_lesson, m_measurement};
    UnsavedWork m_unsaved;
    WindowMode m_mode{*this};
};

} // namespace springlab
