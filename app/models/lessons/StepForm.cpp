#include "app/models/lessons/StepForm.h"

#include "app/io/JsonField.h"
#include "app/io/Translations.h"
#include "app/io/TypedNumber.h"
#include "app/models/lessons/StepEdits.h"
#include "app/models/lessons/StepPicture.h"
#include "app/models/text/Numbers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>

namespace springlab {
namespace {

QString landmarkFormula(std::size_t landmark)
{
    return toQString(eventIds.at(landmark)).remove(u'-') + "(start)";
}

QString timeInForm(double time)
{
    return shortest(time < 0.001 ? time : std::round(1000 * time) / 1000);
}

} // namespace

void StepForm::setEditor(LessonEditor* editor)
{
    m_editor = editor;
    if (editor)
        connect(editor, &LessonEditor::changed, this, &StepForm::changed);
    emit changed();
}

const StepDraft& StepForm::step() const
{
    static const StepDraft none;
    const int place = m_editor ? m_editor->selected() : -1;
    return place < 0 ? none : m_editor->own().draft->steps.at(static_cast<std::size_t>(place));
}

const StepFigures& StepForm::figures() const
{
    static const StepFigures none{};
    const int place = m_editor ? m_editor->selected() : -1;
    return place < 0 ? none : m_editor->own().figures.at(static_cast<std::size_t>(place));
}

QString StepForm::title() const
{
    return step().title.wording().in(installedLanguage());
}

QString StepForm::question() const
{
    return asTyped(step().question, figures());
}

QString StepForm::explanation() const
{
    return asTyped(step().explanation, figures());
}

QStringList StepForm::choiceTexts(LessonText ChoiceDraft::*text) const
{
    QStringList texts;
    for (const ChoiceDraft& choice : step().choices)
        texts << asTyped(choice.*text, figures());
    return texts;
}

int StepForm::answer() const
{
    const std::vector<ChoiceDraft>& all = step().choices;
    const auto correct = std::ranges::find(all, true, &ChoiceDraft::correct);
    return correct == all.end() ? -1 : static_cast<int>(correct - all.begin());
}

QString StepForm::start() const
{
    return timeInForm(figures().start);
}

QString StepForm::stop() const
{
    return timeInForm(figures().end);
}

int StepForm::landmark() const
{
    QString end = foldedName(step().values.value("end").toString());
    if (figures().start == 0)
        end.replace("(0)", "(start)");
    for (std::size_t landmark = 0; landmark < eventIds.size(); ++landmark) {
        if (end == landmarkFormula(landmark))
            return static_cast<int>(landmark);
    }
    return -1;
}

void StepForm::setTitle(const QString& typed)
{
    m_editor->revise([&](StepDraft& step) { step.title = typedTitle(typed, m_editor->notice()); }, "title");
}

void StepForm::setQuestion(const QString& typed)
{
    m_editor->revise(
        [&](StepDraft& step) { step.question = typedText(typed, LessonLimits::text, m_editor->notice()); },
        "question");
}

void StepForm::setExplanation(const QString& typed)
{
    m_editor->revise(
        [&](StepDraft& step) { step.explanation = typedText(typed, LessonLimits::text, m_editor->notice()); },
        "explanation");
}

void StepForm::addChoice()
{
    if (canAddChoice())
        m_editor->revise(
            [](StepDraft& step) { step.choices.resize(std::max<std::size_t>(step.choices.size() + 1, 2)); });
}

void StepForm::removeChoice(int place)
{
    if (place >= 0 && place < std::ssize(step().choices))
        m_editor->revise([place](StepDraft& step) { step.choices.erase(step.choices.begin() + place); });
}

void StepForm::reviseChoice(int place, const char* field, const std::function<void(ChoiceDraft&)>& change)
{
    if (place >= 0 && place < std::ssize(step().choices))
        m_editor->revise([&](StepDraft& step) { change(step.choices[static_cast<std::size_t>(place)]); },
                         field + choiceLetter(place));
}

void StepForm::setChoice(int place, const QString& typed)
{
    reviseChoice(place, "choice", [&](ChoiceDraft& choice) {
        choice.text = typedText(typed, LessonLimits::choice, m_editor->notice());
        choice.claim.clear(); // it stood for the old words
    });
}

void StepForm::setReply(int place, const QString& typed)
{
    reviseChoice(place, "reply", [&](ChoiceDraft& choice) {
        choice.reply = typedText(typed, LessonLimits::text, m_editor->notice());
    });
}

void StepForm::setAnswer(int place)
{
    m_editor->revise([place](StepDraft& step) {
        for (int index = 0; ChoiceDraft & choice : step.choices) {
            if (const bool correct = index++ == place; std::exchange(choice.correct, correct) != correct)
                choice.claim.clear();
        }
    });
}

void StepForm::enterTime(bool ofStop, const QString& typed)
{
    QString number = typed.trimmed();
    if (number.endsWith(u's'))
        number.chop(1);
    const std::optional<double> time = hasAmbiguousComma(number) ? std::nullopt : parseTypedNumber(number);
    if (time && *time >= 0 && *time <= Run::historyLength) {
        setTime(ofStop, *time);
        return;
    }
    m_editor->notice().warn([typed] {
        return tr("A time must be a number from 0 to %1 s, so “%2” was not used.")
            .arg(shortest(Run::historyLength), typed);
    });
}

void StepForm::setTime(bool ofStop, double time)
{
    m_editor->rework([=](StepDraft& step) {
        step.values.insert(ofStop ? "end" : "start", time);
        step.values.remove("back");
    });
}

void StepForm::setLandmark(int landmark)
{
    if (landmark < 0 || landmark >= std::ssize(eventIds)) {
        setTime(true, figures().end);
        return;
    }
    m_editor->rework([landmark](StepDraft& step) {
        step.values.insert("end", landmarkFormula(static_cast<std::size_t>(landmark)));
        step.values.remove("back");
    });
}

void StepForm::setSpeed(double speed)
{
    m_editor->revise([speed](StepDraft& step) { step.speed = std::clamp(speed, 0.05, 4.0); });
}

void StepForm::setPage(int page)
{
    if (page != this->page())
        m_editor->revise([page](StepDraft& step) {
            step.panel = {.page = static_cast<StepPanel::Page>(
                              std::clamp<int>(page, StepPanel::Closed, StepPanel::Work))};
        });
}

void StepForm::pastePicture()
{
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    const QString path = copied ? copied->urls().value(0).toLocalFile() : QString();
    if (const QImage image = QGuiApplication::clipboard()->image(); !image.isNull())
        m_editor->setPicture([image] { return image; });
    else if (isPictureFile(path))
        m_editor->setPicture([path] { return readPicture(path); });
    else
        m_editor->notice().say([] {
            return tr("There is no picture on the clipboard. Copy one, or drop its file on the window.");
        });
}

void StepForm::removePicture()
{
    m_editor->revise([](StepDraft& step) { step.picture.clear(); });
}

void StepForm::toggleCover(int place)
{
    m_editor->revise([place](StepDraft& step) {
        bool& covered = place == 0 ? step.coverArrows : place == 1 ? step.coverValues : step.coverCharts;
        covered = !covered;
    });
}

} // namespace springlab
