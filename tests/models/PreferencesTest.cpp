#include "app/io/Files.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

#include <QGuiApplication>
#include <QRandomGenerator>
#include <QScreen>
#include <QTemporaryDir>

namespace springlab {

class PreferencesTest : public QObject {
    Q_OBJECT

    static QSize onScreen(QSize size)
    {
        return size.boundedTo(QGuiApplication::primaryScreen()->availableSize() -
                              QSize(0, 40)); // a title bar;
    }

    static QString systemLanguage()
    {
        return QLocale(QLocale().uiLanguages().value(0)).language() == QLocale::Chinese ? "zh_CN" : "en";
    }

private slots:
    void startsInTheSystemsLanguage()
    {
        const QLocale usual;
        for (const auto& [locale, language] :
             {std::pair{"zh_CN", "zh_CN"}, {"zh_SG", "zh_CN"}, {"de_DE", "en"}}) {
            QLocale::setDefault(QLocale(locale));
            const QuietLab lab{QString()};
            QLocale::setDefault(usual);
            QCOMPARE(Preferences::language(), language);
        }
    }

    void remembersChoices()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("设置/springlab.ini");
        {
            QuietLab lab({}, file);
            lab.preferences()->setLanguage("zh_CN");
            lab.preferences()->setDark(true);
            lab.preferences()->rememberWindow(700, 500, false);
            lab.preferences()->rememberWindow(3000, 2000, true);
            for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "c"})
                lab.preferences()->addRecentFile(name);
            lab.preferences()->useLanguage("en");
        }
        QuietLab lab({}, file);
        QCOMPARE(Preferences::language(), "zh_CN");
        QVERIFY(lab.preferences()->dark() && lab.preferences()->maximized());
        QCOMPARE(lab.preferences()->windowSize(), onScreen({700, 500}));
        QCOMPARE(lab.preferences()->recentFiles(), QStringList({"c", "g", "f", "e", "d", "b"}));
    }

    void aFlagIsNotRemembered()
    {
        const QTemporaryDir folder;
        {
            QuietLab lab({}, folder.filePath("springlab.ini"));
            lab.preferences()->useLanguage("zh_CN");
            lab.preferences()->useDark(true);
            lab.preferences()->useWindowSize({1000, 700});
            lab.preferences()->rememberWindow(1000, 700, false);
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    /// The file stands for those on teachers' computers. A new format gets a new file beside it.
    void readsTheFirstVersionsFile()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SPRINGLAB_SOURCE_DIR "/tests/models/settings-1.ini",
                            folder.filePath("springlab.ini")));
        QuietLab lab({}, folder.filePath("springlab.ini"));
        QCOMPARE(Preferences::language(), "zh_CN");
        QVERIFY(lab.preferences()->dark() && lab.preferences()->maximized());
        QCOMPARE(lab.preferences()->windowSize(), onScreen({970, 610}));
        QCOMPARE(lab.preferences()->recentFiles(),
                 QStringList({"/lessons/弹簧 1.json", "/lessons/a, b.json"}));
    }

    void aDamagedFileDoesNoHarm_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("nonsense") << QByteArray("[General]\nlanguage=klingon\ntheme=7\nrecentFiles=,,\n["
                                                "window]\nwidth=-4\nheight=tall\nmaximized=perhaps\n");
        QTest::newRow("cut short") << QByteArray("[General]\nlanguage=zh\n[wind");
        QTest::newRow("zeros") << QByteArray(4096, '\0');
        QTest::newRow("other types") << QByteArray(
            "[General]\nlanguage=@Size(1 2)\ntheme=@ByteArray(\nrecentFiles=@Invalid()\n");
        QRandomGenerator random(1);
        QByteArray noise(4096, '\0');
        std::ranges::generate(noise, [&] { return static_cast<char>(random.generate()); });
        QTest::newRow("noise") << noise;
    }

    void aDamagedFileDoesNoHarm()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir folder;
        writeFile(folder.filePath("springlab.ini"), content);
        {
            QuietLab lab({}, folder.filePath("springlab.ini"));
            QCOMPARE(Preferences::language(), systemLanguage());
            QVERIFY(!lab.preferences()->dark() && !lab.preferences()->maximized());
            QCOMPARE(lab.preferences()->windowSize(), onScreen({1280, 720}));
            QCOMPARE(lab.preferences()->recentFiles(), QStringList());
            lab.preferences()->setDark(true);
        }
        // A copy, since QSettings keeps in memory what it has read.
        QVERIFY(QFile::copy(folder.filePath("springlab.ini"), folder.filePath("copy.ini")));
        QVERIFY(QuietLab({}, folder.filePath("copy.ini")).preferences()->dark());
    }

    void choicesStillActWhereNothingCanBeWritten()
    {
        // Permissions do not stop an administrator, but a file in the folder's place stops everyone.
        const QTemporaryDir folder;
        writeFile(folder.filePath("home"), "in the way");
        QuietLab lab({}, folder.filePath("home/springlab.ini"));
        lab.preferences()->setLanguage("zh_CN");
        lab.preferences()->setDark(true);
        QCoreApplication::processEvents(); // QSettings writes here
        QCOMPARE(Preferences::language(), "zh_CN");
        QVERIFY(lab.preferences()->dark());
        QCOMPARE(lab.notice()->text(), "");
    }
};

const bool preferencesTestAdded = addToSuite<PreferencesTest>();

} // namespace springlab

#include "PreferencesTest.moc"
