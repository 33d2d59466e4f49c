#include "app/io/Files.h"
#include "tests/fuzz/Promises.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace springlab {

/// Replays every input that the fuzzer has found a fault with.
class FindingsTest : public QObject {
    Q_OBJECT

    static QFileInfoList findingsFor(const QString& reader)
    {
        return QDir(SPRINGLAB_SOURCE_DIR "/tests/fuzz/findings/" + reader).entryInfoList(QDir::Files);
    }

    static QByteArray bytesOf(const QFileInfo& file)
    {
        return readFile(file.filePath(), mostMeasurementBytes);
    }

private slots:
    void measurementReader()
    {
        for (const QFileInfo& file : findingsFor("measurements"))
            QVERIFY2(measurementReaderHolds(bytesOf(file), mostMeasurementRows), qPrintable(file.fileName()));
    }

    void scenarioReader()
    {
        for (const QFileInfo& file : findingsFor("scenario"))
            QVERIFY2(scenarioReaderHolds(bytesOf(file)), qPrintable(file.fileName()));
    }
};

const bool findingsTestAdded = addToSuite<FindingsTest>();

} // namespace springlab

#include "FindingsTest.moc"
