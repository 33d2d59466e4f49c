#pragma once

#include "app/io/Scenario.h"
#include "app/io/lessons/Readings.h"

#include <QJsonObject>

namespace springlab {

/// The numbers of one lesson step, simulated as its formulas ask for them. docs/lessons.md lists the names.
class StepValues {
public:
    /// `named` maps the step's own names to formulas or numbers. `start` is 0 unless it says otherwise.
    /// A refusal of the scene's edits names `source`. Any call throws `Cancelled` once `keepGoing` says so.
    /// The progress is shared out among as many `questions` as will be asked.
    StepValues(const Scenario& scene, const QJsonObject& named, const QString& source = {},
               KeepGoing keepGoing = {}, qsizetype questions = 1);

    /// How many spans, events and periods a formula asks for. Each is a search of the motion.
    static qsizetype searchesIn(const QString& formula);

    /// Throws a `Problem` if the formula has no value.
    double evaluate(const QString& formula);
    /// Puts a figure in place of each `{{formula}}`, and keeps it on one line with the unit after it.
    QString fill(const QString& text);
    /// Solves every run up to `time`, and gives one that halts first.
    const History* haltedBefore(double time);

private:
    const KeepGoing& nextShare();
    std::optional<double> lookUp(const QString& name, const std::vector<double>& arguments);

    KeepGoing m_keepGoing;
    qsizetype m_shares;
    qsizetype m_sharesBegun = 0;
    KeepGoing m_share;                                   // of the question in hand
    std::vector<History> m_runs;                         // the compared ones, then the main one
    int m_body;                                          // whose readings are meant where none is named
    std::map<std::pair<bool, int>, Extremes> m_extremes; // by whether it is of run A, and the body
    QJsonObject m_unsolved;
    QMap<QString, double> m_solved{{"start", 0}};
    int m_depth = 0; // of names being solved
};

/// Three significant figures, or fewer if they are exact; a true minus; rounding noise is "0".
QString lessonFigure(double value);

} // namespace springlab
