#pragma once

#include <QIODevice>

#include <functional>

namespace springlab {

/// Throws a `Problem` if standard output does not take everything.
void writeOutput(const std::function<void(QIODevice&)>& write);
void printOutput(const QString& text);
/// One line on standard error, after the program's name.
void printMessage(const QString& message);
/// Returns the exit status of `program`, or prints what it throws and returns the status for that.
int reportingProblems(const std::function<int()>& program);

} // namespace springlab
