#pragma once

#include "app/models/plots/Axis.h"
#include "app/models/text/Names.h"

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
    std::function<double(const Moment&)> value = nullptr;
    bool hidden = false;
    bool steady = false; // as a weight or the total energy is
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
};

struct PlotNote {
    QPointF at;
    QString markup;
    std::size_t series = 0;
    QPointF outward{0, -1}; // on the screen, from `at` to the text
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
};

} // namespace springlab
