#include "app/models/Lab.h"

#include "app/io/Presets.h"
#include "app/models/build/OwnWorld.h"
#include "app/models/text/Speech.h"
#include "app/models/text/Words.h"

namespace springlab {

Lab::Lab(const QString& settingsFile)
    : m_preferences(settingsFile, m_notice), m_unsaved(settingsFile, m_experiment, m_measurement, m_editor)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Lab::spokenStateChanged);
    connect(view(), &ViewOptions::changed, this, &Lab::spokenStateChanged);
    connect(&m_playback, &Playback::playingChanged, this, &Lab::spokenStateChanged);
    connect(run(), &RunModel::momentChanged, this, [this] {
        if (!m_playback.playing())
            emit spokenStateChanged();
    });
    m_experiment.load(loadPreset(presetIds().first()));
    m_history.clear();
    connect(task(), &Task::failed, this, [this](const Problem& problem) { m_notice.warn(problem.text()); });
    connect(run(), &RunModel::refused, this, [this](const LiveText& why) { m_notice.warn(why); });
    // Only now, so that a notice about the settings outlasts the opening scene.
    connect(&m_experiment, &Experiment::restarted, &m_notice, &Notice::dismiss);
    connect(&m_experiment, &Experiment::restored, &m_notice, &Notice::dismiss);
}

QString Lab::spokenState() const
{
    const RunModel& main = *m_experiment.run();
    if (!m_experiment.hiddenKey().isEmpty() ||
        main.instant().bodies.empty()) // the forces would give the unknown away
        return {};
    return m_playback.playing() ? Speech::playing()
                                : Speech::paused(main.instant(), main.castOf(m_experiment.subject()));
}

void Lab::open(Opening opening, const QString& path)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    m_lesson.close();
    m_measurement.forget();
    m_experiment.load(std::move(opening), path);
}

void Lab::newScene()
{
    Scenario scenario;
    scenario.world = {build::blankWorld()};
    scenario.view = View::ofWorld();
    open(scenario);
}

void Lab::openPreset(const QString& id)
{
    m_notice.attempt([&] { open(loadPreset(id)); });
}

void Lab::openLesson(const QString& id)
{
    m_playback.pause();
    task()->run([this, id](const KeepGoing& keepGoing) {
        return [this, start = LessonModel::Start(loadLesson(id), 0, keepGoing)] { openLesson(start); };
    });
}

void Lab::openLesson(const LessonModel::Start& start)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    m_measurement.forget();
    m_lesson.open(start);
    m_mode.makeRoomFor(WindowMode::Lesson);
}

void Lab::openUnsaved(int place)
{
    m_playback.pause();
    task()->run([this, rescued = m_unsaved.leftBehind().value(place)](
                    const KeepGoing& keepGoing) -> std::function<void()> {
        if (rescued.isLesson) {
            const OwnLesson lesson =
                LessonEditor::prepared(RescueFolder::readLesson(rescued), rescued.path, keepGoing);
            lesson.document->saved.reset();
            return [this, rescued, lesson] {
                m_editor.begin(lesson);
                m_unsaved.takeOver(rescued);
            };
        }
        return [this, rescued, opening = Opening(RescueFolder::read(rescued), keepGoing)] {
            const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
            open(opening, rescued.path);
            m_unsaved.takeOver(rescued);
        };
    });
}

void Lab::openMeasurements(const ColumnsModel::Reading& reading)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    m_mode.makeRoomFor(WindowMode::Measurement);
    m_notice.dismiss();
    m_measurement.open(reading);
}

} // namespace springlab
