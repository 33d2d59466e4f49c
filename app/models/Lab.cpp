#include "app/models/Lab.h"

#include "app/io/Presets.h"
#include "app/models/text/Speech.h"
#include "app/models/text/Words.h"

namespace springlab {

Lab::Lab(const QString& settingsFile) : m_preferences(settingsFile, m_notice)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Lab::spokenStateChanged);
    connect(&m_playback, &Playback::playingChanged, this, &Lab::spokenStateChanged);
    connect(run(), &RunModel::momentChanged, this, [this] {
        if (!m_playback.playing())
            emit spokenStateChanged();
    });
    m_experiment.load(loadPreset(presetIds().first()));
    // Only now, so that a notice about the settings outlasts the opening scene.
    connect(&m_experiment, &Experiment::restarted, &m_notice, &Notice::dismiss);
}

QString Lab::spokenState() const
{
    return m_playback.playing() ? Speech::playing() : Speech::paused(m_experiment.run()->moment());
}

void Lab::open(const Scenario& scenario)
{
    m_lesson.close();
    m_measurement.forget();
    m_experiment.load(scenario);
    m_playback.setSpeed(1);
}

void Lab::openPreset(const QString& id)
{
    m_notice.attempt([&] { open(loadPreset(id)); });
}

void Lab::openLesson(const QString& id)
{
    m_notice.attempt([&] {
        Lesson lesson = loadLesson(id);
        m_measurement.forget();
        m_lesson.open(std::move(lesson));
    });
}

void Lab::openMeasurements(MeasurementTable table)
{
    m_lesson.close();
    m_analysis.setActive(false);
    m_notice.dismiss();
    m_measurement.open(std::move(table));
}

} // namespace springlab
