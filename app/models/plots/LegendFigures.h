#pragma once

#include "app/models/plots/Charts.h"

namespace springlab {

/// The values that a legend gives for one run's curves.
class LegendFigures {
public:
    /// `ghost` is that of the curves.
    LegendFigures(const Plot& plot, const ChartSpec& spec, int ghost)
        : m_plot(plot), m_spec(spec), m_ghost(ghost)
    {
    }

    /// One for each series, empty where it has no value. The parts of a sum add up as they are printed.
    [[nodiscard]] QStringList now() const { return worded(false); }
    /// The longest that each may come to be.
    [[nodiscard]] QStringList widest() const { return worded(true); }

    /// The runs that have values, as `Curve::ghost`, each with its letter.
    static std::vector<std::pair<int, QString>> runsIn(const Plot& plot, const ChartSpec& spec);

private:
    [[nodiscard]] QStringList worded(bool atWidest) const;

    const Plot& m_plot;
    const ChartSpec& m_spec;
    int m_ghost;
};

} // namespace springlab
