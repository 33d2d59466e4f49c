#include "app/io/measurements/TableLayout.h"

#include "app/io/measurements/CellValue.h"
#include "app/io/measurements/Cells.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/Units.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace springlab {
namespace {

/// In the order that wins a tie: "1,5;2,5" is two numbers, and so is "1,5 2,5".
constexpr std::array<QChar, 5> tableSeparators{u'\t', u';', u'|', u',', u' '};

using CellKinds = std::vector<CellValue::Kind>;

CellKinds kindsOfCells(QStringView line, QChar separator)
{
    // CASSY sets out each column's range in such lines, above its heading.
    const bool setting = line.startsWith(u"MIN=") || line.startsWith(u"MAX=") || line.startsWith(u"SCALE=") ||
                         line.startsWith(u"DEC=");
    const std::vector<QStringView> cells = splitCells(line, separator);
    // Beside the time's name, "20 cm" and "(2)" are names too.
    const bool isHeader = !cells[0].isEmpty() && cells[0].front().isLetter() &&
                          meaningOf(splitHeading(cells[0].toString()).name) == ColumnMeaning::Time;
    CellKinds kinds;
    for (const QStringView cell : cells) {
        const CellValue value = readCell(cell);
        const bool mayName = !value.unit.isEmpty() || value.form == CellValue::Form::Bracketed;
        kinds.push_back(setting || (mayName && isHeader) ? CellValue::Kind::Text : value.kind);
    }
    return kinds;
}

qsizetype countKind(const CellKinds& kinds, CellValue::Kind kind)
{
    return std::count(kinds.begin(), kinds.end(), kind);
}

/// The separator that turns most of the lines into numbers.
std::optional<QChar> bestSeparator(const std::vector<TextLine>& lines)
{
    std::optional<QChar> best;
    double bestScore = 0;
    for (const QChar separator : tableSeparators) {
        double score = 0;
        for (const TextLine& line : lines) {
            const CellKinds kinds = kindsOfCells(line.text, separator);
            const auto numbers = static_cast<double>(countKind(kinds, CellValue::Kind::Number));
            if (numbers >= 2)
                score += numbers / (numbers + static_cast<double>(countKind(kinds, CellValue::Kind::Text)));
        }
        // Spaces also split whatever tabs do, but lose the empty cells, so they must win clearly.
        if (score > bestScore * (separator == u' ' ? 1.2 : 1)) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

/// The places that hold numbers in the rows of data, and the usual number of cells in such a row.
struct RowPattern {
    std::vector<bool> numeric;
    std::size_t width = 0;

    explicit RowPattern(const std::vector<CellKinds>& rows)
    {
        std::vector<int> balance(mostColumns + 1);
        std::vector<int> widths(mostColumns + 2);
        for (const CellKinds& row : rows) {
            if (countKind(row, CellValue::Kind::Number) < 2)
                continue;
            ++widths[row.size()];
            for (std::size_t i = 0; i < row.size(); ++i)
                balance[i] +=
                    (row[i] == CellValue::Kind::Number ? 1 : 0) - (row[i] == CellValue::Kind::Text ? 1 : 0);
        }
        width = static_cast<std::size_t>(std::max_element(widths.begin(), widths.end()) - widths.begin());
        for (const int votes : balance)
            numeric.push_back(votes > 0);
    }

    [[nodiscard]] qsizetype count(const CellKinds& row, CellValue::Kind kind) const
    {
        qsizetype found = 0;
        for (std::size_t i = 0; i < row.size(); ++i)
            found += numeric[i] && row[i] == kind ? 1 : 0;
        return found;
    }
};

QStringList headingCells(QStringView line, QChar separator)
{
    QStringList cells;
    for (const QStringView cell : splitCells(line, separator)) {
        const bool unitOfLast = separator == u' ' && !cells.isEmpty() &&
                                (cell.startsWith(u'(') || cell.startsWith(u'[')) &&
                                !cells.last().endsWith(u')') && !cells.last().endsWith(u']');
        if (unitOfLast)
            cells.last() += u' ' + cell.toString();
        else
            cells << cell.toString();
    }
    return cells;
}

/// The line's cells if it can name the columns. Its separator may differ from that of the rows.
QStringList headingsIn(QStringView line, const TableLayout& layout)
{
    static const QRegularExpression commentMark("^ *(#+|%|//|DEF=) *(?=[^,;\t|])");
    const QString text = line.toString().remove(commentMark);
    const auto named = [](const QStringList& cells) { return cells.size() - cells.count(QString()); };
    if (const QStringList cells = headingCells(text, layout.separator);
        layout.separator != u' ' && named(cells) >= 2)
        return cells;

    static const QRegularExpression wideGap(R"(\s{2,}|\t|(?<=[)\]])\s(?![(\[]))");
    QList<QStringList> readings{text.trimmed().split(wideGap)};
    for (const QChar separator : tableSeparators)
        readings << headingCells(text, separator);
    for (const QStringList& cells : readings) {
        if (named(cells) == cells.size() && cells.size() == static_cast<qsizetype>(layout.width))
            return cells;
    }
    return {};
}

bool holdsOnlyUnits(const QStringList& cells)
{
    const auto isUnit = [](const QString& cell) {
        const Heading heading = splitHeading(cell);
        return findUnit(cell) != nullptr || (heading.name.isEmpty() && !heading.unit.isEmpty());
    };
    const auto isName = [&](const QString& cell) {
        const ColumnMeaning meaning = meaningOf(splitHeading(cell).name);
        return !isUnit(cell) && meaning != ColumnMeaning::Unknown && meaning != ColumnMeaning::Counter;
    };
    return std::any_of(cells.begin(), cells.end(), isUnit) &&
           std::none_of(cells.begin(), cells.end(), isName);
}

bool namesTime(const QStringList& cells)
{
    return std::any_of(cells.begin(), cells.end(), [](const QString& cell) {
        return meaningOf(splitHeading(cell).name) == ColumnMeaning::Time;
    });
}

/// The first of a run of rows with numbers where the data have them. A title such as "mass,0.2" starts none.
std::size_t firstDataRow(std::span<const TextLine> lines, const std::vector<CellKinds>& rows,
                         const RowPattern& pattern, const TableLayout& layout)
{
    constexpr int convincingRun = 4;
    std::size_t first = rows.size();
    int run = 0;
    for (std::size_t i = 0; i < rows.size() && run < convincingRun; ++i) {
        const qsizetype numbers = pattern.count(rows[i], CellValue::Kind::Number);
        const qsizetype words = pattern.count(rows[i], CellValue::Kind::Text);
        // One slip of the keyboard does not make a header.
        const bool data = words == 0 ? numbers > 0 : numbers > words || (run > 0 && numbers == words);
        if (!data) {
            run = words > 0 ? 0 : run;
        } else if (run++ == 0) {
            first = i;
            const QStringList above = i > 0 ? headingsIn(lines[i - 1].text, layout) : QStringList();
            if (std::cmp_greater_equal(above.size(), layout.width) && namesTime(above))
                break;
        }
    }
    return first;
}

/// The cells of the row above the headings, each over its column.
QStringList labelsAbove(QStringView line, const TableLayout& layout)
{
    if (layout.separator != u' ')
        return headingCells(line, layout.separator);
    // Spaces keep no empty cells, but each track starts with the same heading.
    static const QRegularExpression gap(R"(\s{2,})");
    const QString first = layout.headings.value(1);
    QStringList names = line.trimmed().toString().split(gap);
    if (names.size() != layout.headings.count(first))
        return headingCells(line, layout.separator);
    QStringList cells;
    for (const QString& heading : layout.headings)
        cells << (heading == first ? names.takeFirst() : QString());
    return cells;
}

/// PASCO can put the runs' labels in a row of their own, over each column of a run or over its first. Tracker
/// puts each track's name over its first column, and nothing over the time that they share.
void addRunLabels(std::span<const TextLine> above, TableLayout& layout)
{
    const QStringList cells = labelsAbove(above.back().text, layout);
    if (cells.isEmpty())
        return;
    const auto isLabel = [](const QString& cell) { return cell.isEmpty() || namesRun(cell); };
    const bool marked = above.size() > 1 && above[above.size() - 2].text.contains(u"#multi:");
    // Cells copied out of such a file come without its mark.
    QStringList named = layout.headings;
    named.removeAll(QString());
    const bool repeats = named.removeDuplicates() > 0 && cells.size() - cells.count(QString()) > 1;
    layout.hasTracks = cells.first().isEmpty() &&
                       (marked || (repeats && !cells.value(1).isEmpty() && cells.value(2).isEmpty()));
    if (!layout.hasTracks && !std::ranges::all_of(cells, isLabel))
        return;
    QString label;
    for (qsizetype i = 0; i < layout.headings.size(); ++i) {
        if (!cells.value(i).isEmpty()) {
            label = cells[i];
            for (int count = 2; layout.hasTracks && layout.runs.contains(label); ++count)
                label = cells[i] + " (" + QString::number(count) + ')';
        }
        layout.runs << (layout.headings[i].isEmpty() ? QString() : label);
    }
}

/// The header is the nearest line above the data that names a time, or failing that the nearest with names.
void findHeader(std::span<const TextLine> above, TableLayout& layout)
{
    constexpr std::size_t farthestHeader = 20;
    for (std::size_t back = 1; back <= std::min(above.size(), farthestHeader); ++back) {
        const TextLine& line = above[above.size() - back];
        const QStringList cells = headingsIn(line.text, layout);
        if (cells.isEmpty())
            continue;
        if (layout.headings.isEmpty() && layout.units.isEmpty() && holdsOnlyUnits(cells)) {
            layout.units = cells;
        } else if (layout.headings.isEmpty() || namesTime(cells)) {
            layout.headings = cells;
            if (!namesTime(cells))
                continue;
            if (back < above.size())
                addRunLabels(above.first(above.size() - back), layout);
            break;
        }
    }
    layout.headings.resize(std::max(layout.headings.size(), layout.units.size()));
}

} // namespace

std::optional<TableLayout> findLayout(QStringView text)
{
    constexpr std::size_t linesJudged = 1000;
    std::vector<TextLine> lines;
    LineReader reader(text);
    for (auto line = reader.next(); line && lines.size() < linesJudged; line = reader.next())
        lines.push_back(*line);
    const std::optional<QChar> separator = bestSeparator(lines);
    if (!separator)
        return std::nullopt;

    std::vector<CellKinds> rows;
    rows.reserve(lines.size());
    for (const TextLine& line : lines)
        rows.push_back(kindsOfCells(line.text, *separator));
    const RowPattern pattern(rows);
    TableLayout layout{*separator, 0, pattern.width, {}};
    const std::size_t first = firstDataRow(lines, rows, pattern, layout);
    if (first == rows.size())
        return std::nullopt;
    layout.firstDataLine = lines[first].number;
    findHeader(std::span(lines).first(first), layout);
    return layout;
}

} // namespace springlab
