#include "app/cli/Console.h"

#include "app/io/Files.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace springlab {
namespace {

/// A Windows console reads bytes in its own code page, so it is handed characters. Returns false for anything
/// else, such as a file or a pipe, which gets UTF-8.
bool writtenToConsole([[maybe_unused]] std::FILE* stream, [[maybe_unused]] const QString& text)
{
#ifdef Q_OS_WIN
    const int descriptor = _fileno(stream);
    DWORD written = 0;
    return descriptor >= 0 && WriteConsoleW(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)),
                                            text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
#else
    return false;
#endif
}

} // namespace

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
    if (!writtenToConsole(stdout, text))
        writeOutput([&text](QIODevice& output) { writeAll(output, text.toUtf8()); });
}

void printMessage(const QString& message)
{
    const QString line = QCoreApplication::applicationName() + ": " + message + u'\n';
    if (!writtenToConsole(stderr, line))
        std::fputs(line.toUtf8().constData(), stderr);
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
