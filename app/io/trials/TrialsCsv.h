#pragma once

#include "app/io/RunCsv.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace springlab {

/// The column's id and its unit, in ASCII, as in "period (s)".
QString csvHeading(const QString& name, const QString& unit);
/// A user's text stays text in a spreadsheet, whatever it begins with or holds.
QString csvText(QString text);
/// With a byte-order mark before it, if the style has one.
QByteArray csvHeadings(const QStringList& headings, const CsvStyle& style);
/// A missing value leaves its cell empty.
QByteArray csvCells(const std::vector<std::optional<double>>& cells, const CsvStyle& style);

/// To the figures that a reading can be trusted to, or that a table shows.
std::optional<double> roundedReading(std::optional<double> value, int figures);

} // namespace springlab
