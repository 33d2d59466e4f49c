#include "app/io/measurements/Headings.h"
#include "app/io/measurements/ReportParts.h"
#include "app/io/measurements/Words.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// What a column could be measuring, as far as its heading tells.
struct SignalSource {
    std::optional<UnitKind> kind;
    ColumnMeaning meaning = ColumnMeaning::Unknown;

    [[nodiscard]] bool isForce() const
    {
        return kind ? kind == UnitKind::Force : meaning == ColumnMeaning::Force;
    }
    [[nodiscard]] bool isAcceleration() const
    {
        return kind ? kind == UnitKind::Acceleration : meaning == ColumnMeaning::Acceleration;
    }
    [[nodiscard]] bool isSensor() const { return isForce() || isAcceleration(); }
    [[nodiscard]] bool isUpright() const
    {
        return meaning == ColumnMeaning::Y || meaning == ColumnMeaning::Z || meaning == ColumnMeaning::Height;
    }
    /// The ways in which it would repeat twice in a swing.
    [[nodiscard]] std::vector<SwingReading> twiceReadings() const
    {
        if (isForce())
            return {SwingReading::Tension};
        if (isAcceleration())
            return {SwingReading::Tension, SwingReading::Centripetal};
        return {SwingReading::Height};
    }
};

/// Along the path, an accelerometer swings about zero. Along the string it keeps to one side.
bool keepsToOneSide(const TimeSeries& record)
{
    return std::abs(meanOf(record.channels[0])) > 0.35 * record.spread();
}

SwingHints swingHintsFor(const SignalSource& source, const ChosenRecord& chosen, const FitRequest& request)
{
    using enum SwingReading;
    if (source.isForce() || (source.isAcceleration() && keepsToOneSide(chosen.record)))
        return {source.twiceReadings(), 0};
    if (source.isAcceleration())
        return {{Sideways}, 0};
    if (source.kind == UnitKind::Angle)
        return {{Angle}, 1};
    if (source.kind == UnitKind::AngularVelocity)
        return {{AngularVelocity}, 1};
    if (source.isUpright())
        return {{Sideways, Height}, 0};
    if (source.kind == UnitKind::Length)
        return {{Sideways, Angle}, request.length ? 1 / *request.length : 0};
    if (source.meaning == ColumnMeaning::Angle)
        return {{Angle}, 0};
    return {{Angle, AngularVelocity, Sideways}, 0};
}

FitSuggestion suggestionOf(ColumnChoice columns, bool bounce, bool mends)
{
    columns.bounce = bounce;
    columns.bounceStated = true;
    return {[bounce] {
                return bounce ? MeasurementWords::tr("Take it as a bounce on a spring")
                              : MeasurementWords::tr("Take it as a swing on a string");
            },
            columns, bounce ? "--signal bounce" : "--signal swing", mends};
}

/// A swing's height, its string's pull and an accelerometer on it all look like a bounce of half the period.
/// Where the signs are for a swing, the fit becomes that of the swing.
SwingSigns questionBounce(const SignalSource& source, const TimeSeries& record, MotionFit& fit,
                          const FitProgress& progress)
{
    const std::size_t followed = fit.quality <= FitQuality::Fair ? fit.firstPoint + fit.measured.size() : 0;
    if (!source.isSensor() && fit.quality == FitQuality::Good && followed == record.size())
        return SwingSigns::Against;
    const SwingSigns signs =
        fit.period ? unlessCancelled(swingSignsIn(fit.measured, source.twiceReadings(), progress))
                   : SwingSigns::Open;
    if (signs != SwingSigns::For && followed == record.size())
        return signs;
    MotionFit swing = unlessCancelled(fitSwing(record, {source.twiceReadings(), 0}, progress));
    const bool followsMore = swing.swing && swing.quality <= FitQuality::Fair &&
                             swing.firstPoint + swing.measured.size() > followed;
    if (signs != SwingSigns::For && !followsMore)
        return signs;
    fit = std::move(swing);
    return SwingSigns::For;
}

void remarkOnSigns(SwingSigns signs, const SignalSource& source, FitReport& report)
{
    const ColumnChoice& columns = report.request.columns;
    if (signs == SwingSigns::For) {
        report.warnings << [] {
            return MeasurementWords::tr(
                "By its shape, the signal may come from a swing on a string, and show twice "
                "its frequency. It is fitted as one, so there is no k.");
        };
        report.suggestions << suggestionOf(columns, false, true) << suggestionOf(columns, true, false);
    } else if (source.isSensor() && report.period) {
        const bool open = signs == SwingSigns::Open && keepsToOneSide(report.fit.measured);
        (open ? report.warnings : report.notes) << [] {
            return MeasurementWords::tr(
                "If the sensor swung on a string, there is no k: along the string, it "
                "shows twice the swing’s frequency.");
        };
        report.suggestions << suggestionOf(columns, false, open);
    }
}

void remarkOnSource(const SignalSource& source, FitReport& report)
{
    if (source.meaning == ColumnMeaning::Analysis) {
        report.decay.reset();
        report.warnings << [] {
            return MeasurementWords::tr(
                "This column is worked out from a motion, so its decay is not the motion’s.");
        };
    }
    if (report.request.columns.signal.unit.isEmpty() && report.kind == UnitKind::Length &&
        isTooLargeForMetres(report)) {
        report.kind.reset();
        report.unit.clear();
        report.notes << [] {
            return MeasurementWords::tr(
                "The numbers are too large for metres, and may be centimetres or pixels. "
                "The period and the decay do not depend on that.");
        };
    }
}

} // namespace

FitReport reportOnSignal(const MeasurementTable& table, const FitRequest& request,
                         const FitProgress& progress)
{
    const ColumnChoice& columns = request.columns;
    const ChosenRecord chosen = chosenRecord(table, columns);
    const SignalSource source{chosen.kind, meaningOf(table.columns[columns.signal.column].name)};
    // A length is given only for a string.
    const bool bounce = columns.bounce && (columns.bounceStated || !request.length);
    const bool swingStated = !bounce && (columns.bounceStated || request.length);
    SwingHints hints = bounce ? SwingHints() : swingHintsFor(source, chosen, request);
    if (!swingStated)
        std::erase_if(hints.readings, repeatsTwice);

    MotionFit fit = unlessCancelled(fitSwing(chosen.record, hints, progress));
    const bool bounceAssumed = bounce && !columns.bounceStated;
    const SwingSigns signs =
        bounceAssumed ? questionBounce(source, chosen.record, fit, progress) : SwingSigns::Against;
    FitReport report = reportOf(table, request, chosen, std::move(fit));
    report.bounce = bounce && signs != SwingSigns::For;
    if (bounceAssumed)
        remarkOnSigns(signs, source, report);
    const bool turns = source.kind == UnitKind::Angle || source.kind == UnitKind::AngularVelocity ||
                       source.meaning == ColumnMeaning::Angle;
    if (!bounce && !swingStated && !turns && !report.fit.swing && report.period)
        report.suggestions << suggestionOf(columns, true, false);
    remarkOnSource(source, report);
    return report;
}

} // namespace springlab
