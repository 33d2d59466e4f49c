#pragma once

#include "physics/KeepGoing.h"
#include "physics/Moment.h"
#include "physics/Start.h"
#include "physics/Stepper.h"
#include "physics/Ticks.h"

#include <deque>
#include <span>
#include <vector>

namespace springlab {

/// A change that a hand or a slider made while a run was under way.
struct Edit {
    double time = 0; // s
    Setup setup;     // with the position and velocity just after it
    bool held = false;
    /// What is left out of the edit, and carries on from the motion whatever `setup` says.
    struct Keeps {
        bool position = false;
        bool velocity = false;
        bool anchorVelocity = false;

        friend bool operator==(const Keeps&, const Keeps&) = default;
    } keeps{};

    friend bool operator==(const Edit&, const Edit&) = default;
};

/// One run and its last hour of history, recorded a tick at a time. A tick is the accurate solver's, or the
/// fewest whole steps of a fixed-step solver that last as long, so the memory is bounded whatever the time
/// step. A copy is cheap.
class Run {
public:
    /// Counts recorded states from t = 0. It keeps its meaning as old states are dropped.
    using Index = std::int64_t;
    static constexpr double historyLength = 3600; // s

    /// Solves as far as the last of the `edits`, which are in order of time.
    explicit Run(const Setup& setup, std::span<const Edit> edits = {}, const KeepGoing& keepGoing = {});

    struct Refusal {
        StartFault fault;
        double time; // s
    };
    /// Set if one of the edits that it was made with is forbidden. The record then ends there.
    [[nodiscard]] const std::optional<Refusal>& refusal() const { return m_refusal; }

    /// The set-up at t = 0.
    [[nodiscard]] const Setup& origin() const { return m_origin; }
    [[nodiscard]] double startTime() const { return timeOf(m_first); }
    [[nodiscard]] double endTime() const { return m_endTime; }

    /// Solves up to `time`. Returns false, and ends at the last sound state, if the run halts.
    bool extendTo(double time);
    /// The same, but it also returns false, part of the way, if it is told to stop.
    bool extendTo(double time, const KeepGoing& keepGoing);
    /// Set if the record ends because the run could not go on.
    [[nodiscard]] const std::optional<Halt>& halt() const { return m_halt; }
    [[nodiscard]] bool blewUp() const { return m_halt.has_value(); }
    /// Like `extendTo`, for a look ahead that `truncate` will undo: it drops no old history.
    bool lookAheadTo(double time);
    /// Forgets what comes after `time`.
    void truncate(double time);
    /// Continues from `time` with another set-up, position and velocity, and books the jump in energy as
    /// outside work. At t = 0 it sets the start instead. A held ball is at rest until the next edit.
    void edit(double time, const Setup& setup, bool held = false);
    /// What an edit at `time` would make of `setup`: the anchor stays where it is, and tied threads keep
    /// their lengths.
    [[nodiscard]] Setup carriedOverAt(double time, Setup setup) const;
    /// Why such an edit is forbidden. A fault that the motion has come into by itself does not count.
    [[nodiscard]] std::optional<StartFault> faultOfEdit(double time, const Setup& carriedOver,
                                                        bool checkVelocity) const;
    /// Shifts the gravitational energy of the whole record.
    void setZeroHeight(double height);

    /// Exact between ticks with the accurate solver; a fixed-step solver gives its last tick.
    [[nodiscard]] Moment at(double time) const;
    /// As things stood before the edit at `time`, if there is one.
    [[nodiscard]] Moment justBefore(double time) const;
    [[nodiscard]] Setup setupJustBefore(double time) const;
    /// The set-up in force at `time`, with the position and velocity of that time.
    [[nodiscard]] Setup setupAt(double time) const;
    [[nodiscard]] double tickAt(double time) const { return stretchAt(time).tick; }
    /// What, with `origin`, makes this run again; or nothing once its start has been forgotten.
    [[nodiscard]] std::optional<std::vector<Edit>> edits() const;
    /// Each set-up that has been in force, in order, with the time at which it began.
    [[nodiscard]] std::vector<Edit> stages() const;
    /// The times of the edits within a span. Edits in quick succession, as from a drag, count once.
    [[nodiscard]] std::vector<double> editTimes(double from, double to) const;
    /// When the motion that is under way at `time` began: at the last edit, or at the start.
    [[nodiscard]] double undisturbedSince(double time) const;

    [[nodiscard]] Index firstIndex() const { return m_first; }
    [[nodiscard]] Index lastIndex() const { return m_first + static_cast<Index>(m_states.size()) - 1; }
    /// The last recorded state at or before `time`.
    [[nodiscard]] Index indexAt(double time) const;
    [[nodiscard]] double timeOf(Index index) const { return stretchOf(index).timeOf(index); }
    /// As the edit before that state left it.
    [[nodiscard]] const Setup& setupOf(Index index) const { return stretchOf(index).stepper.setup(); }
    [[nodiscard]] State stateOf(Index index) const;
    [[nodiscard]] Moment momentOf(Index index) const;
    /// Whether an edit lies between this state and the one before it, where a curve should break.
    [[nodiscard]] bool followsEdit(Index index) const;
    /// The last state, at or before this one, to which the ball was carried instead of moving by itself.
    [[nodiscard]] Index lastCarried(Index index) const { return stretchOf(index).lastCarried; }
    /// Whether the ball bounces so fast at this state that its ticks would show a slower motion than it has.
    [[nodiscard]] bool outrunsTicks(Index index) const;
    /// Moments between this state and the next, close enough to follow the bounce.
    [[nodiscard]] std::vector<Moment> withinTick(Index index) const;

private:
    /// The part of a run between two edits.
    struct Stretch {
        Stretch(const Setup& setup, double start, Index firstIndex);
        [[nodiscard]] double timeOf(Index index) const
        {
            return startTime + static_cast<double>(index - first) * tick;
        }

        Stepper stepper;
        double startTime;
        Index first;
        std::int64_t stepsPerTick;
        double tick;
        double workFromAnchor = 0; // J, outside work so far if heights are measured from the anchor
        Index lastCarried = 0;
        Edit::Keeps keeps;
        bool held = false;
        bool marked = false;
    };

    [[nodiscard]] const Stretch& stretchAt(double time) const;
    [[nodiscard]] const Stretch& stretchOf(Index index) const;
    [[nodiscard]] Moment observeIn(const Stretch& stretch, const State& state, double time) const;
    [[nodiscard]] const Stretch& stretchBefore(double time) const;
    [[nodiscard]] Setup carriedOn(const Edit& change) const;
    void holdLastState();
    bool solveTo(double time, bool keepOldHistory);
    void dropOldHistory();

    Setup m_origin;
    Books m_openingBooks;
    std::deque<Stretch> m_stretches;
    Ticks m_states;
    Index m_first = 0;
    double m_endTime = 0;
    std::optional<State> m_ahead; // the tick after the last, once it is known to be sound
    std::optional<Halt> m_halt;
    std::optional<Refusal> m_refusal;
};

} // namespace springlab
