#include "physics/Run.h"

#include "physics/Solvers.h"
#include "physics/parts/Drive.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double sameGesture = 0.25; // s: edits closer than this are one movement of a hand
constexpr double coarsestTurn = 0.4; // rad of the bounce between samples: they miss a peak by 2% at most

double weightOf(const Setup& setup)
{
    return (setup.mass + (hasFreeAnchor(setup) ? massOf(setup, TheAnchor) : 0)) * setup.gravity;
}

double mechanicalFromAnchor(Setup setup)
{
    setup.zeroHeight = 0;
    return energyOf(setup, givenState(setup)).mechanical();
}

Vec2 anchorVelocityOf(const Setup& setup)
{
    return setup.anchor ? setup.anchor->velocity : Vec2{};
}

/// The anchor stays where it is, a drive keeps its phase, and a thread that is still tied keeps its length.
Setup carriedOver(Setup setup, const Setup& before)
{
    setup.carried = before.carried;
    if (driveRate(setup) == 0)
        setup.carried.drivePhase = 0;
    for (const Ball ball : bothBalls) {
        const bool there = ball == TheBall || hasFreeAnchor(setup);
        if (!there || fittingsOf(setup, ball).thread != fittingsOf(before, ball).thread)
            setup.carried.threadLengths.at(ball) = 0;
    }
    return setup;
}

} // namespace

Run::Stretch::Stretch(const Setup& setup, double start, Index firstIndex)
    : stepper(setup), startTime(start), first(firstIndex),
      stepsPerTick(-wholeSteps(-stepper.shortestTick(), stepper.stepLength())), // rounded up
      tick(static_cast<double>(stepsPerTick) * stepper.stepLength())
{
}

Run::Run(const Setup& setup, std::span<const Edit> edits, const KeepGoing& keepGoing)
    : m_origin(setup), m_openingBooks(openBooks(setup)), m_stretches{Stretch(setup, 0, 0)},
      m_states(startState(setup))
{
    for (const Edit& change : edits) {
        const double whole = std::max(edits.back().time, accurateTick);
        if (!extendTo(change.time, partOf(keepGoing, m_endTime / whole, change.time / whole)))
            break;
        const Setup next = carriedOn(change);
        // A velocity that carries on into a new part meets it as an impact.
        const bool velocityGiven = !change.keeps.velocity;
        if (const std::optional<StartFault> fault = faultOfEdit(change.time, next, velocityGiven)) {
            m_refusal = {*fault, change.time};
            break;
        }
        edit(change.time, drawnOntoParts(next, velocityGiven), change.held && &change != &edits.back());
    }
}

Setup Run::carriedOn(const Edit& change) const
{
    const Setup before = setupAt(change.time);
    Setup next = change.setup;
    if (change.keeps.position)
        next.position = before.position;
    if (change.keeps.velocity)
        next.velocity = before.velocity;
    if (change.keeps.anchorVelocity && next.anchor) {
        const bool setFree = hasFreeAnchor(next) && !hasFreeAnchor(before);
        next.anchor->velocity = setFree ? at(change.time).state.anchorVelocity : anchorVelocityOf(before);
    }
    return carriedOverAt(change.time, next);
}

Setup Run::carriedOverAt(double time, Setup setup) const
{
    setup.carried = {};
    return time > 0 ? carriedOver(setup, setupAt(time)) : setup;
}

std::optional<StartFault> Run::faultOfEdit(double time, const Setup& carriedOver, bool checkVelocity) const
{
    const std::optional<StartFault> fault = faultOf(carriedOver, checkVelocity);
    return fault && time > 0 && fault == faultOf(setupAt(time), checkVelocity) ? std::nullopt : fault;
}

bool Run::extendTo(double time)
{
    return solveTo(time, false);
}

bool Run::extendTo(double time, const KeepGoing& keepGoing)
{
    const double from = m_endTime;
    while (m_endTime < time) {
        if (keepGoing && !keepGoing((m_endTime - from) / (time - from)))
            return false;
        if (!extendTo(std::min(time, m_endTime + m_stretches.back().tick)))
            return false;
    }
    return true;
}

bool Run::lookAheadTo(double time)
{
    return solveTo(time, true);
}

bool Run::solveTo(double time, bool keepOldHistory)
{
    if (time <= m_endTime)
        return true;
    if (m_halt)
        return false;
    const Stretch& stretch = m_stretches.back();
    const Index target = stretch.first + wholeSteps(time - stretch.startTime, stretch.tick);
    const std::int64_t steps = stretch.held ? 0 : stretch.stepsPerTick;
    // An instant between two ticks is shown only if the motion gets that far.
    while (lastIndex() < target ||
           (!m_ahead && stretch.stepper.isAccurate() && time > stretch.timeOf(target))) {
        if (!m_ahead)
            m_ahead = stretch.stepper.advance(m_states.back(), steps);
        if (!m_ahead) {
            Halt why = stretch.stepper.haltAfter(m_states.back(), steps);
            why.time += stretch.timeOf(lastIndex());
            if (lastIndex() == target && time < why.time)
                break;
            m_endTime = stretch.timeOf(lastIndex());
            m_halt = why;
            return false;
        }
        if (lastIndex() < target) {
            m_states.push(*m_ahead);
            m_ahead.reset();
            if (!keepOldHistory)
                dropOldHistory();
        }
    }
    m_endTime = time;
    return true;
}

