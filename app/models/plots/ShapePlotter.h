#pragma once

#include "app/models/plots/Charts.h"
#include "app/models/plots/Plotter.h"
#include "app/models/scene/Experiment.h"

namespace springlab {

/// Plots one quantity against another over the recent past, or the spring's law with the area under it.
class ShapePlotter : public Plotter {
public:
    ShapePlotter(const Experiment& experiment, ChartSpec spec);

    void rebuild(Plot& plot) override;
    Change follow(Plot& plot) override;

private:
    void tracePast(Plot& plot, const RunModel& run, const Vantage& vantage, std::size_t firstCurve) const;
    void traceLaw(Plot& plot, const RunModel& run, Curve& curve) const;

    const Experiment& m_experiment;
    ChartSpec m_spec;
    bool m_showsLaw;
    std::vector<Vantage> m_vantages; // one for each run
};

} // namespace springlab
