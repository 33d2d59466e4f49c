#include "app/cli/Options.h"

#include "app/cli/Console.h"
#include "app/io/JsonField.h"
#include "app/io/Translations.h"

#include <QCoreApplication>

namespace springlab {
namespace {

void declareCommonOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"lang",
         QCoreApplication::translate("CommandLine", "The language: %1.").arg(languageCodes().join(", ")),
         "CODE"},
        {{"h", "help"}, QCoreApplication::translate("CommandLine", "Show this help.")},
        {{"v", "version"}, QCoreApplication::translate("CommandLine", "Show the version.")},
    });
}

} // namespace

QString chooseLanguage(const QStringList& arguments)
{
    installLanguage(languageFor(QLocale::system()));
    QCommandLineParser parser;
    declareCommonOptions(parser);
    parser.parse(arguments); // the command's own options are still unknown
    if (!parser.values("lang").isEmpty())
        installLanguage(languageNamed(parser.value("lang")));
    return parser.positionalArguments().value(0);
}

bool parseOrAnswer(QCommandLineParser& parser, const QStringList& arguments, const QString& commandName)
{
    declareCommonOptions(parser);
    if (!parser.parse(arguments))
        throw Problem([text = parser.errorText()] { return text; });
    if (parser.isSet("help")) {
        const QString called = QCoreApplication::applicationName() + u' ' + commandName;
        QString help = parser.helpText();
        const QString& program = arguments.constFirst();
        if (const qsizetype at = help.indexOf(program); at >= 0)
            help.replace(at, program.size(), called.trimmed());
        printOutput(help);
        return false;
    }
    if (parser.isSet("version")) {
        printOutput(QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion() +
                    u'\n');
        return false;
    }
    return true;
}

double numberOption(const QCommandLineParser& parser, const QString& name, double minimum, double maximum,
                    const QString& unit)
{
    const JsonField option(parser.value(name), QCoreApplication::translate("Options", "command line"),
                           "--" + name);
    return option.number(minimum, maximum, unit);
}

} // namespace springlab
