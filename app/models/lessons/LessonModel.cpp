#include "app/models/lessons/LessonModel.h"

#include "app/io/Translations.h"
#include "app/models/text/Words.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <algorithm>

namespace springlab {

LessonModel::Start::Start(Lesson given, int firstStep, const KeepGoing& keepGoing)
    : lesson(std::move(given)), step(firstStep)
{
    const LessonStep& first = lesson.steps.at(static_cast<std::size_t>(step));
    opening = openingAt(first.scene, first.startTime, keepGoing);
}

std::shared_ptr<const Opening> LessonModel::openingAt(const Scenario& scene, double time,
                                                      const KeepGoing& keepGoing)
{
    Scenario bare = scene;
    bare.notes = {};
    const auto opening = std::make_shared<Opening>(bare, partOf(keepGoing, 0, 0.5));
    opening->scenario = scene;
    solveAll(opening->runs, time, partOf(keepGoing, 0.5, 1));
    checkIn(keepGoing, 1);
    return opening;
}

LessonModel::LessonModel(Experiment& experiment, Playback& playback)
    : m_experiment(experiment), m_playback(playback)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &LessonModel::changed);
    connect(experiment.run(), &RunModel::momentChanged, this, &LessonModel::followRun);
    connect(&experiment, &Experiment::loaded, this, [this] {
        if (active() && !m_settingScene) // a reset: back to the question
            ask();
    });
    connect(&experiment, &Experiment::wordsChanged, this, &LessonModel::noticeEdits);
}

void LessonModel::noticeEdits()
{
    const History& run = m_experiment.run()->history();
    const History& given = m_experiment.opening().runs.back();
    m_disturbed = active() && (m_experiment.altered() || !run.startsAs(given) || run.cuts() != given.cuts());
    emit changed();
}

void LessonModel::restore(const Snapshot& snapshot)
{
    m_lesson = snapshot.lesson;
    m_step = snapshot.step;
    m_phase = snapshot.phase;
    m_chosen = snapshot.chosen;
    m_opening = snapshot.opening;
    m_exploring = m_exploring && active();
    if (active() && !m_exploring) {
        m_playback.setStopTime(current().decidingTime);
        cover(m_phase == Predicting);
    }
    noticeEdits();
}

const LessonStep& LessonModel::current() const
{
    static const LessonStep none;
    return active() ? m_lesson.steps.at(static_cast<std::size_t>(m_step)) : none;
}

QString LessonModel::title() const
{
    const QString own = m_lesson.title.in(installedLanguage());
    if (!own.isEmpty() || !active())
        return own;
    return m_lesson.path.isEmpty() ? tr("My lesson") : QFileInfo(m_lesson.path).completeBaseName();
}

QString LessonModel::stepTitle() const
{
    return current().title.in(installedLanguage());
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

void LessonModel::open(const Start& start)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    m_lesson = start.lesson;
    m_step = start.step;
    m_opening = start.opening;
    ask();
}

void LessonModel::setExploring(bool exploring)
{
    if (!active() || exploring == m_exploring)
        return;
    if (exploring) {
        m_exploring = true;
        m_playback.pause();
        m_playback.setStopTime({});
        emit panelWanted({});
    } else {
        const bool answered = m_phase == Explained;
        const int chosen = m_chosen;
        ask();
        m_chosen = chosen;
        if (answered)
            m_playback.travelTo(current().decidingTime);
    }
    emit changed();
}

void LessonModel::followDraft(std::shared_ptr<const LessonDraft> draft)
{
    const auto step = static_cast<std::size_t>(m_step);
    m_lesson.draft = std::move(draft);
    m_lesson.steps.at(step).scene.notes = m_lesson.draft->steps.at(step).scene.notes;
}

void LessonModel::close()
{
    if (!active())
        return;
    m_lesson = {};
    m_opening.reset();
    m_step = 0;
    m_exploring = false;
    m_playback.setStopTime({});
    m_playback.setSpeed(1);
    cover(false);
    emit changed();
}

void LessonModel::goTo(int step)
{
    m_playback.pause();
    m_experiment.task()->run(
        [this, step, next = m_lesson.steps.at(static_cast<std::size_t>(step))](const KeepGoing& keepGoing) {
            return [this, step, opening = openingAt(next.scene, next.startTime, keepGoing)] {
                if (step >= stepCount()) // it was closed meanwhile
                    return;
                const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
                m_step = step;
                m_opening = opening;
                ask();
            };
        });
}

void LessonModel::ask()
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    const QScopedValueRollback setting(m_settingScene, true);
    m_phase = Predicting;
    m_chosen = -1;
    m_exploring = false;
    emit panelWanted({});
    Opening opening = *m_opening;
    opening.scenario.notes = current().scene.notes;
    m_experiment.load(std::move(opening));
    m_playback.runTo(current().startTime);
    m_playback.setSpeed(current().speed);
    m_playback.setStopTime(current().decidingTime);
    cover(true);
    emit changed();
}

void LessonModel::cover(bool covered)
{
    ViewOptions& view = *m_experiment.view();
    view.setProperty("arrowsCovered", covered && current().coverArrows);
    view.setProperty("valuesCovered", covered && current().coverValues);
    view.coverCurves(covered && current().coverCharts);
}

void LessonModel::forward()
{
    if (!active())
        return;
    if (m_exploring) {
        setExploring(false);
    } else if (m_phase == Explained) {
        m_step + 1 < stepCount() ? goTo(m_step + 1) : close();
    } else if (m_playback.playing()) {
        m_playback.travelTo(current().decidingTime);
    } else {
        if (const int chosen = m_chosen; m_disturbed) {
            ask();
            m_chosen = chosen;
        }
        m_playback.play();
    }
}

void LessonModel::back()
{
    if (m_exploring)
        setExploring(false);
    else if (active())
        m_phase == Predicting&& m_step > 0 ? goTo(m_step - 1) : ask();
}

void LessonModel::followRun()
{
    const double time = m_experiment.run()->time();
    if (!active() || m_settingScene || m_exploring || m_phase == Explained || time <= current().startTime)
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
    if (m_phase == Explained && current().panel.page != StepPanel::Closed)
        emit panelWanted(current().panel);
    if (m_phase != before)
        emit changed();
}

} // namespace springlab
