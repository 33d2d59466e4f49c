#pragma once

#include "app/io/measurements/ChosenRecord.h"
#include "physics/Setup.h"
#include "physics/fit/Fit.h"

namespace springlab {

inline constexpr Parameter stringLengths{"length", "m", 0.01, 20, &Setup::restLength};

struct FitRequest {
    ColumnChoice columns;
    double mass = 1;                // kg
    double gravity = 9.8;           // m/s²
    std::optional<double> length{}; // m, of a string, from the anchor to the ball's centre
};

/// Another way to take the same file.
struct FitSuggestion {
    LiveText label;
    ColumnChoice columns;
    QString options;    // that ask for it on the command line
    bool mends = false; // a warning, rather than only being possible
};

/// A fit in the user's terms. What the data cannot determine is empty.
struct FitReport {
    QString source;
    FitRequest request;
    QStringList columns;          // the names of x and y, or of the signal
    std::optional<UnitKind> kind; // of those columns, where known
    QString unit;                 // of the points, the curve, the residuals and their rms

    bool bounce = false; // the one signal is taken as a bounce on a spring

    std::optional<Estimate> period;     // s
    std::optional<Estimate> stiffness;  // N/m
    std::optional<Estimate> restLength; // m
    std::optional<Estimate> drag;       // N·s/m
    std::optional<Estimate> decay;      // 1/s, of the amplitude
    std::optional<Estimate> gravity;    // m/s², from a swing and the length given

    MotionFit fit;        // with the points, the curve, the anchor, the rms and the quality
    TimeSeries residuals; // points − curve

    QList<LiveText> warnings; // reasons to doubt the result, and why something is undetermined
    QList<LiveText> notes;    // what was assumed or left out
    QList<FitSuggestion> suggestions;
    double start = 0;        // s: the first point fitted, on the file's clock
    bool stopsEarly = false; // the end of the record is left out

    /// Whether it is taken as a pendulum that does not stretch.
    [[nodiscard]] bool isSwing() const
    {
        return fit.shape == FitShape::String || (fit.shape == FitShape::Oscillator && !bounce);
    }
    /// Whether the first suggestion would mend a poor fit.
    [[nodiscard]] bool isMendable() const
    {
        return fit.quality == FitQuality::Poor && !suggestions.isEmpty() && suggestions.first().mends;
    }
    /// The period from which g or the length follows.
    [[nodiscard]] std::optional<Estimate> swingPeriod() const
    {
        return fit.smallSwingPeriod ? fit.smallSwingPeriod : period;
    }
};

/// Safe on any thread. Gives nothing if cancelled, and throws a `Problem` as `chosenRecord` does.
std::optional<FitReport> fitMeasurements(const MeasurementTable& table, const FitRequest& request,
                                         const FitProgress& progress = {});

} // namespace springlab
