#pragma once

#include <QPointF>

#include <span>
#include <vector>

namespace springlab {

/// One of the arrows that start at one point.
struct Spoke {
    QPointF span;        // px
    bool yields = false; // it is no single force, so it is the one to step aside
};

/// How far to shift each arrow, square to itself, so that those in one line stand `gap` px apart. Arrows that
/// are clear of each other stay where they are, and those exactly in line keep the order given.
std::vector<QPointF> sideBySide(std::span<const Spoke> spokes, double gap);

} // namespace springlab
