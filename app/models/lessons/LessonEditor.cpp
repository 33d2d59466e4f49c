#include "app/models/lessons/LessonEditor.h"

#include "app/io/Translations.h"
#include "app/io/lessons/LessonFile.h"
#include "app/models/lessons/StepEdits.h"
#include "app/models/lessons/StepPicture.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Words.h"

#include <QFileInfo>

#include <algorithm>

namespace springlab {
namespace {

constexpr double usualStepLength = 5; // s, for a scene that is added before it has run

} // namespace

QString OwnLesson::name() const
{
    const QString title = draft->title.wording().in(installedLanguage()).simplified();
    return title.isEmpty() ? QFileInfo(document->path).completeBaseName() : title;
}

LessonEditor::LessonEditor(Experiment& experiment, Playback& playback, Notice& notice, LessonModel& player)
    : m_experiment(experiment), m_playback(playback), m_notice(notice), m_player(player)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &LessonEditor::changed);
    connect(&player, &LessonModel::editWanted, this, &LessonEditor::editPlaying);
    connect(&player, &LessonModel::changed, this, [this] {
        if (m_open || *m_own.draft != LessonDraft())
            announce();
    });
    connect(&experiment, &Experiment::annotated, this, &LessonEditor::takeNotes);
    connect(experiment.changes(), &Changes::stepBeginning, this, [this] { m_typingIn.clear(); });
    connect(experiment.changes(), &Changes::made, this, [this] {
        if (m_active && m_own.selected >= 0) // for `showsStep`
            emit changed();
    });
    experiment.changes()->keep([this] {
        return [this, own = m_own, open = m_open] {
            m_typingIn.clear();
            if (own.draft == m_own.draft)
                return;
            switchTo(own);
            m_open = open; // so that what is undone is seen
            announce();
        };
    });
}

QString LessonEditor::title() const
{
    return m_own.draft->title.wording().in(installedLanguage());
}

QStringList LessonEditor::stepNames() const
{
    QStringList names;
    for (std::size_t place = 0; const StepDraft& step : m_own.draft->steps) {
        const StepFigures& figures = m_own.figures.at(place++);
        const QString name = step.title.isBlank()
                                 ? toPlainText(step.question.markup(figures.figures).in(installedLanguage()))
                                 : step.title.wording().in(installedLanguage());
        names << (name.trimmed().isEmpty() ? tr("No question yet") : name.simplified());
    }
    return names;
}

QStringList LessonEditor::stepGaps() const
{
    QStringList gaps;
    for (const StepDraft& step : m_own.draft->steps) {
        const LiveText gap = whatIsUnfinished(step);
        gaps << (gap ? gap() : QString());
    }
    return gaps;
}

QStringList LessonEditor::begun() const
{
    QStringList names;
    if (*m_own.draft != LessonDraft())
        names << m_own.name();
    for (const OwnLesson& other : m_setAside)
        names << other.name();
    std::ranges::replace(names, QString(), tr("My lesson"));
    return names;
}

Scenario LessonEditor::presentScene() const
{
    Scenario scene = m_experiment.scenario();
    scene.title = scene.description = {};
    return scene;
}

void LessonEditor::announce()
{
    if (const bool shown = m_open && !m_player.active(); std::exchange(m_active, shown) != shown)
        emit activeChanged();
    emit changed();
}

void LessonEditor::setActive(bool active)
{
    m_open = active;
    if (active)
        m_player.close();
    announce();
}

void LessonEditor::switchTo(OwnLesson lesson)
{
    if (lesson.document != m_own.document && !m_own.isSaved())
        m_setAside.push_back(m_own);
    std::erase_if(m_setAside,
                  [&lesson](const OwnLesson& other) { return other.document == lesson.document; });
    m_own = std::move(lesson);
}

