#pragma once

#include "app/models/scene/RunModel.h"

namespace springlab {

/// About `most` recorded states from the `span` seconds before the playhead, oldest first. The same states
/// are picked from one frame to the next, so a line through them does not shimmer.
inline std::vector<Run::Index> recentPast(const RunModel& run, double span, int most)
{
    const History& history = run.history();
    const Run::Index first = history.indexAt(run.instant().time - span);
    const Run::Index last = history.indexAt(run.instant().time);
    Run::Index stride = 1;
    while (last - first > stride * most)
        stride *= 2;
    std::vector<Run::Index> picked;
    for (Run::Index index = (first + stride - 1) / stride * stride; index <= last; index += stride)
        picked.push_back(index);
    return picked;
}

} // namespace springlab
