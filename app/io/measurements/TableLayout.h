#pragma once

#include <QStringList>

#include <optional>

namespace springlab {

/// How a text sets out its table, judged from its first lines.
struct TableLayout {
    QChar separator;
    int firstDataLine = 0;
    std::size_t width = 0;  // cells in a usual row of data
    QStringList headings;   // empty if there is no header
    QStringList units{};    // from a row below the headings
    QStringList runs{};     // each column's label, from a row above them
    bool hasTracks = false; // that row names Tracker's tracks
};

/// Gives nothing if no line holds two numbers.
std::optional<TableLayout> findLayout(QStringView text);

} // namespace springlab
