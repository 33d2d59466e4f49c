#pragma once

#include "physics/Vec2.h"

#include <optional>
#include <span>

namespace springlab {

/// y = slope·x + intercept, by least squares.
struct FittedLine {
    double slope = 0;
    double intercept = 0;
    /// Standard errors, and the points' own about the line. Two points give none.
    struct Errors {
        double slope = 0;
        double intercept = 0;
        double scatter = 0;
    };
    std::optional<Errors> errors{};

    [[nodiscard]] double at(double x) const { return slope * x + intercept; }
};

/// Nothing unless the points have two values of x.
std::optional<FittedLine> lineThrough(std::span<const Vec2> points);

} // namespace springlab
