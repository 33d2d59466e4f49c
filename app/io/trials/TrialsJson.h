#pragma once

#include "app/io/JsonField.h"
#include "app/io/trials/TrialTable.h"

// A scenario's "trials". Each row's set-up is given by how it differs from the scenario's. A world's rows are
// their numbers, by column.

namespace springlab {

inline QStringList unknownKeys()
{
    return {"gravity", "stiffness", "mass"};
}

TrialTable readTrials(const JsonField& object, const QString& source, const Setup& base);
TrialTable readWorldTrials(const JsonField& object);
/// The object's members, as `"key": value`. A table that has never been touched has none.
QStringList trialMembers(const TrialTable& table, const Setup& base);

} // namespace springlab
