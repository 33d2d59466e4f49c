#include "app/models/plots/AxisQuantity.h"

#include <array>

namespace springlab {
namespace {

struct UnitRow {
    const char* unit;
    const char* asDivisor;
    const char* perSecond;
    const char* timesSecond;
    const char* perMetre;
};

constexpr std::array<UnitRow, 6> unitRows{{
    {"m", "m", "m/s", "m·s", ""},
    {"m/s", "(m·s⁻¹)", "m/s²", "m", "s⁻¹"},
    {"m/s²", "(m·s⁻²)", "m/s³", "m/s", "s⁻²"},
    {"N", "N", "N/s", "N·s", "N/m"},
    {"J", "J", "W", "J·s", "N"},
    {"kg·m/s", "(kg·m·s⁻¹)", "N", "kg·m", "kg/s"},
}};

QString derivedUnit(const QString& unit, const char* UnitRow::*form)
{
    for (const UnitRow& row : unitRows) {
        if (unit == QString::fromUtf8(row.unit))
            return QString::fromUtf8(row.*form);
    }
    return unit;
}

} // namespace

QString AxisQuantity::axisTitle() const
{
    return symbol.isEmpty() ? QString() : symbol + u'/' + derivedUnit(unit, &UnitRow::asDivisor);
}

QString AxisQuantity::slopeUnit(bool againstTime) const
{
    return derivedUnit(unit, againstTime ? &UnitRow::perSecond : &UnitRow::perMetre);
}

QString AxisQuantity::areaUnit() const
{
    return derivedUnit(unit, &UnitRow::timesSecond);
}

} // namespace springlab
