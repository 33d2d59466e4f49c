#include "app/io/TypedNumber.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace springlab {
namespace {

QString halfWidth(const QString& text)
{
    QString plain;
    for (const QChar character : text.trimmed()) {
        const char16_t code = character.unicode();
        if (code >= u'！' && code <= u'～')
            plain += QChar(code - u'！' + u'!');
        else if (code == u'−' || code == u'–')
            plain += u'-';
        else if (code == u'。') // what the full-stop key gives with a Chinese input method
            plain += u'.';
        else
            plain += character;
    }
    return plain;
}

/// "2×10⁻⁵", as the window shows a small number, becomes "2e-5".
QString withPlainExponent(const QString& text)
{
    static const QRegularExpression power("^(.+)×10(⁻?)([⁰¹²³⁴⁵⁶⁷⁸⁹]+)$");
    const QRegularExpressionMatch match = power.match(text);
    if (!match.hasMatch())
        return text;
    QString plain = match.captured(1) + (match.capturedLength(2) > 0 ? "e-" : "e");
    for (const QChar digit : match.capturedView(3))
        plain += QString::number(digit.digitValue());
    return plain;
}

} // namespace

std::optional<double> parseTypedNumber(const QString& text)
{
    bool understood = false;
    const double value = withPlainExponent(halfWidth(text)).replace(u',', u'.').toDouble(&understood);
    return understood && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool hasAmbiguousComma(const QString& text)
{
    static const QRegularExpression grouped("^[-+]?[1-9][0-9]{0,2},[0-9]{3}$");
    return grouped.match(halfWidth(text)).hasMatch();
}

QString exactNumber(double value)
{
    const double size = std::abs(value);
    const bool everyday = size == 0 || (size >= 1e-6 && size < 1e15);
    return QString::number(value, everyday ? 'f' : 'e', QLocale::FloatingPointShortest);
}

} // namespace springlab
