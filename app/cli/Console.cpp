#include "app/cli/Console.h"

#include "app/io/Files.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace springlab {

void writeOutput(const std::function<void(QIODevice&)>& write)
{
#ifdef Q_OS_WIN
    if (const int descriptor = _fileno(stdout); descriptor >= 0)
        _setmode(descriptor, _O_BINARY); // text mode would double the CR in a spreadsheet's line ends
#endif
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly))
        throw writeFailure(output);
    write(output);
    if (!output.flush())
        throw writeFailure(output);
}

void printOutput(const QString& text)
{
    writeOutput([&text](QIODevice& output) { writeAll(output, text.toLocal8Bit()); });
}

void printMessage(const QString& message)
{
    const QString line = QCoreApplication::applicationName() + ": " + message + u'\n';
    std::fputs(line.toLocal8Bit().constData(), stderr);
}

int reportingProblems(const std::function<int()>& program)
{
    try {
        return program();
    } catch (const Problem& problem) {
        printMessage(problem.message());
        return static_cast<int>(problem.kind());
    } catch (const std::exception& failure) {
        printMessage(QString::fromLocal8Bit(failure.what()));
        return static_cast<int>(Problem::Kind::Failure);
    }
}

} // namespace springlab
