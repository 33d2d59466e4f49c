#pragma once

#include <QString>

#include <optional>

namespace springlab {

/// A finite number as people type it: with a decimal point or comma, full-width digits or a true minus.
std::optional<double> parseTypedNumber(const QString& text);

} // namespace springlab
