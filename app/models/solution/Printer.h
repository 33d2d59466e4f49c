#pragma once

#include "app/models/solution/Working.h"

namespace springlab::solution {

/// Gives the quantities their symbols, and turns the steps into a solution's lines.
class Printer {
    Q_DECLARE_TR_FUNCTIONS(Printer)
public:
    /// `taken` are the symbols on the figure.
    Printer(const std::vector<Step>& steps, QStringList taken);

    void print(Solution& solution) const;

private:
    /// With no `figures`, in symbols.
    [[nodiscard]] QString written(const Sum& sum, int figures = 0) const;
    [[nodiscard]] QString written(const Term& term, int figures) const;
    [[nodiscard]] QString written(const std::vector<std::pair<Quantity*, int>>& factors, double number,
                                  int figures, bool alone) const;
    [[nodiscard]] QString written(const Quantity& quantity, int power, int figures, bool alone) const;
    [[nodiscard]] QString equationOf(const Step& step) const;
    [[nodiscard]] WorkedLine lineOf(const Step& step) const;
    [[nodiscard]] std::vector<const Step*> askedSteps() const;
    [[nodiscard]] QString questionOn(const Step& step) const;
    [[nodiscard]] QString datumOf(Quantity* quantity, const Step& step) const;

    const std::vector<Step>& m_steps;
    std::vector<Quantity*> m_used; // in order
    QMap<const Quantity*, QString> m_symbols;
};

} // namespace springlab::solution
