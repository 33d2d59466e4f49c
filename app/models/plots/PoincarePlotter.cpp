#include "app/models/plots/PoincarePlotter.h"

#include "app/models/plots/Charts.h"
#include "physics/analysis/Poincare.h"

namespace springlab {

PoincarePlotter::PoincarePlotter(const RunModel& run, Task& task, std::function<void()> onReady)
    : m_run(run), m_task(task), m_onReady(std::move(onReady))
{
}

void PoincarePlotter::rebuild(Plot& plot)
{
    const Run* run = m_run.history().apparatus();
    Setup setup = run ? run->setupAt(run->undisturbedSince(m_run.time())) : Setup();
    setup.drag = setup.quadraticDrag = 0; // a section shows the motion at one energy
    setup.zeroHeight = 0;
    setup.solver = Solver::Accurate;
    if (!run || !isPlain(setup)) {
        m_task.forget();
        m_asked.reset();
        plot.remark = Charts::tr("This section is for a ball that swings on a spring from a fixed anchor.");
        return;
    }
    if (setup != m_asked && !m_run.isHeld()) {
        m_asked = setup;
        m_points.reset();
        m_task.start([this, setup](const Task::KeepGoing& keepGoing) {
            return [this, points = poincareSection(setup, keepGoing)] {
                m_points = points;
                m_onReady();
            };
        });
    }
    if (!m_points)
        return;
    Curve curve;
    for (const Vec2 point : *m_points) {
        curve.points.emplace_back(point.x, point.y);
        plot.xRange.include(point.x);
        curve.range.include(point.y);
    }
    plot.curves = {curve};
    if (m_points->empty())
        plot.remark = Charts::tr("The ball never swings past the vertical, so there is no section.");
}

} // namespace springlab
