#pragma once

#include "app/io/measurements/MeasurementTable.h"

namespace springlab {

struct RowRange {
    std::size_t first = 0;
    std::size_t end = mostMeasurementRows;

    friend bool operator==(const RowRange&, const RowRange&) = default;
};

/// One recording among several in a table.
struct MeasuredRun {
    LiveText name;
    std::vector<int> columns; // with those that all runs share
    RowRange rows;

    [[nodiscard]] bool has(int column) const;
};

// Each gives nothing for a table of one run.

/// Runs in columns of their own, told by their labels or by a time column each.
std::vector<MeasuredRun> runsSideBySide(const MeasurementTable& table);
/// Runs below one another, where the time starts again.
std::vector<MeasuredRun> runsBelowOneAnother(const MeasurementTable& table, int timeColumn);

/// Whether two columns hold the same numbers and the same gaps.
bool holdTheSame(const MeasuredColumn& first, const MeasuredColumn& second);

/// "1 “Run #1”, 2 “Run #2”"
QString runList(const std::vector<MeasuredRun>& runs);

} // namespace springlab
