#pragma once

#include "app/io/Problem.h"

#include <vector>

namespace springlab {

struct WorkbookSheet {
    QString name;
    QString text; // a line for each row, with tabs between its cells
};

bool isWorkbook(const QByteArray& bytes);
/// The visible sheets of an .xlsx file. Throws a `Problem` if it is damaged, or too large once unpacked.
std::vector<WorkbookSheet> sheetsOf(const QByteArray& bytes, const QString& source,
                                    const KeepGoing& keepGoing);

} // namespace springlab
