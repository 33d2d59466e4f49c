#include "app/io/Places.h"
#include "app/io/Files.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace springlab {

class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAMarkedFolderMakesACopyPortable()
    {
        const QTemporaryDir stick;
        const QString settings = stick.filePath("物理 课/settings");
        QVERIFY(QDir().mkpath(settings));
        QCOMPARE(portableFolder(stick.filePath("物理 课")), QString());
        QVERIFY(QFile::copy(SPRINGLAB_SOURCE_DIR "/packaging/settings/springlab-portable.txt",
                            settings + "/springlab-portable.txt"));
        QCOMPARE(portableFolder(stick.filePath("物理 课")), settings);
        QCOMPARE(portableFolder(stick.filePath("物理 课/bin")), settings);
    }

    void aFileOnTheStickIsFoundUnderAnotherLetter()
    {
        const QTemporaryDir drives;
        QVERIFY(QDir().mkpath(drives.filePath("E/app/settings")) && QDir().mkpath(drives.filePath("E/高一")));
        const QString lesson = drives.filePath("E/高一/第 1 课.springlab");
        const QString settings = drives.filePath("E/app/settings/springlab.ini");
        QCOMPARE(travellingPath(lesson, settings), lesson); // an installed copy
        writeFile(drives.filePath("E/app/settings/springlab-portable.txt"), "");
        QCOMPARE(
            arrivedPath(travellingPath(lesson, settings), drives.filePath("F/app/settings/springlab.ini")),
            drives.filePath("F/高一/第 1 课.springlab"));
    }
};

const bool placesTestAdded = addToSuite<PlacesTest>();

} // namespace springlab

#include "PlacesTest.moc"
