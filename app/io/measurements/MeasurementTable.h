#pragma once

#include "app/io/Problem.h"

#include <QStringList>

#include <vector>

namespace springlab {

inline constexpr qint64 mostMeasurementBytes = 50'000'000;
inline constexpr std::size_t mostMeasurementRows = 1'000'000;
/// Rows of one cell under a wide header would otherwise make a small file take gigabytes.
inline constexpr std::size_t mostTableCells = 30'000'000;

struct MeasuredColumn {
    QString name;               // without its unit; its number, from 1, if the file gives none
    QString unit;               // a symbol of `knownUnits()`, or an unknown unit as written, or empty
    std::vector<double> values; // one a row, in `unit`; NaN where there is no number
    LiveText flaw;        // set if a cell is neither a number nor empty, which bars the column from a fit
    QString run{};        // the label of its run or track
    QString heading{};    // as written
    LiveText unitDoubt{}; // set if the file leaves two units open; `unit` then names both
    bool isClock = false; // its cells are times such as "01:02.5"
};

/// A file of measurements as it was understood.
struct MeasurementTable {
    static constexpr qsizetype previewRows = 8;

    QString source;
    std::vector<MeasuredColumn> columns;
    std::vector<int> lines;       // where each row stands in the file, from 1
    QList<QStringList> firstRows; // as written, a cell for each column
    bool hasHeader = false;
    bool hasTracks = false; // the columns' labels are those of Tracker's tracks
    bool hasSheets = false; // or those of a workbook's sheets
    QChar separator;        // a space stands for any white space
    QChar decimalMark = u'.';
    QList<LiveText> notes; // what was passed over
    // Kept only where the bytes leave the encoding open, to read them again in another.
    QString encoding;
    QByteArray bytes;

    [[nodiscard]] std::size_t rowCount() const { return lines.size(); }
};

// Both throw a `Problem` that names the cause and what to export instead. With no encoding, it is guessed.

MeasurementTable readMeasurements(const QString& path, const KeepGoing& keepGoing = {},
                                  const QString& encoding = {});
MeasurementTable parseMeasurements(const QByteArray& bytes, const QString& source,
                                   const KeepGoing& keepGoing = {}, const QString& encoding = {});

} // namespace springlab
