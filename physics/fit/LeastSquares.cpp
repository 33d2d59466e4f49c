#include "physics/fit/LeastSquares.h"

#include <Eigen/QR>
#include <unsupported/Eigen/LevenbergMarquardt>

namespace springlab {
namespace {

constexpr double differenceStep = 1e-7; // of a value's scale

/// The problem in the form that Eigen takes. Its unknowns are offsets from the start, in units of the scales.
class ScaledSquares : public Eigen::DenseFunctor<double> {
public:
    ScaledSquares(const SquaresProblem& problem, const FitValues& start)
        : DenseFunctor(static_cast<int>(start.size()), static_cast<int>(problem.rows)), m_problem(problem),
          m_start(start)
    {
    }

    [[nodiscard]] FitValues valuesAt(const Eigen::VectorXd& offsets) const
    {
        FitValues result = m_start;
        for (std::size_t i = 0; i < result.size(); ++i)
            result[i] += offsets[static_cast<Eigen::Index>(i)] * m_problem.scales[i];
        return result;
    }

    int operator()(const Eigen::VectorXd& offsets, Eigen::VectorXd& residuals) const
    {
        const std::span rows(residuals.data(), m_problem.rows);
        m_problem.residuals(valuesAt(offsets), rows);
        // A trial step that blows up must count as a bad step, and NaN compares as neither good nor bad.
        constexpr double blownUp = 1e60;
        for (double& row : rows) {
            if (!(std::abs(row) < blownUp))
                row = blownUp;
        }
        return 0;
    }

    int df(const Eigen::VectorXd& offsets, Eigen::MatrixXd& jacobian) const
    {
        Eigen::VectorXd here(values());
        Eigen::VectorXd there(values());
        (*this)(offsets, here);
        for (Eigen::Index i = 0; i < inputs(); ++i) {
            (*this)(nudged(offsets, i), there);
            jacobian.col(i) = (there - here) / differenceStep;
        }
        return 0;
    }

    [[nodiscard]] Eigen::VectorXd gradientOf(const FitQuantity& quantity) const
    {
        const Eigen::VectorXd zero = Eigen::VectorXd::Zero(inputs());
        Eigen::VectorXd gradient(inputs());
        for (Eigen::Index i = 0; i < inputs(); ++i)
            gradient[i] = (quantity(valuesAt(nudged(zero, i))) - quantity(m_start)) / differenceStep;
        return gradient;
    }

private:
    static Eigen::VectorXd nudged(Eigen::VectorXd offsets, Eigen::Index index)
    {
        offsets[index] += differenceStep;
        return offsets;
    }

    const SquaresProblem& m_problem;
    const FitValues& m_start;
};

} // namespace

FitValues minimiseSquares(const SquaresProblem& problem, const FitValues& start, int mostSteps,
                          double tolerance)
{
    ScaledSquares squares(problem, start);
    Eigen::VectorXd offsets = Eigen::VectorXd::Zero(squares.inputs());
    Eigen::LevenbergMarquardt<ScaledSquares> solver(squares);
    // The trust region starts a few scales wide, so that a value the data hardly touch cannot leap away.
    solver.setExternalScaling(true);
    solver.diag() = Eigen::VectorXd::Ones(squares.inputs());
    solver.setFactor(3);
    solver.setFtol(tolerance);
    solver.setXtol(1e-12);
    solver.setMaxfev(Eigen::Index{10} * mostSteps);

    using namespace Eigen::LevenbergMarquardtSpace;
    if (solver.minimizeInit(offsets) == ImproperInputParameters)
        return start;
    for (int step = 0; step < mostSteps; ++step) {
        if (solver.minimizeOneStep(offsets) != Running)
            break;
    }
    return offsets.allFinite() ? squares.valuesAt(offsets) : start;
}

std::vector<double> standardErrors(const SquaresProblem& problem, const FitValues& best,
                                   std::span<const double> blockNoise,
                                   std::span<const FitQuantity> quantities)
{
    const ScaledSquares squares(problem, best);
    const Eigen::Index count = squares.inputs();
    Eigen::MatrixXd jacobian(squares.values(), count);
    squares.df(Eigen::VectorXd::Zero(count), jacobian);

    // With J P = Q R, noise e moves a quantity of gradient g by eᵀ Q R⁻ᵀ Pᵀ g. Forming JᵀJ instead would
    // square a condition number that long or chaotic records make large.
    const Eigen::ColPivHouseholderQR<Eigen::MatrixXd> factors(jacobian);
    Eigen::MatrixXd lower = factors.matrixR().topRows(count).transpose();
    for (Eigen::Index i = 0; i < count; ++i) {
        if (lower(i, i) == 0) // a value with no effect gives a vast error to what depends on it, and no more
            lower(i, i) = 1e-15 * lower(0, 0);
    }

    const Eigen::Index blockRows = squares.values() / std::ssize(blockNoise);
    std::vector<double> errors;
    for (const FitQuantity& quantity : quantities) {
        Eigen::VectorXd gradient = factors.colsPermutation().transpose() * squares.gradientOf(quantity);
        lower.triangularView<Eigen::Lower>().solveInPlace(gradient);
        Eigen::VectorXd influence = Eigen::VectorXd::Zero(squares.values());
        influence.head(count) = gradient;
        influence.applyOnTheLeft(factors.householderQ());
        Eigen::Index firstRow = 0;
        for (const double noise : blockNoise) {
            influence.segment(firstRow, blockRows) *= noise;
            firstRow += blockRows;
        }
        errors.push_back(influence.norm());
    }
    return errors;
}

} // namespace springlab
