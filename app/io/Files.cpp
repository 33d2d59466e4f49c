#include "app/io/Files.h"

#include "app/io/Problem.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <system_error>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace springlab {
namespace {

class FileMessages {
    Q_DECLARE_TR_FUNCTIONS(FileMessages)
};

/// A refusal of the file at `path`, which stands for %1 as the system writes it.
Problem aboutFile(const QString& path, const LiveText& pattern, Problem::Kind kind = Problem::Kind::BadInput)
{
    return Problem([pattern, shown = QDir::toNativeSeparators(path)] { return pattern().arg(shown); }, kind);
}

void refuseFolder(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw aboutFile(path, [] { return FileMessages::tr("%1 is a folder, not a file."); });
}

Problem unreadable(const QString& path, const QString& reason)
{
    return Problem(
        [=] { return FileMessages::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), reason); });
}

void openToWrite(QFileDevice& file)
{
    if (!QFileInfo(file.fileName()).dir().exists()) {
        throw aboutFile(
            file.fileName(), [] { return FileMessages::tr("Cannot write %1: there is no such folder."); },
            Problem::Kind::Failure);
    }
    if (!file.open(QIODevice::WriteOnly))
        throw writeFailure(file);
}

std::error_code lastSystemError()
{
#ifdef Q_OS_WIN
    return {static_cast<int>(GetLastError()), std::system_category()};
#else
    return {errno, std::generic_category()};
#endif
}

/// Qt has no words for a write that was cut short, and the system's may be in another language.
QString causeOf(std::error_code error, const QString& qtWords)
{
    if (error == std::errc::no_space_on_device)
        return FileMessages::tr("the disk is full.");
    if (error == std::errc::file_too_large)
        return FileMessages::tr("the file is larger than the system allows.");
    if (error == std::errc::read_only_file_system)
        return FileMessages::tr("the disk is read-only.");
    if (error == std::errc::permission_denied)
        return FileMessages::tr("it is read-only, or another program is using it.");
    return qtWords.isEmpty() ? QString::fromLocal8Bit(error.message()) : qtWords;
}

} // namespace

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    refuseFolder(path);
    if (!QFileInfo::exists(path))
        throw aboutFile(path, [] { return FileMessages::tr("Cannot read %1: there is no such file."); });
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw unreadable(path, file.errorString());
    if (file.size() > mostBytes)
        throw oversized(path, mostBytes);

    QByteArray bytes;
    while (bytes.size() <= mostBytes) { // a pipe tells its size only by being read
        const QByteArray piece = file.read(qint64{1} << 16);
        if (file.error() != QFileDevice::NoError)
            throw unreadable(path, file.errorString());
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw oversized(path, mostBytes);
}

QByteArray fingerprintOf(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    constexpr qint64 mostBytes = qint64{12} << 20; // more than any scenario or lesson
    return QCryptographicHash::hash(file.read(mostBytes), QCryptographicHash::Sha1);
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write, const Pause& pause)
{
    refuseFolder(path);
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path); // a pipe or a device must be written to, never replaced
        openToWrite(stream);
        write(stream);
        if (!stream.flush())
            throw writeFailure(stream);
        return;
    }
    constexpr int longestWait = 800; // ms, and about twice that in all
    for (int wait = 25;; wait *= 2) {
        QSaveFile file(path);
        openToWrite(file);
        write(file);
        // Qt 6.4's commit() can replace the file even when its last buffer could not be written.
        const bool written = file.flush();
        if (written && file.commit())
            return;
        if (!written || wait > longestWait)
            throw writeFailure(file);
        pause ? pause(wait) : QThread::msleep(static_cast<unsigned long>(wait));
    }
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&bytes](QIODevice& device) { writeAll(device, bytes); });
}

void writeAll(QIODevice& device, const QByteArray& bytes)
{
    if (device.write(bytes) != bytes.size())
        throw writeFailure(device);
}

void refuseSpecialFile(const QString& path)
{
    refuseFolder(path);
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        throw aboutFile(path, [] { return FileMessages::tr("%1 is a pipe or a device, not a file."); });
}

QString withSuffix(const QString& path, const QStringList& suffixes)
{
    if (suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    return path + (path.endsWith(u'.') ? "" : ".") + suffixes.first();
}

Problem oversized(const QString& path, qint64 mostBytes)
{
    const QString limit = QLocale::c().formattedDataSize(
        mostBytes, 0, mostBytes % 1'000'000 == 0 ? QLocale::DataSizeSIFormat : QLocale::DataSizeIecFormat);
    return Problem([=] {
        return FileMessages::tr("%1 is too large: the limit is %2.")
            .arg(QDir::toNativeSeparators(path), limit);
    });
}

Problem writeFailure(const QIODevice& device)
{
    const std::error_code error = lastSystemError();
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    const bool explained = !file || file->errorString() != QFile().errorString();
    return Problem(
        [error, path = QDir::toNativeSeparators(file ? file->fileName() : QString()),
         qtWords = explained ? device.errorString() : QString()] {
            const QString cause = causeOf(error, qtWords);
            return path.isEmpty() ? FileMessages::tr("Cannot write the output: %1").arg(cause)
                                  : FileMessages::tr("Cannot write %1: %2").arg(path, cause);
        },
        Problem::Kind::Failure);
}

} // namespace springlab
