#include "app/cli/Options.h"

#include "app/io/JsonField.h"

#include <QCoreApplication>

namespace springlab {

double numberOption(const QCommandLineParser& parser, const QString& name, double minimum, double maximum,
                    const QString& unit)
{
    const JsonField option(parser.value(name), QCoreApplication::translate("Options", "command line"),
                           "--" + name);
    return option.number(minimum, maximum, unit);
}

} // namespace springlab