OwnLesson LessonEditor::prepared(const LessonDraft& draft, const QString& path, const KeepGoing& keepGoing)
{
    OwnLesson lesson;
    lesson.document->saved = lesson.draft = std::make_shared<LessonDraft>(draft);
    lesson.document->path = path;
    const double share = 1.0 / static_cast<double>(std::max<std::size_t>(draft.steps.size(), 1));
    for (const StepDraft& step : draft.steps) {
        const double done = share * static_cast<double>(lesson.figures.size());
        try {
            lesson.figures.push_back(figuresOf(step, {}, partOf(keepGoing, done, done + share)));
        } catch (const Problem&) { // the editor is where it can be mended; Play and Save say why
            lesson.figures.emplace_back();
        }
    }
    return lesson;
}

void LessonEditor::begin(const OwnLesson& lesson)
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    if (lesson.document != m_own.document && !m_own.isSaved())
        m_notice.say([] { return tr("The lesson that you were making is kept under Lessons."); });
    switchTo(lesson);
    setActive(true);
}

void LessonEditor::beginNew()
{
    *m_own.draft == LessonDraft() && m_own.document->path.isEmpty() ? setActive(true) : begin({});
}

void LessonEditor::resume(int place)
{
    const int aside = *m_own.draft == LessonDraft() ? place : place - 1;
    if (aside >= 0 && aside < std::ssize(m_setAside))
        begin(OwnLesson(m_setAside[static_cast<std::size_t>(aside)]));
    else
        setActive(true);
}

void LessonEditor::copyBuiltIn(const QString& id)
{
    m_playback.pause();
    m_experiment.task()->run([this, id](const KeepGoing& keepGoing) {
        return
            [this, copy = prepared(lessonDraftFromJson(lessonJson(id), id), {}, keepGoing)] { begin(copy); };
    });
}

OwnLesson LessonEditor::playing() const
{
    if (playsOwn())
        return m_own;
    const Lesson& played = m_player.lesson();
    OwnLesson lesson;
    lesson.draft = played.draft;
    *lesson.document = {played.path, played.draft, played.fingerprint};
    for (const LessonStep& step : played.steps)
        lesson.figures.push_back(step.worked);
    return lesson;
}

void LessonEditor::editPlaying()
{
    m_playback.pause();
    if (!m_player.lesson().draft)
        return;
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    OwnLesson lesson = playing();
    lesson.selected = m_player.step();
    const auto index = static_cast<std::size_t>(lesson.selected);
    Opening opening = m_experiment.opening();
    opening.scenario.notes = lesson.draft->steps.at(index).scene.notes;
    m_player.close();
    m_experiment.load(std::move(opening)); // without the layers that the run revealed
    m_playback.runTo(lesson.figures.at(index).start);
    lesson.onStage = presentScene();
    begin(lesson);
}

/// Ink and marks belong to the step that is on the stage. A lesson that is only being played becomes the
/// teacher's own by them, so that it is rescued and can be saved.
void LessonEditor::takeNotes()
{
    const bool plays = m_player.lesson().draft != nullptr;
    const Scenario present = presentScene();
    std::optional<Scenario> onStage = m_own.onStage;
    if (onStage)
        onStage->notes = present.notes;
    if (!plays && !(m_active && m_own.selected >= 0 && onStage == present))
        return;
    OwnLesson lesson = plays ? playing() : m_own;
    LessonDraft draft = *lesson.draft;
    draft.steps.at(static_cast<std::size_t>(plays ? m_player.step() : lesson.selected)).scene.notes =
        present.notes;
    if (draft.pointCount() > Notes::mostPoints) {
        m_notice.warn([] {
            return tr("The lesson has as much ink as its file can hold, so this stays with the scene alone.");
        });
        return;
    }
    lesson.draft = std::make_shared<LessonDraft>(std::move(draft));
    lesson.onStage = onStage;
    if (plays)
        m_player.followDraft(lesson.draft);
    if (std::optional<Scenario>& saved = m_experiment.document()->saved;
        saved && m_experiment.document()->path.isEmpty())
        saved->notes = present.notes; // the lesson keeps them
    switchTo(std::move(lesson));
    emit changed();
}

