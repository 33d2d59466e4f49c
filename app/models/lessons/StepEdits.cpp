#include "app/models/lessons/StepEdits.h"

#include "app/io/Translations.h"
#include "app/io/lessons/StepValues.h"
#include "app/io/lessons/TypedMaths.h"
#include "app/models/text/Markup.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class StepEdits {
    Q_DECLARE_TR_FUNCTIONS(StepEdits)
};

bool timesCanBeFound(const StepDraft& step, const KeepGoing& keepGoing)
{
    StepValues values(step.scene, step.values, {}, keepGoing);
    try {
        values.evaluate(step.values.contains("back") ? "start + end + back" : "start + end");
        return true;
    } catch (const Problem&) {
        return false;
    }
}

void dropClaims(StepDraft& step)
{
    step.checks.clear();
    for (ChoiceDraft& choice : step.choices)
        choice.claim.clear();
}

void fixFigures(StepDraft& step, const StepFigures& before)
{
    const auto fix = [&before](LessonText& text) {
        for (QString& written : text.byLanguage)
            written = withFiguresPutIn(
                written, [&before](const QString& formula) { return before.figures.value(formula); });
    };
    fix(step.question);
    fix(step.explanation);
    for (ChoiceDraft& choice : step.choices) {
        fix(choice.text);
        fix(choice.reply);
    }
}

std::optional<StepFigures> figuresIfSound(const StepDraft& step, const KeepGoing& keepGoing)
{
    try {
        return figuresOf(step, {}, keepGoing);
    } catch (const Problem&) {
        return std::nullopt;
    }
}

} // namespace

QString asTyped(const LessonText& text, const StepFigures& worked)
{
    if (text.byLanguage.isEmpty())
        return text.plain;
    return toPlainText(text.markup(worked.figures).in(installedLanguage())).replace(QChar::Nbsp, u' ');
}

LessonText typedText(const QString& typed, int longest, Notice& notice)
{
    if (typed.size() > longest)
        notice.warn([longest] {
            return StepEdits::tr("This text can have at most %1 characters, so its end was left off.")
                .arg(longest);
        });
    return {cutTo(typed, longest), {}, hasTypedMaths(cutTo(typed, longest))};
}

LessonText typedTitle(QString typed, Notice& notice)
{
    return {typedText(typed.replace(u'\n', u' '), LessonLimits::title, notice).plain};
}

ReworkedStep reworked(StepDraft step, const StepFigures& before, bool newScene, const KeepGoing& keepGoing)
{
    if (const std::optional<StepFigures> figures = figuresIfSound(step, keepGoing))
        return {step, *figures, false};
    if (!timesCanBeFound(step, keepGoing)) {
        if (!newScene)
            throw Problem([] {
                return StepEdits::tr("The body reaches no such point in the minute after the step starts.");
            });
        step.values.insert("start", before.start);
        step.values.insert("end", before.end);
        step.values.remove("back");
    }
    dropClaims(step);
    if (const std::optional<StepFigures> figures = figuresIfSound(step, keepGoing))
        return {step, *figures, true};
    fixFigures(step, before);
    return {step, figuresOf(step, {}, keepGoing), true};
}

} // namespace springlab
