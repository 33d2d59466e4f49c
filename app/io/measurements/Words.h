#pragma once

#include "app/io/Problem.h"

#include <QCoreApplication>

namespace springlab {

/// The one translation context of this folder.
class MeasurementWords {
    Q_DECLARE_TR_FUNCTIONS(MeasurementWords)
};

/// A `Problem` that names the file before the cause.
inline Problem problemIn(const QString& source, const LiveText& cause)
{
    return Problem([=] { return MeasurementWords::tr("%1: %2").arg(source, cause()); });
}

} // namespace springlab
