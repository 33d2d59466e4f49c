#pragma once

#include "app/models/plots/Axis.h"
#include "app/models/text/Names.h"

#include <QPolygonF>

#include <optional>
#include <vector>

namespace springlab {

enum class Stroke { Solid, Dashed, Dots };

/// One entry of a legend.
struct Series {
    QString name;   // plain text
    QString symbol; // markup
    Hue hue = Hue::Text;
    Stroke stroke = Stroke::Solid;
    double (*value)(const Moment&) = nullptr;
    bool hidden = false;
};

/// One series of one run, in the units of the axes.
struct Curve {
    std::size_t series = 0;
    QString letter;              // of its run, where runs are compared
    int ghost = 0;               // 1 or 2 for a compared run
    std::vector<QPointF> points; // a y that is not a number breaks the line
    std::optional<QPointF> now;
    Range range; // of y, so far and as expected
};

struct PlotNote {
    QPointF at;
    QString markup;
    std::size_t series = 0;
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
