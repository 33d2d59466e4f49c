#pragma once

#include "app/io/Scenario.h"
#include "app/io/measurements/FitReport.h"

namespace springlab {

struct FittedScenario {
    Scenario scenario; // within the parameters' ranges; its t = 0 is the first point fitted
    /// Where the measured points lie on that scenario's stage, at `fit.measured.times`. Empty if the signal
    /// is no position.
    std::vector<Vec2> points;
    QList<LiveText> notes; // each value that was made up or brought into range
};

/// Throws a `Problem` if the fit is unusable.
FittedScenario scenarioOf(const FitReport& report);

} // namespace springlab
