#pragma once

#include "tests/window/WindowRig.h"

namespace springlab {

/// A line for each control or text on show that is off the screen, cut short, on top of another or too small.
QStringList layoutFaults(const WindowRig& rig);
/// A line for each control on show that a screen reader could not name.
QStringList namelessControls(const WindowRig& rig);
/// An item's name and words, for a report.
QString describeItem(const QQuickItem& item);

} // namespace springlab
