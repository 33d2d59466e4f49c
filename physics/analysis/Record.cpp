#include "physics/analysis/Record.h"

#include "physics/Solvers.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double usualRecord = 60; // s
constexpr double periodsInRecord = 4;
constexpr double coarsestSample = 0.4;    // rad of the bounce: about 16 samples a period
constexpr double sufficientSample = 0.06; // rad of the bounce: finer samples only cost time
constexpr double closeUpSamples = 512;

Run::Index firstIndexWithin(const Run& run, double time, double span)
{
    return run.indexAt(std::max(time - span, run.undisturbedSince(time)));
}

} // namespace

Record recentRecord(const Run& run, double time)
{
    const double tick = run.tickAt(time);
    const Setup setup = run.setupAt(time);
    const double recordLength =
        std::clamp(periodsInRecord * slowestPeriod(setup), usualRecord, Run::historyLength);
    const double spareTicks = std::min(sufficientSample / bounceRate(setup), 4 * accurateTick) / tick *
                              (recordLength / usualRecord);
    const auto stride = std::max<Run::Index>(1, static_cast<Run::Index>(spareTicks));
    const Run::Index last = run.indexAt(time);

    Record record{static_cast<double>(stride) * tick, {}};
    for (Run::Index index = firstIndexWithin(run, time, recordLength); index <= last; index += stride)
        record.positions.push_back(run.stateOf(index).link());
    return record;
}

std::optional<Record> closeUpRecord(const Run& run, double time)
{
    const Setup setup = run.setupAt(time);
    const double wanted = coarsestSample / bounceRate(setup);
    const double step = setup.solver == Solver::Accurate ? wanted : setup.timeStep;
    const std::int64_t stepsPerSample = std::max<std::int64_t>(1, wholeSteps(wanted, step));
    const double interval = static_cast<double>(stepsPerSample) * step;
    if (interval >= run.tickAt(time))
        return std::nullopt;

    const Run::Index first = firstIndexWithin(run, time, closeUpSamples * interval);
    const Run::Index last = run.indexAt(time);
    State state = run.stateOf(first);
    if (state == run.stateOf(last)) // a held ball would move in a replay
        return std::nullopt;

    const auto advance = solverInfo(setup.solver).step;
    const Setup from = run.setupAt(run.timeOf(first));
    state.clock = 0;
    Record record{interval, {state.link()}};
    for (auto left = wholeSteps(run.timeOf(last) - run.timeOf(first), interval); left > 0; --left) {
        for (std::int64_t count = 0; count < stepsPerSample; ++count)
            state = advance(from, state, step);
        if (!std::isfinite(norm(state.position)))
            break;
        record.positions.push_back(state.link());
    }
    return record;
}

} // namespace springlab
