#include "app/io/measurements/ChosenRecord.h"
#include "tests/measurements/Reports.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QTime>

#include <cmath>

namespace springlab {

/// Tables as loggers and sketches write them. The position is 0.4 + 0.05 cos 8t metres, every 0.05 s.
class ExportsTest : public QObject {
    Q_OBJECT

    static double positionAt(double time, double rate = 8) { return 0.4 + 0.05 * std::cos(rate * time); }

    /// Fills in a line's {t}, {ms}, {x}, {cm}, {v}, {a}, {stamp} and {other}, which is a second run's
    /// position.
    static QByteArray linesOf(const QString& form)
    {
        QString text;
        for (int row = 0; row < 40; ++row) {
            const double time = 0.05 * row;
            const QList<std::pair<QString, double>> values{{"{t}", time},
                                                           {"{ms}", 1200 + 50 * row},
                                                           {"{x}", positionAt(time)},
                                                           {"{cm}", 100 * positionAt(time)},
                                                           {"{v}", -0.4 * std::sin(8 * time)},
                                                           {"{a}", -3.2 * std::cos(8 * time)},
                                                           {"{other}", positionAt(time, 7)}};
            QString line = form;
            for (const auto& [mark, value] : values)
                line.replace(mark, QString::number(value, 'g', 6));
            text += line.replace("{stamp}",
                                 QTime(23, 59, 59).addMSecs(50 * row).toString("HH:mm:ss.zzz") + " -> ") +
                    u'\n';
        }
        return text.toUtf8();
    }

    static void verifyPosition(const MeasurementTable& table, const ColumnChoice& choice, double rate = 8,
                               double scale = 1)
    {
        const TimeSeries record = chosenRecord(table, choice).record;
        QCOMPARE(record.size(), 40U);
        QCOMPARE(record.channels.size(), 1U);
        VERIFY_NEAR(record.times[30], 1.5, 1e-9);
        VERIFY_NEAR(record.channels[0][30], scale * positionAt(1.5, rate), scale * 1e-5);
    }

private slots:
    void findsThePosition_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<double>("scale"); // 100 where nothing says that it is in centimetres
        const auto add = [](const char* name, const QByteArray& head, const QString& form, double scale = 1) {
            QTest::newRow(name) << head + '\n' + linesOf(form) << scale;
        };
        const QString all = "{t},{x},{v},{a}";
        add("Capstone",
            "Time (s) Run #1,Position (m) Run #1,Velocity (m/s) Run #1,Acceleration (m/s²) Run #1", all);
        add("Capstone in Chinese", "加速度 (m/s²) 运行 #2,时间 (ms) 运行 #2,位置 (cm) 运行 #2",
            "{a},{ms},{cm}");
        add("a row of runs", "Run #1,Run #1,Run #1\nTime (ms),\"Position, Ch 1+2 (cm)\",Velocity (m/s)",
            "{ms},{cm},{v}");
        add("Logger Pro", "Latest: Time (s),Latest: Position (m),Latest: Velocity (m/s),Latest: Force (N)",
            all);
        add("Graphical Analysis", "Data Set 1:Time(s),Data Set 1:Velocity(m/s),Data Set 1:Position(m)",
            "{t},{v},{x}");
        add("CASSY",
            "MIN=0\t0\t-1\nMAX=10\t1\t1\nSCALE=1\t0,1\t0,5\nDEC=2\t4\t3\nDEF=\"Zeit\" t / ms\t\"Weg\" s_A1 / "
            "cm\t\"Spannung\" U / V",
            "{ms}\t{cm}\t{v}");
        add("French", "Temps (s),Élongation (m),Vitesse (m/s),Accélération (m/s²)", all);
        add("German speed", "Zeit (s),Größe (m),Tempo (m/s),Stärke (N)", all);
        add("no units", "Time,Distance,Speed,Accel", all);
        add("phyphox graphs", "t (s),v (m/s),t 2 (s),x (m)", "{t},{v},{t},{x}");
        add("sketch with a header", "millis,distance_cm", "{ms},{cm}");
        add("stamps", "Sensor ready", "{stamp}{ms},{cm}", 100);
        add("stamps alone", "", "{stamp}Distance: {cm} cm");
        add("plotter labels", "", "{stamp}t:{ms},d:{x}");
        add("labels and units", "Start", "Time = {ms} ms\tDistance = {cm} cm");
        add("a heading in no one encoding", "Zeit (s);Weg (cm);Beschleunigung (m/s\xB2);Gr\xF6\xDF\x65",
            "{t};{cm};{a};1");
    }

