#pragma once

// What the editor does to a step's text and figures, above all to a step copied from a built-in lesson.

#include "app/io/lessons/Lesson.h"
#include "app/models/window/Notice.h"

namespace springlab {

/// A text as the class will read it, for a field to type in.
QString asTyped(const LessonText& text, const StepFigures& worked);
/// What is past the limit is left off, and `notice` says so.
LessonText typedText(const QString& typed, int longest, Notice& notice);
/// The same, on one line.
LessonText typedTitle(QString typed, Notice& notice);

struct ReworkedStep {
    StepDraft step;
    StepFigures figures;
    bool wordsInDoubt = false;
};

/// Simulates a step whose scene or times have changed. Claims that no longer hold are dropped, and formulas
/// that have lost their value keep the one that they had `before`. Throws a `Problem` if it cannot be played.
ReworkedStep reworked(StepDraft step, const StepFigures& before, bool newScene, const KeepGoing& keepGoing);

} // namespace springlab
