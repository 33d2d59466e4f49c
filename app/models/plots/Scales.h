#pragma once

#include "app/models/plots/Charts.h"

namespace springlab {

/// Marks the series whose curves are zero throughout, and returns whether that changed any. A sum stays,
/// since its zero is the point, unless a subtotal says the same.
bool leaveOutIdle(Plot& plot, const ChartSpec& spec);

/// Gives a plot axes that suit its curves. An axis stays as it is while the curves fit on it, and with
/// `mayShrink`, are not lost on it. The y axes have room for `mostSteps` between them.
void fitScales(Plot& plot, const ChartSpec& spec, int mostSteps, bool mayShrink);

} // namespace springlab
