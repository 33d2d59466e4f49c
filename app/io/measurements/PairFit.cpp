#include "app/io/measurements/ReportParts.h"
#include "app/io/measurements/Words.h"
#include "physics/fit/PairDoubt.h"

#include <algorithm>
#include <cmath>

namespace springlab {
namespace {

/// Whole numbers that range widely, as a picture's coordinates do.
bool looksLikePixels(const TimeSeries& record)
{
    constexpr double leastSpread = 3;
    const auto isWhole = [](const std::vector<double>& values) {
        return std::all_of(values.begin(), values.end(),
                           [](double value) { return value == std::round(value); });
    };
    return record.spread() > leastSpread &&
           std::all_of(record.channels.begin(), record.channels.end(), isWhole);
}

/// The unit in which the path bends as gravity would bend it, and fits better than in metres.
QString betterUnit(const ChosenRecord& chosen, const FitReport& inMetres, const FitReport& alone,
                   bool tooLarge, const FitProgress& progress)
{
    constexpr double periodsTried = 8;
    const std::size_t first = alone.fit.firstPoint;
    const TimeSeries free = chosen.record.part(first, chosen.record.size() - first);
    const double span = alone.period ? periodsTried * alone.period->value : free.duration();
    const TimeSeries opening = free.sample(std::max(free.countWithin(span), fewestFitPoints), 500);
    if (opening.spread() == 0 || opening.duration() == 0)
        return {};

    QString best;
    double leastRms = tooLarge ? opening.spread() : 0.7 * inMetres.fit.rms;
    for (const char* symbol : {"cm", "mm", "in"}) {
        const double factor = findUnit(symbol)->inSi;
        TimeSeries scaled = opening;
        for (std::vector<double>& values : scaled.channels)
            std::transform(values.begin(), values.end(), values.begin(),
                           [factor](double value) { return factor * value; });
        const double gravity = inMetres.request.gravity;
        const MotionFit fit = unlessCancelled(fitFreePendulum(scaled, gravity, progress));
        if (fit.quality <= FitQuality::Fair && fit.yPointsUp.has_value() && fit.rms / factor < leastRms &&
            2 * fit.measured.size() > scaled.size() && doubtAbout(fit, gravity, true) == PairDoubt::None) {
            best = symbol;
            leastRms = fit.rms / factor;
        }
    }
    return best;
}

/// One of the two as a signal: the first that fits soundly, or else the better.
FitReport reportOnEither(const MeasurementTable& table, const FitRequest& request, const TimeSeries& record,
                         const FitProgress& progress)
{
    const double across = varianceOf(record.channels[0]);
    const double upward = varianceOf(record.channels[1]);
    const bool xFirst = table.hasHeader ? across >= upward : across > 1e-4 * upward;
    std::optional<FitReport> best;
    for (const bool takesX : {xFirst, !xFirst}) {
        if ((best && best->fit.quality <= FitQuality::Fair) ||
            (best && (takesX ? across : upward) < 0.01 * (across + upward)))
            break;
        FitRequest alone = request;
        alone.columns.signal = takesX ? request.columns.x : request.columns.y;
        alone.columns.bounce = alone.columns.bounceStated = false;
        FitReport report = reportOnSignal(table, alone, progress);
        if (!best || report.fit.quality < best->fit.quality)
            best = std::move(report);
    }
    if (std::optional<FittedSwing>& swing =
            best->fit.swing) { // the period of x and y is the one that they show
        best->period = best->fit.period = swing->middlePeriod;
        swing->periodChanges = false;
    }
    for (FitSuggestion& suggestion : best->suggestions)
        suggestion.options.prepend("--column " + QString::number(suggestion.columns.signal.column + 1) +
                                   u' ');
    best->request = request;
    return std::move(*best);
}

QString causeOfDoubt(PairDoubt doubt)
{
    switch (doubt) {
    case PairDoubt::InStep:
        return MeasurementWords::tr(
            "The two columns keep step with each other, so they show one oscillation, and "
            "not the x and y of a ball on a spring.");
    case PairDoubt::OnePath:
        return MeasurementWords::tr(
            "The ball keeps to one curve, so nothing shows a spring. The camera may be "
            "tilted, or the scale wrong.");
    case PairDoubt::Unrelated:
        return MeasurementWords::tr(
            "The two columns have no names, and do not move as the x and y of one ball.");
    case PairDoubt::NegativeLength:
        return MeasurementWords::tr(
            "The natural length would be negative, so this is no fit. Check that x is "
            "level and y upright, the units, and the value of g.");
    case PairDoubt::None:
        break;
    }
    return MeasurementWords::tr(
        "As x and y, the two columns fit poorly. Check that x is level and y upright, and "
        "the units.");
}

/// Why the numbers are not metres, or nothing if they may be.
LiveText causeInUnits(const QString& unit, bool pixels, bool tooLarge)
{
    if (pixels || (tooLarge && unit.isEmpty())) {
        return [] {
            return MeasurementWords::tr(
                "The numbers look like pixels, not metres. In Tracker, add a calibration "
                "stick and export again, or give their unit.");
        };
    }
    if (unit.isEmpty())
        return {};
    return [unit] {
        return MeasurementWords::tr(
                   "The file gives no units. Its numbers do not fit as metres, but they do as %1. "
                   "If the video was never calibrated, they are pixels.")
            .arg(unit);
    };
}

FitSuggestion suggestionOfUnit(ColumnChoice columns, const QString& unit)
{
    columns.x.unit = columns.y.unit = unit;
    return {[unit] { return MeasurementWords::tr("Take x and y in %1").arg(unit); }, columns,
            "--unit " + unit, true};
}

/// What speaks against a fit of x and y as it stands.
struct PairObjections {
    PairDoubt doubt = PairDoubt::None;
    bool sound = false;
    bool unitless = false;
    bool pixels = false;
    bool tooLarge = false;

