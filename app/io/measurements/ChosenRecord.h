#pragma once

#include "app/io/measurements/ColumnChoice.h"
#include "app/io/measurements/Units.h"
#include "physics/fit/TimeSeries.h"

#include <optional>

namespace springlab {

/// The chosen columns in SI units and in order of time, without the rows that lack a value.
struct ChosenRecord {
    TimeSeries record;
    QStringList names;            // of the channels
    std::optional<UnitKind> kind; // of the channels, if their unit or name tells
    QString unit;                 // of the channels' values
    QList<LiveText> notes;
    QList<LiveText> warnings;
    double start = 0; // s: the first point on the file's clock
};

/// Throws a `Problem` unless the choice gives a record that can be fitted. It is quick enough to check each
/// correction of the columns as it is made.
ChosenRecord chosenRecord(const MeasurementTable& table, const ColumnChoice& choice);

/// Every point of the chosen columns, to look at: seconds on the file's clock, and values as written. It is
/// empty where there is nothing to show.
TimeSeries pointsToShow(const MeasurementTable& table, const ColumnChoice& choice);

} // namespace springlab
