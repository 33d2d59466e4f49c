#pragma once

#include "physics/Run.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace springlab {

/// What the stage can show, by the ids used in files.
inline constexpr std::array<std::string_view, 14> layerIds{
    "gravity", "spring", "drag",           "net",         "components", "velocity",    "acceleration",
    "trail",   "grid",   "natural-length", "equilibrium", "geometry",   "zero-height", "strobe"};

/// What a chart can show, by the ids used in files.
inline constexpr std::array<std::string_view, 16> chartIds{
    "energy",   "force-x",      "force-y",  "force-size", "net-force",    "position",
    "velocity", "acceleration", "ledger",   "distance",   "spring-force", "energy-height",
    "phase-x",  "phase-y",      "spectrum", "poincare"};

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

} // namespace springlab
