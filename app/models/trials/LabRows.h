#pragma once

// The columns that instruments bring, and the rows that they fill.

#include "app/io/trials/TrialTable.h"
#include "app/models/trials/Readout.h"

namespace springlab {

/// Gives each instrument its columns. A table that has rows of another kind is left alone until it is
/// cleared.
void suitColumns(TrialTable& table);

/// The numbers of a run's start. It has no readings yet.
Trial numbersOfStart(const History& start, const TrialTable& table);
/// Adds a reading for each column that `read` gives one for, and then what follows from them.
Trial withReadings(Trial row, const TrialTable& table,
                   const std::function<std::optional<double>(const LabColumn&)>& read);
/// Runs until the instruments have all that they are going to show, for a minute at most.
Trial measuredByInstruments(History start, const TrialTable& table, const KeepGoing& keepGoing);

} // namespace springlab
