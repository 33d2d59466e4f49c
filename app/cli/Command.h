#pragma once

#include <QCommandLineParser>

namespace springlab {

/// One verb of springlab-cli. The table of them is in main.cpp.
struct Command {
    QString name;
    QString summary;
    /// Adds the command's own arguments and options.
    void (*declare)(QCommandLineParser& parser);
    /// How many arguments it takes at most, besides options.
    qsizetype mostArguments;
    /// Throws a `Problem` if it fails.
    void (*run)(const QCommandLineParser& parser);
};

Command simulateCommand();
Command trialsCommand();
Command phasesCommand();
Command presetsCommand();
Command fitCommand();

} // namespace springlab
