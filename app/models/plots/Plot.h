#pragma once

#include "app/models/plots/Axis.h"
#include "app/models/text/Names.h"
#include "physics/analysis/Bookkeeper.h"

#include <QPolygonF>

#include <functional>
#include <optional>
#include <vector>

namespace springlab {

enum class Stroke { Solid, Dashed, Dots, Dotted }; // dots are points, and dotted is a line

/// In pixels of the design; zero for a solid line.
inline double dashOf(Stroke stroke)
{
    return std::array{0.0, 7.0, 2.0, 1.5}.at(static_cast<std::size_t>(stroke));
}

/// One entry of a legend.
struct Series {
    QString name;   // plain text
    QString symbol; // markup
    Hue hue = Hue::Text;
    Stroke stroke = Stroke::Solid;
    std::function<double(const Instant&)> value = nullptr;
    bool hidden = false;
    bool steady = false;   // as a weight or the total energy is
    bool subtotal = false; // of the series before it, and so no further part of their sum
    bool idle = false;     // it has nothing to show, and is left out
    /// Under its curve against time, where that means something.
    std::function<double(const Accounts&)> area = nullptr;
    QString shortName = {};                                     // for a crowded legend, if its name is long
    std::function<QString(const Instant&)> symbolFor = nullptr; // where the runs differ in that

    [[nodiscard]] bool shown() const { return !hidden && !idle; }
};

/// How far a compared run may stretch the axes that it shares with the main run.
enum class Trust { Full, Some, None };

/// One series of one run, in the units of the axes.
struct Curve {
    std::size_t series = 0;
    QString letter;              // of its run, where runs are compared
    int ghost = 0;               // 1 or 2 for a compared run
    std::vector<QPointF> points; // a y that is not a number breaks the line
    std::optional<QPointF> now;
    Range range; // of y, so far and as expected
    Trust trust = Trust::Full;
    QString symbol = {}; // if it is not its series'
    bool over = false;   // its run halted before the cursor
};

struct PlotNote {
    QPointF at;
    QString markup;
    std::size_t series = 0;
    QPointF outward{0, -1}; // on the screen, from `at` to the text
};

struct Tangent {
    std::size_t series = 0;
    QPointF at;
    double slope = 0;
};

/// The area between two velocities, or one and a belt's.
struct SlipArea {
    Range span; // s
    std::size_t series = 0;
    std::optional<std::size_t> other{};
    double level = 0; // m/s, of the belt
};

/// Everything that a chart draws.
struct Plot {
    QString xTitle; // markup
    std::vector<Series> series;
    std::vector<Curve> curves;
    Range xRange;
    std::optional<double> cursor; // s, where x is time; each curve's points are then in order of x
    std::vector<double> edits;    // s
    QPolygonF area;
    std::vector<PlotNote> notes;
    QString remark; // plain text, shown in place of curves
    Axis x;
    Axis y;
    /// Where each series has an axis of its own in place of `y`, one above the other.
    std::vector<Axis> stack;

    std::optional<Range> marks;      // s
    bool marksFollow = false;        // the second is the cursor
    std::vector<std::size_t> shaded; // the series whose area between the marks is shown
    std::vector<Tangent> tangents;
    QList<double> divisions; // s, between the phases
    std::vector<SlipArea> slips;

    [[nodiscard]] std::size_t paneCount() const { return std::max<std::size_t>(stack.size(), 1); }
    [[nodiscard]] const Axis& axisOf(std::size_t series) const
    {
        return stack.empty() ? y : stack.at(series);
    }
    /// What a series' axis takes of the plot's height, from 0 at the bottom to 1.
    [[nodiscard]] Range paneOf(std::size_t series) const
    {
        constexpr double gap = 0.085;
        const double pitch = (1 + gap) / static_cast<double>(paneCount());
        const double top = 1 - (stack.empty() ? 0 : pitch * static_cast<double>(series));
        return {stack.empty() ? 0 : top - pitch + gap, top};
    }
    [[nodiscard]] double levelOf(std::size_t series, double value) const
    {
        const Range pane = paneOf(series);
        return pane.low + axisOf(series).fractionOf(value) * pane.size();
    }
};

} // namespace springlab
