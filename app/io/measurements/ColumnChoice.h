#pragma once

#include "app/io/measurements/MeasuredRuns.h"

#include <optional>

namespace springlab {

struct ColumnUse {
    int column = -1; // in `MeasurementTable::columns`; −1 for none
    QString unit;    // empty stands for the SI unit

    [[nodiscard]] bool isSet() const { return column >= 0; }

    friend bool operator==(const ColumnUse&, const ColumnUse&) = default;
};

/// Which columns to fit: the time with x and y, or the time with one signal.
struct ColumnChoice {
    ColumnUse time;
    ColumnUse x;
    ColumnUse y;
    ColumnUse signal;          // if set, x and y are not looked at
    bool bounce = false;       // the signal follows a mass on a spring, so its period gives k
    bool bounceStated = false; // by the user, so the signal's shape is not asked
    int run = -1;              // in `ColumnGuess::runs`; −1 for none
    RowRange rows{};
    // The span to fit, in seconds on the file's clock.
    std::optional<double> from{};
    std::optional<double> to{};

    [[nodiscard]] bool isComplete() const
    {
        return time.isSet() && (signal.isSet() || (x.isSet() && y.isSet()));
    }

    friend bool operator==(const ColumnChoice&, const ColumnChoice&) = default;
};

struct ColumnGuess {
    ColumnChoice choice;
    QList<LiveText> notes;           // what was assumed
    LiveText question;               // set if the choice is not complete: why the user must choose
    QStringList options{};           // of the command line, that answer the question
    std::vector<MeasuredRun> runs{}; // empty unless there are several
};

/// Completes `given` from the names, units and values of the columns. It does not guess between equals.
ColumnGuess guessColumns(const MeasurementTable& table, const ColumnChoice& given = {});

/// A column with the unit of its heading.
ColumnUse useOf(const MeasurementTable& table, int column);
/// A column by its name, with or without the unit, or by its number from 1. Throws a `Problem` that lists
/// them.
ColumnUse columnNamed(const MeasurementTable& table, const QString& name, const MeasuredRun* run = nullptr);
/// A run by its name or by its place from 1. Throws a `Problem` that lists them.
int runNamed(const MeasurementTable& table, const std::vector<MeasuredRun>& runs, const QString& name);
/// Whether the name or unit suggests a bounce: a height, an acceleration or a force, and no angle.
bool looksLikeBounce(const MeasuredColumn& column);

} // namespace springlab
