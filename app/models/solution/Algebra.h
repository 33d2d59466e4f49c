#pragma once

// The little algebra that an answer key does: sums of products of quantities, each of which has the run's
// value.

#include <QString>

#include <optional>
#include <vector>

namespace springlab::solution {

struct Quantity;

struct Term {
    [[nodiscard]] double value() const;
    [[nodiscard]] int powerOf(const Quantity* quantity) const;

    double factor = 1;
    std::vector<std::pair<Quantity*, int>> powers{}; // in the order of writing: μ, m, g, h, sin θ

    friend bool operator==(const Term&, const Term&) = default;
};

/// With no terms it is zero, and so is a null quantity.
struct Sum {
    Sum() = default;
    Sum(double number);      // NOLINT(*-explicit-*)
    Sum(Quantity* quantity); // NOLINT(*-explicit-*)

    [[nodiscard]] double value() const;
    /// Of its terms' sizes, against which rounding errors are measured.
    [[nodiscard]] double scale() const;
    [[nodiscard]] bool isZero() const { return terms.empty(); }
    /// Null unless it is one quantity, or its negative.
    [[nodiscard]] Quantity* single() const;
    /// With those inside brackets, in order and each once.
    [[nodiscard]] std::vector<Quantity*> quantities() const;
    [[nodiscard]] std::vector<Quantity*> unknowns() const;
    /// The terms of that sign, without it.
    [[nodiscard]] Sum side(int sign) const;
    [[nodiscard]] Sum size() const;

    std::vector<Term> terms;

    friend bool operator==(const Sum&, const Sum&) = default;
};

struct Quantity {
    enum Form { Plain, Bracket, Sine, Cosine };
    enum Standing {
        Sought,
        Found,
        Shown,  // the figure gives it
        Stated, // it belongs to the problem too, and is given in words
    };

    /// What it is of: one instant, the stretch that is being worked, or all the motion so far.
    enum Span { Instant, Leg, Whole };

    QString letter{}; // maths markup. That of a shown one is its whole symbol.
    double value = 0; // a size, in SI units or rad
    QString unit{};
    QString meaning{}; // markup, as in "speed of A"
    Standing standing = Sought;
    QString tag{}; // the subscript that it would like
    QString direction{};
    Form form = Plain;
    Sum inner{}; // of a bracket, or the angle
    Span span = Instant;
    int serial = 0;
};

Sum operator+(Sum left, const Sum& right);
Sum operator-(const Sum& sum);
Sum operator-(const Sum& left, const Sum& right);
Sum operator*(const Sum& left, const Sum& right);
/// The divisor has one term.
Sum operator/(const Sum& left, const Sum& right);
inline Sum squared(const Sum& sum)
{
    return sum * sum;
}
/// With the sign of `value`.
inline Sum signedAs(double value, const Sum& size)
{
    return value < 0 ? -size : size;
}

/// Whether two values are the same, but for the solver's errors.
bool agree(double one, double other, double scale = 0);

/// `times` · (the target, or its square) = `equals`. Both are zero where it is fixed by a harder equation.
struct Isolated {
    Sum times{};
    Sum equals{};
    bool square = false;
    int laws = 1; // that it took
};
/// From the fewest `zeros` that fix it, by putting the other unknowns out. Nothing if none do.
std::optional<Isolated> isolate(Quantity* target, const std::vector<Sum>& zeros);
/// What all its terms share, such that the rest has whole factors, no fractions and a positive value.
Sum commonFactor(const Sum& sum);

} // namespace springlab::solution
