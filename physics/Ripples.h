#pragma once

#include "physics/Run.h"

#include <unordered_map>

namespace springlab {

/// A run, as one of its balls has it.
struct Viewpoint {
    Run& run;
    Ball subject;

    [[nodiscard]] Moment at(double time) const { return seenAs(subject, run.at(time)); }
};

/// Tells a true peak of some quantity from a ripple, such as a stiff spring's quiver on a wide swing. From a
/// ripple, the quantity soon climbs higher without first falling by a fair part of its range.
class RippleFilter {
public:
    using Level = double (*)(const Moment&);

    /// It samples the run at whole numbers of `stride` seconds, and may solve ahead.
    RippleFilter(const Viewpoint& view, Level level, double stride, KeepGoing keepGoing);

    /// For a peak within a stride of `time`.
    bool isRipple(double time);

private:
    [[nodiscard]] double levelOf(const Moment& moment) const { return m_level(seenAs(m_subject, moment)); }
    bool solveTo(double time);
    double levelAt(std::int64_t sample);
    double rangeAfter(double time, double window);

    Run& m_run;
    Ball m_subject;
    Level m_level;
    double m_stride;
    KeepGoing m_keepGoing;
    std::unordered_map<std::int64_t, double> m_levels;
    double m_rangeTime = -1; // s, for which `m_range` was found
    double m_range = 0;
};

} // namespace springlab