void Run::dropOldHistory()
{
    const double oldest = m_stretches.back().timeOf(lastIndex()) - historyLength;
    while (m_stretches.front().timeOf(m_first) < oldest) {
        m_states.dropFirst();
        ++m_first;
        if (m_stretches.size() > 1 && m_stretches[1].first == m_first)
            m_stretches.pop_front();
    }
}

void Run::truncate(double time)
{
    if (time < m_endTime)
        m_halt.reset();
    m_ahead.reset();
    m_endTime = std::clamp(time, startTime(), m_endTime);
    const Index last = indexAt(m_endTime);
    m_states.keepFirst(static_cast<std::size_t>(last - m_first + 1));
    while (m_stretches.back().first > last)
        m_stretches.pop_back();
}

void Run::edit(double time, const Setup& setup, bool held)
{
    time = at(time).time;
    if (time == 0) {
        Setup start = setup;
        start.carried = {};
        *this = Run(tautened(start));
        if (held)
            holdLastState();
        return;
    }
    truncate(time);
    m_halt.reset();
    if (m_stretches.size() > 1 && m_stretches.back().startTime == time) { // two edits at one instant are one
        m_stretches.pop_back();
        m_states.keepFirst(m_states.size() - 1);
    }
    const Stretch previous = m_stretches.back();
    const State arrival = at(time).state;
    const Setup before = setupAt(time);
    const Setup after = carriedOver(setup, before);

    Stretch stretch(after, time, lastIndex() + 1);
    stretch.workFromAnchor =
        previous.workFromAnchor + (mechanicalFromAnchor(after) - mechanicalFromAnchor(before));
    stretch.keeps = {after.position == before.position, after.velocity == before.velocity,
                     hasFreeAnchor(after) == hasFreeAnchor(before) &&
                         anchorVelocityOf(after) == anchorVelocityOf(before)};
    stretch.lastCarried = stretch.keeps.position ? previous.lastCarried : stretch.first;
    stretch.marked = previous.first == 0 || time - previous.startTime > sameGesture;
    m_stretches.push_back(stretch);
    State state = startState(after);
    state.heat += arrival.heat;
    state.work += arrival.work;
    m_states.push(state);
    if (held)
        holdLastState();
    setZeroHeight(setup.zeroHeight);
}

/// The hand stops the ball, and so takes its kinetic energy.
void Run::holdLastState()
{
    Stretch& stretch = m_stretches.back();
    State state = m_states.back();
    stretch.held = true;
    stretch.workFromAnchor -= energyOf(stretch.stepper.setup(), state).kinetic;
    state.velocity = state.anchorVelocity = {};
    state.modes.chosen = false;
    m_states.keepFirst(m_states.size() - 1);
    m_states.push(state);
}

void Run::setZeroHeight(double height)
{
    m_origin.zeroHeight = height;
    m_openingBooks = openBooks(m_origin);
}

Moment Run::at(double time) const
{
    time = std::clamp(time, startTime(), std::max(startTime(), m_endTime));
    const Stretch& stretch = stretchAt(time);
    const Index index = indexAt(time);
    if (!stretch.stepper.isAccurate())
        return momentOf(index);
    const double sinceTick = stretch.held ? 0 : time - stretch.timeOf(index);
    return observeIn(stretch, stretch.stepper.peek(stateOf(index), sinceTick), time);
}

Setup Run::setupAt(double time) const
{
    Setup setup = continuedFrom(stretchAt(time).stepper.setup(), at(time).state);
    setup.zeroHeight = m_origin.zeroHeight;
    return setup;
}

const Run::Stretch& Run::stretchBefore(double time) const
{
    return stretchOf(std::max(stretchAt(time).first - 1, m_first));
}

Moment Run::justBefore(double time) const
{
    const Stretch& after = stretchAt(time);
    if (after.startTime != time || after.first <= m_first)
        return at(time);
    const Stretch& before = stretchBefore(time);
    const double sinceTick = before.held ? 0 : time - before.timeOf(after.first - 1);
    return observeIn(before, before.stepper.peek(stateOf(after.first - 1), sinceTick), time);
}

Setup Run::setupJustBefore(double time) const
{
    if (stretchAt(time).startTime != time)
        return setupAt(time);
    return continuedFrom(stretchBefore(time).stepper.setup(), justBefore(time).state);
}

