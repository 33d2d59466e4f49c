#pragma once

#include "app/io/measurements/ChosenRecord.h"

namespace springlab {

/// The time, then the channels.
std::vector<ColumnUse> usesIn(const ColumnChoice& choice);

/// Turns a time as written into seconds. A calendar's seconds are too long to read, so they count from the
/// first.
struct FileClock {
    double factor = 1;
    double origin = 0;

    FileClock(const MeasurementTable& table, const ColumnUse& time);
    [[nodiscard]] double seconds(double written) const { return factor * (written - origin); }
};

std::vector<std::size_t> completeRows(const MeasurementTable& table, const std::vector<ColumnUse>& uses,
                                      RowRange range);

/// The rows of the span with every value, in order of time and without repeats. What it leaves out is noted
/// in `chosen`.
std::vector<std::size_t> usableRows(const MeasurementTable& table, const ColumnChoice& choice,
                                    ChosenRecord& chosen);

} // namespace springlab
