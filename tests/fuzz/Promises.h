#pragma once

// What each reader promises for any bytes at all: a `Problem` with a message, or a sound result.

#include "app/io/ScenarioFile.h"
#include "app/io/lessons/Lesson.h"
#include "app/io/lessons/LessonFile.h"
#include "app/io/measurements/FitJson.h"
#include "app/io/measurements/FittedScenario.h"

#include <algorithm>

namespace springlab {

inline bool survivesSaving(const Scenario& scenario)
{
    try {
        return parseScenario(scenarioBytes(scenario), "saved") == scenario;
    } catch (const Problem&) {
        return false;
    }
}

inline bool scenarioReaderHolds(const QByteArray& bytes)
{
    try {
        const Scenario scenario = parseScenario(bytes, "input");
        History run =
            scenario.world ? History(world::Run(scenario.world->world)) : History(Run(scenario.setup));
        run.extendTo(!scenario.world && isPlain(scenario.setup) ? 0 : 0.02); // whatever is let in must start
        return std::isfinite(run.at(run.endTime()).energy.total()) && survivesSaving(scenario);
    } catch (const Problem& problem) {
        return !problem.message().isEmpty();
    }
}

inline bool survivesSaving(const LessonDraft& draft)
{
    try {
        return parseLessonDraft(lessonBytes(draft), "saved") == draft;
    } catch (const Problem&) {
        return false;
    }
}

inline bool isPlayable(const LessonStep& step)
{
    return step.startTime >= 0 && step.startTime < step.decidingTime &&
           step.decidingTime <= Run::historyLength &&
           (step.choices.empty() ||
            (step.choices.size() > 1 && std::ranges::count(step.choices, true, &LessonChoice::correct) == 1));
}

/// A lesson may ask for an hour of simulation, so this one is cancelled after a few seconds of it.
inline bool lessonReaderHolds(const QByteArray& bytes)
{
    try {
        const LessonDraft draft = parseLessonDraft(bytes, "input");
        int patience = 600; // ticks
        return survivesSaving(draft) &&
               std::ranges::all_of(
                   lessonOf(draft, "input", [&patience](double) { return --patience > 0; }).steps,
                   isPlayable);
    } catch (const Problem& problem) {
        return problem.message().contains("input");
    } catch (const Cancelled&) {
        return true;
    }
}

inline bool isSoundReport(const FitReport& report)
{
    const auto sound = [](const std::optional<Estimate>& estimate) {
        return !estimate || (std::isfinite(estimate->value) && std::isfinite(estimate->error));
    };
    return sound(report.period) && sound(report.stiffness) && sound(report.restLength) &&
           sound(report.drag) && std::isfinite(report.fit.rms) && !fitJson(report).isEmpty();
}

/// Only tables of up to `mostRowsToFit` are fitted, because a fit takes far longer than the reading.
inline bool measurementReaderHolds(const QByteArray& bytes, std::size_t mostRowsToFit)
{
    try {
        const MeasurementTable table = parseMeasurements(bytes, "input");
        const auto ragged = [&table](const MeasuredColumn& column) {
            return column.values.size() != table.rowCount();
        };
        const ColumnGuess guess = guessColumns(table);
        if (std::any_of(table.columns.begin(), table.columns.end(), ragged) ||
            guess.choice.isComplete() == static_cast<bool>(guess.question))
            return false;
        if (chosenRecord(table, guess.choice).record.size() > mostRowsToFit)
            return true;
        const FitReport report = fitMeasurements(table, {guess.choice}).value();
        return isSoundReport(report) && survivesSaving(scenarioOf(report).scenario);
    } catch (const Problem& problem) {
        return !problem.message().isEmpty();
    }
}

} // namespace springlab
