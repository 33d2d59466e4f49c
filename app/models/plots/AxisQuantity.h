#pragma once

#include <QString>

namespace springlab {

/// What an axis measures.
struct AxisQuantity {
    QString symbol; // markup
    QString unit;

    /// As a textbook labels an axis: t/s, or v/(m·s⁻¹). Nothing without a symbol.
    [[nodiscard]] QString axisTitle() const;
    /// Of a slope, against time or else against a length.
    [[nodiscard]] QString slopeUnit(bool againstTime) const;
    /// Of an area against time.
    [[nodiscard]] QString areaUnit() const;
};

} // namespace springlab
