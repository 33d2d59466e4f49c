#include "app/models/plots/LegendFigures.h"

#include "app/models/text/LiveFigures.h"
#include "app/models/text/Numbers.h"

#include <cmath>

namespace springlab {
namespace {

QStringList figuresTogether(std::span<const LiveValue> values, bool addsUp)
{
    const bool small = std::ranges::all_of(values, [](const LiveValue& each) { return each.peak < 1; });
    return liveFigures(values, small ? 3 : 4,
                       addsUp ? Sum::Always : Sum::No); // as wide, with the leading zero
}

/// A subtotal is the printed total less the printed rest, so that it adds up both ways.
QString subtotalFigure(QString total, QString rest, double exact)
{
    const auto decimalsIn = [](const QString& figure) {
        return static_cast<int>(figure.section(u'.', 1).size());
    };
    if (total.contains(u'×') || rest.contains(u'×'))
        return withFigures(exact);
    const double whole = total.replace(u'−', u'-').toDouble();
    return withDecimals(whole - rest.replace(u'−', u'-').toDouble(),
                        std::max(decimalsIn(total), whole == 0 ? decimalsIn(rest) : 0));
}

QString figureAlone(const ChartSpec& spec, const LiveValue& live)
{
    if (spec.kind == ChartKind::Distance)
        return withFigures(std::isnan(live.value) ? 0 : std::pow(10.0, live.value));
    if (std::isnan(live.value))
        return {};
    return spec.isStacked() ? figuresTogether({&live, 1}, false).first() : withFigures(live.value);
}

} // namespace

std::vector<std::pair<int, QString>> LegendFigures::runsIn(const Plot& plot, const ChartSpec& spec)
{
    std::vector<std::pair<int, QString>> runs;
    for (const Curve& curve : plot.curves) {
        if (curve.series == 0 && spec.kind != ChartKind::Measured)
            runs.emplace_back(curve.ghost, curve.letter);
    }
    if (runs.empty())
        runs.emplace_back(0, QString());
    return runs;
}

QStringList LegendFigures::worded(bool atWidest) const
{
    std::vector<LiveValue> values(m_plot.series.size(), {qQNaN()});
    for (const Curve& curve : m_plot.curves) {
        if (curve.ghost == m_ghost && curve.over)
            return QStringList(std::ssize(values), QStringLiteral("–"));
        if (curve.ghost != m_ghost || !curve.now || m_spec.kind == ChartKind::Measured)
            continue;
        const double value = curve.now->y();
        const bool steady = m_plot.series[curve.series].steady;
        const double peak = std::max(steady ? 0 : curve.range.peak(), std::abs(value));
        const double widest = curve.range.low < -0.01 * peak ? -peak : peak;
        values[curve.series] = {atWidest ? widest : value, peak, steady};
    }
    // A level total is as large as its parts' rounding allows, and no guide to the decimals.
    if (m_spec.addsUp && values.back().steady && values.back().peak < 1e-3 * values.front().peak)
        values.back().peak = 0;

    const bool known =
        std::ranges::none_of(values, [](const LiveValue& each) { return std::isnan(each.value); });
    if (!known || m_spec.isStacked() || m_spec.kind == ChartKind::Distance ||
        m_spec.kind == ChartKind::Ledger) {
        QStringList texts;
        for (const LiveValue& each : values)
            texts << figureAlone(m_spec, each);
        return texts;
    }
    const auto place = std::ranges::find_if(m_plot.series, &Series::subtotal) - m_plot.series.begin();
    if (place == std::ssize(values))
        return figuresTogether(values, m_spec.addsUp);
    const double exact = values[static_cast<std::size_t>(place)].value;
    values.erase(values.begin() + place);
    QStringList texts = figuresTogether(values, m_spec.addsUp);
    texts.insert(place, subtotalFigure(texts.last(), texts[place], exact));
    return texts;
}

} // namespace springlab
