#include "app/io/measurements/Cells.h"

#include <QString>

#include <algorithm>
#include <array>
#include <cmath>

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

bool meansMissing(QStringView cell)
{
    static constexpr std::array<QStringView, 11> marks{u"",     u"NaN",  u"-NaN", u"NA", u"N/A", u"#N/A",
                                                       u"null", u"None", u"-",    u"--", u"—"};
    return std::any_of(marks.begin(), marks.end(),
                       [cell](QStringView mark) { return cell.compare(mark, Qt::CaseInsensitive) == 0; });
}

/// Whether digits stand in threes between the marks, after one to three that do not start with zero.
bool isGroupedBy(QStringView digits, QChar mark)
{
    if (digits.startsWith(u'-') || digits.startsWith(u'+'))
        digits = digits.mid(1);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == u'0')
        return false;
    for (qsizetype i = 0; i < digits.size(); ++i) {
        if ((digits.size() - i) % 4 == 0 ? digits[i] != mark : !digits[i].isDigit())
            return false;
    }
    return true;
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
        cells.push_back(cell);
        start = end + 1;
    }
    return cells;
}

CellValue readCell(QStringView cell)
{
    constexpr qsizetype longestNumber = 60;
    constexpr double largestNumber = 1e20; // over a clock's nanoseconds, and far from overflow when squared
    CellValue value;
    if (cell.isEmpty() || !cell.back().isDigit()) {
        if (meansMissing(cell))
            value.kind = CellValue::Kind::Missing;
        if (!cell.endsWith(u'.'))
            return value;
    }
    if (cell.size() > longestNumber)
        return value;

    const qsizetype last = std::max(cell.lastIndexOf(u'.'), cell.lastIndexOf(u','));
    QString plain;
    if (last >= 0) {
        value.mark = cell[last];
        const QChar other = value.mark == u'.' ? u',' : u'.';
        const bool grouped = isGroupedBy(cell, value.mark);
        if (grouped && cell.count(value.mark) > 1) {
            plain = cell.toString().remove(value.mark);
            value.mark = other;
        } else if (isGroupedBy(cell.first(last), other)) {
            plain = cell.toString().remove(other).replace(u',', u'.');
        } else {
            value.mayGroup = grouped;
            if (value.mark == u',')
                plain = cell.toString().replace(u',', u'.');
        }
    }
    bool understood = false;
    value.number = (plain.isEmpty() ? cell : QStringView(plain)).toDouble(&understood);
    if (understood && std::abs(value.number) < largestNumber)
        value.kind = CellValue::Kind::Number;
    return value;
}

} // namespace springlab
