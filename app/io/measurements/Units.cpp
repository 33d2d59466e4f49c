#include "app/io/measurements/Units.h"

#include <numbers>

namespace springlab {

const QList<Unit>& knownUnits()
{
    constexpr double degree = std::numbers::pi / 180;
    static const QList<Unit> units{
        {"s", UnitKind::Time, 1, {"sec", "secs", "second", "seconds", "sek", "秒", "с"}},
        {"ms", UnitKind::Time, 1e-3, {"msec", "millisecond", "milliseconds", "毫秒", "мс"}},
        {"µs", UnitKind::Time, 1e-6, {"us", "microseconds", "微秒"}},
        {"ns", UnitKind::Time, 1e-9, {"nanoseconds", "纳秒"}},
        {"min", UnitKind::Time, 60, {"minutes", "分钟"}},
        {"m", UnitKind::Length, 1, {"meter", "meters", "metre", "metres", "米", "м"}},
        {"dm", UnitKind::Length, 0.1, {"分米"}},
        {"cm", UnitKind::Length, 0.01, {"centimeters", "centimetres", "厘米", "см"}},
        {"mm", UnitKind::Length, 0.001, {"millimeters", "millimetres", "毫米", "мм"}},
        {"in", UnitKind::Length, 0.0254, {"inch", "inches", "英寸"}},
        {"ft", UnitKind::Length, 0.3048, {"feet", "英尺"}},
        {"m/s", UnitKind::Velocity, 1, {"米/秒"}},
        {"cm/s", UnitKind::Velocity, 0.01, {"厘米/秒"}},
        {"mm/s", UnitKind::Velocity, 0.001, {"毫米/秒"}},
        {"m/s²", UnitKind::Acceleration, 1, {"m/s^2", "m/s2", "m/s/s", "m·s⁻²", "m s^-2", "米/秒²"}},
        {"cm/s²", UnitKind::Acceleration, 0.01, {"cm/s^2", "cm/s2", "cm/s/s"}},
        {"N", UnitKind::Force, 1, {"牛"}},
        {"rad", UnitKind::Angle, 1, {"radians", "弧度"}},
        {"°", UnitKind::Angle, degree, {"deg", "degree", "degrees", "º", "度"}},
        {"rad/s", UnitKind::AngularVelocity, 1, {}},
        {"°/s", UnitKind::AngularVelocity, degree, {"deg/s"}},
    };
    return units;
}

const Unit* findUnit(const QString& text)
{
    const QString spelling = text.trimmed();
    for (const Unit& unit : knownUnits()) {
        if (unit.symbol.compare(spelling, Qt::CaseInsensitive) == 0 ||
            unit.otherSpellings.contains(spelling, Qt::CaseInsensitive))
            return &unit;
    }
    return nullptr;
}

bool namesPixels(const QString& text)
{
    return QStringList{"px", "pix", "pixel", "pixels", "像素"}.contains(text, Qt::CaseInsensitive);
}

QString symbolInCell(const QString& text)
{
    if (const Unit* unit = findUnit(text))
        return unit->symbol;
    if (namesPixels(text))
        return "px";
    return text == "V" || text == "mV" ? text : QString();
}

QStringList unitSymbols(UnitKind kind)
{
    QStringList symbols;
    for (const Unit& unit : knownUnits()) {
        if (unit.kind == kind)
            symbols << unit.symbol;
    }
    return symbols;
}

} // namespace springlab
