#pragma once

#include "physics/Setup.h"

#include <QString>

#include <vector>

namespace springlab {

/// How a slider's travel, from 0 to 1, maps to a parameter's values. Above its knee it is logarithmic; below,
/// it runs evenly, so that it can reach zero. With no knee it is linear, in steps.
class Travel {
public:
    Travel(const QString& key, const Parameter& range);

    [[nodiscard]] double positionOf(double value) const;
    [[nodiscard]] double valueAt(double position) const;
    /// The next round value up (1) or down (−1), or `value` if there is none in range.
    [[nodiscard]] double roundValueAfter(double value, int direction) const;

private:
    [[nodiscard]] double stretched(double value) const;
    [[nodiscard]] double evenPositionOf(double value) const;
    [[nodiscard]] double evenValueAt(double position) const;

    double m_low;
    double m_high;
    double m_knee = 0;
    double m_step = 0.1;
    double m_stride = 0;           // of − and + on a linear travel
    double m_finest = 0.1;         // the least that − and + give otherwise, but for zero
    std::vector<double> m_catches; // rising; each has a stretch of the travel to itself
};

} // namespace springlab
