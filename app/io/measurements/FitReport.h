#pragma once

#include "app/io/measurements/ChosenRecord.h"
#include "physics/fit/Fit.h"

namespace springlab {

struct FitRequest {
    ColumnChoice columns;
    double mass = 1;      // kg
    double gravity = 9.8; // m/s²
};

/// A fit in the user's terms. What the data cannot determine is empty.
struct FitReport {
    QString source;
    FitRequest request;
    QStringList columns;          // the names of x and y, or of the signal
    std::optional<UnitKind> kind; // of those columns, where known
    QString unit;                 // of the points, the curve, the residuals and their rms

    std::optional<Estimate> period;     // s
    std::optional<Estimate> stiffness;  // N/m
    std::optional<Estimate> restLength; // m
    std::optional<Estimate> drag;       // N·s/m
    std::optional<Estimate> decay;      // 1/s, of the amplitude

    MotionFit fit;        // with the points, the curve, the anchor, the rms and the quality
    TimeSeries residuals; // points − curve

    QList<LiveText> warnings; // reasons to doubt the result, and why something is undetermined
    QList<LiveText> notes;    // what was assumed or left out
};

/// Safe on any thread. Gives nothing if cancelled, and throws a `Problem` as `chosenRecord` does.
std::optional<FitReport> fitMeasurements(const MeasurementTable& table, const FitRequest& request,
                                         const FitProgress& progress = {});

} // namespace springlab
