#pragma once

#include <QStringList>

#include <array>
#include <string_view>

namespace springlab {

/// What the stage can show, by the ids used in files.
inline constexpr std::array<std::string_view, 20> layerIds{
    "gravity", "spring",   "drag",           "net",         "components",     "velocity",    "acceleration",
    "trail",   "grid",     "natural-length", "equilibrium", "geometry",       "zero-height", "strobe",
    "normal",  "friction", "thread",         "push",        "centre-of-mass", "givens"};
/// How many of those, and of the charts, version 1 has.
inline constexpr std::size_t firstLayers = 14;
inline constexpr std::size_t firstCharts = 16;

/// What a chart can show, by the ids used in files.
inline constexpr std::array<std::string_view, 22> chartIds{"energy",
                                                           "force-x",
                                                           "force-y",
                                                           "force-size",
                                                           "net-force",
                                                           "position",
                                                           "velocity",
                                                           "acceleration",
                                                           "ledger",
                                                           "distance",
                                                           "spring-force",
                                                           "energy-height",
                                                           "phase-x",
                                                           "phase-y",
                                                           "spectrum",
                                                           "poincare",
                                                           "velocities",
                                                           "momentum",
                                                           "displacement",
                                                           "motion",
                                                           "acceleration-displacement",
                                                           "kinetic-displacement"};

/// How a scenario is shown. A world may leave its charts empty and its time span zero, to get what suits it.
struct View {
    QStringList show{"gravity", "spring", "drag", "net", "trail", "grid"}; // of `layerIds`
    QStringList charts{"energy", "force-y"};                               // two of `chartIds`: upper, lower
    double timeSpan = 10;                                                  // s across a time chart
    int ball = 0; // the body that the arrows, the charts and the analysis are of

    static View ofWorld()
    {
        return {{"gravity", "spring", "drag", "normal", "friction", "push", "trail", "givens"}, {}, 0};
    }
    friend bool operator==(const View&, const View&) = default;
};

} // namespace springlab
