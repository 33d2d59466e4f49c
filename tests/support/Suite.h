#pragma once

// Several test classes share one program, which keeps the build short. Linking springlab_suite gives it a
// main() that takes `[CLASS [Qt Test's arguments]]`.

#include <QTest>

#include <cmath>
#include <memory>

namespace springlab {

using TestMaker = std::unique_ptr<QObject> (*)();
bool addToSuite(TestMaker make);
/// Runs the classes that the application's arguments ask for, and returns the exit status.
int runSuite();

/// Use as `const bool added = addToSuite<MyTest>();`.
template <typename Test>
bool addToSuite()
{
    return addToSuite([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
}

} // namespace springlab

/// Fails, showing the numbers, unless `actual` is within `bound` of `expected`.
#define VERIFY_NEAR(actual, expected, bound)                                                                 \
    QVERIFY2(std::abs((actual) - (expected)) <= (bound),                                                     \
             qPrintable(QString::asprintf("%.15g is not within %g of %.15g", static_cast<double>(actual),    \
                                          static_cast<double>(bound), static_cast<double>(expected))))
