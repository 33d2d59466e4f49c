#include "app/io/lessons/Formula.h"

#include "app/io/JsonField.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springlab {
namespace {

std::optional<double> mathFunction(const QString& name, const std::vector<double>& arguments)
{
    if (name == "pi" && arguments.empty())
        return std::numbers::pi;
    if (name == "abs" && arguments.size() == 1)
        return std::abs(arguments[0]);
    if (name == "sqrt" && arguments.size() == 1)
        return std::sqrt(arguments[0]);
    if (name == "round" && arguments.size() == 1)
        return std::round(arguments[0]);
    if (name == "hypot" && arguments.size() == 2)
        return std::hypot(arguments[0], arguments[1]);
    return std::nullopt;
}

/// Works a formula out as it reads it, with one function for each level of precedence.
class FormulaReader {
public:
    FormulaReader(const QString& formula, const FormulaNames& names) : m_formula(formula), m_names(names)
    {
        static const QRegularExpression token(R"([\d.]+[eE][-+]\d+|[\w.]+|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(m_formula))
            m_tokens << match.captured();
    }

    double whole()
    {
        const double value = conjunction();
        if (!m_tokens.isEmpty())
            throw faultAt(m_tokens.first());
        return value;
    }

private:
    double conjunction()
    {
        double value = comparison();
        while (take("and"))
            value = comparison() != 0 && value != 0 ? 1 : 0;
        return value;
    }

    double comparison()
    {
        const double left = sum();
        if (take("<"))
            return left < sum() ? 1 : 0;
        if (take(">"))
            return left > sum() ? 1 : 0;
        if (!take("~"))
            return left;
        const double right = sum();
        return std::abs(left - right) <= std::max(0.01 * std::abs(right), 1e-6) ? 1 : 0;
    }

    double sum()
    {
        double value = product();
        while (true) {
            if (take("+"))
                value = finite(value + product(), "+");
            else if (take("-"))
                value = finite(value - product(), "-");
            else
                return value;
        }
    }

    double product()
    {
        double value = factor();
        while (true) {
            if (take("*"))
                value = finite(value * factor(), "*");
            else if (take("/"))
                value = finite(value / factor(), "/");
            else
                return value;
        }
    }

    double factor()
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        if (m_depth > deepestFormula + 1) {
            throw Problem([formula = excerpt(m_formula)] {
                return QCoreApplication::translate("Lessons", "The formula “%1” is nested more than %2 deep.")
                    .arg(formula, QString::number(deepestFormula));
            });
        }
        if (take("-"))
            return -factor();
        if (take("(")) {
            const double value = conjunction();
            closeBracket();
            return value;
        }
        const QString word = m_tokens.isEmpty() ? QString("…") : m_tokens.takeFirst();
        bool isNumber = false;
        if (const double number = word.toDouble(&isNumber); isNumber)
            return finite(number, word);

        std::vector<double> arguments;
        if (take("(")) {
            do
                arguments.push_back(sum());
            while (take(","));
            closeBracket();
        }
        const std::optional<double> known = mathFunction(word, arguments);
        return finite(known ? known : m_names(word, arguments), word);
    }

    bool take(const char* token)
    {
        if (m_tokens.isEmpty() || m_tokens.first() != token)
            return false;
        m_tokens.removeFirst();
        return true;
    }

    void closeBracket()
    {
        if (!take(")"))
            throw faultAt("(");
    }

    /// A comparison with what is not a number would be false, and so pass for a wrong answer's claim.
    [[nodiscard]] double finite(std::optional<double> value, const QString& token) const
    {
        if (!value || !std::isfinite(*value))
            throw faultAt(token);
        return *value;
    }

    [[nodiscard]] Problem faultAt(const QString& token) const
    {
        return Problem([formula = excerpt(m_formula), token = excerpt(token)] {
            return QCoreApplication::translate("Lessons", "The formula “%1” cannot be worked out at “%2”.")
                .arg(formula, token);
        });
    }

    QString m_formula;
    const FormulaNames& m_names;
    QStringList m_tokens; // those not yet read
    int m_depth = 0;
};

} // namespace

double evaluateFormula(const QString& formula, const FormulaNames& names)
{
    return FormulaReader(formula, names).whole();
}

} // namespace springlab
