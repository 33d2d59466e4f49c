#include "app/io/RescueFolder.h"

#include "app/io/Files.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace springlab {

class RescueFolderTest : public QObject {
    Q_OBJECT

    static QString namesIn(const QTemporaryDir& home)
    {
        QString names;
        for (const Rescued& work : RescueFolder({home.path()}).leftBehind())
            names += work.name;
        return names;
    }

private slots:
    void workKeptInOneTickOfTheClockStaysInOrder()
    {
        const QTemporaryDir home;
        {
            RescueFolder folder({home.path()});
            for (const QString name : {"a", "b", "c", "d"})
                QVERIFY(folder.keepLesson(name, name, {}, {}));
            QVERIFY(folder.keep("e", "e", {}, "{}"));
        }
        for (const QFileInfo& file : QDir(home.path()).entryInfoList(QDir::Files)) {
            QJsonObject object = QJsonDocument::fromJson(readFile(file.filePath(), 10'000)).object();
            object["time"] = "2026-01-01T08:00:00.000Z";
            writeFile(file.filePath(), QJsonDocument(object).toJson());
        }
        QCOMPARE(namesIn(home), "edcba");
    }

    void aClockThatWasSetBackLosesTheOldestWorkAndNotTheNewest()
    {
        const QTemporaryDir home;
        for (int day = 1; day <= RescueFolder::mostKept; ++day) { // older files have no turn
            const QJsonObject object{{"name", QString::number(day)},
                                     {"time", QString("2999-01-0%1T08:00:00.000Z").arg(day)}};
            writeFile(home.filePath(QString::number(day) + ".unsaved"), QJsonDocument(object).toJson());
        }
        {
            RescueFolder folder({home.path()});
            QCOMPARE(folder.leftBehind().size(), RescueFolder::mostKept);
            QVERIFY(folder.keep("n", "n", {}, "{}"));
        }
        QCOMPARE(namesIn(home), "n8765432");
    }
};

const bool rescueFolderTestAdded = addToSuite<RescueFolderTest>();

} // namespace springlab

#include "RescueFolderTest.moc"
