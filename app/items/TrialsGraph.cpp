#include "app/items/TrialsGraph.h"

#include "app/items/paint/Lettering.h"
#include "app/items/paint/Strokes.h"
#include "app/models/plots/Axis.h"
#include "app/models/trials/TrialsDigest.h"

#include <cmath>

namespace springlab {
namespace {

class TrialsFigure {
public:
    TrialsFigure(QPainter& painter, const TrialsModel& trials, const Palette& palette, const QRectF& bounds)
        : m_painter(painter), m_trials(trials), m_digest(trials.digest()), m_palette(palette),
          m_bounds(bounds),
          m_unit(palette.unit *
                 std::clamp(std::min(bounds.width() / 420, bounds.height() / 300) / palette.unit, 1.0, 1.6))
    {
    }

    /// Ink is of one pair of columns, and waits while the graph shows another.
    InkSurface begin()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        layOut(paintHeading());
        const auto nameOf = [](const TrialAxis& axis) {
            return axis.column + u'^' + QString::number(axis.power);
        };
        return {"trials/" + nameOf(m_digest.x()) + u'/' + nameOf(m_digest.y()),
                overArea(m_area, m_x.range, m_y.range)};
    }

    void finish()
    {
        paintAxes();
        m_painter.save();
        m_painter.setClipRect(m_area.adjusted(-m_unit, -m_unit, m_unit, m_unit));
        for (std::size_t place = 0; place < m_digest.series().size(); ++place)
            paintLines(place);
        m_painter.restore();
        paintUnknownLevels();
        for (std::size_t place = 0; place < m_digest.series().size(); ++place)
            paintPoints(place);
    }

private:
    [[nodiscard]] Lettering lettered(const QString& markup, bool title = false) const
    {
        return {markup, (title ? 18 : 15) * m_unit, title};
    }

    [[nodiscard]] QColor colourOf(std::size_t series) const
    {
        return std::array{m_palette.ball, m_palette.firstGhost, m_palette.secondGhost}.at(series);
    }

    [[nodiscard]] QPointF onScreen(Vec2 point) const
    {
        return {m_area.left() + std::clamp(m_x.fractionOf(point.x), -100.0, 100.0) * m_area.width(),
                m_area.bottom() - std::clamp(m_y.fractionOf(point.y), -100.0, 100.0) * m_area.height()};
    }

    /// The heights of the trials whose x is the unknown, which the class reads off the line.
    [[nodiscard]] std::vector<double> unknownLevels() const
    {
        std::vector<double> levels;
        for (const Trial& row : m_digest.table().rows) {
            if (const std::optional<double> y = m_digest.cell(row, m_digest.y());
                y && m_digest.hides(row, m_digest.x().column))
                levels.push_back(*y);
        }
        return levels;
    }

    /// The title of y and the key. Returns where they end.
    double paintHeading()
    {
        const double lineHeight = 24 * m_unit;
        const Lettering title = lettered(m_digest.words().title(m_digest.y()), true);
        QPointF at(m_bounds.left() + 2 * m_unit, m_bounds.top() + lineHeight / 2);
        title.draw(m_painter, at, Qt::AlignLeft, m_palette.text);
        const double indent = at.rx() += title.size().width() + 20 * m_unit;
        for (std::size_t place = 0; place < m_digest.series().size(); ++place) {
            if (m_digest.series()[place].label.isEmpty())
                continue;
            const Lettering label = lettered(m_digest.series()[place].label);
            const double width = 18 * m_unit + label.size().width();
            if (at.x() + width > m_bounds.right())
                at = {std::max(m_bounds.left(), std::min(indent, m_bounds.right() - width)),
                      at.y() + lineHeight};
            paintMarker(at + QPointF(7 * m_unit, 0), place, 5.5);
            label.draw(m_painter, at + QPointF(18 * m_unit, 0), Qt::AlignLeft, m_palette.text);
            at.rx() += width + 14 * m_unit;
        }
        return at.y() + lineHeight;
    }

    /// The origin is kept in view, since the intercept is read there.
    void layOut(double top)
    {
        Range across;
        Range up{0, 0};
        for (const TrialSeries& series : m_digest.series()) {
            for (const Vec2 point : series.points) {
                across.include(point.x);
                up.include(1.04 * point.y);
            }
            if (series.line && m_trials.line())
                up.include(std::abs(series.line->intercept) < 0.02 * up.peak()
                               ? 0
                               : std::clamp(series.line->intercept, -up.peak(), 2 * up.peak()));
        }
        for (const double level : unknownLevels())
            up.include(1.04 * level);
        if (m_trials.line() || across.isEmpty())
            across.include({std::min(0.0, 1.04 * across.low), std::max(0.0, 1.04 * across.high)});
        const double bottom = m_bounds.bottom() - 48 * m_unit;
        const auto axisFor = [](Range range, double room) {
            return Axis::around(range.peak() > 0 ? range : Range{0, 1},
                                std::clamp(static_cast<int>(room), 3, 10));
        };
        m_y = axisFor(up, (bottom - top) / (30 * m_unit));
        const auto widest = [this](const Axis& axis) {
            double width = 0;
            for (const QString& label : axis.labels)
                width = std::max(width, lettered(label).size().width());
            return width;
        };
        const double left = m_bounds.left() + widest(m_y) + 10 * m_unit;
        const double width = m_bounds.right() - left;
        m_x = axisFor(across, width / std::max(widest(axisFor(across, 10)) + 14 * m_unit, 40 * m_unit));
        m_area = QRectF(QPointF(left, top), QPointF(m_bounds.right() - widest(m_x) / 2 - 4 * m_unit, bottom));
    }

