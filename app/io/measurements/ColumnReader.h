#pragma once

#include "app/io/measurements/CellValue.h"
#include "app/io/measurements/MeasurementTable.h"

namespace springlab {

/// What the cells of a column, or of the whole file, show about their decimal mark.
struct MarkEvidence {
    bool point = false;
    bool comma = false;

    void add(MarkEvidence other) { *this = {point || other.point, comma || other.comma}; }
    [[nodiscard]] bool shows(QChar mark) const { return mark == u'.' ? point : comma; }
    [[nodiscard]] bool any() const { return point || comma; }
};

/// Gathers a column's cells, and settles what no one of them shows: the decimal mark, the unit, and where a
/// clock starts again.
class ColumnReader {
public:
    /// `rivalUnit` is one that the header gives beside the column's own.
    ColumnReader(MeasuredColumn column, QString rivalUnit);

    void add(const CellValue& value, QStringView cell, int line);
    /// Call it once, with the line of each row.
    MeasuredColumn finish(MarkEvidence fileMarks, const std::vector<int>& lines);

    [[nodiscard]] MarkEvidence marks() const { return m_marks; }
    [[nodiscard]] bool hasBrackets() const { return m_hasBrackets; }

private:
    /// A cell such as "1,250", to be settled once the rest has been read.
    struct DoubtfulCell {
        std::size_t row;
        QChar mark;
    };
    /// The cells that are written in one way.
    struct CellGroup {
        QString unit;
        bool isClock = false;
        LiveText misfit; // says that the first of them is unlike the rest
        std::vector<std::size_t> rows{};
    };

    void addToGroup(const CellValue& value, QStringView cell, int line);
    void settleMarks(MarkEvidence fileMarks, const std::vector<int>& lines);
    void settleClock();
    void settleUnits();
    void bar(const LiveText& flaw);

    MeasuredColumn m_column;
    QString m_rivalUnit;
    MarkEvidence m_marks;
    std::vector<DoubtfulCell> m_doubtful;
    std::vector<CellGroup> m_groups;
    bool m_hasBrackets = false;
    bool m_clockIsBare = true;
};

} // namespace springlab
