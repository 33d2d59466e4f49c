#include "physics/History.h"

#include "physics/AccurateSolver.h"
#include "physics/Apparatus.h"
#include "physics/parts/Drive.h"

namespace springlab {
namespace {

constexpr double widestSample = 0.4; // rad of a bounce between samples: they miss a peak by 2% at most

} // namespace

double History::startTime() const
{
    return std::visit([](const auto& run) { return run.startTime(); }, m_run);
}

double History::endTime() const
{
    return std::visit([](const auto& run) { return run.endTime(); }, m_run);
}

bool History::lookAheadTo(double time)
{
    return std::visit([&](auto& run) { return run.lookAheadTo(time); }, m_run);
}

void History::truncate(double time)
{
    std::visit([&](auto& run) { run.truncate(time); }, m_run);
}

void History::setZeroHeight(double height)
{
    std::visit([&](auto& run) { run.setZeroHeight(height); }, m_run);
}

std::vector<double> History::editTimes(double from, double to) const
{
    return std::visit([&](const auto& run) { return run.editTimes(from, to); }, m_run);
}

double History::undisturbedSince(double time) const
{
    return std::visit([&](const auto& run) { return run.undisturbedSince(time); }, m_run);
}

History::Index History::firstIndex() const
{
    return std::visit([](const auto& run) { return run.firstIndex(); }, m_run);
}

History::Index History::indexAt(double time) const
{
    return std::visit([&](const auto& run) { return run.indexAt(time); }, m_run);
}

double History::timeOf(Index index) const
{
    return std::visit([&](const auto& run) { return run.timeOf(index); }, m_run);
}

bool History::followsEdit(Index index) const
{
    return std::visit([&](const auto& run) { return run.followsEdit(index); }, m_run);
}

History::Index History::lastCarried(Index index) const
{
    return std::visit([&](const auto& run) { return run.lastCarried(index); }, m_run);
}

bool History::extendTo(double time, const KeepGoing& keepGoing)
{
    return std::visit(
        [&](auto& run) { return keepGoing ? run.extendTo(time, keepGoing) : run.extendTo(time); }, m_run);
}

std::optional<double> History::haltTime() const
{
    return std::visit(
        [](const auto& run) {
            const auto halt = run.halt();
            return halt ? std::optional(halt->time) : std::nullopt;
        },
        m_run);
}

bool History::isRough(double time) const
{
    return apparatus() && apparatus()->setupOf(indexAt(time)).solver != Solver::Accurate;
}

double History::zeroHeight() const
{
    return std::visit([](const auto& run) { return run.origin().zeroHeight; }, m_run);
}

bool History::remembersAll() const
{
    return std::visit([](const auto& run) { return run.edits().has_value(); }, m_run);
}

Instant History::lifted(const Moment& moment, Index index) const
{
    if (const Setup& setup = apparatus()->setupOf(index); !m_liftedWorld || setup != m_liftedSetup) {
        m_liftedSetup = setup;
        m_liftedWorld = std::make_shared<const world::World>(worldOf(setup));
    }
    return instantOf(m_liftedSetup, moment, m_liftedWorld);
}

Instant History::at(double time) const
{
    return world() ? world()->at(time) : lifted(apparatus()->at(time), indexAt(time));
}

Instant History::justBefore(double time) const
{
    return world() ? world()->justBefore(time)
                   : instantOf(apparatus()->setupJustBefore(time), apparatus()->justBefore(time));
}

Instant History::momentOf(Index index) const
{
    return world() ? world()->momentOf(index) : lifted(apparatus()->momentOf(index), index);
}

Vec2 History::positionOf(Index index, int body) const
{
    return world() ? world()->frameOf(index).state.motion.position.at(body)
                   : apparatus()->stateOf(index).positionOf(static_cast<Ball>(body));
}

double History::tickAt(double time) const
{
    return world() ? world::tick : apparatus()->tickAt(time);
}

double History::quickestRate(double time) const
{
    return world() ? world::quickestRate(world()->modelOf(indexAt(time)).world)
                   : springlab::quickestRate(apparatus()->setupOf(indexAt(time)));
}

Worlds History::worlds() const
{
    Worlds all;
    if (world()) {
        for (const auto& stage : world()->stages())
            all.push_back(stage.second);
        return all;
    }
    // A drag makes hundreds of stages that differ only in their places.
    std::optional<Setup> last;
    for (const Edit& stage : apparatus()->stages()) {
        if (!last || movedTo(*last, stage.setup) != stage.setup)
            all.push_back(std::make_shared<const world::World>(worldOf(stage.setup)));
        last = stage.setup;
    }
    return all;
}

bool History::outrunsTicks(Index index) const
{
    return world() ? quickestRate(timeOf(index)) * world::tick > widestSample
                   : apparatus()->outrunsTicks(index);
}

std::vector<Instant> History::withinTick(Index index) const
{
    std::vector<Instant> between;
    if (apparatus()) {
        for (const Moment& moment : apparatus()->withinTick(index))
            between.push_back(lifted(moment, index));
    } else if (outrunsTicks(index) && index < indexAt(endTime()) && !world()->editAt(index + 1)) {
        const int pieces =
            std::min(1 + static_cast<int>(quickestRate(timeOf(index)) * world::tick / widestSample), 200);
        between = ahead(timeOf(index), world::tick / pieces, pieces, 10 * std::int64_t{pieces});
        between.erase(between.begin());
    }
    return between;
}

std::vector<Instant> History::ahead(double time, double step, int count, std::int64_t mostSteps,
                                    const std::function<bool(const Instant&)>& isEnough) const
{
    std::vector<Instant> moments;
    const auto wantsMore = [&](std::int64_t steps) {
        return std::ssize(moments) < count && steps < mostSteps && !(isEnough && isEnough(moments.back()));
    };
    const auto nextTime = [&] { return time + step * static_cast<double>(moments.size()); };
    if (world()) {
        world::Run::Frame frame = world()->frameAt(time);
        world::Solver solver(*frame.model);
        do {
            moments.push_back(world()->observe(frame, nextTime()));
            frame.state.motion.clock += std::exchange(frame.state.motion.since, 0);
        } while (wantsMore(solver.effort()) && !solver.advance(frame.state, step));
        return moments;
    }
    const Setup setup = apparatus()->setupAt(time);
    State state = apparatus()->at(time).state;
    state.clock = state.heat = 0; // the set-up goes on from now
    for (std::int64_t steps = 0; std::isfinite(state.position.x) && (moments.empty() || wantsMore(steps));) {
        moments.push_back(instantOf(setup, observe(setup, state, nextTime(), {})));
        state = countedAccurateStep(setup, state, step, steps);
    }
    return moments;
}

} // namespace springlab