    void paintAxes()
    {
        for (qsizetype tick = 0; tick < m_x.ticks.size(); ++tick) {
            const double x = onScreen({m_x.ticks[tick], 0}).x();
            strokeLine(m_painter, {x, m_area.top()}, {x, m_area.bottom()}, {m_palette.grid, m_unit});
            lettered(m_x.labels[tick])
                .draw(m_painter, {x, m_area.bottom() + 6 * m_unit}, Qt::AlignTop, m_palette.muted);
        }
        for (qsizetype tick = 0; tick < m_y.ticks.size(); ++tick) {
            const double y = onScreen({0, m_y.ticks[tick]}).y();
            strokeLine(m_painter, {m_area.left(), y}, {m_area.right(), y}, {m_palette.grid, m_unit});
            lettered(m_y.labels[tick])
                .draw(m_painter, {m_area.left() - 8 * m_unit, y}, Qt::AlignRight, m_palette.muted);
        }
        const QPointF origin = onScreen({std::clamp(0.0, m_x.range.low, m_x.range.high), 0});
        const LineStyle axis{m_palette.steel, 1.6 * m_unit};
        strokeLine(m_painter, {m_area.left(), origin.y()}, {m_area.right(), origin.y()}, axis);
        strokeLine(m_painter, {origin.x(), m_area.top()}, {origin.x(), m_area.bottom()}, axis);
        lettered(m_digest.words().title(m_digest.x()), true)
            .draw(m_painter, m_bounds.bottomRight() - QPointF(4 * m_unit, 0),
                  Qt::AlignRight | Qt::AlignBottom, m_palette.text);
    }

    void paintCurve(const std::vector<Vec2>& points, const LineStyle& style)
    {
        std::vector<QPointF> path(points.size());
        std::ranges::transform(points, path.begin(), [this](Vec2 point) { return onScreen(point); });
        strokeThrough(m_painter, path, style);
    }

    void paintLines(std::size_t place)
    {
        const TrialSeries& series = m_digest.series()[place];
        const LineStyle solid{colourOf(place), 2.4 * m_unit};
        if (!m_trials.line()) {
            paintCurve(series.points, solid);
        } else if (const std::optional<FittedLine>& line = series.line) {
            std::vector<Vec2> points; // in pieces, since `onScreen` holds back what is far out of sight
            for (int piece = 0; piece <= 20; ++piece) {
                const double x = std::lerp(m_x.range.low, m_x.range.high, piece / 20.0);
                points.push_back({x, line->at(x)});
            }
            paintCurve(points, solid);
        }
        if (m_trials.theoryShown())
            paintCurve(series.theory, {m_palette.text, 2 * m_unit, 6 * m_unit});
    }

    void paintUnknownLevels()
    {
        for (const double level : unknownLevels()) {
            const double y = onScreen({0, level}).y();
            strokeLine(m_painter, {m_area.left(), y}, {m_area.right(), y},
                       {m_palette.muted, 1.6 * m_unit, 4 * m_unit});
            lettered(m_digest.words().fact(m_digest.x().column, {}))
                .draw(m_painter, {m_area.left() + 8 * m_unit, y}, Qt::AlignLeft | Qt::AlignBottom,
                      m_palette.text);
        }
    }

    /// Each series has a shape as well as a colour.
    void paintMarker(QPointF at, std::size_t series, double size)
    {
        const double radius = size * m_unit;
        m_painter.setPen(QPen(m_palette.surface, 1.2 * m_unit));
        m_painter.setBrush(colourOf(series));
        if (series == 0)
            m_painter.drawEllipse(at, radius, radius);
        else if (series == 1)
            m_painter.drawRect(
                QRectF(at - 0.9 * QPointF(radius, radius), at + 0.9 * QPointF(radius, radius)));
        else
            m_painter.drawPolygon(QPolygonF{at + radius * QPointF(0, -1.4), at + radius * QPointF(1.25, 0.8),
                                            at + radius * QPointF(-1.25, 0.8)});
    }

    void paintPoints(std::size_t place)
    {
        const TrialSeries& series = m_digest.series()[place];
        for (std::size_t index = 0; index < series.points.size(); ++index) {
            const QPointF at = onScreen(series.points[index]);
            paintMarker(at, place, series.points.size() > 15 ? 4.8 : 6.5);
            if (static_cast<int>(series.rows[index]) == m_trials.selected())
                strokeArc(m_painter, at, 10 * m_unit, 0, 2 * std::numbers::pi,
                          {m_palette.text, 1.6 * m_unit});
        }
    }

    QPainter& m_painter;
    const TrialsModel& m_trials;
    const TrialsDigest& m_digest;
    Palette m_palette;
    QRectF m_bounds;
    double m_unit; // grows with the graph
    QRectF m_area;
    Axis m_x;
    Axis m_y;
};

} // namespace

InkSurface paintTrialsFigure(QPainter& painter, const TrialsModel& trials, const Palette& palette,
                             const QRectF& bounds)
{
    TrialsFigure figure(painter, trials, palette, bounds);
    InkSurface surface = figure.begin();
    figure.finish();
    return surface;
}

InkSurface TrialsGraph::surface() const
{
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    const Palette palette = colours();
    return m_trials ? TrialsFigure(painter, *m_trials, palette, boundingRect()).begin() : InkSurface();
}

void TrialsGraph::setTrials(TrialsModel* trials)
{
    m_trials = trials;
    if (trials) {
        connect(trials, &TrialsModel::lookChanged, this, &TrialsGraph::repaint);
        connect(trials, &TrialsModel::lookChanged, this, &TrialsGraph::redrawn);
    }
    repaint();
    emit trialsChanged();
}

void TrialsGraph::paint(QPainter* painter)
{
    if (m_trials && width() > 100 && height() > 100)
        paintTrialsFigure(*painter, *m_trials, colours(), boundingRect());
}

} // namespace springlab
