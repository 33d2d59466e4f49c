#pragma once

#include "app/io/trials/Instruments.h"
#include "physics/History.h"

#include <map>

namespace springlab {

/// What the instruments show at one instant, scatter included. The stage draws it and the table records it.
struct Dials {
    struct Gate {
        std::vector<double> times; // s, for which each pass so far blocked it
        bool blocked = false;
    };

    std::optional<double> pointer{}; // m along the ruler, if it is on the scale
    Vec2 pointed{};                  // m, the place that it points from
    double watch = 0;                // s
    int cycles = 0;
    bool watchRuns = false;
    bool byHand = false;
    std::vector<Gate> gates{};

    /// At the instrument's resolution, in its column's unit. `source` is as in `LabColumn::reads`.
    [[nodiscard]] std::optional<double> reading(const QString& source) const;
    static int decimalsOf(const QString& source) { return source == "ruler" ? 1 : 2; }
};

/// Reads the instruments off a run, since it was last let go. It goes through each tick only once, so it must
/// be made anew if the record is rewritten.
class Readout {
public:
    explicit Readout(Instruments instruments = {}) : m_instruments(std::move(instruments)) {}

    Dials at(const History& run, double time);
    /// In m: how near to a gate a body must pass.
    static double gateReach(const world::World& world) { return std::max(world.size, 0.05); }

private:
    struct Pass {
        std::size_t gate;
        double from;
        std::optional<double> to{};
    };

    void begin(const History& run, double since);
    void countCycle(const History& run, History::Index index);
    void watchGate(const History& run, History::Index index, std::size_t gate, int body);
    void readRuler(const History& run, double time, Dials& dials) const;
    void readStopwatch(double time, Dials& dials) const;
    /// Normal, of unit size, and the same whenever this start is run with this seed.
    [[nodiscard]] double scatterOf(std::size_t channel) const;

    Instruments m_instruments;
    std::optional<Instant> m_start;
    double m_since = 0; // s
    History::Index m_next = 0;
    int m_body = 0;
    Vec2 m_way; // in which each cycle sets off
    bool m_returning = false;
    std::vector<double> m_cycleStarts; // s
    std::vector<Pass> m_passes;
    std::map<std::pair<std::size_t, int>, std::size_t> m_blocking; // the pass in hand, by gate and body
};

} // namespace springlab
