#pragma once

#include <QString>

namespace springlab {

struct Heading {
    QString name;
    QString unit;        // a known unit's symbol, or the text in brackets, or empty
    QString run{};       // the label of the run or data set, if there is one
    QString rivalUnit{}; // another unit, from the row below
};

/// Takes apart "x (cm)", "x [cm]", "x/cm", "x_cm" and "x in cm", PASCO's "x (cm) Run #1" and Vernier's
/// "Latest: x (cm)".
Heading splitHeading(const QString& text);
/// The same, with the cell below it in a row of units.
Heading splitHeading(const QString& text, const QString& unitBelow);
/// Whether the text is no more than "Run #2" or the like.
bool namesRun(const QString& text);

enum class ColumnMeaning {
    Unknown,
    Time,
    Counter,
    X,
    Y,
    Z,
    Height,
    Acceleration,
    Angle,
    Position, // along a line that may lie any way
    Velocity,
    Force,
    Analysis, // worked out from a motion, as an autocorrelation or a spectrum is
};

/// What a name says as a whole, or failing that what one of its words does.
ColumnMeaning meaningOf(const QString& name);
/// Only the first of those, which is the surer.
ColumnMeaning plainMeaningOf(const QString& name);

} // namespace springlab
