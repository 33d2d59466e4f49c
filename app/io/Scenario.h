#pragma once

#include "physics/Run.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace springlab {

/// What the stage can show, by the ids used in files.
inline constexpr std::array<std::string_view, 19> layerIds{
    "gravity", "spring",   "drag",           "net",         "components",    "velocity",    "acceleration",
    "trail",   "grid",     "natural-length", "equilibrium", "geometry",      "zero-height", "strobe",
    "normal",  "friction", "thread",         "push",        "centre-of-mass"};
/// How many of those, and of the charts, version 1 has.
inline constexpr std::size_t firstLayers = 14;
inline constexpr std::size_t firstCharts = 16;

/// What a chart can show, by the ids used in files.
inline constexpr std::array<std::string_view, 18> chartIds{
    "energy",   "force-x",      "force-y",  "force-size", "net-force",    "position",
    "velocity", "acceleration", "ledger",   "distance",   "spring-force", "energy-height",
    "phase-x",  "phase-y",      "spectrum", "poincare",   "velocities",   "momentum"};

/// How a scenario is shown.
struct View {
    QStringList show{"gravity", "spring", "drag", "net", "trail", "grid"}; // of `layerIds`
    QStringList charts{"energy", "force-y"};                               // two of `chartIds`: upper, lower
    double timeSpan = 10;                                                  // s across a time chart, 1 to 3600

    friend bool operator==(const View&, const View&) = default;
};

/// Plain text from a file, with its translations by language code.
struct Wording {
    QString original;
    QMap<QString, QString> translations;

    [[nodiscard]] QString in(const QString& language) const { return translations.value(language, original); }

    friend bool operator==(const Wording&, const Wording&) = default;
};

/// What a scenario file holds.
struct Scenario {
    static constexpr std::size_t mostCompared = 2;

    Wording title;
    Wording description;
    Setup setup;
    std::vector<Edit> edits;    // made to the run as it went
    std::vector<Setup> compare; // other runs on the same clock
    View view;

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// The layers that show the parts of this set-up, beyond those of version 1.
QStringList partLayers(const Setup& setup);

/// The compared runs, then the main one, each solved as far as the last edit. This may take minutes. Throws a
/// `Problem` that names `source` if an edit is one that the parts forbid.
std::vector<Run> runsOf(const Scenario& scenario, const QString& source, const KeepGoing& keepGoing = {});
/// Solves the last run up to `time`, and the others as far as that one goes.
void solveAll(std::vector<Run>& runs, double time, const KeepGoing& keepGoing);

} // namespace springlab
