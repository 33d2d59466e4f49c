// The part of PlotModel that keeps its legend's entries and their values.

#include "app/models/plots/LegendFigures.h"
#include "app/models/plots/PlotModel.h"

namespace springlab {

QString PlotModel::letters() const
{
    QStringList lines;
    for (const auto& [ghost, letter] : LegendFigures::runsIn(m_plot, m_spec))
        lines << letter;
    const auto valued = [](const Curve& curve) { return curve.now.has_value(); };
    return m_spec.kind == ChartKind::Distance || std::ranges::any_of(m_plot.curves, valued)
               ? lines.join(u'\n')
               : QString();
}

int PlotModel::runCount() const
{
    return static_cast<int>(LegendFigures::runsIn(m_plot, m_spec).size());
}

int PlotModel::keptCount() const
{
    return static_cast<int>(std::ranges::count(m_plot.series, false, &Series::idle));
}

void PlotModel::toggle(int index)
{
    Series& series = m_spec.series.at(static_cast<std::size_t>(index));
    series.hidden = !series.hidden;
    rebuild();
}

void PlotModel::describeEntries()
{
    for (std::size_t index = 0; index < m_plot.series.size(); ++index)
        m_entries[static_cast<qsizetype>(index)]->describe(m_plot.series[index]);
    emit legendChanged();
}

void PlotModel::makeRoomForValues()
{
    std::vector<qsizetype> digits(m_plot.series.size());
    for (const auto& [ghost, letter] : LegendFigures::runsIn(m_plot, m_spec)) {
        const QStringList texts = LegendFigures(m_plot, m_spec, ghost).widest();
        for (std::size_t index = 0; index < digits.size(); ++index)
            digits[index] = std::max(digits[index], texts[static_cast<qsizetype>(index)].size());
    }
    for (std::size_t index = 0; index < digits.size(); ++index)
        m_entries[static_cast<qsizetype>(index)]->setDigits(static_cast<int>(digits[index]));
}

void PlotModel::readLevels()
{
    for (std::size_t index = 0; index < m_plot.series.size(); ++index) {
        const Curve* curve = mainCurve(index);
        const double value = curve ? curve->now.value_or(QPointF()).y() : 0;
        m_entries[static_cast<qsizetype>(index)]->setLevel(
            std::clamp(m_plot.levelOf(index, value), 0.0, 1.0));
    }
}

void PlotModel::readValues()
{
    QList<QStringList> lines(std::ssize(m_plot.series));
    for (const auto& [ghost, letter] : LegendFigures::runsIn(m_plot, m_spec)) {
        const QStringList texts = LegendFigures(m_plot, m_spec, ghost).now();
        for (qsizetype index = 0; index < texts.size(); ++index) {
            LegendEntry& entry = *m_entries[index];
            entry.setDigits(std::max(entry.digits(), static_cast<int>(texts[index].size())));
            const bool covered = (valuesCovered() || curvesCovered()) && !texts[index].isEmpty();
            lines[index] << (covered ? QStringLiteral("?") : texts[index]);
        }
    }
    for (qsizetype index = 0; index < lines.size(); ++index)
        m_entries[index]->setValue(lines[index].join(u'\n'));
    readOff();
}

} // namespace springlab
