#include "app/io/measurements/MeasurementTable.h"

#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/TextDecoding.h"
#include "app/io/measurements/Cells.h"
#include "app/io/measurements/ColumnReader.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/MeasurementText.h"
#include "app/io/measurements/SerialLog.h"
#include "app/io/measurements/SheetTables.h"
#include "app/io/measurements/TableLayout.h"
#include "app/io/measurements/Words.h"
#include "app/io/measurements/Workbook.h"

#include <algorithm>
#include <utility>

namespace springlab {
namespace {

QString tooManyRowsAdvice()
{
    return MeasurementWords::tr("There are over a million rows. Export a shorter part of the recording.");
}

QString tooManyColumnsAdvice()
{
    return MeasurementWords::tr(
        "There are too many columns. Export only the time and the positions, with a row "
        "for each moment.");
}

class TableBuilder {
public:
    TableBuilder(const TableLayout& layout, const QString& source) : m_layout(layout)
    {
        m_table.source = source;
        m_table.separator = layout.separator;
        m_table.hasHeader = !layout.headings.isEmpty();
        m_table.hasTracks = layout.hasTracks;
        const std::size_t width = std::max(layout.width, static_cast<std::size_t>(layout.headings.size()));
        if (width > mostColumns)
            throw problemIn(source, tooManyColumnsAdvice);
        for (qsizetype i = 0; i < static_cast<qsizetype>(width); ++i)
            addColumn(layout.headings.value(i), layout.units.value(i), layout.runs.value(i));
    }

    void add(const TextLine& line)
    {
        std::vector<QStringView> cells = splitCells(line.text, m_layout.separator);
        m_values.resize(cells.size());
        std::transform(cells.begin(), cells.end(), m_values.begin(), readCell);
        const auto has = [this](CellValue::Kind kind, std::size_t from) {
            return std::any_of(m_values.begin() +
                                   static_cast<std::ptrdiff_t>(std::min(from, m_values.size())),
                               m_values.end(), [kind](const CellValue& value) { return value.kind == kind; });
        };
        if (!has(CellValue::Kind::Number, 0) || line.text.startsWith(u'#')) {
            if (has(CellValue::Kind::Text, 0) && m_textLines++ == 0)
                m_firstTextLine = line.number;
            return;
        }
        const auto named = static_cast<std::size_t>(m_layout.headings.size());
        if (has(CellValue::Kind::Number, m_table.hasHeader ? named : m_layout.width))
            throw overlongRow(line.number);
        if (m_table.rowCount() == mostMeasurementRows)
            throw problemIn(m_table.source, tooManyRowsAdvice);
        if (m_table.rowCount() * m_readers.size() > mostTableCells)
            throw problemIn(m_table.source, tooManyColumnsAdvice);

        // Between spaces an empty cell leaves no trace, so a short row's numbers have no sure column.
        if (m_layout.separator == u' ' && cells.size() < m_layout.width)
            m_values.clear();
        m_values.resize(m_readers.size(), {CellValue::Kind::Missing});
        cells.resize(m_readers.size());
        for (std::size_t i = 0; i < cells.size(); ++i)
            m_readers[i].add(m_values[i], cells[i], line.number);
        m_table.lines.push_back(line.number);
        if (m_table.firstRows.size() < MeasurementTable::previewRows) {
            QStringList& row = m_table.firstRows.emplace_back();
            for (const QStringView cell : cells)
                row << excerpt(cell.toString());
        }
    }

