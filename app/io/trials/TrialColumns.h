#pragma once

#include "app/io/Problem.h"
#include "app/io/trials/TrialTable.h"
#include "physics/world/Figure.h"

#include <QStringList>

#include <span>

// A column goes by an id: the key of a number of the set-up or of the start, "weight", or a reading's name.
// In a world it is "gravity", "drag", the key of a number of its figure, or the id of an `EventReading`.

namespace springlab {

/// Those of `parameters` and `partParameters`.
QStringList numberKeys();
/// Those that a series can vary.
QStringList variableKeys();
inline QStringList readingColumns()
{
    return {"period", "amplitude", "extension"};
}
QStringList allColumns();

/// The kind of a key such as "mass.A". Nothing for any other column.
std::optional<world::Given::Kind> givenKindOf(const QString& column);

/// Not of a figure's number.
QString columnUnit(const QString& column);
std::optional<double> cellOf(const Trial& trial, const QString& column);
/// Squared or inverted, as the axis has it.
std::optional<double> cellOf(const Trial& trial, const TrialAxis& axis);

/// The keys of the numbers that play a part in this set-up's motion.
QStringList keysInUse(const Setup& setup);
/// Those that play a part in some row's, and those of them that differ between rows.
QStringList keysInUse(std::span<const Trial> rows);
QStringList differingKeys(std::span<const Trial> rows);
/// Whether they differ in nothing but numbers and their starts.
bool sameParts(const Setup& one, const Setup& other);

/// A sentence that says why a cell is empty.
LiveText wordsFor(Lack lack);

} // namespace springlab
