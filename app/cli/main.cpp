#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/io/JsonField.h"
#include "app/io/Translations.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

QList<Command> commands()
{
    return {
        simulateCommand(),
        presetsCommand(),
    };
}

void declareCommonOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"lang", CommandLine::tr("The language of messages: %1.").arg(languageCodes().join(", ")), "CODE"},
        {{"h", "help"}, CommandLine::tr("Show this help.")},
        {{"v", "version"}, CommandLine::tr("Show the version.")},
    });
}

/// Reads ahead for what decides how the rest is read: the language, then the command's name.
QString chooseLanguageAndCommand(const QStringList& arguments)
{
    installLanguage(languageFor(QLocale::system()));
    QCommandLineParser parser;
    declareCommonOptions(parser);
    parser.parse(arguments); // the command's own options are still unknown
    if (!parser.values("lang").isEmpty())
        installLanguage(languageNamed(parser.value("lang")));
    return parser.positionalArguments().value(0);
}

/// Returns false if the arguments ask only for help or the version, which it prints.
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

void runCommand(const Command& command, QStringList arguments)
{
    arguments.removeAt(arguments.indexOf(command.name, 1));
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    command.declare(parser);
    if (!parseOrAnswer(parser, arguments, command.name))
        return;
    if (const QStringList given = parser.positionalArguments(); given.size() > command.mostArguments) {
        throw Problem([extra = given[command.mostArguments]] {
            return CommandLine::tr("Unexpected argument “%1”. Put a name with spaces in quotes.").arg(extra);
        });
    }
    command.run(parser);
}

void runCommandLine(const QStringList& arguments)
{
    const QString name = chooseLanguageAndCommand(arguments);
    QStringList names;
    QString overview = CommandLine::tr("SpringLab's elastic pendulum, without the window.") + u'\n';
    for (const Command& command : commands()) {
        if (command.name == name)
            return runCommand(command, arguments);
        names << command.name;
        overview += "\n  " + command.name.leftJustified(10) + command.summary;
    }
    if (!name.isEmpty()) {
        throw Problem([=] {
            return CommandLine::tr("There is no command “%1”. The commands are %2.")
                .arg(excerpt(name), names.join(", "));
        });
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(overview);
    parser.addPositionalArgument("COMMAND", CommandLine::tr("Add --help to see a command's own options."));
    if (parseOrAnswer(parser, arguments, {}))
        throw Problem(
            [=] { return CommandLine::tr("Give a command: %1. See --help.").arg(names.join(", ")); });
}

} // namespace
} // namespace springlab

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("springlab-cli");
    QCoreApplication::setApplicationVersion(SPRINGLAB_VERSION);
    try {
        springlab::runCommandLine(QCoreApplication::arguments());
        return 0;
    } catch (const springlab::Problem& problem) {
        springlab::printMessage(problem.message());
        return static_cast<int>(problem.kind());
    } catch (const std::exception& failure) {
        springlab::printMessage(QString::fromLocal8Bit(failure.what()));
        return static_cast<int>(springlab::Problem::Kind::Failure);
    }
}
