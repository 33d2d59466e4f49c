#pragma once

#include "app/models/build/Draft.h"
#include "app/models/scene/Travel.h"

#include <QCoreApplication>

namespace springlab {

/// How the numbers of a figure are named and printed.
class GivenWords {
    Q_DECLARE_TR_FUNCTIONS(GivenWords)
public:
    /// What all numbers of a kind share.
    struct Row {
        const char* name;
        const char* symbol;
        const char* unit;
        double least;
        double most;
        double knee; // of its slider, which is linear without one
        double top;  // where that stops
    };

    static const Row& rowOf(world::Given::Kind kind);
    /// It has no spaces.
    static QString keyOf(const world::Given& given);
    /// Plain text, among the numbers of `seenFrom`; with nothing there, among all.
    static QString name(const build::Draft& draft, const build::Measure& measure,
                        const build::Thing& seenFrom = {});
    /// Markup. Givens that share a letter are told apart.
    static QString symbol(const build::Draft& draft, const world::Given& given);
    /// As it would be typed: 37 for the 3-4-5 triangle's smaller angle.
    static double typed(const build::Measure& measure);
    /// Markup, such as "θ = 37°".
    static QString equation(const build::Draft& draft, const build::Measure& measure, int figures = 4);
    /// As the figure has it, which may be the letter alone. It is also that while the values are `covered`.
    static QString statement(const build::Draft& draft, const build::Measure& measure, bool covered = false);
};

} // namespace springlab
