#include "app/io/measurements/Cells.h"

#include "app/io/measurements/CellValue.h"

#include <algorithm>

namespace springlab {
namespace {

qsizetype endOfLine(QStringView text, qsizetype from)
{
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end;
}

/// Whether a line stops inside a quoted cell. An inch mark in a remark opens none.
bool endsInQuotes(QStringView line)
{
    if (line.count(u'"') % 2 == 0)
        return false;
    for (qsizetype at = line.indexOf(u'"'); at >= 0; at = line.indexOf(u'"', at + 1)) {
        if (at == 0 || QStringView(u",;\t|").contains(line[at - 1]))
            return true;
    }
    return false;
}

/// The place of the quote that closes a cell opened at `open`, or −1.
qsizetype closingQuote(QStringView line, qsizetype open)
{
    qsizetype at = line.indexOf(u'"', open + 1);
    while (at >= 0 && at + 1 < line.size() && line[at + 1] == u'"')
        at = line.indexOf(u'"', at + 2);
    return at;
}

/// Whether the two are halves of a cell such as "0.04 s", or "(0.2 cm)".
bool isUnitOf(QStringView word, QStringView number)
{
    if (word.isEmpty() || (!word.front().isLetter() && word.front() != u'°'))
        return false;
    return !readCell(QStringView(number.begin(), word.end())).unit.isEmpty();
}

} // namespace

std::optional<TextLine> LineReader::next()
{
    while (!m_rest.isEmpty()) {
        const int number = ++m_linesRead;
        qsizetype end = endOfLine(m_rest, 0);
        if (endsInQuotes(m_rest.first(end))) {
            constexpr qsizetype longestCell = 500;
            const qsizetype quote = m_rest.mid(end, longestCell).indexOf(u'"');
            if (quote >= 0) {
                m_linesRead += static_cast<int>(m_rest.mid(end, quote).count(u'\n'));
                end = endOfLine(m_rest, end + quote);
            }
        }
        const QStringView line = m_rest.first(end);
        m_rest = m_rest.mid(end + 1);
        if (!line.trimmed().isEmpty())
            return TextLine{line, number};
    }
    return std::nullopt;
}

std::vector<QStringView> splitCells(QStringView line, QChar separator)
{
    const bool bySpaces = separator == u' ';
    if (bySpaces)
        line = line.trimmed();
    const auto separates = [=](QChar character) {
        return bySpaces ? character.isSpace() : character == separator;
    };
    std::vector<QStringView> cells;
    cells.reserve(8);
    for (qsizetype start = 0; start <= line.size() && cells.size() <= mostColumns;) {
        while (start < line.size() && (line[start] == u' ' || (bySpaces && line[start].isSpace())))
            ++start;
        const qsizetype close = line.mid(start).startsWith(u'"') ? closingQuote(line, start) : -1;
        qsizetype end = std::max(start, close);
        while (end < line.size() && !separates(line[end]))
            ++end;
        QStringView cell = line.mid(start, end - start).trimmed();
        if (close == start + cell.size() - 1 && close > start)
            cell = cell.mid(1, cell.size() - 2).trimmed();
        if (bySpaces && !cells.empty() && isUnitOf(cell, cells.back()))
            cells.back() = QStringView(cells.back().begin(), cell.end());
        else
            cells.push_back(cell);
        start = end + 1;
    }
    return cells;
}

} // namespace springlab
