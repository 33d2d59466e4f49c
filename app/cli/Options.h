#pragma once

#include <QCommandLineParser>

namespace springlab {

/// Reads ahead for the language, which decides how the rest is worded, and returns the first argument that
/// is no option.
QString chooseLanguage(const QStringList& arguments);

/// Adds `--lang`, `--help` and `--version`. Returns false if the arguments ask only for one of the last two,
/// which it prints.
bool parseOrAnswer(QCommandLineParser& parser, const QStringList& arguments, const QString& commandName);

/// The value of `--name`, or its default. Throws a `Problem` unless it is a number in the range.
double numberOption(const QCommandLineParser& parser, const QString& name, double minimum, double maximum,
                    const QString& unit);

} // namespace springlab
