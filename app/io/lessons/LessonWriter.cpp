// The text is put together here because QJsonDocument sorts keys, and people read and edit these files.

#include "app/io/ScenarioFile.h"
#include "app/io/lessons/LessonFile.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace springlab {
namespace {

/// A JSON object with a member on each line, in the order in which they are added.
class LessonBlock {
public:
    void addJson(const QString& key, const QString& json) { m_lines << onOneLine(key) + ": " + json; }
    void add(const QString& key, const QJsonValue& value) { addJson(key, onOneLine(value)); }
    void addUnless(const QJsonValue& usual, const QString& key, const QJsonValue& value)
    {
        if (value != usual)
            add(key, value);
    }
    void addText(const QString& key, const LessonText& text)
    {
        if (text.typeset)
            return add(key, QJsonObject{{"typeset", text.plain}});
        LessonBlock languages;
        for (auto language = text.byLanguage.begin(); language != text.byLanguage.end(); ++language)
            languages.add(language.key(), language.value());
        text.byLanguage.isEmpty() ? addUnless("", key, text.plain) : addJson(key, languages.json());
    }
    void addList(const QString& key, const QStringList& items)
    {
        addJson(key, u'[' + indented(items) + u']');
    }
    [[nodiscard]] QString json() const { return u'{' + indented(m_lines) + u'}'; }

private:
    static QString onOneLine(const QJsonValue& value)
    {
        const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        return QString::fromUtf8(list.mid(1, list.size() - 2));
    }
    static QString indented(const QStringList& lines)
    {
        return lines.isEmpty() ? QString() : QString(u'\n' + lines.join(",\n")).replace("\n", "\n  ") + u'\n';
    }

    QStringList m_lines;
};

QString lessonChoiceJson(const ChoiceDraft& choice)
{
    LessonBlock block;
    block.addText("text", choice.text);
    block.addUnless(false, "correct", choice.correct);
    block.addUnless("", "claim", choice.claim);
    block.addText("reply", choice.reply);
    return block.json();
}

QJsonObject stepPanelJson(const StepPanel& panel)
{
    QJsonArray system;
    for (int body = 0; body < world::mostBodies; ++body) {
        if ((panel.system >> body & 1) != 0)
            system << body + 1;
    }
    return {{"page", toQString(StepPanel::pageIds.at(panel.page))},
            {"part", panel.part + 1},
            {"vectors", panel.vectors},
            {"uncovered", panel.uncovered},
            {"system", system},
            {"apart", panel.apart}};
}

int versionOfStep(const StepDraft& step)
{
    const bool typeset = step.question.typeset || step.explanation.typeset ||
                         std::ranges::any_of(step.choices, [](const ChoiceDraft& choice) {
                             return choice.text.typeset || choice.reply.typeset;
                         });
    if (typeset || step.panel.page != StepPanel::Closed || !step.picture.isEmpty())
        return 3;
    return step.scene.world || step.scene.notes != Notes() ? 2 : 1;
}

QString lessonStepJson(const StepDraft& step)
{
    LessonBlock block;
    block.addText("title", step.title);
    block.addText("question", step.question);
    QStringList choices;
    for (const ChoiceDraft& choice : step.choices)
        choices << lessonChoiceJson(choice);
    if (!choices.isEmpty())
        block.addList("choices", choices);
    block.addText("explanation", step.explanation);
    block.add("values", step.values);
    block.addUnless(QJsonArray(), "checks", QJsonArray::fromStringList(step.checks));
    block.addUnless(1, "speed", step.speed);
    block.addUnless(QJsonArray(), "reveal", QJsonArray::fromStringList(step.reveal));
    block.addUnless(false, "coverCharts", step.coverCharts);
    block.addUnless(false, "coverArrows", step.coverArrows);
    block.addUnless(false, "coverValues", step.coverValues);
    if (step.panel.page != StepPanel::Closed)
        block.add("panel", stepPanelJson(step.panel));
    block.addJson("scene", QString::fromUtf8(scenarioBytes(step.scene)).trimmed());
    block.addUnless("", "picture", QString::fromLatin1(step.picture.toBase64()));
    return block.json();
}

} // namespace

QByteArray lessonBytes(const LessonDraft& draft)
{
    LessonBlock block;
    block.add("format", lessonFormat.toString());
    int version = 1;
    for (const StepDraft& step : draft.steps)
        version = std::max(version, versionOfStep(step));
    block.add("version", version);
    block.addText("title", draft.title);
    block.addText("summary", draft.summary);
    QStringList steps;
    for (const StepDraft& step : draft.steps)
        steps << lessonStepJson(step);
    block.addList("steps", steps);
    return block.json().toUtf8() + '\n';
}

} // namespace springlab
