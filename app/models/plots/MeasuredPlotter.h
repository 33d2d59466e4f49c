#pragma once

#include "app/io/measurements/FitReport.h"
#include "app/models/plots/Charts.h"
#include "app/models/plots/Plotter.h"
#include "app/models/scene/RunModel.h"

namespace springlab {

/// Measured points with the fitted curve through them, or what the curve leaves over.
class MeasuredPlotter : public Plotter {
public:
    MeasuredPlotter(std::shared_ptr<const FitReport> report, const RunModel& run, ChartKind kind);
    static ChartSpec spec(const FitReport& report, ChartKind kind);

    void rebuild(Plot& plot) override;
    Change follow(Plot& plot) override;

private:
    [[nodiscard]] Range page() const;
    [[nodiscard]] Curve curveOf(const TimeSeries& record, std::size_t channel, std::size_t series) const;

    std::shared_ptr<const FitReport> m_report;
    const RunModel& m_run;
    ChartKind m_kind;
    Range m_page;
};

} // namespace springlab
