#pragma once

#include "physics/trials/Trial.h"

namespace springlab {

/// Which of the textbook's cases a trial is.
enum class Textbook {
    None,
    Hanging, // a ball that hangs still from a spring, or bounces on it
    Sliding, // the same along a rail, or with a push or in a lift
    TwoBalls,
    Pendulum,
    SpringPendulum,
    Forced,
};

Textbook textbookCase(const Trial& trial);
/// What that case's formulas give in place of the trial's readings. They know nothing of large swings, nor of
/// what drag does to a period.
Readings byFormula(const Trial& trial);

} // namespace springlab
