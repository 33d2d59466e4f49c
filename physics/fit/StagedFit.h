#pragma once

#include "physics/fit/Misfit.h"

#include <exception>
#include <type_traits>

namespace springlab {

/// A stage before the last fits a sample of this many points at most.
inline constexpr std::size_t mostStagePoints = 1000;
/// After this many periods, only the best guess of each kind goes on.
inline constexpr double periodsToDecide = 12;

/// Unwinds a fit whose progress callback returned false.
struct FitCancelled : std::exception {};

/// Passes progress on, and throws `FitCancelled` when told to stop.
class FitWatch {
public:
    explicit FitWatch(FitProgress progress) : m_progress(std::move(progress)) {}
    void poll() const;
    void reach(double fraction);

private:
    FitProgress m_progress;
    double m_fraction = 0;
};

/// What `work` gives with a watch on `progress`, or nothing if that cancels it.
template <typename Work>
auto watched(const FitProgress& progress, Work work) -> std::optional<std::invoke_result_t<Work, FitWatch&>>
{
    try {
        FitWatch watch(progress);
        watch.poll();
        auto result = work(watch);
        watch.reach(1);
        return result;
    } catch (const FitCancelled&) {
        return std::nullopt;
    }
}

struct Contender {
    static constexpr int usualSteps = 12;

    CurveModel model;
    Misfit misfit;
    int mostSteps = usualSteps; // of the minimiser in a stage; fewer for one that shows no promise
};

/// Models fitted to the first `count` points, best first.
struct Standings {
    std::size_t count = 0;
    std::vector<Contender> contenders;
};

struct StagedResult {
    Standings whole;
    Standings lastSound; // the longest stage of several periods that fitted well; empty if none did
};

/// Fits every guess to a span that starts under one period and widens to the whole record, so that the phase
/// is never more than a little out. Guesses that fall far behind are dropped on the way.
StagedResult fitInStages(const TimeSeries& record, const std::vector<CurveModel>& guesses, double period,
                         FitWatch& watch);

/// Takes each model to its minimum on all of the record.
Standings finishFit(const TimeSeries& record, Standings standings, const FitWatch& watch);

std::vector<Estimate> estimatesOf(const Contender& contender, const TimeSeries& record,
                                  const std::vector<FitQuantity>& quantities, const FitWatch& watch);

} // namespace springlab
