#pragma once

#include "app/io/Scenario.h"

#include <functional>

namespace springlab {

/// A text as a lesson file has it. What a teacher types is `plain`, and no character of it means anything.
/// The built-in lessons give theirs by language, with `$maths$` and `{{formulas}}`.
struct LessonText {
    QString plain{};
    QMap<QString, QString> byLanguage{};
    bool typeset = false; // `plain` has the brackets of TypedMaths.h

    [[nodiscard]] bool isBlank() const;
    /// As it is written. English, or else its first language, stands in for those that it lacks.
    [[nodiscard]] Wording wording() const;
    /// As markup, with the figure that `figures` has for each formula.
    [[nodiscard]] Wording markup(const QMap<QString, QString>& figures) const;
    /// Those of every language.
    [[nodiscard]] QStringList formulas() const;

    friend bool operator==(const LessonText&, const LessonText&) = default;
};

/// What stands between each `{{` and `}}`, sorted and without repeats.
QStringList formulasIn(const QString& text);
/// Puts a figure in place of each `{{formula}}`, and keeps it on one line with the word after it.
QString withFiguresPutIn(const QString& text, const std::function<QString(const QString& formula)>& figure);
/// The start of a text, never cut within a character.
QString cutTo(const QString& text, qsizetype longest);

} // namespace springlab
