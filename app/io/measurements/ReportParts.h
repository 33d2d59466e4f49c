#pragma once

// The steps of `fitMeasurements`. The fits throw `Cancelled`.

#include "app/io/measurements/FitReport.h"

namespace springlab {

/// Fits x and y. Where they prove to be no pendulum's path in metres, it says why and fits one of them alone.
FitReport reportOnPair(const MeasurementTable& table, const FitRequest& request, const FitProgress& progress);
FitReport reportOnSignal(const MeasurementTable& table, const FitRequest& request,
                         const FitProgress& progress);

/// A report with the fit's own values, and the remarks on the record and on the part of it that was fitted.
FitReport reportOf(const MeasurementTable& table, const FitRequest& request, const ChosenRecord& chosen,
                   MotionFit fit);
/// Says what was left out of the record, and why.
void remarkOnSpan(const ChosenRecord& chosen, FitReport& report);
/// Adds what there is to say about the quality, the shape and the values, and marks down a fit of what may
/// be driven.
void remarkOnFit(FitReport& report);

/// Times with no unit that step by one or more are frames or milliseconds.
bool isTimedInSeconds(const ColumnChoice& columns, const TimeSeries& record);
/// Whether a fit's motion would take several times g, so that its numbers cannot be metres.
bool isTooLargeForMetres(const FitReport& report);

template <typename Result>
Result unlessCancelled(std::optional<Result> result)
{
    if (!result)
        throw Cancelled();
    return std::move(*result);
}

} // namespace springlab
