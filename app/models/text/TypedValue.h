#pragma once

#include "physics/Setup.h"

#include <QCoreApplication>

namespace springlab {

class TypedValue {
    Q_DECLARE_TR_FUNCTIONS(TypedValue)
public:
    /// A number typed for `key`, with or without its unit. Throws a `Problem` unless it is within `range`.
    static double read(const QString& typed, const QString& key, const Parameter& range,
                       const QString& name = {});
};

} // namespace springlab
