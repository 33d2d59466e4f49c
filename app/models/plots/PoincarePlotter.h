#pragma once

#include "app/models/plots/Plotter.h"
#include "app/models/scene/RunModel.h"

namespace springlab {

/// The Poincaré section of the run's set-up without drag, worked out by `task`.
class PoincarePlotter : public Plotter {
public:
    PoincarePlotter(const RunModel& run, Task& task, std::function<void()> onReady);

    void rebuild(Plot& plot) override;
    Change follow(Plot& /*plot*/) override { return Change::None; }

private:
    const RunModel& m_run;
    Task& m_task;
    std::function<void()> m_onReady;
    std::optional<Setup> m_asked;
    std::optional<std::vector<Vec2>> m_points;
};

} // namespace springlab
