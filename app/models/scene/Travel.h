#pragma once

#include "physics/Setup.h"

#include <vector>

namespace springlab {

/// How a slider's travel, from 0 to 1, maps to a parameter's values. Above its knee it is logarithmic; below,
/// it runs evenly, so that it can reach zero. With no knee it is linear, in steps.
class Travel {
public:
    struct Feel {
        double knee = 0; // left out, the least value if that is positive
        double step = 0.1;
        double stride = 0;             // of − and + on a linear travel
        double most = 0;               // where the slider stops short of the parameter's range
        std::vector<double> catches{}; // rising; each has a stretch of the travel to itself
    };

    Travel(const Feel& feel, const Parameter& range);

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
    double m_knee;
    double m_step;
    double m_stride;
    double m_finest; // the least that − and + give where there is no stride, but for zero
    std::vector<double> m_catches;
};

} // namespace springlab
