#include "app/io/Files.h"

#include "app/io/Problem.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace springlab {
namespace {

class FileMessages {
    Q_DECLARE_TR_FUNCTIONS(FileMessages)
};

void refuseFolder(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw Problem([path] { return FileMessages::tr("%1 is a folder, not a file.").arg(path); });
}

Problem unreadable(const QString& path, const QString& reason)
{
    return Problem([=] { return FileMessages::tr("Cannot read %1: %2").arg(path, reason); });
}

void openToWrite(QFileDevice& file)
{
    if (const QString path = file.fileName(); !QFileInfo(path).dir().exists()) {
        throw Problem(
            [path] { return FileMessages::tr("Cannot write %1: there is no such folder.").arg(path); },
            Problem::Kind::Failure);
    }
    if (!file.open(QIODevice::WriteOnly))
        throw writeFailure(file);
}

} // namespace

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    refuseFolder(path);
    if (!QFileInfo::exists(path))
        throw Problem(
            [path] { return FileMessages::tr("Cannot read %1: there is no such file.").arg(path); });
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

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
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
    QSaveFile file(path);
    openToWrite(file);
    write(file);
    // Qt 6.4's commit() can replace the file even when its last buffer could not be written.
    if (!file.flush() || !file.commit())
        throw writeFailure(file);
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
        throw Problem([path] { return FileMessages::tr("%1 is a pipe or a device, not a file.").arg(path); });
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
    return Problem([=] { return FileMessages::tr("%1 is too large: the limit is %2.").arg(path, limit); });
}

Problem writeFailure(const QIODevice& device)
{
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    return Problem(
        [path = file ? file->fileName() : QString(), reason = device.errorString()] {
            return path.isEmpty() ? FileMessages::tr("Cannot write the output: %1").arg(reason)
                                  : FileMessages::tr("Cannot write %1: %2").arg(path, reason);
        },
        Problem::Kind::Failure);
}

} // namespace springlab
