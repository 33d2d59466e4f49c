#include "app/io/Files.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace springlab {

class LaunchTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QString output;
        QString errors;
    };

    /// Runs the real program with no display, and with its settings in the test's folder.
    [[nodiscard]] Outcome call(const QString& arguments, const QString& locale = "C") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_SCALE_FACTOR"})
            environment.remove(name);
        environment.insert("LANGUAGE", locale);
        environment.insert("LC_ALL", locale + ".UTF-8");
        environment.insert("XDG_CONFIG_HOME", m_folder.filePath("config"));
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(SPRINGLAB_PROGRAM, QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        QString errors = QString::fromUtf8(process.readAllStandardError());
        // Newer Qt remarks on a locale that is not installed.
        errors.remove(QRegularExpression("(?s)Detected locale .*?for more information\\.\n"));
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()), errors};
    }

    /// Null unless the program succeeds in silence.
    [[nodiscard]] QImage screenshot(const QString& arguments, const QString& locale = "C") const
    {
        const Outcome outcome = call(arguments + " --screenshot \"截 图.png\"", locale);
        if (outcome.status == 0 && outcome.errors.isEmpty())
            return QImage(m_folder.filePath("截 图.png"));
        QTest::qFail(qPrintable(arguments + ": " + outcome.errors), __FILE__, __LINE__);
        return {};
    }

    QTemporaryDir m_folder;

private slots:
    void helpAndVersionNeedNoDisplay()
    {
        const Outcome help = call("--help");
        QCOMPARE(help.status, 0);
        for (const char* flag : {"SCENARIO", "--preset", "--lesson", "--lang", "--theme", "--fullscreen",
                                 "--size", "--play", "--at", "--screenshot"})
            VERIFY_CONTAINS(help.output, flag);
        const Outcome version = call("--version");
        QCOMPARE(version.status, 0);
        VERIFY_CONTAINS(version.output, SPRINGLAB_VERSION);
    }

    void badInputExitsWithTwo_data()
    {
        QTest::addColumn<QString>("named");
        const QList<std::pair<const char*, const char*>> cases{{"--frobnicate", "frobnicate"},
                                                               {"--lang fr", "zh_CN"},
                                                               {"--theme pink", "light or dark"},
                                                               {"--size big", "800x400"},
                                                               {"--size 10x10", "800x400"},
                                                               {"--at -1", "--at"},
                                                               {"--at nan", "--at"},
                                                               {"--at 1e9", "3600"},
                                                               {"--preset nonesuch", "bungee"},
                                                               {"--lesson nonesuch", "forces"},
                                                               {"--preset drop --lesson drop", "only one"},
                                                               {"missing.json", "missing.json"},
                                                               {"typo.json", "stiffness"}};
        for (const auto& [arguments, named] : cases)
            QTest::newRow(arguments) << named;
        writeFile(m_folder.filePath("typo.json"), R"({"stifness": 3})");
    }

    void badInputExitsWithTwo()
    {
        QFETCH(QString, named);
        const Outcome outcome = call(QTest::currentDataTag() + QString(" --screenshot bad.png"));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, named);
        QCOMPARE(outcome.output, "");
        QVERIFY(!QFile::exists(m_folder.filePath("bad.png")));
    }

    void aDoubleClickedFileThatIsBrokenStillOpensTheWindow()
    {
        writeFile(m_folder.filePath("broken.springlab"), "{");
        QCOMPARE(call("broken.springlab --screenshot shot.png").status, 2);
        const QImage warned = screenshot("--open broken.springlab");
        QVERIFY(!warned.isNull() && warned != screenshot("--open"));
    }

    void aScreenshotThatCannotBeWrittenIsSaid()
    {
        QCOMPARE(call("--screenshot shot.jpg").status, 2);
        const Outcome outcome = call("--screenshot nowhere/shot.png");
        QVERIFY(outcome.status > 0);
        VERIFY_CONTAINS(outcome.errors, "shot.png");
    }

    void eachFlagShowsInTheScreenshot()
    {
        writeFile(m_folder.filePath("heavy ball.json"), R"({"mass": 50})");
        QList<QImage> pictures{screenshot({})};
        QCOMPARE(pictures[0].size(), QSize(1280, 720));
        QCOMPARE(screenshot({}, "de_DE"), pictures[0]);
        for (const char* flags : {"--at 1.5", "--preset moon", "--lesson drop", "\"heavy ball.json\"",
                                  "--fullscreen", "--lang zh_CN"}) {
            const QImage picture = screenshot(flags);
            QCOMPARE(picture.size(), QSize(1280, 720));
            QVERIFY2(!pictures.contains(picture), flags);
            pictures << picture;
        }
        const QImage dark = screenshot("--theme dark --size 1024x768");
        QCOMPARE(dark.size(), QSize(1024, 768));
        QVERIFY(dark.pixelColor(1, 1).lightness() < 64);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN) // where the environment sets the language
        QCOMPARE(screenshot({}, "zh_CN"), pictures.last());
#endif
    }

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    void aScreenshotLeavesTheSettingsAlone()
    {
        const QString file = m_folder.filePath("config/SpringLab/springlab.ini");
        const QByteArray saved = "[General]\ntheme=dark\n[window]\nwidth=1000\nheight=700\n";
        QVERIFY(QDir(m_folder.path()).mkpath("config/SpringLab"));
        writeFile(file, saved);
        const QImage picture = screenshot("--lang zh_CN");
        QCOMPARE(picture.size(), QSize(1280, 720));
        QVERIFY(picture.pixelColor(1, 1).lightness() > 192);
        QFile after(file);
        QVERIFY(after.open(QIODevice::ReadOnly));
        QCOMPARE(after.readAll(), saved);
    }

    void withNoDisplayItSaysSoInASentence()
    {
        const Outcome outcome = call("--play");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "There is no display");
        QCOMPARE(outcome.errors.count(u'\n'), 1);
    }
#endif
};

const bool launchTestAdded = addToSuite<LaunchTest>();

} // namespace springlab

#include "LaunchTest.moc"
