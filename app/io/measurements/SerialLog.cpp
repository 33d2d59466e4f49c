#include "app/io/measurements/SerialLog.h"

#include "app/io/measurements/Cells.h"
#include "app/io/measurements/Headings.h"
#include "app/io/measurements/Units.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>

namespace springlab {
namespace {

constexpr qsizetype longestSerialLine = 300;

QRegularExpressionMatch stampOf(const QString& line)
{
    static const QRegularExpression stamp(R"(^ *\[?(\d\d?):(\d\d):(\d\d)[.:,](\d{3})(?: *->|\]) ?)");
    return stamp.match(line);
}

struct PrintedLine {
    QStringList headings;
    QStringList values;
    bool hasLabels = false;
    bool hasUnits = false;
};

/// Empty unless the whole line is numbers, each with or without a label before it and a unit after it.
PrintedLine printedIn(const QString& line)
{
    static const QRegularExpression field(
        R"(\G[\s,;|]*(?:(\p{L}[\p{L}\d _()/²^\[\]-]*?) *[:=]\s*)?(-?\d+(?:\.\d+)?)(?![\d.]))"
        R"((?: ?((?:[mcuµ]?[ms]|deg|rad|°|N)(?:/s(?:\^?2|²)?)?)(?= *(?:[,;|\t]|$)| +[^:= ]))?[\s,;|]*)");
    PrintedLine printed;
    qsizetype end = 0;
    for (auto fields = field.globalMatch(line.left(longestSerialLine)); fields.hasNext();) {
        const auto match = fields.next();
        const QString unit = match.captured(3);
        printed.headings << match.captured(1) + (unit.isEmpty() ? "" : " (" + unit + ')');
        printed.values << match.captured(2);
        printed.hasLabels = printed.hasLabels || !match.captured(1).isEmpty();
        printed.hasUnits = printed.hasUnits || !unit.isEmpty();
        end = match.capturedEnd();
    }
    return end == line.size() ? printed : PrintedLine();
}

/// Whether most of the first lines pass the test. A sketch may greet before it measures.
template <typename Test>
bool mostLinesOf(QStringView text, Test test)
{
    constexpr int linesJudged = 200;
    int balance = 0;
    LineReader reader(text);
    for (int count = 0; count < linesJudged; ++count) {
        if (const std::optional<TextLine> line = reader.next())
            balance += test(line->text.toString()) ? 1 : -1;
    }
    return balance > 0;
}

/// A capture can start and stop in the middle of a line, which puts a number under the wrong unit.
void blankCutLines(QString& text)
{
    const QStringList opening = text.left(3 * longestSerialLine).split(u'\n');
    const PrintedLine first = printedIn(opening[0]);
    if (first.hasUnits && first.values.size() < printedIn(opening.value(1)).values.size())
        text.replace(0, opening[0].size(), "#");
    const QStringList closing = text.right(3 * longestSerialLine).split(u'\n');
    const PrintedLine whole = printedIn(closing.value(closing.size() - 2));
    if (!closing.last().isEmpty() && whole.hasUnits &&
        printedIn(closing.last()).values.size() < whole.values.size())
        text.replace(text.size() - closing.last().size(), closing.last().size(), "#");
}

/// How much a column changes in a second of the stamps, if it nearly always rises.
double paceOf(const std::vector<double>& values, const std::vector<double>& stamps)
{
    double rise = 0;
    double seconds = 0;
    std::size_t rises = 0;
    for (std::size_t row = 1; row < values.size(); ++row) {
        if (values[row] > values[row - 1] && stamps[row] >= stamps[row - 1]) {
            rise += values[row] - values[row - 1];
            seconds += stamps[row] - stamps[row - 1];
            ++rises;
        }
    }
    return 10 * rises > 9 * values.size() && seconds > 0 ? rise / seconds : 0;
}

} // namespace

SerialLog::SerialLog(QString text, const KeepGoing& keepGoing) : m_text(std::move(text))
{
    const bool stamped = mostLinesOf(m_text, [](const QString& line) { return stampOf(line).hasMatch(); });
    // With units alone it may be any table, whose header must be kept.
    const auto explains = [stamped](const QString& line) {
        const PrintedLine printed = printedIn(line);
        return printed.hasLabels || (stamped && printed.hasUnits);
    };
    if (!stamped && mostLinesOf(m_text, [](const QString& line) { return printedIn(line).hasUnits; }))
        blankCutLines(m_text);
    if ((!stamped && !mostLinesOf(m_text, explains)) ||
        m_text.count(u'\n') > 4 * static_cast<qsizetype>(mostMeasurementRows))
        return;
    QStringList lines = m_text.split(u'\n');
    if (stamped)
        takeStamps(lines, keepGoing);
    m_text = lines.join(u'\n');
    if (mostLinesOf(m_text, explains) ||
        mostLinesOf(m_text, [](const QString& line) { return printedIn(line).values.size() == 1; })) {
        takeLabels(lines, keepGoing);
        m_text = lines.join(u'\n');
    }
}

void SerialLog::takeStamps(QStringList& lines, const KeepGoing& keepGoing)
{
    constexpr double day = 86400; // s
    std::optional<double> first;
    for (QString& line : lines) {
        checkIn(keepGoing, 0);
        m_stamps.push_back(std::numeric_limits<double>::quiet_NaN());
        const QRegularExpressionMatch stamp = stampOf(line);
        if (!stamp.hasMatch())
            continue;
        const auto part = [&stamp](int place) { return stamp.captured(place).toInt(); };
        const double time = 3600.0 * part(1) + 60 * part(2) + part(3) + part(4) / 1000.0;
        first = first.value_or(time);
        m_stamps.back() = std::fmod(time - *first + day, day);
        line = line.mid(stamp.capturedEnd());
    }
}

void SerialLog::takeLabels(QStringList& lines, const KeepGoing& keepGoing)
{
    // The first and the last line are often cut short, so the form is taken from the middle.
    QStringList form;
    for (qsizetype i = lines.size() / 2; i < lines.size() && form.isEmpty(); ++i)
        form = printedIn(lines[i]).headings;
    const bool needsTime = form.size() == 1;
    if (form.isEmpty() || (needsTime && m_stamps.empty()))
        return;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        checkIn(keepGoing, 0);
        PrintedLine printed = printedIn(lines[i]);
        if (needsTime)
            printed.values.prepend(QString::number(m_stamps[i], 'f', 4));
        if (!lines[i].trimmed().isEmpty())
            lines[i] = printed.headings == form ? printed.values.join(u'\t') : "#";
    }
    m_headings = form;
    if (needsTime)
        m_headings.prepend("t (s)");
}

void SerialLog::timeByStamps(MeasurementTable& table) const
{
    if (m_stamps.empty())
        return;
    std::vector<double> stamps;
    stamps.reserve(table.rowCount());
    for (const int line : table.lines)
        stamps.push_back(m_stamps.at(line - 1));
    for (MeasuredColumn& column : table.columns) {
        const double pace = paceOf(column.values, stamps);
        for (const Unit& unit : knownUnits()) {
            if (column.unit.isEmpty() && unit.kind == UnitKind::Time && std::abs(pace * unit.inSi - 1) < 0.1)
                column.unit = unit.symbol;
        }
        const Unit* unit = findUnit(column.unit);
        if (meaningOf(column.name) == ColumnMeaning::Time || (unit && unit->kind == UnitKind::Time))
            return;
    }
    for (qsizetype row = 0; row < table.firstRows.size(); ++row)
        table.firstRows[row] << QString::number(stamps[row]);
    table.columns.push_back({QString::number(table.columns.size() + 1), "s", std::move(stamps), {}});
}

} // namespace springlab
