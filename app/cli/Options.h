#pragma once

#include <QCommandLineParser>

namespace springlab {

/// The value of `--name`, or its default. Throws a `Problem` unless it is a number in the range.
double numberOption(const QCommandLineParser& parser, const QString& name, double minimum, double maximum,
                    const QString& unit);

} // namespace springlab
