#pragma once

#include "physics/Cuts.h"
#include "physics/world/Run.h"

#include <variant>

namespace springlab {

/// What views read of a run: bodies, links and forces, in lists.
using Instant = world::Moment;
using Worlds = std::vector<std::shared_ptr<const world::World>>;

/// An apparatus at one moment, as the lists have it. `world` is its `worldOf`.
Instant instantOf(const Setup& setup, const Moment& moment, std::shared_ptr<const world::World> world = {});

/// The run of a world or of two balls, read alike. Two balls keep a record of their own, since only they have
/// the fixed-step solvers and the plain spring's finer ticks. A copy is cheap, and each thread needs its own.
/// What has no comment here is as in `Run`.
class History {
public:
    using Index = Run::Index;

    explicit History(Run run) : m_run(std::move(run)) {}
    explicit History(world::Run run) : m_run(std::move(run)) {}

    /// One of these two is null.
    [[nodiscard]] Run* apparatus() { return std::get_if<Run>(&m_run); }
    [[nodiscard]] const Run* apparatus() const { return std::get_if<Run>(&m_run); }
    [[nodiscard]] world::Run* world() { return std::get_if<world::Run>(&m_run); }
    [[nodiscard]] const world::Run* world() const { return std::get_if<world::Run>(&m_run); }

    [[nodiscard]] double startTime() const;
    [[nodiscard]] double endTime() const;
    bool extendTo(double time, const KeepGoing& keepGoing = {});
    bool lookAheadTo(double time);
    void truncate(double time);
    /// Set if the record ends because the run could not go on.
    [[nodiscard]] std::optional<double> haltTime() const;
    /// Whether it has a fixed-step solver then, which may run away and has no states between its ticks.
    [[nodiscard]] bool isRough(double time) const;
    [[nodiscard]] double zeroHeight() const;
    void setZeroHeight(double height);

    [[nodiscard]] Instant at(double time) const;
    [[nodiscard]] Instant justBefore(double time) const;
    [[nodiscard]] double tickAt(double time) const;
    /// In rad/s, of the fastest bounce or drive then.
    [[nodiscard]] double quickestRate(double time) const;
    /// Each world that has been in force.
    [[nodiscard]] Worlds worlds() const;
    [[nodiscard]] std::vector<double> editTimes(double from, double to) const;
    [[nodiscard]] double undisturbedSince(double time) const;
    /// Whether its start and every edit are still known.
    [[nodiscard]] bool remembersAll() const;

    [[nodiscard]] Index firstIndex() const;
    [[nodiscard]] Index indexAt(double time) const;
    [[nodiscard]] double timeOf(Index index) const;
    [[nodiscard]] Instant momentOf(Index index) const;
    [[nodiscard]] Vec2 positionOf(Index index, int body) const;
    [[nodiscard]] bool followsEdit(Index index) const;
    [[nodiscard]] Index lastCarried(Index index) const;
    [[nodiscard]] bool outrunsTicks(Index index) const;
    [[nodiscard]] std::vector<Instant> withinTick(Index index) const;
    /// `count` moments, `step` seconds apart, of the motion as it would go on from `time` with no edit. They
    /// end early if it halts, or once that has taken `mostSteps`, or `isEnough`.
    [[nodiscard]] std::vector<Instant> ahead(double time, double step, int count, std::int64_t mostSteps,
                                             const std::function<bool(const Instant&)>& isEnough = {}) const;

    /// From t = 0 with the parameters in force at `time`, and with what was cut tied again.
    [[nodiscard]] History restarted(double time) const;
    [[nodiscard]] bool startsAs(const History& other) const;
    /// Whether both start alike and are left alike by their edits. Cuts and the zero height do not count.
    [[nodiscard]] bool movesAs(const History& other) const;
    /// In a world, a `Tie` is the place of a link in its list.
    [[nodiscard]] std::vector<Cut> cuts() const;
    /// Makes a run that has no edits of its own follow `cuts`, and returns whether that changed it.
    bool followCuts(const std::vector<Cut>& cuts, const KeepGoing& keepGoing = {});

private:
    [[nodiscard]] Instant lifted(const Moment& moment, Index index) const;

    std::variant<Run, world::Run> m_run;
    mutable Setup m_liftedSetup;
    mutable std::shared_ptr<const world::World> m_liftedWorld;
};

/// `setup` with the positions and velocities of `other`.
Setup movedTo(Setup setup, const Setup& other);

} // namespace springlab
