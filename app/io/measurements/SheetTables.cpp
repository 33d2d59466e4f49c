#include "app/io/measurements/SheetTables.h"

#include "app/io/JsonField.h"
#include "app/io/measurements/Cells.h"
#include "app/io/measurements/MeasuredRuns.h"
#include "app/io/measurements/Words.h"
#include "app/io/measurements/Workbook.h"
#include "physics/fit/Fit.h"

#include <set>

namespace springlab {
namespace {

struct SheetTable {
    QString name;
    MeasurementTable table;
};

void labelBySheet(SheetTable& sheet)
{
    const std::vector<MeasuredRun> runs = runsSideBySide(sheet.table);
    for (int index = 0; MeasuredColumn & column : sheet.table.columns) {
        const auto holds = [own = index++](const MeasuredRun& run) { return run.has(own); };
        const auto run = std::ranges::find_if(runs, holds);
        column.run =
            run == runs.end() ? sheet.name : sheet.name + u' ' + QString::number(run - runs.begin() + 1);
    }
}

/// Rows line up by their numbers in the sheets, so that a message names the right one.
void addSheet(MeasurementTable& whole, const MeasurementTable& sheet)
{
    std::vector<qsizetype> rows(sheet.lines.size());
    std::ranges::transform(sheet.lines, rows.begin(), [&whole](int line) {
        return std::ranges::lower_bound(whole.lines, line) - whole.lines.begin();
    });
    for (qsizetype row = 0; row < whole.firstRows.size(); ++row) {
        QStringList cells = sheet.firstRows.value(std::ranges::find(rows, row) - rows.begin());
        cells.resize(std::ssize(sheet.columns));
        whole.firstRows[row] << cells;
    }
    for (const MeasuredColumn& own : sheet.columns) {
        MeasuredColumn& column = whole.columns.emplace_back(own);
        if (own.heading.isEmpty())
            column.name = QString::number(whole.columns.size());
        column.values.assign(whole.rowCount(), qQNaN());
        for (std::size_t row = 0; row < rows.size(); ++row)
            column.values[static_cast<std::size_t>(rows[row])] = own.values[row];
    }
    whole.hasHeader = whole.hasHeader || sheet.hasHeader;
    whole.notes << sheet.notes;
}

MeasurementTable sheetsSideBySide(std::vector<SheetTable> sheets, const QString& source)
{
    std::set<int> lines;
    std::size_t columns = 0;
    for (const SheetTable& sheet : sheets) {
        lines.insert(sheet.table.lines.begin(), sheet.table.lines.end());
        columns += sheet.table.columns.size();
    }
    if (columns > mostColumns || lines.size() > mostMeasurementRows ||
        columns * lines.size() > mostTableCells) {
        throw problemIn(source, [] {
            return MeasurementWords::tr("Together, the sheets have too many columns or rows. Save the one "
                                        "with the measurements by itself.");
        });
    }
    MeasurementTable whole;
    whole.source = source;
    whole.separator = u'\t';
    whole.hasSheets = true;
    whole.lines.assign(lines.begin(), lines.end());
    whole.firstRows.resize(std::min<qsizetype>(MeasurementTable::previewRows, std::ssize(lines)));
    for (SheetTable& sheet : sheets) {
        labelBySheet(sheet);
        addSheet(whole, sheet.table);
    }
    return whole;
}

} // namespace

MeasurementTable tableOfWorkbook(const QByteArray& bytes, const QString& source, const KeepGoing& keepGoing)
{
    std::vector<SheetTable> sheets;
    QStringList passedOver;
    std::optional<Problem> refusal;
    qsizetype refusedSize = -1;
    for (const WorkbookSheet& sheet : sheetsOf(bytes, source, keepGoing)) {
        try {
            sheets.push_back(
                {sheet.name, parseMeasurements(sheet.text.toUtf8(), source, keepGoing, "UTF-8")});
        } catch (const Problem& problem) {
            if (!sheet.text.trimmed().isEmpty())
                passedOver << excerpt(sheet.name);
            if (sheet.text.size() > refusedSize) // the fullest is the one that was meant
                std::tie(refusal, refusedSize) = std::pair(problem, sheet.text.size());
        }
    }
    const auto isShort = [](const SheetTable& sheet) { return sheet.table.rowCount() < fewestFitPoints; };
    if (!std::ranges::all_of(sheets, isShort)) { // the others are notes or results
        for (const SheetTable& sheet : sheets)
            passedOver << (isShort(sheet) ? QStringList{excerpt(sheet.name)} : QStringList());
        std::erase_if(sheets, isShort);
    }
    if (sheets.empty())
        throw refusal.value_or(
            problemIn(source, [] { return MeasurementWords::tr("This workbook has no sheet on show."); }));
    MeasurementTable table =
        sheets.size() == 1 ? std::move(sheets.front().table) : sheetsSideBySide(std::move(sheets), source);
    table.encoding.clear();
    table.bytes.clear();
    if (!passedOver.isEmpty())
        table.notes << [names = shortList(passedOver)] {
            return MeasurementWords::tr("Sheets with no table to fit were passed over: %1.").arg(names);
        };
    return table;
}

} // namespace springlab
