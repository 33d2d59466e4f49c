#pragma once

#include "app/models/solution/Algebra.h"
#include "app/models/solution/Solution.h"

#include <QCoreApplication>

#include <deque>

namespace springlab::solution {

/// A line before it is printed.
struct Step {
    WorkedLine::Kind kind = WorkedLine::Words;
    std::size_t phase = 0;
    QString words{};
    Sum left{}; // of a result, the quantity
    Sum right{};
    bool root = false;   // the result is that of `right`
    bool solved = false; // it comes straight from the laws above it
    int interest = 0;    // how likely a paper is to ask for it
    QString occasion{};  // the clause that says when
    QString since{};     // and that which says from when, unless from the start
};

/// The sheet on which a solution is worked. It takes only equations that hold for the run's values.
class Working {
    Q_DECLARE_TR_FUNCTIONS(Working)
public:
    Quantity* add(Quantity quantity);
    /// As one factor. The same sum always gives the same bracket, so brackets cancel.
    Sum bracket(const Sum& sum);
    Quantity* ratio(Quantity::Form form, Quantity* angle);

    void turnTo(std::size_t phase);
    /// These two wait for a line to stand over. A heading is of the instant that the clause names.
    void head(const QString& heading, const QString& clause = {}, const QString& since = {});
    void lead(const QString& words) { m_lead = words; }
    void say(const QString& sentence);
    /// Returns false, and writes nothing, if it does not hold or says nothing.
    bool law(const Sum& left, const Sum& right, const QString& label = {});
    /// Follows from the laws, and makes them easier to solve. Their unknowns then get a formula each.
    void imply(const Sum& left, const Sum& right);
    /// Finds every unknown of the laws, these first. One that they leave open is taken from the run.
    void solve(std::vector<Quantity*> first = {});
    /// Finds those that the laws fix so far.
    void solveSome();
    /// One line, from what is known: the formula, its numbers and the result.
    Sum define(Quantity* target, const Sum& formula, bool root = false);
    Sum fromRun(Quantity* target);
    /// Marks the line that found it.
    void ask(const Sum& found, int interest);

    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }

    QStringList premises; // what a question must say in words

private:
    void write(Step step);
    void conclude(Quantity* target, const Sum& formula, bool root, bool solved);
    /// The one that takes the fewest laws, or of those the first. Returns false if the laws fix none.
    bool findAmong(const std::vector<Quantity*>& targets);
    void conclude(Quantity* target, const Isolated& found);
    [[nodiscard]] std::vector<Quantity*> unknowns() const;
    Sum factored(const Sum& sum);

    std::deque<Quantity> m_quantities;
    std::vector<Step> m_steps;
    std::vector<Sum> m_zeros; // the laws in hand, with all on one side
    bool m_implied = false;
    std::size_t m_phase = 0;
    QString m_heading;
    QString m_occasion;
    QString m_since;
    QString m_lead;
};

} // namespace springlab::solution