void LessonEditor::edit(const std::function<void(LessonDraft&)>& change, const QString& field)
{
    LessonDraft draft = *m_own.draft;
    change(draft);
    if (draft == *m_own.draft)
        return;
    const bool goesOn = !field.isEmpty() && field == m_typingIn;
    const Changes::Scope scope(m_experiment.changes(),
                               goesOn ? Changes::Kind::Unrecorded : Changes::Kind::Edit);
    m_own.draft = std::make_shared<LessonDraft>(std::move(draft));
    m_typingIn = field;
}

void LessonEditor::setTitle(const QString& title)
{
    edit([&](LessonDraft& draft) { draft.title = typedTitle(title, m_notice); }, "lesson title");
    emit changed();
}

void LessonEditor::addStepWith(const StepPanel& panel)
{
    m_playback.pause();
    if (std::ssize(m_own.draft->steps) >= LessonLimits::steps) {
        m_notice.warn([] { return tr("A lesson has at most %1 steps.").arg(LessonLimits::steps); });
        return;
    }
    const ViewOptions& view = *m_experiment.view();
    const double now = m_experiment.run()->time();
    StepDraft step;
    step.scene = presentScene();
    step.values = {{"end", now > 0 && now <= Run::historyLength ? now : usualStepLength}};
    step.panel = panel;
    step.speed = m_playback.speed();
    step.coverCharts = view.curvesCovered();
    step.coverArrows = view.arrowsCovered();
    step.coverValues = view.valuesCovered();
    putStep(static_cast<int>(m_own.draft->steps.size()), step);
}

void LessonEditor::putStep(int place, const StepDraft& step)
{
    const auto index = static_cast<std::size_t>(place);
    m_experiment.task()->run([this, place, index, step, before = m_own](const KeepGoing& keepGoing) {
        const bool added = index == before.figures.size();
        const bool newScene = added || step.scene != before.draft->steps[index].scene;
        const ReworkedStep done =
            reworked(step, added ? StepFigures() : before.figures[index], newScene, keepGoing);
        LessonDraft draft = *before.draft;
        (added ? draft.steps.emplace_back() : draft.steps[index]) = done.step;
        if (lessonBytes(draft).size() > LessonLimits::bytes)
            throw Problem([] {
                return tr("This scene has too many changes made during the run to fit in the lesson. Restart "
                          "it, and make fewer.");
            });
        return [=, this] {
            if (m_own.draft != before.draft) // it was changed meanwhile
                return;
            const Changes::Scope change(m_experiment.changes(), Changes::Kind::Edit);
            m_own.draft = std::make_shared<LessonDraft>(draft);
            (added ? m_own.figures.emplace_back() : m_own.figures[index]) = done.figures;
            m_own.selected = place;
            if (newScene)
                m_own.onStage = step.scene;
            m_notice.dismiss();
            if (done.wordsInDoubt)
                m_notice.warn([] {
                    return tr("This step’s words were written for another run, and no longer agree with it. "
                              "Read its answer and its numbers again.");
                });
            emit changed();
        };
    });
}

void LessonEditor::moveStep(int from, int to)
{
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(m_own.figures))
        return;
    const auto move = [from, to](auto& list) {
        const auto moved = list[static_cast<std::size_t>(from)];
        list.erase(list.begin() + from);
        list.insert(list.begin() + to, moved);
    };
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Edit);
    edit([&move](LessonDraft& draft) { move(draft.steps); });
    move(m_own.figures);
    m_own.selected = -1;
    emit changed();
}

void LessonEditor::removeStep(int place)
{
    if (place < 0 || place >= std::ssize(m_own.figures))
        return;
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Edit);
    edit([place](LessonDraft& draft) { draft.steps.erase(draft.steps.begin() + place); });
    m_own.figures.erase(m_own.figures.begin() + place);
    m_own.selected = -1;
    m_notice.say([place] { return tr("Step %1 was deleted. Undo brings it back.").arg(place + 1); });
    emit changed();
}

void LessonEditor::dropEmptyChoices()
{
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Unrecorded);
    edit([](LessonDraft& draft) {
        for (StepDraft& step : draft.steps)
            std::erase_if(step.choices, [](const ChoiceDraft& choice) {
                return choice.text.isBlank() && choice.reply.isBlank();
            });
    });
}

