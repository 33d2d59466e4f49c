#include "app/items/PointsItem.h"

#include "app/items/paint/Lettering.h"
#include "app/items/paint/Strokes.h"
#include "app/models/plots/Axis.h"

#include <QGuiApplication>

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

constexpr double pointsLabelSize = 14;
constexpr double pointsLabelRoom = 26;

/// The highest and the lowest point of each column of pixels, which is all that shows of a dense record.
std::vector<QPointF> thinnedPoints(const std::vector<QPointF>& points)
{
    std::vector<QPointF> kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end =
            std::find_if(first, points.end(), [&](QPointF point) { return point.x() >= first->x() + 1; });
        const auto [low, high] =
            std::minmax_element(first, end, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        kept.push_back(*std::min(low, high));
        if (low != high)
            kept.push_back(*std::max(low, high));
        first = end;
    }
    return kept;
}

/// One channel in its own strip of the plot.
struct PointsLane {
    QRectF area;
    Axis time;
    Palette colours;

    [[nodiscard]] double xOf(double seconds) const
    {
        return area.left() + time.fractionOf(seconds) * area.width();
    }

    void paint(QPainter& painter, const std::vector<double>& times, const std::vector<double>& values) const
    {
        const auto [low, high] = std::minmax_element(values.begin(), values.end());
        const Axis axis =
            Axis::around({*low, *high}, std::clamp(qRound(area.height() / colours.unit / 44), 2, 8));
        const auto yOf = [&](double value) { return area.bottom() - axis.fractionOf(value) * area.height(); };
        const LineStyle gridLine{colours.grid, std::max(1.0, std::floor(colours.unit)), 0};
        for (const double tick : time.ticks)
            strokeLine(painter, {xOf(tick), area.top()}, {xOf(tick), area.bottom()}, gridLine);
        for (qsizetype i = 0; i < axis.ticks.size(); ++i) {
            const double y = yOf(axis.ticks[i]);
            strokeLine(painter, {area.left(), y}, {area.right(), y}, gridLine);
            Lettering(axis.labels[i], pointsLabelSize * colours.unit)
                .draw(painter, {area.left() - 8 * colours.unit, y}, Qt::AlignRight | Qt::AlignVCenter,
                      colours.muted);
        }

        std::vector<QPointF> points(times.size());
        for (std::size_t i = 0; i < times.size(); ++i)
            points[i] = {xOf(times[i]), yOf(values[i])};
        const double apart = area.width() / static_cast<double>(points.size()) / colours.unit;
        points = thinnedPoints(points);
        const bool dense = apart < 0.5;
        strokeThrough(painter, points,
                      {colours.faded(colours.ball, dense ? 1 : 0.45), 1.2 * colours.unit, 0});
        if (dense)
            return;
        for (const QPointF point : points)
            fillDisc(painter, point, std::clamp(apart, 1.7, 3.0) * colours.unit, colours.ball);
    }
};

} // namespace

void PointsItem::setColumns(ColumnsModel* columns)
{
    m_columns = columns;
    if (columns)
        connect(columns, &ColumnsModel::changed, this, &PointsItem::refresh);
    refresh();
}

void PointsItem::setRun(int run)
{
    m_run = run;
    refresh();
}

void PointsItem::componentComplete()
{
    InkedItem::componentComplete();
    refresh();
}

void PointsItem::refresh()
{
    if (!m_columns || !isComponentComplete())
        return;
    m_preview = m_columns->preview(m_run);
    repaint();
    emit shownChanged();
}

void PointsItem::paint(QPainter* painter)
{
    if (!m_preview.points || m_preview.points->size() == 0)
        return;
    const TimeSeries& record = *m_preview.points;
    const Palette palette = colours();
    const double room = pointsLabelRoom * palette.unit;
    const double size = pointsLabelSize * palette.unit;
    const double plotWidth = width() - m_leftRoom - m_rightRoom;
    const double laneHeight = (height() - room) / static_cast<double>(record.channels.size());
    if (plotWidth < room || laneHeight < 1.5 * room)
        return;

    PointsLane lane{{},
                    Axis::over({record.times.front(), record.times.back()},
                               std::max(2, qRound(plotWidth / palette.unit / 70))),
                    palette};
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(size));
    font.setWeight(QFont::Medium);
    for (std::size_t channel = 0; channel < record.channels.size(); ++channel) {
        lane.area = {m_leftRoom, static_cast<double>(channel) * laneHeight + 1.2 * room, plotWidth,
                     laneHeight - 1.2 * room};
        lane.paint(*painter, record.times, record.channels[channel]);
        // A heading is the user's text, so it is no markup.
        const QRectF titleBox(m_leftRoom + room / 3, lane.area.top() - room, plotWidth - room / 3, room);
        painter->setFont(font);
        painter->setPen(palette.text);
        painter->drawText(
            titleBox, Qt::AlignVCenter,
            QFontMetricsF(font).elidedText(m_preview.titles.value(static_cast<qsizetype>(channel)),
                                           Qt::ElideRight, titleBox.width()));
    }

    const double labelY = lane.area.bottom() + 0.55 * room;
    const Lettering title("$t$/s", size);
    title.draw(*painter, {width(), labelY}, Qt::AlignRight | Qt::AlignVCenter, palette.muted);
    for (qsizetype i = 0; i < lane.time.ticks.size(); ++i) {
        const Lettering label(lane.time.labels[i], size);
        const double x = lane.xOf(lane.time.ticks[i]);
        if (x + label.size().width() / 2 + size / 2 < width() - title.size().width())
            label.draw(*painter, {x, labelY}, Qt::AlignCenter, palette.muted);
    }
}

} // namespace springlab
