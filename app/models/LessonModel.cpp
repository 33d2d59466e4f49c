#include "app/models/LessonModel.h"

#include "app/io/Translations.h"
#include "app/models/text/Words.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace springlab {

LessonModel::LessonModel(Experiment& experiment, Playback& playback)
    : m_experiment(experiment), m_playback(playback)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &LessonModel::changed);
    connect(experiment.run(), &RunModel::momentChanged, this, &LessonModel::followRun);
    connect(&experiment, &Experiment::loaded, this, [this] {
        if (active() && !m_settingScene) // a reset: back to the question
            setScene(m_step);
    });
    connect(&experiment, &Experiment::wordsChanged, this, &LessonModel::noticeEdits);
}

void LessonModel::noticeEdits()
{
    const Run& run = m_experiment.run()->history();
    m_disturbed = active() && (m_experiment.altered() || run.origin() != current().scene.setup ||
                               cutsIn(run) != cutsIn(m_experiment.opening().runs.back()));
    emit changed();
}

void LessonModel::restore(const Snapshot& snapshot)
{
    m_lesson = snapshot.lesson;
    m_step = snapshot.step;
    m_phase = snapshot.phase;
    m_chosen = snapshot.chosen;
    if (active()) {
        m_playback.setStopTime(current().decidingTime);
        m_experiment.view()->coverCurves(current().coverCharts && m_phase == Predicting);
    }
    noticeEdits();
}

const LessonStep& LessonModel::current() const
{
    static const LessonStep none{};
    return active() ? m_lesson.steps.at(static_cast<std::size_t>(m_step)) : none;
}

QString LessonModel::title() const
{
    return m_lesson.title.in(installedLanguage());
}

QString LessonModel::question() const
{
    return current().question.in(installedLanguage());
}

QString LessonModel::explanation() const
{
    return current().explanation.in(installedLanguage());
}

QStringList LessonModel::choiceTexts(Wording LessonChoice::*text) const
{
    QStringList texts;
    for (const LessonChoice& choice : current().choices)
        texts << (choice.*text).in(installedLanguage());
    return texts;
}

int LessonModel::answer() const
{
    const std::vector<LessonChoice>& all = current().choices;
    return static_cast<int>(std::ranges::find(all, true, &LessonChoice::correct) - all.begin());
}

void LessonModel::open(Lesson lesson)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    m_lesson = std::move(lesson);
    setScene(0);
}

void LessonModel::close()
{
    if (!active())
        return;
    m_lesson = {};
    m_step = 0;
    m_playback.setStopTime({});
    m_playback.setSpeed(1);
    m_experiment.view()->coverCurves(false);
    emit changed();
}

void LessonModel::setScene(int step)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    const QScopedValueRollback setting(m_settingScene, true);
    m_step = step;
    m_phase = Predicting;
    m_chosen = -1;
    m_experiment.load(current().scene);
    m_playback.runTo(current().startTime);
    m_playback.setSpeed(current().speed);
    m_playback.setStopTime(current().decidingTime);
    m_experiment.view()->coverCurves(current().coverCharts);
    emit changed();
}

void LessonModel::forward()
{
    if (m_phase == Explained) {
        m_step + 1 < stepCount() ? setScene(m_step + 1) : close();
    } else if (m_playback.playing()) {
        m_playback.travelTo(current().decidingTime);
    } else {
        if (const int chosen = m_chosen; m_disturbed) {
            setScene(m_step);
            m_chosen = chosen;
        }
        m_playback.play();
    }
}

void LessonModel::back()
{
    setScene(m_phase == Predicting ? std::max(m_step - 1, 0) : m_step);
}

void LessonModel::followRun()
{
    const double time = m_experiment.run()->time();
    if (!active() || m_settingScene || m_phase == Explained || time <= current().startTime)
        return;
    const Phase before = std::exchange(m_phase, time >= current().decidingTime ? Explained : Running);
    if (before == Predicting) {
        View view = m_experiment.view()->view();
        view.show = current().revealShow;
        m_experiment.view()->setView(view);
        if (std::optional<Scenario>& saved = m_experiment.document()->saved)
            saved->view.show = view.show; // the lesson's doing is no unsaved work
    }
    if (const std::optional<double> back = current().answerTime; back && m_phase == Explained)
        m_playback.seek(*back);
    if (m_phase != before)
        emit changed();
}

} // namespace springlab
