#pragma once

#include "physics/Run.h"

namespace springlab {

/// The trial that the stage shows at the playhead: the last start or release, with the numbers now in force.
class StageTrial {
public:
    StageTrial(const Run& run, double time);

    /// If a slider has moved since the release, the start keeps its angle and its distance from rest. Any
    /// thread may ask.
    [[nodiscard]] Setup start(const KeepGoing& keepGoing) const;
    /// Whether the motion on the stage is no longer the one that follows from that start.
    [[nodiscard]] bool isDisturbed() const { return m_released != m_present; }

private:
    Setup m_released;
    Setup m_present;
};

/// Whether a scenario file can hold this start.
bool isWithinLimits(const Setup& setup);

} // namespace springlab
