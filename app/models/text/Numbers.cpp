#include "app/models/text/Numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

constexpr QChar trueMinus(0x2212);

int exponentOf(double value)
{
    return value != 0 && std::isfinite(value) ? static_cast<int>(std::floor(std::log10(std::abs(value)))) : 0;
}

bool needsPowerOfTen(double value)
{
    return exponentOf(value) < -4 || exponentOf(value) > 5;
}

QString withoutTrailingZeros(QString text)
{
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text;
}

} // namespace

QString withDecimals(double value, int decimals)
{
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    return value < 0 && digits.toDouble() != 0 ? trueMinus + digits : digits;
}

QString withFigures(double value, int figures)
{
    if (std::abs(value) < 1e-90)
        return QStringLiteral("0");
    value = roundToFigures(value, figures);
    if (!needsPowerOfTen(value))
        return withDecimals(value, decimalsFor(value, figures));
    const int exponent = exponentOf(value);
    return withDecimals(value / std::pow(10.0, exponent), figures - 1) + u'×' + powerOfTen(exponent);
}

QString shortest(double value)
{
    QStringList parts = withFigures(value, 6).split(u'×');
    parts.first() = withoutTrailingZeros(parts.first());
    return parts.join(u'×');
}

int decimalsFor(double peak, int figures)
{
    return std::clamp(figures - 1 - exponentOf(peak), 0, 12);
}

QString atScale(double value, double peak, int figures)
{
    if (!needsPowerOfTen(peak) || (peak > 1 && std::abs(value) < 1e6))
        return withDecimals(value, decimalsFor(peak, figures));
    return withFigures(peak < 1 && std::abs(value) < 1e-4 * peak ? 0 : value, 2);
}

QString equalsSign(double value, QString printed)
{
    const double shown = printed.replace(trueMinus, u'-').toDouble();
    return std::abs(shown - value) <= 1e-8 * std::abs(value) ? QStringLiteral("=") : QStringLiteral("≈");
}

bool isOfSchoolTriangle(double angle)
{
    return std::abs(std::min(std::abs(std::sin(angle)), std::abs(std::cos(angle))) - 0.6) < 2e-7;
}

QString degreesText(double angle)
{
    const int decimals = isOfSchoolTriangle(angle) ? 0 : 2;
    return withoutTrailingZeros(withDecimals(angle * 180 / std::numbers::pi, decimals)) + u'°';
}

QString statedAngle(double angle)
{
    return !isOfSchoolTriangle(angle)
               ? degreesText(angle)
               : QStringLiteral("%1 (sin~%1~=~%2, cos~%1~=~%3)")
                     .arg(degreesText(angle), shortest(std::sin(angle)), shortest(std::cos(angle)))
                     .replace(u'~', u'\u00a0');
}

QString powerOfTen(int exponent)
{
    QString text = exponent < 0 ? QStringLiteral("10⁻") : QStringLiteral("10");
    for (const QChar digit : QString::number(std::abs(exponent)))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return text;
}

double roundStepAbove(double value)
{
    const double decade = std::pow(10.0, exponentOf(value));
    for (const double step : {1.0, 2.0, 5.0}) {
        if (step * decade >= value * (1 - 1e-9))
            return step * decade;
    }
    return 10 * decade;
}

double roundStepBelow(double value)
{
    return 1 / roundStepAbove(1 / value); // the steps are each other's reciprocals
}

double roundToFigures(double value, int figures)
{
    return QString::number(value, 'e', figures - 1).toDouble();
}

} // namespace springlab
