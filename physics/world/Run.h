#pragma once

#include "physics/KeepGoing.h"
#include "physics/world/Moment.h"
#include "physics/world/Record.h"

namespace springlab::world {

struct Start;

/// One run of a world, and as much of its history as fits. A copy is cheap.
class Run {
public:
    /// Counts recorded states from t = 0. It keeps its meaning as old states are dropped.
    using Index = std::int64_t;
    static constexpr double historyLength = 3600;           // s, at most
    static constexpr std::size_t usualMemory = 160'000'000; // bytes

    /// A state, and the model that it is of.
    struct Frame {
        std::shared_ptr<const Model> model;
        State state;

        [[nodiscard]] Now now() const { return {*model, state.modes, state.motion}; }
    };

    /// The edits are in order of time, and each is made when the run gets there.
    explicit Run(World world, const std::vector<Edit>& edits = {}, std::size_t memory = usualMemory);

    [[nodiscard]] const World& origin() const { return m_origin; }
    [[nodiscard]] double startTime() const { return timeOf(firstIndex()); }
    [[nodiscard]] double endTime() const { return m_endTime; }
    /// In bytes, of the history that is kept.
    [[nodiscard]] std::size_t memory() const { return m_earlierMemory + m_legs.back().record.memory(); }

    /// Solves up to `time`. Returns false if the run halts before then, or is told to stop.
    bool extendTo(double time, const KeepGoing& keepGoing = {});
    /// Like `extendTo`, for a look ahead that `truncate` will undo: it drops no old history.
    bool lookAheadTo(double time) { return solveTo(time, {}, true); }
    /// Set if the record ends because the run could not go on. A start that is refused halts it at once.
    [[nodiscard]] std::optional<Halt> halt() const { return m_stopped ? m_halt : std::nullopt; }
    /// Forgets what comes after `time`, edits too.
    void truncate(double time);
    /// Goes on from the edit's time, or at t = 0 starts anew. If the parts forbid it, nothing changes.
    std::optional<Halt> edit(Edit edit);
    /// Shifts the gravitational energy of the whole record.
    void setZeroHeight(double height) { m_origin.zeroHeight = height; }

    /// Within the record. At an event it is the state after it.
    [[nodiscard]] Moment at(double time) const { return observe(frameAt(time), within(time)); }
    [[nodiscard]] Frame frameAt(double time) const;
    /// As things stood before the edit at `time`, if there is one.
    [[nodiscard]] Moment justBefore(double time) const;
    [[nodiscard]] Frame frameBefore(double time) const;
    /// Any state of this run, such as one that a solver has taken further.
    [[nodiscard]] Moment observe(const Frame& frame, double time) const;
    /// What, with `origin`, makes this run again; or nothing once its start has been forgotten.
    [[nodiscard]] std::optional<std::vector<Edit>> edits() const;
    /// Each world that has been in force, with the time at which it began.
    [[nodiscard]] std::vector<std::pair<double, std::shared_ptr<const World>>> stages() const;
    /// The times of the edits within a span. Edits in quick succession, as from a drag, count once.
    [[nodiscard]] std::vector<double> editTimes(double from, double to) const;
    [[nodiscard]] double undisturbedSince(double time) const
    {
        return std::max(startTime(), legAt(time).start());
    }

    [[nodiscard]] Index firstIndex() const { return m_legs.front().first + m_legs.front().record.first(); }
    /// The last recorded state at or before `time`.
    [[nodiscard]] Index indexAt(double time) const;
    [[nodiscard]] double timeOf(Index index) const { return legOf(index).timeOf(index - legOf(index).first); }
    [[nodiscard]] const Model& modelOf(Index index) const { return *legOf(index).model; }
    [[nodiscard]] Frame frameOf(Index index) const;
    [[nodiscard]] Moment momentOf(Index index) const { return observe(frameOf(index), timeOf(index)); }
    /// Whether an edit lies between this state and the one before it, where a curve should break.
    [[nodiscard]] bool followsEdit(Index index) const
    {
        return legOf(index).marked && legOf(index).first == index;
    }
    /// The last state, at or before this one, to which a body was carried instead of moving by itself.
    [[nodiscard]] Index lastCarried(Index index) const { return legOf(index).lastCarried; }
    /// The edit that brought this state about, if one did.
    [[nodiscard]] const Edit* editAt(Index index) const;

private:
    /// The part of a run between two edits.
    struct Leg {
        explicit Leg(Start&& start);
        [[nodiscard]] double start() const { return model->startTime; }
        [[nodiscard]] double timeOf(Index own) const { return start() + static_cast<double>(own) * tick; }
        /// The tick from which an edit at `time` is reached.
        [[nodiscard]] Index tickBefore(double time) const;

        std::shared_ptr<const Model> model;
        Record record;
        std::shared_ptr<const Edit> edit;
        Index first = 0;
        Index lastCarried = 0;
        bool marked = false;
    };

    [[nodiscard]] double within(double time) const
    {
        return std::clamp(time, startTime(), std::max(startTime(), m_endTime));
    }
    [[nodiscard]] double solvedTime() const { return m_legs.back().timeOf(m_legs.back().record.last()); }
    [[nodiscard]] const Leg& legAt(double time) const;
    [[nodiscard]] const Leg& legOf(Index index) const;
    bool solveTo(double time, const KeepGoing& keepGoing, bool keepOldHistory);
    std::optional<Halt> makeEdit(std::shared_ptr<const Edit> edit);
    void dropLastLeg();
    void forgetUpTo(double time);

    World m_origin;
    double m_openingEnergy = 0; // J, with heights from y = 0
    std::deque<Leg> m_legs;
    std::deque<std::shared_ptr<const Edit>> m_pending;
    double m_endTime = 0;
    std::optional<Halt> m_halt; // it may lie up to a tick ahead
    bool m_stopped = false;
    std::size_t m_mostMemory;
    std::size_t m_earlierMemory = 0; // of all but the last leg
};

} // namespace springlab::world
