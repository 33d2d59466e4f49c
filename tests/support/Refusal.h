#pragma once

#include "app/io/Problem.h"

#include <QTest>

namespace springlab {

/// The message of the `Problem` that an action throws, or "accepted".
template <typename Action>
QString refusalOf(const Action& action)
{
    try {
        action();
    } catch (const Problem& problem) {
        return problem.message();
    }
    return "accepted";
}

} // namespace springlab

/// Fails, showing the text, unless it holds `part`.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
