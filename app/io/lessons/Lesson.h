#pragma once

// Lesson text is plain, except that maths stands between dollar signs, where `_x` or `_{word}` is a
// subscript. It calls the main run B wherever there is a compared run, A.

#include "app/io/Scenario.h"

#include <QJsonObject>

namespace springlab {

struct LessonChoice {
    Wording text;
    Wording reply; // why it is right, or why it is tempting and wrong; it does not begin with a verdict
    bool correct = false;
};

struct LessonStep {
    Scenario scene;          // its title is the lesson's, and its layers give no answer away
    double startTime = 0;    // s, where the class looks while predicting
    double decidingTime = 0; // s, where the run stops
    std::optional<double>
        answerTime;           // s, an earlier instant to go back to, where the question is about that one
    double speed = 1;         // of playback
    QStringList revealShow;   // all the layers to show once the run starts
    bool coverCharts = false; // while predicting
    Wording question;
    std::vector<LessonChoice> choices; // two to four, of which one is correct
    Wording explanation;
};

struct Lesson {
    QString id;
    Wording title;
    Wording summary;
    std::vector<LessonStep> steps;
};

struct LessonCover {
    QString id;
    Wording title;
    Wording summary;
    int stepCount = 0;
};

/// The built-in lessons in teaching order. It simulates nothing.
std::vector<LessonCover> lessonCovers();
/// Simulates each step and puts its numbers into the text. Throws a `Problem` that lists the ids if there is
/// no such lesson.
Lesson loadLesson(const QString& id);

/// A built-in lesson's file, as docs/lessons.md describes it.
QJsonObject lessonJson(const QString& id);
/// Throws a `Problem` that names the key or the formula at fault.
Lesson lessonFromJson(const QJsonObject& object, const QString& id);

} // namespace springlab
