#pragma once

// A lesson that has been worked out and checked, ready to play. Titles are plain text. The rest is markup:
// maths stands between dollar signs, where `_x` or `_{word}` is a subscript, and `\$` is a dollar sign.

#include "app/io/Problem.h"
#include "app/io/lessons/LessonDraft.h"

#include <memory>

namespace springlab {

struct LessonChoice {
    Wording text;
    Wording reply; // why it is right, or why it is tempting and wrong; it does not begin with a verdict
    bool correct = false;
};

/// What the simulation of a step gives its texts and its player.
struct StepFigures {
    double start = 0; // s
    double end = 0;   // s
    std::optional<double> back;
    QMap<QString, QString> figures; // by formula
};

struct LessonStep {
    Scenario scene;       // its title is the step's or else the lesson's, and its layers give no answer away
    double startTime = 0; // s, where the class looks while predicting
    double decidingTime = 0; // s, where the run stops
    std::optional<double>
        answerTime;           // s, an earlier instant to go back to, where the question is about that one
    double speed = 1;         // of playback
    QStringList revealShow;   // all the layers to show once the run starts
    bool coverCharts = false; // while predicting
    bool coverArrows = false;
    bool coverValues = false;
    Wording title;
    Wording question;
    std::vector<LessonChoice> choices; // none, or two to four of which one is correct
    Wording explanation;
    StepFigures worked;
    StepPanel panel{};
    QByteArray picture{};
};

struct Lesson {
    QString id;
    Wording title;
    Wording summary;
    std::vector<LessonStep> steps;
    std::shared_ptr<const LessonDraft> draft{}; // what it was worked out from
    QString path{};                             // of its file, unless it is built in
    QByteArray fingerprint{};                   // of that file, as it was read
};

struct LessonCover {
    QString id;
    Wording title;
    Wording summary;
    int stepCount = 0;
    bool inSyllabus = true;
};

/// Simulates a step, and throws a `Problem` if its times, claims or checks do not hold.
StepFigures figuresOf(const StepDraft& step, const QString& source, const KeepGoing& keepGoing = {});
/// Why the class could not be asked this step's question yet. It is empty if they could.
LiveText whatIsUnfinished(const StepDraft& step);
/// Simulates and checks every step. Throws a `Problem` that names the source, the step and the cause.
Lesson lessonOf(const LessonDraft& draft, const QString& source, const KeepGoing& keepGoing = {});
/// "A" for the first.
QString choiceLetter(qsizetype place);

/// The built-in lessons in teaching order. It simulates nothing.
std::vector<LessonCover> lessonCovers();
/// Simulates each step and puts its numbers into the text. Throws a `Problem` that lists the ids if there is
/// no such lesson.
Lesson loadLesson(const QString& id);

/// A built-in lesson's file, as docs/lessons.md describes it.
QJsonObject lessonJson(const QString& id);
/// Reads and checks a lesson as the file `id`.json.
Lesson lessonFromJson(const QJsonObject& object, const QString& id);

} // namespace springlab