    MeasurementTable finish()
    {
        MarkEvidence marks;
        for (const ColumnReader& reader : m_readers)
            marks.add(reader.marks());
        for (ColumnReader& reader : m_readers)
            m_table.columns.push_back(reader.finish(marks, m_table.lines));
        m_table.decimalMark = marks.comma && !marks.point ? u',' : u'.';
        if (std::ranges::any_of(m_readers, &ColumnReader::hasBrackets))
            m_table.notes <<
                [] { return MeasurementWords::tr("Numbers in brackets are taken as negative."); };
        if (m_textLines > 0) {
            m_table.notes <<
                [count = QString::number(m_textLines), first = QString::number(m_firstTextLine)] {
                    return MeasurementWords::tr("Lines of text passed over: %1, the first at line %2.")
                        .arg(count, first);
                };
        }
        return std::move(m_table);
    }

private:
    void addColumn(const QString& written, const QString& unitBelow, const QString& runAbove)
    {
        const QString number = QString::number(m_readers.size() + 1);
        Heading heading = splitHeading(written, unitBelow);
        if (heading.name.contains(QChar::ReplacementCharacter)) {
            heading.name.clear();
            if (!std::exchange(m_undecoded, true)) {
                m_table.notes << [number] {
                    return MeasurementWords::tr(
                               "The heading of column %1 is in another encoding, so the column "
                               "goes by its number.")
                        .arg(number);
                };
            }
        }
        m_readers.emplace_back(MeasuredColumn{heading.name.isEmpty() ? number : heading.name,
                                              heading.unit,
                                              {},
                                              {},
                                              runAbove.isEmpty() ? heading.run : runAbove,
                                              written},
                               heading.rivalUnit);
    }

    [[nodiscard]] Problem overlongRow(int line) const
    {
        return problemIn(m_table.source, [number = QString::number(line)] {
            return MeasurementWords::tr(
                       "Line %1 has more numbers than the table has columns. If commas mark both "
                       "decimals and columns, export with tabs or semicolons.")
                .arg(number);
        });
    }

    const TableLayout& m_layout;
    MeasurementTable m_table;
    std::vector<CellValue> m_values; // of the line in hand
    std::vector<ColumnReader> m_readers;
    bool m_undecoded = false;
    int m_textLines = 0;
    int m_firstTextLine = 0;
};

/// Counts without reading a number, so that the refusal comes at once.
void refuseTooManyLines(QStringView text, const QString& source)
{
    constexpr std::size_t roomForTitles = 1000;
    LineReader reader(text);
    for (std::size_t count = 0; reader.next(); ++count) {
        if (count > mostMeasurementRows + roomForTitles)
            throw problemIn(source, tooManyRowsAdvice);
    }
}

MeasurementTable tableOfText(QStringView text, const QString& source, const QStringList& headings,
                             const KeepGoing& keepGoing)
{
    std::optional<TableLayout> layout = findLayout(text);
    if (!layout) {
        throw problemIn(source, [] {
            return MeasurementWords::tr(
                "There is no table of numbers. Export a CSV file with a column of times "
                "and a column for each thing measured.");
        });
    }

    if (!headings.isEmpty())
        layout->headings = headings;

    const auto lineCount = static_cast<double>(text.count(u'\n') + 1);
    TableBuilder builder(*layout, source);
    LineReader reader(text);
    while (const std::optional<TextLine> line = reader.next()) {
        checkIn(keepGoing, line->number / lineCount);
        if (line->number >= layout->firstDataLine)
            builder.add(*line);
    }
    MeasurementTable table = builder.finish();
    if (!table.hasHeader && LineReader(text).next()->number < layout->firstDataLine) {
        table.notes << [first = QString::number(layout->firstDataLine)] {
            return MeasurementWords::tr(
                       "The text above line %1 does not match the columns, so no names or units "
                       "were taken from it.")
                .arg(first);
        };
    }
    return table;
}

} // namespace

MeasurementTable readMeasurements(const QString& path, const KeepGoing& keepGoing, const QString& encoding)
{
    return parseMeasurements(readFile(path, mostMeasurementBytes), path, keepGoing, encoding);
}

MeasurementTable parseMeasurements(const QByteArray& bytes, const QString& source, const KeepGoing& keepGoing,
                                   const QString& encoding)
{
    if (bytes.size() > mostMeasurementBytes)
        throw oversized(source, mostMeasurementBytes);
    if (isWorkbook(bytes))
        return tableOfWorkbook(bytes, source, keepGoing);
    const QString used = encoding.isEmpty() ? encodingOfTable(bytes) : encoding;
    const QString text = measurementText(bytes, source, used);
    refuseTooManyLines(text, source);

    const SerialLog log(text, keepGoing);
    MeasurementTable table = tableOfText(log.text(), source, log.headings(), keepGoing);
    log.timeByStamps(table);
    if (!encoding.isEmpty() || !used.startsWith("UTF")) {
        table.encoding = used;
        table.bytes = bytes;
    }
    return table;
}

} // namespace springlab
