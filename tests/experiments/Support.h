#pragma once

#include "physics/analysis/Theory.h"

#include <QTest>

#include <numbers>

/// A missing value fails.
#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double got = std::optional<double>(actual).value_or(qQNaN());                                  \
        QVERIFY2(std::abs(got - (expected)) <= (tolerance),                                                  \
                 qPrintable(QString(#actual " is %1, not %2").arg(got, 0, 'g', 12).arg(1.0 * (expected))));  \
    } while (false)

namespace springlab {

inline constexpr double twoPi = 2 * std::numbers::pi;

inline Run runFor(const Setup& setup, double duration)
{
    Run run(setup);
    run.extendTo(duration);
    return run;
}

inline Comparison rowOf(Quantity quantity, const Run& run)
{
    return compareWithTheory(run, run.endTime()).at(static_cast<std::size_t>(quantity));
}

} // namespace springlab
