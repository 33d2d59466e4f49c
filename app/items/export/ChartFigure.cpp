#include "app/items/export/ChartFigure.h"

#include "app/items/paint/PlotPainter.h"
#include "app/items/paint/Sketch.h"

#include <QGuiApplication>

namespace springlab {
namespace {

constexpr double figureType = 15; // px of the design
constexpr double figureLine = 24;

/// Returns the bottom of its last line.
double paintFigureLegend(QPainter& painter, const Plot& plot, const Palette& palette, const QRectF& bounds)
{
    const double unit = palette.unit;
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(figureType * unit));
    QPointF start = bounds.topLeft() + QPointF(0, figureLine / 2 * unit);
    for (const Series& series : plot.series) {
        if (!series.shown())
            continue;
        const Lettering symbol(series.symbol, figureType * unit);
        const double named = 35 * unit + QFontMetricsF(font).horizontalAdvance(series.name);
        if (start.x() > bounds.left() && start.x() + named + symbol.size().width() > bounds.right())
            start = {bounds.left(), start.y() + figureLine * unit};
        strokeLine(painter, start, start + QPointF(22 * unit, 0),
                   {palette.line(series.hue), 3 * unit, dashOf(series.stroke) * unit});
        painter.setFont(font);
        painter.setPen(palette.text);
        painter.drawText(start + unit * QPointF(30, 5),
                         series.name); // may be a user's text, so it is no markup
        symbol.draw(painter, start + QPointF(named, 0), Qt::AlignLeft, palette.text);
        start.rx() += named + symbol.size().width() + 22 * unit;
    }
    return start.y() + figureLine / 2 * unit;
}

void paintFigureAxes(QPainter& painter, const PlotModel& model, const Palette& palette, const QRectF& area)
{
    const double unit = palette.unit;
    const auto write = [&](const QString& markup, QPointF at, Qt::Alignment side, const QColor& colour) {
        Lettering(markup, figureType * unit).draw(painter, at, side, colour);
    };
    const auto heightOf = [&area](double level) { return area.bottom() - level * area.height(); };
    const QList<double> across = model.xTicks();
    for (qsizetype tick = 0; tick < across.size(); ++tick) {
        const QPointF foot(area.left() + across[tick] * area.width(), area.bottom());
        strokeLine(painter, foot, {foot.x(), area.top()}, {palette.grid, unit});
        write(model.xLabels().value(tick), foot + QPointF(0, 5 * unit), Qt::AlignTop, palette.muted);
    }
    const QList<double> upward = model.yTicks();
    for (qsizetype tick = 0; tick < upward.size(); ++tick) {
        const QPointF side(area.left(), heightOf(upward[tick]));
        strokeLine(painter, side, {area.right(), side.y()}, {palette.grid, unit});
        write(model.yLabels().value(tick), side - QPointF(8 * unit, 0), Qt::AlignRight, palette.muted);
    }
    for (const double level : model.zeroLevels())
        strokeLine(painter, {area.left(), heightOf(level)}, {area.right(), heightOf(level)},
                   {palette.steel, unit});
    strokeThrough(painter, std::array{area.topLeft(), area.bottomLeft(), area.bottomRight()},
                  {palette.steel, unit});
    write(model.xTitle(), area.bottomRight() + unit * QPointF(24, 5), Qt::AlignLeft | Qt::AlignTop,
          palette.text);

    const QList<double> tops = model.paneTops();
    for (qsizetype pane = 0; pane < tops.size(); ++pane) {
        const double y = heightOf(tops[pane]) - 2 * unit;
        write(model.yTitles().value(pane), {area.left() + 4 * unit, y}, Qt::AlignLeft | Qt::AlignBottom,
              palette.text);
        write((model.slopes().value(pane) + "      " + model.areas().value(pane)).trimmed(),
              {area.right(), y}, Qt::AlignRight | Qt::AlignBottom, palette.text);
    }
}

} // namespace

QRectF paintChartFigure(QPainter& painter, const PlotModel& model, const Palette& palette,
                        const QRectF& bounds)
{
    QRectF area = bounds;
    area.setTop(paintFigureLegend(painter, model.plot(), palette, bounds));
    area -= palette.unit * QMarginsF(64, 30, 64, 28);
    paintFigureAxes(painter, model, palette, area);
    if (!model.curvesCovered())
        PlotPainter(model.plot(), palette, area).paint(painter, !model.valuesCovered());
    return area;
}

} // namespace springlab
