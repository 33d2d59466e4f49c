#include "app/io/Files.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

#if __has_include(<sys/resource.h>)
#include <csignal>
#include <sys/resource.h>
#endif

namespace springlab {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void namesMayHoldChineseAndSpaces()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("高一 (3) 班"));
        const QString path = folder.filePath("高一 (3) 班/弹簧 摆.json");
        writeFile(path, "first");
        writeFile(path, "second");
        QCOMPARE(readFile(path, 6), "second");
    }

    void unreadableFilesSayWhy()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        VERIFY_CONTAINS(refusalOf([&] { readFile(path, 10); }),
                        QDir::toNativeSeparators(path) + ": there is no such file");
        VERIFY_CONTAINS(refusalOf([&] { readFile(folder.path(), 10); }), "is a folder");
        writeFile(path, QByteArray(1025, 'x'));
        VERIFY_CONTAINS(refusalOf([&] { readFile(path, 1024); }), "the limit is 1 KiB");
    }

    void unwritablePlacesSayWhy()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(refusalOf([&] { writeFile(folder.path(), "x"); }), "is a folder");
        VERIFY_CONTAINS(refusalOf([&] { writeFile(folder.filePath("no/a.json"), "x"); }), "no such folder");
    }

    void interruptedWriteKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        writeFile(path, "old");
        const auto giveUp = [](QIODevice& device) {
            writeAll(device, QByteArray(100'000, 'x'));
            throw Problem([] { return QString("gave up"); });
        };
        QCOMPARE(refusalOf([&] { writeFile(path, giveUp); }), "gave up");
        QCOMPARE(readFile(path, 10), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.json"});
    }

    void fullDiskKeepsTheOldFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("fails in the last buffer") << 2000;
        QTest::newRow("fails at once") << 200'000;
    }

    void fullDiskKeepsTheOldFile()
    {
#if __has_include(<sys/resource.h>)
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        writeFile(path, "old");
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit nearlyFull{1000, usual.rlim_max};
        const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &nearlyFull);
        const QString message = refusalOf([&] { writeFile(path, QByteArray(size, 'x')); });
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, usualHandler);
        VERIFY_CONTAINS(message, "Cannot write " + path + ": the file is larger than the system allows.");
        QCOMPARE(readFile(path, 10), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.json"});
#else
        QSKIP("This system cannot limit the size of a process's files.");
#endif
    }

    /// A folder in the file's place stands in for the program that holds it.
    void aFileThatIsHeldForAMomentIsTriedAgain()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        int waited = 0;
        const auto writeHeldFor = [&](int time) {
            waited = 0;
            const auto write = [&](QIODevice& device) {
                writeAll(device, "new");
                if (waited < time)
                    QVERIFY(QDir().mkpath(path + "/held"));
            };
            writeFile(path, write, [&](int wait) {
                waited += wait;
                QDir(path).removeRecursively();
            });
        };
        const QString message = refusalOf([&] { writeHeldFor(60'000); });
        VERIFY_CONTAINS(message, "Cannot write " + QDir::toNativeSeparators(path));
        QVERIFY(waited > 1000 && waited < 2000);
        QVERIFY(QDir(path).removeRecursively());
        writeHeldFor(300);
        QCOMPARE(readFile(path, 10), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.json"});
    }
};

const bool filesTestAdded = addToSuite<FilesTest>();

} // namespace springlab

#include "FilesTest.moc"
