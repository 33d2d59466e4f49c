#pragma once

#include "app/io/measurements/MeasurementTable.h"

namespace springlab {

/// The sheets of a workbook side by side, each as a run that bears its name.
MeasurementTable tableOfWorkbook(const QByteArray& bytes, const QString& source, const KeepGoing& keepGoing);

} // namespace springlab