    PairObjections(const FitReport& pair, const ChosenRecord& chosen, bool named)
        : doubt(doubtAbout(pair.fit, pair.request.gravity, named)),
          sound(doubt == PairDoubt::None && pair.fit.quality <= FitQuality::Fair),
          unitless(pair.request.columns.x.unit.isEmpty() && pair.request.columns.y.unit.isEmpty()),
          pixels(unitless && looksLikePixels(chosen.record)), tooLarge(unitless && isTooLargeForMetres(pair))
    {
    }
};

/// A poor fit stands as a bounce with a little wobble, or where it has found a length and neither column does
/// better alone.
bool standsThoughPoor(const FitReport& pair, const FitReport& alone, bool named)
{
    constexpr double mostWobble = 0.2;
    if (!named || pair.fit.quality != FitQuality::Poor)
        return false;
    if (pair.fit.shape == FitShape::Bounce)
        return pair.fit.pattern < mostWobble;
    return alone.fit.quality > FitQuality::Fair && pair.fit.restLength.has_value();
}

FitReport secondLook(const MeasurementTable& table, const ChosenRecord& chosen, FitReport pair,
                     const PairObjections& objections, const FitProgress& progress)
{
    const PairDoubt doubt = objections.doubt;
    FitReport alone = reportOnEither(table, pair.request, chosen.record, progress);
    if (!alone.period && pair.fit.quality == FitQuality::Unusable)
        return pair;
    const bool tooLarge = objections.tooLarge || (objections.unitless && isTooLargeForMetres(alone));
    const QString unit =
        objections.unitless ? betterUnit(chosen, pair, alone, tooLarge, progress) : QString();
    if (objections.sound && !objections.pixels && unit.isEmpty())
        return pair;
    const LiveText unitCause = causeInUnits(unit, objections.pixels, tooLarge);
    if (!unitCause && doubt == PairDoubt::NegativeLength) {
        pair.fit.withdraw();
        pair.decay.reset();
        pair.warnings << [doubt] { return causeOfDoubt(doubt); };
        return pair;
    }
    if (!unitCause && doubt == PairDoubt::None && standsThoughPoor(pair, alone, table.hasHeader))
        return pair;

    alone.warnings.prepend([unitCause, doubt, name = alone.columns.constFirst()] {
        return MeasurementWords::tr("%1 Column “%2” is fitted alone, and gives no k or natural length.")
            .arg(unitCause ? unitCause() : causeOfDoubt(doubt), name);
    });
    if (unitCause) {
        alone.kind.reset();
        alone.unit.clear();
        alone.suggestions.clear();
        alone.notes.clear();
    }
    if (!unit.isEmpty())
        alone.suggestions.prepend(suggestionOfUnit(pair.request.columns, unit));
    return alone;
}

} // namespace

FitReport reportOnPair(const MeasurementTable& table, const FitRequest& request, const FitProgress& progress)
{
    const ChosenRecord chosen = chosenRecord(table, request.columns);
    if (!isTimedInSeconds(request.columns, chosen.record)) // then only a period can be had
        return reportOnEither(table, request, chosen.record, progress);
    FitReport pair = reportOf(table, request, chosen,
                              unlessCancelled(fitPendulum(chosen.record, request.gravity, progress)));
    const PairObjections objections(pair, chosen, table.hasHeader);
    const bool outsize = objections.pixels || objections.tooLarge;
    if (objections.sound && outsize && pair.fit.shape == FitShape::Bounce) { // which gives k in any unit
        pair.warnings << [] {
            return MeasurementWords::tr(
                "The numbers are too large for metres, and may be centimetres or pixels. "
                "The period and the decay do not depend on that.");
        };
        return pair;
    }
    if (objections.sound && !outsize)
        return pair;
    return secondLook(table, chosen, std::move(pair), objections, progress);
}

} // namespace springlab
