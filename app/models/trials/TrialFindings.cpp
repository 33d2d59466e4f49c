#include "app/models/trials/TrialFindings.h"

#include "app/io/lessons/Formula.h"
#include "app/io/trials/TrialColumns.h"
#include "app/models/plots/Axis.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"
#include "physics/trials/Formulas.h"

#include <cmath>

namespace springlab {
namespace {

/// Two columns that the textbook says are proportional. The slope is a product of parameters.
struct Proportion {
    struct Factor {
        QString key;
        int power; // 1 or −1
    };

    std::vector<Textbook> cases;
    TrialAxis y;
    TrialAxis x;
    std::vector<Factor> factors; // the first is what the slope is usually taken to find
    int fourPiSquared = 0;       // its power

    [[nodiscard]] double slopeFor(const Trial& trial) const
    {
        double slope = std::pow(2 * std::numbers::pi, 2 * fourPiSquared);
        for (const Factor& factor : factors)
            slope *= std::pow(cellOf(trial, factor.key).value_or(0), factor.power);
        return slope;
    }

    [[nodiscard]] QString markup(const TrialWords& words) const
    {
        const auto product = [&](int power) {
            QStringList symbols = fourPiSquared == power ? QStringList{"4π²"} : QStringList();
            for (const Factor& factor : factors) {
                if (factor.power == power)
                    symbols << words.symbol({factor.key});
            }
            return symbols;
        };
        const QString above = product(1).isEmpty() ? "1" : product(1).join(QString());
        const bool bracket = product(-1).size() > 1 || fourPiSquared < 0;
        return product(-1).isEmpty()
                   ? above
                   : QString(bracket ? "%1/(%2)" : "%1/%2").arg(above, product(-1).join(QString()));
    }
};

std::optional<Proportion> proportionOf(Textbook kind, const TrialAxis& y, const TrialAxis& x)
{
    using enum Textbook;
    const TrialAxis periodSquared{"period", 2};
    const std::vector<Proportion> all{
        {{Hanging, Sliding}, periodSquared, {"mass"}, {{"stiffness", -1}}, 1},
        {{Hanging, Sliding}, periodSquared, {"stiffness", -1}, {{"mass", 1}}, 1},
        {{Hanging}, periodSquared, {"extension"}, {{"gravity", -1}}, 1},
        {{Pendulum}, periodSquared, {"restLength"}, {{"gravity", -1}}, 1},
        {{Pendulum}, periodSquared, {"gravity", -1}, {{"restLength", 1}}, 1},
        {{Hanging, SpringPendulum}, {"extension"}, {"weight"}, {{"stiffness", -1}}},
        {{Hanging, SpringPendulum}, {"extension"}, {"mass"}, {{"stiffness", -1}, {"gravity", 1}}},
        {{Hanging, SpringPendulum}, {"extension"}, {"gravity"}, {{"stiffness", -1}, {"mass", 1}}},
        {{Hanging, SpringPendulum}, {"extension"}, {"stiffness", -1}, {{"mass", 1}, {"gravity", 1}}},
        {{Hanging, SpringPendulum}, {"extension", -1}, {"stiffness"}, {{"mass", -1}, {"gravity", -1}}}};
    for (Proportion each : all) {
        if (std::ranges::find(each.cases, kind) == each.cases.end())
            continue;
        if (each.y == y && each.x == x)
            return each;
        if (each.y == x && each.x == y) {
            each.fourPiSquared *= -1;
            for (Proportion::Factor& factor : each.factors)
                factor.power *= -1;
            return each;
        }
    }
    return std::nullopt;
}

Textbook caseOfSeries(const TrialSeries& series, const TrialTable& table)
{
    const auto caseOf = [&table](std::size_t row) {
        return table.rows[row].numbers.empty() ? textbookCase(table.rows[row]) : Textbook::None;
    };
    const Textbook first = series.rows.empty() ? Textbook::None : caseOf(series.rows.front());
    return std::ranges::all_of(series.rows, [&](std::size_t row) { return caseOf(row) == first; })
               ? first
               : Textbook::None;
}

Range rangeAlong(double Vec2::*axis, const TrialSeries& series)
{
    Range range;
    for (const Vec2 point : series.points)
        range.include(point.*axis);
    return range;
}

/// As it is shown: never less than one in the slope's fourth figure.
double errorOfSlope(double slope, double standardError)
{
    return std::max(standardError, std::pow(10.0, std::floor(std::log10(std::abs(slope))) - 3));
}

/// What is left over beyond the readings' rounding, and a `share` of their range, is a bend.
bool bendsAway(const TrialSeries& series, double share)
{
    const Range range = rangeAlong(&Vec2::y, series);
    return series.line && series.line->errors &&
           series.line->errors->scatter > share * range.size() + 0.001 * range.peak();
}

} // namespace

QString TrialFindings::lines() const
{
    QStringList lines;
    for (const TrialSeries& series : m_digest.series()) {
        if (!series.line || !m_digest.table().line)
            continue;
        if (!m_digest.table().hiddenKey().isEmpty()) // the slope is the unknown, or one step from it
            return tr("Slope = ? Work it out from the graph, then Reveal.");
        const FittedLine& line = *series.line;
        const auto error = [&line](double FittedLine::Errors::*member) {
            return line.errors ? std::optional((*line.errors).*member) : std::nullopt;
        };
        const Range heights = rangeAlong(&Vec2::y, series);
        const double finestSlope = 0.1 * heights.peak() / rangeAlong(&Vec2::x, series).size();
        if (!series.label.isEmpty())
            lines << series.label;
        lines << tr("Slope = %1")
                     .arg(TrialWords::withError(line.slope, error(&FittedLine::Errors::slope), finestSlope,
                                                m_digest.words().slopeUnit(m_digest.y(), m_digest.x())))
              << tr("Intercept = %1")
                     .arg(TrialWords::withError(line.intercept, error(&FittedLine::Errors::intercept),
                                                heights.peak(), m_digest.words().unit(m_digest.y())));
    }
    return lines.join(u'\n');
}

QString TrialFindings::formula() const
{
    const Textbook kind = m_digest.series().empty()
                              ? Textbook::None
                              : caseOfSeries(m_digest.series().front(), m_digest.table());
    const QStringList plotted{m_digest.x().column, m_digest.y().column};
    using enum Textbook;
    QStringList formulas;
    if (plotted.contains("period")) {
        formulas << QStringList{QString(),
                                "$T$ = 2π√($m/k$)",
                                "$T$ = 2π√($m/k$)",
                                "$T$ = 2π√($m_1m_2/(k(m_1 + m_2))$)",
                                tr("$T$ = 2π√($L/g$) for a small swing"),
                                tr("$T$ = 2π√($(L_0 + mg/k)/g$) for a small swing"),
                                "$T$ = " + m_digest.words().symbol({"anchor.frequency", -1})}
                        .at(static_cast<qsizetype>(kind));
    }
    if (plotted.contains("extension") && kind != None && kind != Pendulum && kind != TwoBalls)
        formulas << (kind == Sliding ? tr("$kΔL$ = the steady force along the spring")
                                     : QStringLiteral("$kΔL = mg$"));
    if (plotted.contains("amplitude") && kind == Forced)
        formulas
            << tr("$A = kA_0/√((k − mω²)² + (cω)²)$,\nwhere $ω$ = 2π/$T$ and $A_0$ is the anchor’s amplitude")
            << tr("The peak is near $f_0$ = √($k/m$)/(2π)");
    formulas.removeAll(QString());
    return formulas.join(u'\n');
}

QString TrialFindings::slopeByTheory(const TrialSeries& series) const
{
    const TrialTable& table = m_digest.table();
    const std::optional<Proportion> law =
        proportionOf(caseOfSeries(series, table), m_digest.y(), m_digest.x());
    if (!law || !series.line || !table.line)
        return {};
    const Trial& first = table.rows[series.rows.front()];
    const auto changes = [&](const Proportion::Factor& factor) {
        return std::ranges::any_of(series.rows, [&](std::size_t row) {
            return cellOf(table.rows[row], factor.key) != cellOf(first, factor.key);
        });
    };
    const double expected = law->slopeFor(first);
    if (std::ranges::any_of(law->factors, changes) || !std::isnormal(expected / series.line->slope))
        return {};

    const TrialWords& words = m_digest.words();
    const auto unknown = std::ranges::find(law->factors, table.unknown, &Proportion::Factor::key);
    const Proportion::Factor& sought = unknown == law->factors.end() ? law->factors.front() : *unknown;
    if (m_digest.hides(first, sought.key))
        return tr("Slope = %1, so %2").arg(law->markup(words), words.fact(sought.key, {}));
    // Dividing by the expected slope divides out the other factors.
    const double set = cellOf(first, sought.key).value_or(0);
    const double found = set * std::pow(series.line->slope / expected, sought.power);
    std::optional<double> error;
    if (series.line->errors)
        error = std::abs(found * errorOfSlope(series.line->slope, series.line->errors->slope) /
                         series.line->slope);
    const QString unit = columnUnit(sought.key);
    QString truth = tr("The true value is %1.").arg(TrialWords::withUnit(shortest(set), unit));
    if (textbookCase(first) == Textbook::Pendulum && std::abs(found - set) > error.value_or(0))
        truth += u'\n' + tr("A real swing is a little slower.");
    return tr("Slope = %1, so %2")
               .arg(law->markup(words),
                    words.symbol({sought.key}) + " = " + TrialWords::withError(found, error, 0, unit)) +
           u'\n' + truth;
}

QString TrialFindings::aimFrom(const TrialSeries& series) const
{
    const TrialTable& table = m_digest.table();
    const LabAim& aim = table.aim;
    if (!series.line || !table.line || aim.x != m_digest.x().text() || aim.y != m_digest.y().text() ||
        !m_digest.constantKeys().contains(aim.finds))
        return {};
    const TrialWords& words = m_digest.words();
    const std::optional<double> truth = m_digest.cell(table.rows[series.rows.front()], {aim.finds});
    if (!truth)
        return words.fact(aim.finds, {});
    const auto foundFrom = [&aim](double slope) {
        return evaluateFormula(aim.formula, [slope](const QString& name, const std::vector<double>&) {
            return name == "slope" ? std::optional(slope) : std::nullopt;
        });
    };
    try {
        const double found = foundFrom(series.line->slope);
        std::optional<double> error;
        if (series.line->errors)
            error = std::abs(
                foundFrom(series.line->slope + errorOfSlope(series.line->slope, series.line->errors->slope)) -
                found);
        const QString unit = words.unit({aim.finds});
        return tr("From the slope, %1")
                   .arg(words.symbol({aim.finds}) + " = " + TrialWords::withError(found, error, 0, unit)) +
               u'\n' + tr("The true value is %1.").arg(TrialWords::withUnit(shortest(*truth), unit));
    } catch (const Problem& problem) {
        return asMarkup(problem.message());
    }
}

QString TrialFindings::theory() const
{
    const bool lab = m_digest.table().isLab();
    QStringList lines{lab ? m_digest.table().aim.law : formula()};
    for (const TrialSeries& series : m_digest.series())
        lines << (lab ? aimFrom(series) : slopeByTheory(series));
    lines.removeAll(QString());
    return lines.isEmpty() ? tr("The textbook has no formula for these columns of this apparatus.")
                           : lines.join(u'\n');
}

QString TrialFindings::remark() const
{
    const std::vector<TrialSeries>& all = m_digest.series();
    if (!m_digest.uncontrolled().isEmpty()) {
        QStringList symbols;
        for (const QString& key : m_digest.uncontrolled())
            symbols << m_digest.words().symbol({key});
        return tr("These trials also differ in %1. Change one thing at a time.").arg(symbols.join(", "));
    }
    if (all.empty())
        return {};
    if (std::ranges::all_of(all, [](const TrialSeries& series) { return series.points.empty(); }))
        return tr("No trial has a value in both of these columns.");
    if (!m_digest.table().line)
        return {};
    if (std::ranges::none_of(all, [](const TrialSeries& series) { return series.line.has_value(); }))
        return tr("A line needs trials at two values of %1.")
            .arg(m_digest.words().symbol({m_digest.x().column}));
    const bool lab = m_digest.table().isLab(); // a run has no noise, but instruments and pupils have
    if (std::ranges::any_of(
            all, [lab](const TrialSeries& series) { return bendsAway(series, lab ? 0.022 : 0.005); }))
        return lab ? tr("The points stray from the line. Check the readings, or try squaring or inverting a "
                        "column.")
                   : tr("The points bend away from the line. Try squaring or inverting a column.");
    const auto hasErrors = [](const TrialSeries& series) { return series.line && series.line->errors; };
    return std::ranges::any_of(all, hasErrors) ? QString() : tr("A third trial gives the errors.");
}

} // namespace springlab
