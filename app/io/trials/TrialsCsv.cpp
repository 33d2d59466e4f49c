#include "app/io/trials/TrialsCsv.h"

#include <QRegularExpression>

namespace springlab {
namespace {

QByteArray trialsLine(const QStringList& cells, const CsvStyle& style)
{
    return cells.join(QLatin1Char(style.separator)).toUtf8() + (style.forSpreadsheet ? "\r\n" : "\n");
}

} // namespace

QString csvHeading(const QString& name, const QString& unit)
{
    QString heading = unit.isEmpty() ? name : name + " (" + unit + u')';
    return heading.replace(u'²', "^2")
        .replace(u'³', "^3")
        .replace(u'⁴', "^4")
        .replace(u'·', u' ')
        .replace(u'°', "deg");
}

QString csvText(QString text)
{
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    static const QRegularExpression marks(R"([",;\r\n])");
    if (text.contains(formula))
        text.prepend(u'\'');
    return text.contains(marks) ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

QByteArray csvHeadings(const QStringList& headings, const CsvStyle& style)
{
    return (style.forSpreadsheet ? "\xEF\xBB\xBF" : "") + trialsLine(headings, style);
}

QByteArray csvCells(const std::vector<std::optional<double>>& cells, const CsvStyle& style)
{
    QStringList texts;
    for (const std::optional<double> cell : cells) {
        const QString text = cell ? QString::number(*cell == 0 ? 0 : *cell, 'g', 15) : QString();
        texts << QString(text).replace(u'.', QLatin1Char(style.decimalMark));
    }
    return trialsLine(texts, style);
}

std::optional<double> roundedReading(std::optional<double> value, int figures)
{
    return value ? std::optional(QString::number(*value, 'g', figures).toDouble()) : std::nullopt;
}

} // namespace springlab
