#include "app/items/export/ChartFigure.h"

#include "app/items/paint/PlotPainter.h"
#include "app/items/paint/Sketch.h"

#include <QGuiApplication>

namespace springlab {
namespace {

constexpr double figureType = 15; // px of the design

void paintFigureLegend(QPainter& painter, const Plot& plot, const Palette& palette, QPointF start)
{
    const double unit = palette.unit;
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(figureType * unit));
    for (const Series& series : plot.series) {
        if (series.hidden)
            continue;
        strokeLine(painter, start, start + QPointF(22 * unit, 0),
                   {palette.line(series.hue), 3 * unit, dashOf(series.stroke) * unit});
        start.rx() += 30 * unit;
        painter.setFont(font);
        painter.setPen(palette.text);
        painter.drawText(start + QPointF(0, 5 * unit),
                         series.name); // may be a user's text, so it is no markup
        start.rx() += QFontMetricsF(font).horizontalAdvance(series.name) + 5 * unit;
        const Lettering symbol(series.symbol, figureType * unit);
        symbol.draw(painter, start, Qt::AlignLeft, palette.text);
        start.rx() += symbol.size().width() + 22 * unit;
    }
}

} // namespace

void paintChartFigure(QPainter& painter, const PlotModel& model, const Palette& palette, const QRectF& bounds)
{
    const Plot& plot = model.plot();
    const double unit = palette.unit;
    const QRectF area = bounds.marginsRemoved(unit * QMarginsF(64, 38, 24, 46));
    const PlotPainter curves(plot, palette, area);
    paintFigureLegend(painter, plot, palette, bounds.topLeft() + unit * QPointF(2, 12));

    for (qsizetype tick = 0; tick < plot.x.ticks.size(); ++tick) {
        const QPointF foot(curves.toScreen({plot.x.ticks[tick], 0}).x(), area.bottom());
        strokeLine(painter, foot, {foot.x(), area.top()}, {palette.grid, unit});
        Lettering(model.xLabels().value(tick), figureType * unit)
            .draw(painter, foot + QPointF(0, 5 * unit), Qt::AlignTop, palette.muted);
    }
    for (qsizetype tick = 0; tick < plot.y.ticks.size(); ++tick) {
        const QPointF side(area.left(), curves.toScreen({0, plot.y.ticks[tick]}).y());
        strokeLine(painter, side, {area.right(), side.y()}, {palette.grid, unit});
        Lettering(model.yLabels().value(tick), figureType * unit)
            .draw(painter, side - QPointF(8 * unit, 0), Qt::AlignRight, palette.muted);
    }
    strokeThrough(painter, std::array{area.topLeft(), area.bottomLeft(), area.bottomRight()},
                  {palette.steel, unit});
    Lettering(model.againstTime() ? QStringLiteral("$t$ (s)") : plot.xTitle, figureType * unit)
        .draw(painter, {area.center().x(), bounds.bottom()}, Qt::AlignBottom, palette.muted);
    if (!model.curvesCovered())
        curves.paint(painter, !model.valuesCovered());
}

} // namespace springlab
