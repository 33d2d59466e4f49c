#pragma once

#include <QString>

#include <optional>

namespace springlab {

/// A finite number as people type it: with a decimal point or comma, full-width digits or a true minus.
std::optional<double> parseTypedNumber(const QString& text);

/// Whether a number's comma could mark either decimals or thousands, as in "1,500".
bool hasAmbiguousComma(const QString& text);

/// The shortest text that reads back as the same number, with a decimal point in every locale.
QString exactNumber(double value);

} // namespace springlab
