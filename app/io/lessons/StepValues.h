#pragma once

#include "app/io/Scenario.h"
#include "physics/Run.h"

#include <QJsonObject>

namespace springlab {

/// The numbers of one lesson step, simulated as its formulas ask for them. docs/lessons.md lists the names.
class StepValues {
public:
    /// `named` maps the step's own names to formulas or numbers. `start` is 0 unless it says otherwise.
    StepValues(const Scenario& scene, const QJsonObject& named);

    /// Throws a `Problem` if the formula has no value.
    double evaluate(const QString& formula);
    /// Puts a figure in place of each `{{formula}}`, and keeps it on one line with the unit after it.
    QString fill(const QString& text);

private:
    std::optional<double> lookUp(const QString& name, const std::vector<double>& arguments);

    Run m_main;
    std::optional<Run> m_compared;
    QJsonObject m_unsolved;
    QMap<QString, double> m_solved{{"start", 0}};
};

/// Three significant figures, or fewer if they are exact; a true minus; rounding noise is "0".
QString lessonFigure(double value);

} // namespace springlab
