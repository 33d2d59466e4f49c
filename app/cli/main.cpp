#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Options.h"
#include "app/io/JsonField.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

QList<Command> commands()
{
    return {
        simulateCommand(), presetsCommand(), fitCommand(), trialsCommand(), phasesCommand(),
    };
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
    const QString name = chooseLanguage(arguments);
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
    return springlab::reportingProblems([] {
        springlab::runCommandLine(QCoreApplication::arguments());
        return 0;
    });
}
