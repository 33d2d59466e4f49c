#pragma once

#include <functional>
#include <span>
#include <vector>

namespace springlab {

using FitValues = std::vector<double>;
/// Something to report that follows from the fitted values.
using FitQuantity = std::function<double(const FitValues&)>;

struct SquaresProblem {
    std::size_t rows = 0;
    FitValues scales; // a change in each value that matters
    std::function<void(const FitValues& values, std::span<double> residuals)> residuals;
};

/// Levenberg-Marquardt from `start`, until a step lowers the sum of squares by less than `tolerance` of it.
FitValues minimiseSquares(const SquaresProblem& problem, const FitValues& start, int mostSteps,
                          double tolerance);

/// The standard error of each quantity at the minimum. The rows come in equal blocks, one for each entry of
/// `blockNoise`, which is the standard deviation of that block's residuals.
std::vector<double> standardErrors(const SquaresProblem& problem, const FitValues& best,
                                   std::span<const double> blockNoise,
                                   std::span<const FitQuantity> quantities);

} // namespace springlab
