#pragma once

#include "app/io/Scenario.h"
#include "physics/Run.h"

#include <QJsonObject>

namespace springlab {

/// The numbers of one lesson step, simulated as its formulas ask for them. docs/lessons.md lists the names.
class StepValues {
public:
    /// `named` maps the step's own names to formulas or numbers. `start` is 0 unless it says otherwise.
    /// A refusal of the scene's edits names `source`. Any call throws `Cancelled` once `keepGoing` says so.
    StepValues(const Scenario& scene, const QJsonObject& named, const QString& source = {},
               KeepGoing keepGoing = {});

    /// Throws a `Problem` if the formula has no value.
    double evaluate(const QString& formula);
    /// Puts a figure in place of each `{{formula}}`, and keeps it on one line with the unit after it.
    QString fill(const QString& text);
    /// Solves every run up to `time`. If one blows up first, it gives the time of that.
    std::optional<double> blowUpBefore(double time);

private:
    std::optional<double> lookUp(const QString& name, const std::vector<double>& arguments);

    KeepGoing m_keepGoing;
    Run m_main;
    std::vector<Run> m_compared;
    QJsonObject m_unsolved;
    QMap<QString, double> m_solved{{"start", 0}};
    int m_depth = 0; // of names being solved
};

/// Three significant figures, or fewer if they are exact; a true minus; rounding noise is "0".
QString lessonFigure(double value);

} // namespace springlab