    void findsThePosition()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(double, scale);
        const MeasurementTable table = parseMeasurements(bytes, "a.csv");
        const ColumnGuess guess = guessColumns(table);
        QCOMPARE(guess.question ? guess.question() : QString(), "");
        verifyPosition(table, guess.choice, 8, scale);
    }

    void asksWhichRun_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("second");
        const auto add = [](const QByteArray& head, const QString& second) {
            QTest::newRow(head.constData()) << head + '\n' + linesOf("{t},{x},{t},{other}") << second;
        };
        add("Time (s) Run #1,Position (m) Run #1,Time (s) Run #4,Position (m) Run #4", "Run #4");
        add("Run 1: Time (s),Run 1: Position (m),Latest: Time (s),Latest: Position (m)", "Latest");
        add("Run #1,,Run #2,\nTime (s),Position (m),Time (s),Position (m)", "Run #2");
        add("Time (s) Heavy,Position (m) Heavy,Time (s) Light,Position (m) Light", "Light");
        add("t,y,t,y", "Columns 3 to 4");
        add("t1,y1,t2,y2", "Columns 3 to 4");
        QTest::newRow("one time for both")
            << "t,y Trial 1,y Trial 2\n" + linesOf("{t},{x},{other}") << "Trial 2";
        QTest::newRow("below") << "t,y\n" + linesOf("{t},{x}") + "t,y\n" + linesOf("{t},{other}")
                               << "Lines 43 to 82";
    }

    void asksWhichRun()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, second);
        const MeasurementTable table = parseMeasurements(bytes, "a.csv");
        const ColumnGuess asked = guessColumns(table);
        QVERIFY(asked.question && !asked.choice.isComplete());
        VERIFY_CONTAINS(asked.question(), "2 “" + second + "”");
        ColumnChoice given;
        given.run = runNamed(table, asked.runs, second);
        verifyPosition(table, guessColumns(table, given).choice, 7);
    }

    void runsAreNotMixed()
    {
        const MeasurementTable table =
            parseMeasurements("t,x,t,x\n" + linesOf("{t},{x},{ms},{other}"), "a.csv");
        const auto use = [&table](int column) { return useOf(table, column); };
        VERIFY_CONTAINS(refusalOf([&] {
                            chosenRecord(table, {use(0), use(1), use(3), {}});
                        }),
                        "different runs");
        VERIFY_CONTAINS(refusalOf([&] { chosenRecord(table, {use(0), {}, {}, use(3)}); }), "different runs");
        QCOMPARE(guessColumns(table, {{}, {}, {}, use(3)}).choice.time.column, 2);
    }

    void aRecordPastedTwiceIsOneRun()
    {
        const MeasurementTable table = parseMeasurements("t,y\n" + linesOf("{t},{x}").repeated(2), "a.csv");
        verifyPosition(table, guessColumns(table).choice);
    }

    void anAutocorrelationIsNoMotion()
    {
        for (const QByteArray head :
             {"Time shift (s),Autocorrelation (a.u.)", "Δt (s),Autokorrelation x", "时间 (s),自相关"}) {
            const ColumnGuess guess =
                guessColumns(parseMeasurements(head + '\n' + linesOf("{t},{a}"), "a.csv"));
            QVERIFY(guess.question && !guess.choice.isComplete());
            VERIFY_CONTAINS(guess.question(), "Raw Data.csv");
        }
    }

    void theSpanIsOnTheFilesClock()
    {
        const MeasurementTable table = parseMeasurements("t (ms),y\n" + linesOf("{ms},{x}"), "a.csv");
        ColumnChoice choice = guessColumns(table).choice;
        choice.from = 1.5;
        choice.to = 2.5;
        const ChosenRecord chosen = chosenRecord(table, choice);
        QCOMPARE(chosen.record.size(), 21U);
        QCOMPARE(chosen.start, 1.5);
        QCOMPARE(pointsToShow(table, choice).size(), 40U);
        choice.to = 1.6;
        VERIFY_CONTAINS(refusalOf([&] { chosenRecord(table, choice); }), "from 1.2 s to 3.15 s");
    }

    void aHeadingThatCannotBeDecodedCostsItsName()
    {
        const QByteArray bytes = "t (s),H\xF6he (cm)\n" + linesOf("{t},{cm}");
        const MeasurementTable table = parseMeasurements(bytes, "a.csv", {}, "UTF-8");
        QCOMPARE(table.columns[1].name, "2");
        VERIFY_CONTAINS(worded(table.notes), "column 2");
        verifyPosition(table, guessColumns(table).choice);

        QCOMPARE(parseMeasurements(bytes, "a.csv", {}, "latin-1").columns[1].name, "Höhe");
        VERIFY_CONTAINS(refusalOf([&] { parseMeasurements(bytes, "a.csv", {}, "Klingon"); }), "Windows-1252");
    }
};

const bool exportsTestAdded = addToSuite<ExportsTest>();

} // namespace springlab

#include "ExportsTest.moc"
