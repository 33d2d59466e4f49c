#pragma once

#include "physics/Run.h"

#include <vector>

namespace springlab {

/// Where the ball was from the anchor, at even intervals, during a stretch of undisturbed motion. Never
/// empty.
struct Record {
    double interval = 0; // s
    std::vector<Vec2> positions;

    [[nodiscard]] double duration() const { return interval * static_cast<double>(positions.size() - 1); }

    template <typename Reading>
    [[nodiscard]] std::vector<double> read(Reading reading) const
    {
        std::vector<double> values;
        values.reserve(positions.size());
        for (const Vec2 position : positions)
            values.push_back(reading(position));
        return values;
    }
};

/// The minute before `time`, or four periods if they take longer, as far as it follows the last edit.
Record recentRecord(const Run& run, double time);

/// A very stiff spring bounces between ticks, and its ticks show a slow bounce that is not there. This
/// replays its last few dozen bounces in finer steps. It gives nothing where the ticks are fine enough.
std::optional<Record> closeUpRecord(const Run& run, double time);

} // namespace springlab
