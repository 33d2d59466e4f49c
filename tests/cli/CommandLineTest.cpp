#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace springlab {

/// Runs the real program.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QString output;
        QString errors;

        [[nodiscard]] QStringList lines() const { return output.split(u'\n', Qt::SkipEmptyParts); }
        /// Row 0 is the first after the header.
        [[nodiscard]] double cell(int row, int column) const
        {
            return lines().value(row + 1).section(u',', column, column).toDouble();
        }
    };

    [[nodiscard]] Outcome call(const QString& arguments, const QString& locale = "C") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", locale);
        environment.insert("LC_ALL", locale + ".UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(SPRINGLAB_CLI, QProcess::splitCommand(arguments));
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Adds a row for each run in a release's runs.txt, and counts them. A header that stands before the
    /// first run is that of them all.
    static qsizetype addStoredRuns(const QString& release, const QString& command = {})
    {
        const QString stored =
            readFile(SPRINGLAB_SOURCE_DIR "/tests/data/" + release + "/runs.txt", 1'000'000);
        QStringList runs =
            stored.split(QRegularExpression("^(?=[$~] )", QRegularExpression::MultilineOption));
        const QStringList header = runs.takeFirst().split(u'\n', Qt::SkipEmptyParts);
        for (const QString& run : std::as_const(runs)) {
            const QStringList lines = run.split(u'\n', Qt::SkipEmptyParts);
            QTest::newRow(qPrintable(command + lines.first().mid(2)))
                << header + lines.mid(1) << run.startsWith(u'$');
        }
        return runs.size();
    }

    QTemporaryDir m_folder;

private slots:
    void printsThePhasesOfAMotion()
    {
        const Outcome outcome =
            call("phases --preset block-on-plank --set bodies.A.velocity=2,0 --duration 3");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.lines(),
                 QStringList({"start (s),end (s),ends when", "0,0.5,A and B reach a common velocity",
                              "0.5,3,The motion goes on"}));
        QCOMPARE(call("phases --preset rough-oscillator").cell(0, 1), 0.628318531); // π√(m/k)
        QVERIFY(call("phases --duration -1").status != 0);
    }

    void trialsOfAWorldReadAtEventsAndFindCriticalValues()
    {
        const Outcome series =
            call("trials --preset loop --vary gravity=10,20 --read P.speed@C --read P.normal@C");
        QCOMPARE(series.lines(),
                 QStringList({"gravity,P.speed@C (m/s),P.normal@C (N)", "10,3.16228,10", "20,4.47214,20"}));
        QCOMPARE(call("trials --preset pulled-plank --vary bodies.B.push.1=1,20 --just slips:A:B").lines(),
                 QStringList({"bodies.B.push.1,happens", "6,above"}));
        const Outcome none = call("trials --preset pulled-plank --vary bodies.B.push.1=1,2 --just slips:A:B");
        QVERIFY(none.status == 0 && none.lines().size() == 1 && none.errors.contains("no such value"));
        for (const char* wrong : {"", "--read P.speed@Z", "--read Q.speed@B", "--read P.sped@B",
                                  "--just tops --read P.speed@B", "--just start"}) {
            const Outcome refused = call(QString("trials --preset loop --vary gravity=1,2 ") + wrong);
            QVERIFY2(refused.status != 0 && refused.output.isEmpty() && !refused.errors.isEmpty(), wrong);
        }
    }

    void simulatesTenSecondsByDefault()
    {
        const Outcome outcome = call("simulate");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.lines().size(), 1002);
        QVERIFY(outcome.output.startsWith("t (s),x (m),y (m),"));
        QCOMPARE(outcome.cell(1000, 0), 10.0);
        const QByteArray reference =
            readFile(SPRINGLAB_SOURCE_DIR "/tests/data/reference/horizontal-release.csv", 100'000);
        const QByteArrayList last = reference.trimmed().split('\n').constLast().split(',');
        VERIFY_NEAR(outcome.cell(1000, 1), last[1].toDouble(), 1e-9);
        VERIFY_NEAR(outcome.cell(1000, 2), last[2].toDouble(), 1e-9);
    }

    void trialsPrintTheKeyAndThreeReadings()
    {
        const Outcome outcome = call("trials --preset bounce --vary mass=1,4", "de_DE");
        QCOMPARE(outcome.status, 0);
        // In a locale that is not installed, a newer Qt has a remark of its own.
        QCOMPARE(call("trials --preset bounce --vary mass=1,4").errors, "");
        // 2π√(m/k), the start's 0.9 m from rest, and mg/k
        QCOMPARE(outcome.output,
                 "mass,period (s),amplitude (m),extension (m)\n1,0.628319,0.9,0.098\n4,1.25664,0.9,0.392\n");
    }

    void trialsLeaveEmptyWhatCannotBeMeasuredAndSayWhy()
    {
        const Outcome outcome = call("trials --preset bounce --set stiffness=49 --vary drag=100");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.lines().value(1), "100,,,2");
        VERIFY_CONTAINS(outcome.errors, "drag=100: The ball stops");
    }

    void trialsRefuseABadSeriesBeforeAnyRow_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "Give --vary once";
        QTest::newRow("--vary mass") << "Give --vary once";
        QTest::newRow("--vary mass=1 --vary drag=1") << "Give --vary once";
        QTest::newRow("--vary mass=1,,2") << "“mass” must be a number";
        QTest::newRow("--vary mass=1,200") << "from 0.01 to 100 kg";
        QTest::newRow("--vary mas=1") << "Did you mean “mass”?";
        QTest::newRow("--vary position=1,2") << "start.distance";
        QTest::newRow("--vary rail.angle=30") << "has no “rail.angle”";
        QTest::newRow("--preset lift --vary anchor.frequency=1") << "not shaken";
        QTest::newRow("--preset simple-pendulum --vary restLength=1,0") << "at least 1 mm";
        QTest::newRow("--preset rough-oscillator --vary rail.staticFriction=0.1") << "from 0.125 to 2";
        QTest::newRow(qPrintable("--vary mass=1" + QString(",1").repeated(200))) << "at most 200 values";
    }

    void trialsRefuseABadSeriesBeforeAnyRow()
    {
        QFETCH(QString, cause);
        const Outcome outcome = call(QString("trials ") + QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void printsWhatEarlierReleasesPrinted_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<bool>("sameDigits");
        QCOMPARE(addStoredRuns("release-0.1", "simulate --duration 12 --every 5.9 "), 11 * 5 + 5);
        QCOMPARE(addStoredRuns("release-540705a"), 26 + 2 + 23);
    }

    void printsWhatEarlierReleasesPrinted()
    {
        QFETCH(QStringList, lines);
        QFETCH(bool, sameDigits);
        // With its drive letter under Wine, where the program starts on another drive.
        const QString here = QFileInfo(SPRINGLAB_SOURCE_DIR "/tests/data/release-540705a").absoluteFilePath();
        const Outcome outcome = call(QString(QTest::currentDataTag()).replace("HERE", u'"' + here + u'"'));
        if (sameDigits) {
            QCOMPARE(outcome.lines(), lines);
            return;
        }
        QCOMPARE(outcome.lines().size(), lines.size());
        QCOMPARE(outcome.lines().first(), lines.first());
        const Outcome stored{0, lines.join(u'\n'), {}};
        QCOMPARE(outcome.output.count(u','), stored.output.count(u','));
        for (int column = 0; column <= lines.first().count(u','); ++column) {
            double size = 0;
            for (int row = 0; row < lines.size() - 1; ++row)
                size = std::max(size, std::abs(stored.cell(row, column)));
            for (int row = 0; row < lines.size() - 1; ++row)
                VERIFY_NEAR(outcome.cell(row, column), stored.cell(row, column),
                            1e-8 * (size < 1e-9 ? 1 : size));
        }
    }

    void rowsRunUpToAndIncludingTheDuration_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<double>("end");
        QTest::newRow("--duration 0.3 --every 0.1") << 4 << 0.3;
        QTest::newRow("--duration 0.39 --every 0.1") << 4 << 0.3;
        QTest::newRow("--duration 0") << 1 << 0.0;
        QTest::newRow("--duration 1 --every 5") << 1 << 0.0;
        QTest::newRow("--duration 1 --every 0.001 --set solver=euler") << 61 << 1.0;
        QTest::newRow("--duration 1 --every 0.26 --set solver=rk4 --set timeStep=0.1") << 4 << 0.9;
    }

    void rowsRunUpToAndIncludingTheDuration()
    {
        QFETCH(int, rows);
        QFETCH(double, end);
        const Outcome outcome = call(QString("simulate ") + QTest::currentDataTag());
        QCOMPARE(outcome.lines().size(), rows + 1);
        QCOMPARE(outcome.cell(rows - 1, 0), end);
    }

    void accurateSolverGivesTheExactTimes()
    {
        const Outcome outcome = call("simulate --set position=0,-2 --set drag=0 --every 0.777 --duration 1");
        VERIFY_NEAR(outcome.cell(1, 2), -2 - 0.98 * (1 - std::cos(std::sqrt(10) * 0.777)), 1e-12);
    }

    void setActsLikeAKeyInTheFile()
    {
        writeFile(m_folder.filePath("placed.json"), "{\"position\": [2, 0]}");
        writeFile(m_folder.filePath("plain.json"), "{\"mass\": 1}");
        QCOMPARE(call("simulate --set restLength=3").cell(0, 1), 3.0);
        QCOMPARE(call("simulate plain.json --set restLength=3").cell(0, 1), 3.0);
        QCOMPARE(call("simulate placed.json --set restLength=3").cell(0, 1), 2.0);
        QCOMPARE(call("simulate --set position=[1,-2] --set restLength=3").cell(0, 2), -2.0);
        QCOMPARE(call("simulate plain.json --set Mass=2 --set mass=5").cell(0, 9), -49.0);
    }

    void partsAreSetWithADotAndAddTheirColumns()
    {
        const Outcome driven =
            call("simulate --set anchor.frequency=2 --set anchor.amplitude=0,0.1 --every 0.125");
        QVERIFY(driven.lines().first().endsWith(
            "total (J),anchor_x (m),anchor_y (m),anchor_vx (m/s),anchor_vy (m/s)"));
        VERIFY_NEAR(driven.cell(1, 23), 0.1, 1e-14);
        const Outcome all =
            call("simulate --set anchor.rail.angle=0 --set anchor.mass=1 --set rail.friction=0.1 "
                 "--set push=3,0 --set thread.to=3,0 --duration 0");
        QVERIFY(all.lines().first().endsWith(
            "anchor_vy (m/s),normal_x (N),normal_y (N),friction_x (N),friction_y (N),"
            "thread_x (N),thread_y (N),push_x (N),push_y (N),momentum_x (kg m/s),momentum_y (kg m/s)"));
        QCOMPARE(all.cell(0, 27), 98.0);
        QVERIFY(call("simulate --preset rough-slope --set rail=null").lines().first().endsWith("total (J)"));
        VERIFY_CONTAINS(call("simulate --set floor=-1 --set solver=euler").errors,
                        "needs the accurate solver");
    }

    void presetsAreListedAndRun()
    {
        QStringList ids;
        for (const QString& line : call("presets").lines())
            ids << line.section(u' ', 0, 0);
        QCOMPARE(ids, presetIds());
        const Setup release = loadPreset("release").setup;
        QCOMPARE(call("simulate --preset release").cell(0, 17), -98 * release.zeroHeight);
    }

    void pathsMayHoldChineseAndSpaces()
    {
        writeFile(m_folder.filePath("弹簧 摆.json"), "{}");
        const Outcome outcome = call("simulate \"弹簧 摆.json\" -o \"运动 数据.csv\"");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output, "");
        QCOMPARE(readFile(m_folder.filePath("运动 数据.csv"), 1'000'000), call("simulate").output.toUtf8());
    }

    void germanLocaleKeepsTheDecimalPoint()
    {
        const Outcome german = call("simulate --duration 0,5 --set drag=0.25", "de_DE");
        QCOMPARE(german.status, 0);
        QCOMPARE(german.output, call("simulate --duration 0.5 --set drag=0.25").output);
    }

    void badInputExitsWithTwo_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow(" ") << "Give a command";
        QTest::newRow("simulat") << "The commands are simulate, presets";
        QTest::newRow("simulate --speed 2") << "speed";
        QTest::newRow("simulate --duration") << "--duration";
        QTest::newRow("simulate --duration -1") << "“--duration” must be a number from 0";
        QTest::newRow("simulate --duration inf") << "“--duration”";
        QTest::newRow("simulate --every 0") << "“--every”";
        QTest::newRow("simulate --set mass") << "KEY=VALUE";
        QTest::newRow("simulate --set mass=0") << "0.01 to 100 kg";
        QTest::newRow("simulate --set stifness=1") << "Did you mean “stiffness”?";
        QTest::newRow("simulate --set position=1,2,3") << "a list of 2";
        QTest::newRow("simulate --preset nothing") << "release";
        QTest::newRow("simulate missing.json") << "missing.json: there is no such file";
        QTest::newRow("simulate .") << "is a folder";
        QTest::newRow("simulate a.json --preset release") << "not both";
        QTest::newRow("simulate a b") << "Unexpected argument “b”";
        QTest::newRow("presets --lang fr") << "en, zh_CN";
        QTest::newRow("--lang zh_CN simulate missing.json") << "文件不存在";
        QTest::newRow("simulate --set mass=0 --lang=zh") << "必须是";
    }

    void badInputExitsWithTwo()
    {
        QFETCH(QString, cause);
        const Outcome outcome = call(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void blowUpExitsWithOneAndKeepsTheOldFile()
    {
        const QString unstable = "simulate --set solver=euler --set stiffness=100000";
        const Outcome outcome = call(unstable);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "euler blew up");
        QVERIFY(outcome.lines().size() > 2 && !outcome.output.contains("nan") &&
                !outcome.output.contains("inf"));

        writeFile(m_folder.filePath("kept.csv"), "old");
        QCOMPARE(call(unstable + " -o kept.csv").status, 1);
        QCOMPARE(readFile(m_folder.filePath("kept.csv"), 10), "old");
    }

    void aWorldIsSimulatedAndChangedByPaths()
    {
        writeFile(m_folder.filePath("pulley.json"), R"({"gravity": 10,
            "bodies": [{"name": "A", "mass": 3, "position": [-0.1, -2]}, {"name": "B", "mass": 2, "position": [0.1, -2]}],
            "links": [{"name": "rope", "law": "string", "from": "A", "to": "B",
                       "over": [{"at": [0, 0], "radius": 0.1, "turn": "clockwise"}]}]})");
        const QString second = "simulate pulley.json --duration 0.5 --every 0.5";
        QVERIFY(call(second).output.startsWith("t (s),A.x (m),A.y (m),A.vx (m/s),A.vy (m/s),"));
        VERIFY_NEAR(call(second).cell(1, 4), -0.5 * 10 * (3 - 2) / (3 + 2), 1e-12);
        VERIFY_NEAR(call(second + " --set bodies.A.mass=8").cell(1, 4), -0.5 * 10 * (8 - 2) / (8 + 2), 1e-12);
        VERIFY_NEAR(call(second + " --set links.rope=null").cell(1, 4), -0.5 * 10, 1e-12);
        const Outcome lost = call(second + " --set bodies.C.mass=8");
        QCOMPARE(lost.status, 2);
        VERIFY_CONTAINS(lost.errors, "there is no “C”");

        const Outcome hoisted = call("simulate pulley.json"); // B rises 2 m at 2 m/s²
        QCOMPARE(hoisted.status, 1);
        VERIFY_CONTAINS(hoisted.errors, "stops at t = 1.41");
        VERIFY_CONTAINS(hoisted.errors, "An end of “rope” has reached its pulley");
        QCOMPARE(call("trials pulley.json --vary gravity=1,2").status, 2);
    }

    void anOverPulledRodStopsTheRunAndIsNamed()
    {
        const QString pulled =
            "simulate --duration 3 --set springLaw=rod --set restLength=1 --set rail.angle=0 "
            "--set anchor.velocity=0,1";
        for (const char* more : {"", " --set mass=1 --set drag=0"}) {
            const Outcome outcome = call(pulled + more);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors,
                            "stops at t = 1 s. The anchor is driven further than the rod and the rail allow");
            QCOMPARE(outcome.lines().size(), 101);
            VERIFY_NEAR(outcome.cell(99, 1), std::sqrt(1 - 0.99 * 0.99), 1e-9);
        }
        VERIFY_CONTAINS(call(pulled + " --lang zh_CN").errors, "轻杆和轨道");
    }

    void failedWriteExitsWithOne()
    {
        const Outcome outcome = call("simulate -o nowhere/run.csv");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, QDir::toNativeSeparators("nowhere/run.csv"));
    }

    void helpAndVersionSucceed_data()
    {
        QTest::addColumn<QString>("part");
        QTest::newRow("--help") << "presets";
        QTest::newRow("simulate --help") << "--every";
        QTest::newRow("simulate -h --lang zh_CN") << "模拟时长";
        QTest::newRow("--version") << "springlab-cli ";
    }

    void helpAndVersionSucceed()
    {
        QFETCH(QString, part);
        const Outcome outcome = call(QTest::currentDataTag());
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.output, part);
    }
};

const bool commandLineTestAdded = addToSuite<CommandLineTest>();

} // namespace springlab

#include "CommandLineTest.moc"
