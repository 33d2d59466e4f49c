#pragma once

#include "app/models/Experiment.h"
#include "app/models/plots/Charts.h"
#include "app/models/plots/Plotter.h"

namespace springlab {

/// Plots one quantity against another over the recent past, or the spring's law with the area under it.
class ShapePlotter : public Plotter {
public:
    ShapePlotter(const Experiment& experiment, const ChartSpec& spec);

    void rebuild(Plot& plot) override;
    Change follow(Plot& plot) override;

private:
    void tracePast(Plot& plot, const RunModel& run, std::size_t firstCurve) const;
    static void traceLaw(Plot& plot, const RunModel& run, Curve& curve);

    const Experiment& m_experiment;
    Ball m_subject;
    bool m_showsLaw;
    double (*m_across)(const Moment&);
};

} // namespace springlab