void LessonEditor::select(int place)
{
    dropEmptyChoices();
    m_own.selected = place >= 0 && place < std::ssize(m_own.figures) ? place : -1;
    m_own.onStage.reset();
    if (m_own.selected >= 0) {
        const std::vector<StepDraft>& steps = m_own.draft->steps;
        const Scenario present = presentScene();
        if (steps[static_cast<std::size_t>(place)].scene == present)
            m_own.onStage = present;
        else if (m_experiment.document()->saved == m_experiment.scenario() ||
                 std::ranges::count(steps, present, &StepDraft::scene) > 0)
            showStep();
    }
    emit changed();
}

void LessonEditor::showStep()
{
    if (m_own.selected < 0)
        return;
    m_playback.pause();
    const auto index = static_cast<std::size_t>(m_own.selected);
    Scenario scene = m_own.draft->steps[index].scene;
    scene.title = {tr("Step %1").arg(index + 1), {}};
    m_experiment.task()->run([this, scene, start = m_own.figures[index].start](const KeepGoing& keepGoing) {
        return [this, start, opening = LessonModel::openingAt(scene, start, keepGoing)] {
            const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
            m_experiment.load(*opening);
            m_playback.runTo(start);
            m_own.onStage = presentScene();
        };
    });
}

void LessonEditor::retakeScene()
{
    rework([this](StepDraft& step) { step.scene = presentScene(); });
}

void LessonEditor::setPicture(const std::function<QImage()>& find)
{
    m_experiment.task()->run([this, find](const KeepGoing&) {
        return
            [this, png = pictureForStep(find())] { revise([&png](StepDraft& step) { step.picture = png; }); };
    });
}

void LessonEditor::revise(const std::function<void(StepDraft&)>& change, const QString& field)
{
    if (m_own.selected < 0)
        return;
    edit([&](LessonDraft& draft) { change(draft.steps[static_cast<std::size_t>(m_own.selected)]); },
         field.isEmpty() ? field : field + QString::number(m_own.selected));
    emit changed();
}

void LessonEditor::rework(const std::function<void(StepDraft&)>& change)
{
    if (m_own.selected < 0)
        return;
    m_playback.pause();
    const StepDraft& before = m_own.draft->steps[static_cast<std::size_t>(m_own.selected)];
    StepDraft step = before;
    change(step);
    if (step != before)
        putStep(m_own.selected, step);
}

bool LessonEditor::checkFinished()
{
    dropEmptyChoices();
    emit changed();
    const std::vector<StepDraft>& steps = m_own.draft->steps;
    const auto unfinished =
        std::ranges::find_if(steps, [](const StepDraft& step) { return whatIsUnfinished(step) != nullptr; });
    if (unfinished == steps.end() && !steps.empty())
        return true;
    setActive(true);
    select(static_cast<int>(unfinished - steps.begin()));
    return m_notice.attempt([this] { lessonOf(*m_own.draft, {}); }); // it refuses before it simulates
}

void LessonEditor::play(int firstStep)
{
    m_playback.pause();
    if (!checkFinished())
        return;
    const int step = std::clamp(firstStep, 0, static_cast<int>(m_own.figures.size()) - 1);
    m_experiment.task()->run(
        [this, step, draft = m_own.draft, path = m_own.document->path](const KeepGoing& keepGoing) {
            Lesson lesson = lessonOf(*draft, {}, partOf(keepGoing, 0, 0.9));
            lesson.draft = draft;
            lesson.path = path;
            return [this, start = LessonModel::Start(std::move(lesson), step, partOf(keepGoing, 0.9, 1))] {
                m_player.open(start);
                select(-1);
            };
        });
}

void LessonEditor::markSaved(const OwnLesson& written, const QString& path, const QByteArray& fingerprint)
{
    written.document->path = path;
    written.document->fingerprint = fingerprint;
    written.document->saved = written.draft;
    emit changed();
}

} // namespace springlab
