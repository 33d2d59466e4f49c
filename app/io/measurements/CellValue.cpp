#include "app/io/measurements/CellValue.h"

#include "app/io/measurements/Units.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace springlab {
namespace {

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

CellValue readNumber(QStringView cell)
{
    constexpr double largestNumber = 1e20; // over a clock's nanoseconds, and far from overflow when squared
    CellValue value;
    if (cell.isEmpty() || (!cell.back().isDigit() && cell.back() != u'.'))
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

/// A date before it is passed over: the column sees midnight go by without one.
CellValue readClock(QStringView cell)
{
    static const QRegularExpression clock(
        R"(^(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ T]+)?(?<before>[上下]午)? ?(?<minus>-)?(?:(?<hours>\d{1,4}):(?=[0-5]?\d:))?)"
        R"((?<minutes>\d{1,4}):(?<seconds>[0-5]\d)(?:(?<mark>[.,])(?<fraction>\d+))?Z? ?(?<after>[AaPp][Mm])?$)");
    const QRegularExpressionMatch match = clock.match(cell.toString());
    if (!match.hasMatch())
        return {};
    CellValue value{CellValue::Kind::Number};
    int hours = match.captured("hours").toInt();
    if (const QString half = match.captured("before") + match.captured("after").toLower(); !half.isEmpty())
        hours = hours % 12 + (half == "pm" || half == "下午" ? 12 : 0);
    value.number = 3600.0 * hours + 60.0 * match.captured("minutes").toInt() +
                   (match.captured("seconds") + '.' + match.captured("fraction") + '0').toDouble();
    if (match.hasCaptured(u"minus"))
        value.number = -value.number;
    if (match.hasCaptured(u"mark"))
        value.mark = match.captured("mark").front();
    const bool bare = value.mark.isNull() && !match.hasCaptured(u"hours");
    value.form = bare ? CellValue::Form::BareClock : CellValue::Form::Clock;
    return value;
}

/// The number in a cell may stand in brackets, with its unit inside or after them.
CellValue readQuantity(QStringView cell)
{
    static const QRegularExpression quantity(
        R"(^(?|\( *(?<number>[\d.,]+(?:[eE][-+]?\d+)?) *(?<unit>[^()]*)\)|\( *(?<number>[\d.,]+(?:[eE][-+]?\d+)?) *\)(?<unit>.+)|)"
        R"((?<number>[-+]?[\d.,]+(?:[eE][-+]?\d+)?)(?<unit>.+))$)");
    const QRegularExpressionMatch match = quantity.match(cell.toString());
    const QString written = match.captured("unit").trimmed();
    const QString unit = written.isEmpty() ? written : symbolInCell(written);
    if (!match.hasMatch() || unit.isEmpty() != written.isEmpty())
        return {};
    CellValue value = readNumber(match.capturedView(u"number"));
    value.unit = unit;
    if (cell.startsWith(u'(')) {
        value.number = -value.number;
        value.form = CellValue::Form::Bracketed;
    }
    return value;
}

} // namespace

CellValue readCell(QStringView cell)
{
    constexpr qsizetype longestNumber = 60;
    if (cell.size() > longestNumber)
        return {};
    if (CellValue plain = readNumber(cell); plain.kind == CellValue::Kind::Number)
        return plain;
    if (meansMissing(cell))
        return {CellValue::Kind::Missing};
    return cell.contains(u':') ? readClock(cell) : readQuantity(cell);
}

} // namespace springlab
