#pragma once

#include <QStringList>

#include <optional>

namespace springlab {

/// How a text sets out its table, judged from its first lines.
struct TableLayout {
    QChar separator;
    int firstDataLine = 0;
    std::size_t width = 0; // cells in a usual row of data
    QStringList headings;  // with the units of a second header row in brackets; empty if there is no header
};

/// Gives nothing if no line holds two numbers.
std::optional<TableLayout> findLayout(QStringView text);

} // namespace springlab
