#pragma once

#include "physics/Run.h"

#include <QString>

#include <map>

namespace springlab {

/// What a lesson's formula can read off an instant. docs/lessons.md lists the names.
using MomentReading = double (*)(const Moment&);
/// Null if there is none.
MomentReading readingNamed(const QString& name);

/// Finds where readings peak over spans of one run. It remembers the peaks of each block of ticks, so the
/// record is read once, however many spans are asked for.
class Extremes {
public:
    /// The first moment at which `sign` × the reading is greatest. Throws `Cancelled` if it is told to stop.
    Moment find(const Run& run, MomentReading reading, int sign, double from, double to,
                const KeepGoing& keepGoing);

private:
    struct Peak {
        double height;
        Run::Index index;
    };
    using Block = std::map<MomentReading, std::array<Peak, 2>>; // of the reading, and of its negative

    const Block& blockAt(const Run& run, Run::Index first);

    std::map<Run::Index, Block> m_blocks;
};

} // namespace springlab
