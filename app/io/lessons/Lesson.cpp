#include "app/io/lessons/Lesson.h"

#include "app/io/HaltWords.h"
#include "app/io/JsonField.h"
#include "app/io/lessons/LessonFile.h"
#include "app/io/lessons/StepValues.h"

#include <QCoreApplication>

#include <algorithm>

namespace springlab {
namespace {

class LessonChecks {
    Q_DECLARE_TR_FUNCTIONS(LessonChecks)
};

QString lessonSeconds(double time)
{
    return QString::number(time, 'g', 6);
}

void checkStepTimes(const StepFigures& times, StepValues& values)
{
    if (times.start < 0 || times.end > Run::historyLength) {
        throw Problem([times] {
            return LessonChecks::tr("It runs from %1 s to %2 s, but a step must lie between 0 and %3 s.")
                .arg(lessonSeconds(times.start), lessonSeconds(times.end), lessonSeconds(Run::historyLength));
        });
    }
    if (times.end <= times.start) {
        throw Problem([times] {
            return LessonChecks::tr(
                       "It would start at %1 s and stop at %2 s. The stop must come after the start.")
                .arg(lessonSeconds(times.start), lessonSeconds(times.end));
        });
    }
    if (times.back && (*times.back < 0 || *times.back > times.end)) {
        throw Problem([back = *times.back, end = times.end] {
            return LessonChecks::tr("“back” is %1 s, but must lie between 0 and the stop at %2 s.")
                .arg(lessonSeconds(back), lessonSeconds(end));
        });
    }
    if (const History* run = values.haltedBefore(times.end)) {
        throw Problem([time = run->haltTime().value_or(0), why = wordsForHalt(*run), end = times.end] {
            return LessonChecks::tr("The run ends at %1 s, before its stop at %2 s. %3")
                .arg(lessonSeconds(time), lessonSeconds(end), why());
        });
    }
}

void checkStepClaims(const StepDraft& step, StepValues& values)
{
    for (qsizetype place = 0; const ChoiceDraft& choice : step.choices) {
        if (!choice.claim.isEmpty() && values.evaluate(choice.claim) != (choice.correct ? 1 : 0)) {
            throw Problem(
                [letter = choiceLetter(place), claim = excerpt(choice.claim), correct = choice.correct] {
                    return (correct ? LessonChecks::tr("Choice %1 is marked correct, but its claim “%2” does "
                                                       "not hold in the simulation.")
                                    : LessonChecks::tr("Choice %1 is marked wrong, but its claim “%2” is not "
                                                       "false in the simulation."))
                        .arg(letter, claim);
                });
        }
        ++place;
    }
    for (const QString& check : step.checks) {
        if (values.evaluate(check) != 1) {
            throw Problem([check = excerpt(check)] {
                return LessonChecks::tr("The check “%1” does not hold in the simulation.").arg(check);
            });
        }
    }
}

QStringList figureFormulas(const StepDraft& step)
{
    QStringList formulas = step.question.formulas() + step.explanation.formulas();
    for (const ChoiceDraft& choice : step.choices)
        formulas << choice.text.formulas() << choice.reply.formulas();
    formulas.removeDuplicates();
    return formulas;
}

QStringList claimsAndChecks(const StepDraft& step)
{
    QStringList formulas = step.checks;
    for (const ChoiceDraft& choice : step.choices)
        formulas << choice.claim;
    formulas.removeAll(QString());
    return formulas;
}

void refuseTooManySearches(const LessonDraft& draft, const QString& source)
{
    qsizetype searches = 0;
    for (const StepDraft& step : draft.steps) {
        QStringList formulas = figureFormulas(step) + claimsAndChecks(step);
        for (const auto& value : step.values)
            formulas << value.toString();
        searches += StepValues::searchesIn(formulas.join(u' '));
    }
    if (searches > LessonLimits::searches) {
        throw Problem([source, searches] {
            const QString cause = LessonChecks::tr("The lesson’s formulas search the motion %1 times, for an "
                                                   "extreme, an event or a period. The limit is %2.")
                                      .arg(searches)
                                      .arg(LessonLimits::searches);
            return source.isEmpty() ? cause : LessonChecks::tr("%1: %2").arg(source, cause);
        });
    }
}

LessonStep playableStep(const StepDraft& draft, const StepFigures& worked)
{
    LessonStep step;
    step.scene = draft.scene;
    step.worked = worked;
    step.startTime = worked.start;
    step.decidingTime = worked.end;
    step.answerTime = worked.back;
    step.speed = draft.speed;
    step.panel = draft.panel;
    step.picture = draft.picture;
    step.revealShow = draft.scene.view.show + draft.reveal;
    step.revealShow.removeDuplicates();
    step.coverCharts = draft.coverCharts;
    step.coverArrows = draft.coverArrows;
    step.coverValues = draft.coverValues;
    step.title = draft.title.isBlank() ? Wording() : draft.title.wording();
    step.question = draft.question.markup(worked.figures);
    step.explanation = draft.explanation.markup(worked.figures);
    for (const ChoiceDraft& choice : draft.choices)
        step.choices.push_back(
            {choice.text.markup(worked.figures), choice.reply.markup(worked.figures), choice.correct});
    return step;
}

} // namespace

QString choiceLetter(qsizetype place)
{
    return QChar(static_cast<char16_t>(u'A' + place));
}

StepFigures figuresOf(const StepDraft& step, const QString& source, const KeepGoing& keepGoing)
{
    const QStringList formulas = figureFormulas(step);
    const qsizetype times = step.values.contains("back") ? 3 : 2;
    StepValues values(step.scene, step.values, source, keepGoing,
                      times + 1 + formulas.size() + claimsAndChecks(step).size());
    StepFigures worked;
    worked.start = values.evaluate("start");
    worked.end = values.evaluate("end");
    if (step.values.contains("back"))
        worked.back = values.evaluate("back");
    checkStepTimes(worked, values);
    for (const QString& formula : formulas)
        worked.figures.insert(formula, lessonFigure(values.evaluate(formula)));
    checkStepClaims(step, values);
    return worked;
}

LiveText whatIsUnfinished(const StepDraft& step)
{
    const std::vector<ChoiceDraft>& choices = step.choices;
    const auto blank = std::ranges::find_if(choices, &LessonText::isBlank, &ChoiceDraft::text);
    const auto correct = std::ranges::count(choices, true, &ChoiceDraft::correct);
    if (blank != choices.end()) {
        return [letter = choiceLetter(blank - choices.begin())] {
            return LessonChecks::tr("Choice %1 is empty. Write it, or remove it.").arg(letter);
        };
    }
    if (choices.size() == 1)
        return [] { return LessonChecks::tr("There is only one choice. Add another, or remove it."); };
    if (!choices.empty() && correct == 0)
        return [] { return LessonChecks::tr("No choice is marked correct."); };
    if (correct > 1)
        return [] { return LessonChecks::tr("More than one choice is marked correct."); };
    return {};
}

Lesson lessonOf(const LessonDraft& draft, const QString& source, const KeepGoing& keepGoing)
{
    if (draft.steps.empty()) {
        throw Problem([source] {
            return source.isEmpty()
                       ? LessonChecks::tr("The lesson has no steps yet. Add the present scene as its first.")
                       : LessonChecks::tr("%1: “steps” is empty. A lesson needs at least one.").arg(source);
        });
    }
    for (std::size_t place = 0; place < draft.steps.size(); ++place) { // before anything slow
        if (const LiveText gap = whatIsUnfinished(draft.steps[place]))
            withinStep(source, place, [&gap](const QString&) { throw Problem(gap); });
    }
    refuseTooManySearches(draft, source);
    Lesson lesson{{}, draft.title.isBlank() ? Wording() : draft.title.wording(), draft.summary.wording(), {}};
    lesson.draft = std::make_shared<LessonDraft>(draft);
    const double share = 1.0 / static_cast<double>(draft.steps.size());
    for (const StepDraft& written : draft.steps) {
        const double done = share * static_cast<double>(lesson.steps.size());
        withinStep(source, lesson.steps.size(), [&](const QString& place) {
            lesson.steps.push_back(
                playableStep(written, figuresOf(written, place, partOf(keepGoing, done, done + share))));
        });
        LessonStep& step = lesson.steps.back();
        step.scene.title = written.title.isBlank() ? lesson.title : step.title;
        step.scene.description = lesson.summary;
    }
    return lesson;
}

Lesson lessonFromJson(const QJsonObject& object, const QString& id)
{
    Lesson lesson = lessonOf(lessonDraftFromJson(object, id + ".json"), id + ".json");
    lesson.id = id;
    return lesson;
}

} // namespace springlab
