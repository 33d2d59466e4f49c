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

template <typename Part>
QString unlessItHolds(const QString& text, const Part& part)
{
    return text.contains(part) ? QString() : "It is not in: " + text;
}

} // namespace springlab

/// Fails, showing the text, unless it holds `part`. The text is worked out once.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString complaint = springlab::unlessItHolds(text, part);                                      \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                \
    } while (false)
