#pragma once

#include "physics/History.h"

#include <QString>

#include <map>

namespace springlab {

/// What a lesson's formula can read off one body at an instant. docs/lessons.md lists the names.
using MomentReading = double (*)(const Instant&, int body);
/// Null if there is none.
MomentReading readingNamed(const QString& name);

/// Finds where readings of one body peak over spans of one run. It remembers the peaks of each block of
/// ticks, so the record is read once, however many spans are asked for.
class Extremes {
public:
    explicit Extremes(int body) : m_body(body) {}

    /// The first moment at which `sign` × the reading is greatest. Throws `Cancelled` if it is told to stop.
    Instant find(const History& run, MomentReading reading, int sign, double from, double to,
                 const KeepGoing& keepGoing);

private:
    struct Peak {
        double height;
        History::Index index;
    };
    using Block = std::map<MomentReading, std::array<Peak, 2>>; // of the reading, and of its negative

    const Block& blockAt(const History& run, History::Index first);

    int m_body;
    std::map<History::Index, Block> m_blocks;
};

} // namespace springlab
