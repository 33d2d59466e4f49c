#pragma once

// A lesson as it is written, which is what a file holds and the editor changes. Lesson.h works it out.

#include "app/io/lessons/LessonText.h"

#include <QJsonObject>

namespace springlab {

struct LessonLimits {
    static constexpr qint64 bytes = qint64{10} << 20;
    static constexpr qint64 pictureBytes = 300'000; // of each, so that twenty fit
    static constexpr int pictureSide = 1600;        // px
    static constexpr int steps = 20;
    static constexpr int choices = 4;
    static constexpr int formulas = 64;   // of a step's values, and of its checks
    static constexpr int searches = 2000; // of the whole lesson: spans, events and periods in its formulas
    // In characters.
    static constexpr int title = 200;
    static constexpr int choice = 500;
    static constexpr int text = 2000;
    static constexpr int formula = 500;
};

struct ChoiceDraft {
    LessonText text{};
    LessonText reply{};
    bool correct = false;
    QString claim{}; // the choice as a formula, if it has one

    friend bool operator==(const ChoiceDraft&, const ChoiceDraft&) = default;
};

/// The panel that solves, as a step opens it once its run has stopped.
struct StepPanel {
    enum Page { Closed = -1, Solution, Forces, Work };
    static constexpr std::array<std::string_view, 3> pageIds{"solution", "forces", "work"};

    Page page = Closed;
    int part = 0;           // the step of the force analysis, or the table of the work page
    bool vectors = false;   // the form of the analysis
    bool uncovered = false; // the solution's lines
    int system = 0;         // a bit for each body that is ringed
    bool apart = false;

    friend bool operator==(const StepPanel&, const StepPanel&) = default;
};

struct StepDraft {
    Scenario scene;     // with no words of its own
    QJsonObject values; // numbers and formulas by name: "end", and perhaps "start", "back" and others
    double speed = 1;
    QStringList reveal; // layers that are added once the run starts
    bool coverCharts = false;
    bool coverArrows = false;
    bool coverValues = false;
    LessonText title;
    LessonText question;
    std::vector<ChoiceDraft> choices;
    LessonText explanation;
    QStringList checks; // formulas that must hold
    StepPanel panel{};
    QByteArray picture{}; // PNG

    friend bool operator==(const StepDraft&, const StepDraft&) = default;
};

struct LessonDraft {
    LessonText title;
    LessonText summary;
    std::vector<StepDraft> steps;

    [[nodiscard]] qsizetype pointCount() const
    {
        qsizetype count = 0;
        for (const StepDraft& step : steps)
            count += step.scene.notes.pointCount();
        return count;
    }
    friend bool operator==(const LessonDraft&, const LessonDraft&) = default;
};

} // namespace springlab
