#pragma once

#include "app/models/trials/TrialsDigest.h"

namespace springlab {

/// What the graph shows, in words. Each is markup, and may be empty.
class TrialFindings {
    Q_DECLARE_TR_FUNCTIONS(TrialFindings)
public:
    explicit TrialFindings(const TrialsDigest& digest) : m_digest(digest) {}

    /// Each line's slope and intercept.
    [[nodiscard]] QString lines() const;
    /// The formula, what it makes of the slope, and what the slope then tells.
    [[nodiscard]] QString theory() const;
    /// What stands between these points and a result.
    [[nodiscard]] QString remark() const;

private:
    [[nodiscard]] QString formula() const;
    [[nodiscard]] QString slopeByTheory(const TrialSeries& series) const;
    /// What a lab is there to find.
    [[nodiscard]] QString aimFrom(const TrialSeries& series) const;

    const TrialsDigest& m_digest;
};

} // namespace springlab
