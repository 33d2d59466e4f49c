#pragma once

#include <QString>

namespace springlab {

struct Heading {
    QString name;
    QString unit; // a known unit's symbol, or the text in brackets, or empty
};

/// Takes apart "x (cm)", "x [cm]", "x/cm", "x_cm" and "x in cm".
Heading splitHeading(const QString& text);

enum class ColumnMeaning { Unknown, Time, Counter, X, Y, Z, Height, Acceleration, Angle };

/// What a name says in English or Chinese, or as Tracker and phyphox write it.
ColumnMeaning meaningOf(const QString& name);

} // namespace springlab
