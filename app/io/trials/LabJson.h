#pragma once

#include "app/io/JsonField.h"
#include "app/io/trials/TrialTable.h"

namespace springlab {

/// The keys of "trials" that a lab has besides.
inline QStringList labKeys()
{
    return {"instruments", "columns", "aim"};
}
/// Those of them that are among `fields`.
void readLab(const QMap<QString, JsonField>& fields, TrialTable& table);
QStringList labMembers(const TrialTable& table);

} // namespace springlab