std::optional<std::vector<Edit>> Run::edits() const
{
    if (m_stretches.front().first != 0 || m_stretches.back().startTime > historyLength)
        return std::nullopt;
    std::vector<Edit> all = stages();
    const bool plain = std::ranges::all_of(all, isPlain, &Edit::setup);
    for (Edit& change : all) {
        change.setup.zeroHeight = m_origin.zeroHeight;
        change.setup.carried = {};
        if (plain) // the first format spells everything out
            change.keeps = {};
    }
    if (!all.front().held)
        all.erase(all.begin());
    return all;
}

std::vector<Edit> Run::stages() const
{
    std::vector<Edit> all;
    all.reserve(m_stretches.size());
    for (const Stretch& stretch : m_stretches)
        all.push_back({stretch.startTime, stretch.stepper.setup(), stretch.held, stretch.keeps});
    return all;
}

std::vector<double> Run::editTimes(double from, double to) const
{
    std::vector<double> times;
    for (auto stretch = std::ranges::lower_bound(m_stretches, from, {}, &Stretch::startTime);
         stretch != m_stretches.end() && stretch->startTime <= to; ++stretch) {
        if (stretch->marked)
            times.push_back(stretch->startTime);
    }
    return times;
}

double Run::undisturbedSince(double time) const
{
    return std::max(startTime(), stretchAt(time).startTime);
}

Run::Index Run::indexAt(double time) const
{
    const Stretch& stretch = stretchAt(time);
    const auto next = std::ranges::upper_bound(m_stretches, stretch.first, {}, &Stretch::first);
    const Index last = next == m_stretches.end() ? lastIndex() : next->first - 1;
    return std::clamp(stretch.first + wholeSteps(time - stretch.startTime, stretch.tick), m_first, last);
}

State Run::stateOf(Index index) const
{
    return m_states.at(static_cast<std::size_t>(index - m_first));
}

Moment Run::momentOf(Index index) const
{
    const Stretch& stretch = stretchOf(index);
    return observeIn(stretch, stateOf(index), stretch.timeOf(index));
}

bool Run::followsEdit(Index index) const
{
    const Stretch& stretch = stretchOf(index);
    return stretch.marked && stretch.first == index;
}

bool Run::outrunsTicks(Index index) const
{
    const Stretch& stretch = stretchOf(index);
    return !stretch.held && (stretch.stepper.isAccurate() || stretch.stepsPerTick > 1) &&
           quickestRate(stretch.stepper.setup()) * stretch.tick > coarsestTurn;
}

std::vector<Moment> Run::withinTick(Index index) const
{
    const Stretch& stretch = stretchOf(index);
    if (!outrunsTicks(index) || index == lastIndex() || &stretchOf(index + 1) != &stretch)
        return {};
    const Setup& setup = stretch.stepper.setup();
    const bool accurate = stretch.stepper.isAccurate();
    const auto pieces =
        accurate ? 1 + wholeSteps(quickestRate(setup) * stretch.tick, coarsestTurn) : stretch.stepsPerTick;
    const double step = accurate ? stretch.tick / static_cast<double>(pieces) : setup.timeStep;
    std::vector<Moment> moments;
    State state = stateOf(index);
    for (std::int64_t piece = 1; piece < pieces; ++piece) {
        state = solverInfo(setup.solver).step(setup, state, step);
        if (!std::isfinite(state.position.x))
            break;
        moments.push_back(
            observeIn(stretch, state, stretch.timeOf(index) + static_cast<double>(piece) * step));
    }
    return moments;
}

const Run::Stretch& Run::stretchAt(double time) const
{
    const auto next = std::ranges::upper_bound(m_stretches, time, {}, &Stretch::startTime);
    return next == m_stretches.begin() ? *next : *std::prev(next);
}

const Run::Stretch& Run::stretchOf(Index index) const
{
    const auto next = std::ranges::upper_bound(m_stretches, index, {}, &Stretch::first);
    return next == m_stretches.begin() ? *next : *std::prev(next);
}

Moment Run::observeIn(const Stretch& stretch, const State& state, double time) const
{
    if (time == 0) // a ball that is held before the start keeps its launch
        return observe(m_origin, startState(m_origin), 0, m_openingBooks);
    Setup setup = stretch.stepper.setup();
    setup.zeroHeight = m_origin.zeroHeight;
    // What a change of weight adds to the gravitational energy depends on where heights are measured from.
    const double work = stretch.workFromAnchor - setup.zeroHeight * (weightOf(setup) - weightOf(m_origin));
    Moment moment = observe(setup, state, time, {m_openingBooks.startTotal, work});
    if (stretch.held) // the hand balances the other forces
        moment.acceleration = moment.anchorAcceleration = {};
    return moment;
}

} // namespace springlab
