#pragma once

// Marks a printed equation as a teacher with a calculator would. It knows nothing of how the line was made.

#include "app/models/solution/Solution.h"

#include <QRegularExpression>

#include <numbers>

namespace springlab {

class Marker {
public:
    explicit Marker(const Solution& solution) : m_symbols(solution.symbols) {}

    /// What is wrong with it, or nothing.
    QString faultIn(const WorkedLine& line)
    {
        static const QRegularExpression unit(R"(\$\x{a0}[^$]*\$)");
        static const QRegularExpression relation(" ([=≈])\u00a0");
        const QString maths =
            QString(line.maths).replace("$sin$", "§s").replace("$cos$", "§c").remove(unit).remove(u'$');
        const QStringList sides = maths.split(relation);
        std::vector<std::pair<double, double>> values; // and the size of their terms
        for (const QString& side : sides) {
            m_rest = QString(side).remove(u' ').remove(u'\u00a0');
            m_size = 0;
            const double value = sum();
            if (!m_rest.isEmpty() || !std::isfinite(value))
                return "cannot read " + side;
            values.emplace_back(value, m_size);
        }
        auto relations = relation.globalMatch(maths);
        for (std::size_t side = 1; side < values.size(); ++side) {
            const auto [one, oneSize] = values[side - 1];
            const auto [other, otherSize] = values[side];
            const bool exact = relations.next().captured(1) == "=";
            if (exact && std::abs(one - other) > 1e-6 * std::max(oneSize, otherSize) + 1e-9)
                return QString("%1 is not %2").arg(one, 0, 'g', 9).arg(other, 0, 'g', 9);
            if (line.kind != WorkedLine::Law &&
                std::abs(one - values.back().first) > 0.5000001 * m_lastDigit + 1e-6 * oneSize)
                return QString("%1 does not round to %2").arg(one, 0, 'g', 9).arg(sides.last());
        }
        return sides.size() < 2 ? "it is no equation" : "";
    }

private:
    bool takes(QStringView text)
    {
        const bool found = m_rest.startsWith(text);
        m_rest.remove(0, found ? text.size() : 0);
        return found;
    }

    double sum()
    {
        double total = 0;
        for (int sign = takes(u"−") ? -1 : 1; sign != 0; sign = takes(u"+") ? 1 : takes(u"−") ? -1 : 0) {
            double product = sign;
            do
                product *= power(factor());
            while (takes(u"×") || (!m_rest.isEmpty() && !QStringView(u"+−)]¦⟧").contains(m_rest.front()) &&
                                   std::isfinite(product)));
            total += product;
            m_size = std::max(m_size, std::abs(product));
        }
        return total;
    }

    double power(double base)
    {
        if (!takes(u"^"))
            return base;
        const int exponent = m_rest.front().digitValue();
        m_rest.remove(0, 1);
        return std::pow(base, exponent);
    }

    double closedBy(QStringView end)
    {
        const double inner = sum();
        return takes(end) ? inner : qQNaN();
    }

    double factor()
    {
        if (takes(u"("))
            return closedBy(u")");
        if (takes(u"["))
            return closedBy(u"]");
        if (takes(u"√⟦"))
            return std::sqrt(closedBy(u"⟧"));
        if (takes(u"⟦")) {
            const double above = closedBy(u"¦");
            return above / closedBy(u"⟧");
        }
        if (const bool sine = takes(u"§s"); sine || takes(u"§c")) {
            const double exponent = std::log2(power(2));
            return std::pow(sine ? std::sin(factor()) : std::cos(factor()), exponent);
        }
        static const QRegularExpression symbol(R"(^Δ?\p{L}(_\{[^}]*\})?′?)");
        const QString name = symbol.match(m_rest).captured();
        return !name.isEmpty() && takes(name) ? m_symbols.value(name, qQNaN()) : number();
    }

    double number()
    {
        static const QRegularExpression digits(R"(^(\d+)(?:\.(\d+))?(?:×10(⁻?)([⁰¹²³⁴-⁹]+))?(°?))");
        const QRegularExpressionMatch match = digits.match(m_rest);
        if (!match.hasMatch() || !takes(match.captured()))
            return qQNaN();
        double exponent = 0;
        for (const QChar digit : match.captured(4))
            exponent = 10 * exponent + static_cast<double>(QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").indexOf(digit));
        const bool angle = match.capturedLength(5) > 0;
        const double scale = (angle ? std::numbers::pi / 180 : 1) *
                             std::pow(10, match.capturedLength(3) > 0 ? -exponent : exponent);
        // A whole number has three figures, and then zeros.
        const qsizetype decimals =
            match.capturedLength(2) > 0 ? match.capturedLength(2) : 3 - match.capturedLength(1);
        m_lastDigit = scale * std::pow(10, -static_cast<double>(decimals));
        if (angle && (match.captured() == "37°" || match.captured() == "53°")) // as papers take them
            return std::asin(match.captured() == "37°" ? 0.6 : 0.8);
        return scale * QString(match.captured(1) + u'.' + match.captured(2) + u'0').toDouble();
    }

    QMap<QString, double> m_symbols;
    QString m_rest;
    double m_size = 0;
    double m_lastDigit = 0;
};

} // namespace springlab
