#pragma once

#include "app/models/plots/Plot.h"
#include "app/models/scene/RunModel.h"
#include "app/models/window/Task.h"

namespace springlab {

/// A fixed-step solver may run away, and one that has blown up has.
inline Trust trustIn(const RunModel& run, int ghost)
{
    if (ghost == 0 || !run.isRough())
        return Trust::Full;
    return run.history().haltTime() ? Trust::None : Trust::Some;
}

/// Fills in the curves of one kind of plot.
class Plotter {
public:
    /// How much of the picture is out of date.
    enum class Change { None, NearCursor, All };

    Plotter() = default;
    virtual ~Plotter() = default;
    Q_DISABLE_COPY_MOVE(Plotter)

    /// From nothing but `plot.series`.
    virtual void rebuild(Plot& plot) = 0;
    /// After the playhead has moved.
    virtual Change follow(Plot& plot) = 0;
};

} // namespace springlab
