#pragma once

#include "app/io/measurements/FitReport.h"

#include <limits>

namespace springlab {

inline FitReport reportOn(const QByteArray& csv, double mass = 0.2)
{
    const MeasurementTable table = parseMeasurements(csv, "a.csv");
    return fitMeasurements(table, {guessColumns(table).choice, mass}).value();
}

inline QString worded(const QList<LiveText>& remarks)
{
    QString text;
    for (const LiveText& remark : remarks)
        text += remark() + u'\n';
    return text;
}

/// Not a number where it is undetermined, which fails any comparison.
inline double valueOf(const std::optional<Estimate>& estimate)
{
    return estimate ? estimate->value : std::numeric_limits<double>::quiet_NaN();
}

} // namespace springlab
