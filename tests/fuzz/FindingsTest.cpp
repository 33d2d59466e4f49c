#include "app/io/Files.h"
#include "tests/fuzz/Promises.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace springlab {

/// Replays the inputs that have upset a reader, and some that were written to try.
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
    void lessonReader()
    {
        QVERIFY(!findingsFor("lesson").isEmpty());
        for (const QFileInfo& file : findingsFor("lesson"))
            QVERIFY2(lessonReaderHolds(bytesOf(file)), qPrintable(file.fileName()));
    }

    void measurementReader()
    {
        QVERIFY(!findingsFor("measurements").isEmpty());
        for (const QFileInfo& file : findingsFor("measurements"))
            QVERIFY2(measurementReaderHolds(bytesOf(file), mostMeasurementRows), qPrintable(file.fileName()));
    }

    void scenarioReader()
    {
        QVERIFY(!findingsFor("scenario").isEmpty());
        for (const QFileInfo& file : findingsFor("scenario"))
            QVERIFY2(scenarioReaderHolds(bytesOf(file)), qPrintable(file.fileName()));
    }
};

const bool findingsTestAdded = addToSuite<FindingsTest>();

} // namespace springlab

#include "FindingsTest.moc"
