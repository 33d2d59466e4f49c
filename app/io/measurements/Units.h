#pragma once

#include <QStringList>

namespace springlab {

enum class UnitKind { Time, Length, Velocity, Acceleration, Force, Angle, AngularVelocity };

struct Unit {
    QString symbol;
    UnitKind kind;
    double inSi;
    QStringList otherSpellings;
};

/// Every unit understood, for a menu. The first of each kind is its SI unit.
const QList<Unit>& knownUnits();
/// The unit with this symbol or spelling in any letter case, or null.
const Unit* findUnit(const QString& text);
bool namesPixels(const QString& text);
/// The symbol of a unit that may follow a number in a cell, or nothing: other letters there are slips.
QString symbolInCell(const QString& text);
QStringList unitSymbols(UnitKind kind);

} // namespace springlab
