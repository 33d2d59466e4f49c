#pragma once

#include "physics/Run.h"
#include "physics/analysis/Account.h"

#include <map>

namespace springlab {

/// Integrates each force's work and impulse along a run's path. Nothing is taken as a remainder, so the
/// work-energy theorem and the impulse theorem are results.
/// It remembers what it has added up, so one serves one record, for as long as that only grows.
class Accountant {
public:
    /// From just after any edit or impact at `from` to just after any at `to`. Nothing if told to stop.
    std::optional<Account> between(const Run& run, double from, double to, const KeepGoing& keepGoing = {});

private:
    std::map<Run::Index, Account> m_blocks; // by their first tick
};

} // namespace springlab
