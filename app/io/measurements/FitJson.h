#pragma once

#include "app/io/measurements/FitReport.h"

namespace springlab {

/// One JSON object in UTF-8, with `null` for what the data cannot determine.
QByteArray fitJson(const FitReport& report);

} // namespace springlab
