#include "physics/fit/StagedFit.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double spanGrowth = 1.7;

/// With a `leash`, extra rows hold each value near where it is: a short span says little about some of them.
SquaresProblem squaresFor(const CurveModel& model, const TimeSeries& record, double leash,
                          const FitWatch& watch)
{
    const std::size_t points = record.size() * record.channels.size();
    return {points + (leash > 0 ? model.values.size() : 0), model.scales,
            [&model, &record, &watch, leash, points](const FitValues& values, std::span<double> residuals) {
                watch.poll();
                model.trace(values, record.times, residuals.first(points));
                std::size_t row = 0;
                for (const auto& channel : record.channels) {
                    for (const double measured : channel)
                        residuals[row++] -= measured;
                }
                for (std::size_t i = 0; row < residuals.size(); ++i)
                    residuals[row++] = leash * (values[i] - model.values[i]) / model.scales[i];
            }};
}

void rankContenders(std::vector<Contender>& contenders)
{
    std::stable_sort(contenders.begin(), contenders.end(), [](const Contender& a, const Contender& b) {
        return a.misfit.squares < b.misfit.squares;
    });
}

/// Whether an elastic pendulum does no better than a simpler shape. It then chases noise, often with a stiff
/// spring whose short steps would take most of the fit's time.
bool addsNothing(const Contender& contender, const std::vector<Contender>& field)
{
    const double noise = contender.misfit.largestNoise();
    return contender.model.shape == FitShape::Elastic &&
           std::any_of(field.begin(), field.end(), [&](const Contender& other) {
               return other.model.shape != FitShape::Elastic &&
                      other.misfit.squares < contender.misfit.squares + 0.7 * convincingGain * noise * noise;
           });
}

/// Whether a contender is not worth another stage, given the better ones that go on.
bool isOutrun(const Contender& contender, const std::vector<Contender>& better, double periods)
{
    const auto trails = [&](const Contender& other, double factor) {
        const double noise = other.misfit.largestNoise();
        return contender.misfit.squares > factor * other.misfit.squares + convincingGain * noise * noise;
    };
    return std::any_of(better.begin(), better.end(), [&](const Contender& other) {
        // A simpler shape may lose on a short span and still be all that the whole record supports.
        if (other.model.shape != contender.model.shape)
            return periods > 3 && contender.misfit.quality >= FitQuality::Poor && trails(other, 3);
        const bool sameWayUp = other.model.ySign == contender.model.ySign;
        const bool sameMinimum = contender.misfit.squares < 1.001 * other.misfit.squares;
        return (periods > 2 && (trails(other, 3) || (sameWayUp && sameMinimum))) ||
               (periods > periodsToDecide && (sameWayUp || trails(other, 1.2)));
    });
}

std::vector<Contender> survivorsOf(std::vector<Contender> field, double periods)
{
    rankContenders(field);
    std::vector<Contender> kept;
    for (const Contender& contender : field) {
        const bool idle = periods > 1 && addsNothing(contender, field);
        if ((idle && periods > periodsToDecide) || isOutrun(contender, kept, periods))
            continue;
        kept.push_back(contender);
        const bool lost = periods > 3 && contender.misfit.quality == FitQuality::Unusable;
        kept.back().mostSteps = idle || lost ? 2 : Contender::usualSteps;
    }
    return kept;
}

/// A pattern that leaps from one stage to the next is the first of a disturbance.
bool staysSound(const Misfit& misfit, const Standings& before)
{
    return misfit.quality <= FitQuality::Fair &&
           (before.count == 0 || misfit.pattern < 0.02 + 2.5 * before.contenders.front().misfit.pattern);
}

} // namespace

void FitWatch::poll() const
{
    if (m_progress && !m_progress(m_fraction))
        throw FitCancelled();
}

void FitWatch::reach(double fraction)
{
    m_fraction = std::max(m_fraction, fraction);
    poll();
}

StagedResult fitInStages(const TimeSeries& record, const std::vector<CurveModel>& guesses, double period,
                         FitWatch& watch)
{
    StagedResult result;
    std::vector<Contender> field;
    field.reserve(guesses.size());
    for (const CurveModel& guess : guesses)
        field.push_back({guess, {}});

    const double leash = 0.05 * record.spread();
    std::size_t count = std::max(record.countWithin(0.75 * period), fewestFitPoints);
    while (true) {
        const TimeSeries stage = record.sample(count, mostStagePoints);
        for (auto& [model, misfit, mostSteps] : field) {
            model.values =
                minimiseSquares(squaresFor(model, stage, leash, watch), model.values, mostSteps, 1e-3);
            misfit = misfitOf(model, stage);
        }
        const double periods = stage.duration() / period;
        field = survivorsOf(std::move(field), periods);

        watch.reach(0.1 + 0.6 * static_cast<double>(count) / static_cast<double>(record.size()));
        if (count == record.size())
            break;
        if (periods > 3 && count > 4 * fewestFitPoints && staysSound(field.front().misfit, result.lastSound))
            result.lastSound = {count, field};
        count = std::max(record.countWithin(spanGrowth * record.times[count - 1]), count + count / 8);
        count = std::min(count, record.size());
    }
    result.whole = finishFit(record, {count, std::move(field)}, watch);
    watch.reach(0.9);
    return result;
}

Standings finishFit(const TimeSeries& record, Standings standings, const FitWatch& watch)
{
    for (auto& [model, misfit, mostSteps] : standings.contenders) {
        // The sum of squares is about `rows` variances, so this stops well within a standard error.
        const SquaresProblem problem = squaresFor(model, record, 0, watch);
        const double tolerance = 1e-3 / static_cast<double>(problem.rows);
        model.values = minimiseSquares(problem, model.values, 2 * mostSteps, tolerance);
        misfit = misfitOf(model, record);
    }
    rankContenders(standings.contenders);
    return standings;
}

std::vector<Estimate> estimatesOf(const Contender& contender, const TimeSeries& record,
                                  const std::vector<FitQuantity>& quantities, const FitWatch& watch)
{
    const CurveModel& model = contender.model;
    const std::vector<double> errors =
        standardErrors(squaresFor(model, record, 0, watch), model.values, contender.misfit.noise, quantities);
    std::vector<Estimate> estimates;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        constexpr double solverError = 2e-6; // all that is left with a computed record
        const double value = quantities[i](model.values);
        estimates.push_back({value, std::hypot(errors[i], solverError * value)});
    }
    return estimates;
}

} // namespace springlab
