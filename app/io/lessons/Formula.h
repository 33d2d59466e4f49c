#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace springlab {

/// The value of `name` or `name(arguments)`, or nothing if it has none.
using FormulaNames =
    std::function<std::optional<double>(const QString& name, const std::vector<double>& arguments)>;

/// Of brackets and signs within a formula, and of names that are defined by other names.
inline constexpr int deepestFormula = 16;

/// Arithmetic with `+ - * /`, brackets, `pi`, `abs`, `sqrt`, `hypot` and `round`. The comparisons `<`, `>`
/// and `~` (equal to 1%, or to 1e-6 near zero), joined by `and`, give 1 or 0. Throws a `Problem` that quotes
/// the formula if it cannot be read, is nested too deeply or has no finite value.
double evaluateFormula(const QString& formula, const FormulaNames& names);

} // namespace springlab
