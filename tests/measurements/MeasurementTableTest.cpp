#include "app/io/measurements/MeasurementTable.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace springlab {

class MeasurementTableTest : public QObject {
    Q_OBJECT

    static QString headingsOf(const MeasurementTable& table)
    {
        QStringList headings;
        for (const MeasuredColumn& column : table.columns)
            headings << column.name + (column.unit.isEmpty() ? "" : '|' + column.unit);
        return headings.join(u' ');
    }

    static QString flawIn(const QByteArray& bytes, int column)
    {
        const LiveText flaw = parseMeasurements(bytes, "a.csv").columns.at(column).flaw;
        return flaw ? flaw() : "none";
    }

private slots:
    void readsTablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("headings");
        const QByteArray rows = "0.5,-1.25,3\n1.5,2.5e-1,4\n";
        const auto with = [&rows](const char* separator) { return QByteArray(rows).replace(',', separator); };
        const auto add = [](const char* name, const QByteArray& bytes, const QString& headings = "t x y") {
            QTest::newRow(name) << bytes << headings;
        };
        add("commas", "t,x,y\n" + rows);
        add("tabs and CRLF", QByteArray("t\tx\ty\n" + with("\t")).replace('\n', "\r\n"));
        add("CR", QByteArray("t,x,y\n" + rows).replace('\n', '\r'));
        add("aligned", "  t    x    y\n" + with("   "));
        add("spaces in the header only", "t     x y\n" + with("\t"));
        add("padded", "t, x, y\n" + with(", "));
        add("decimal comma", "t;x;y\n" + with(";").replace('.', ','));
        add("decimal comma and spaces", "t x y\n" + with(" ").replace('.', ','));
        add("quoted decimal comma", "t,x,y\n\"0,5\",\"-1,25\",3\n\"1,5\",\"0,25\",4");
        add("no header", rows, "1 2 3");
        add("title, no header", "Group 3\n" + rows, "1 2 3");
        add("titles and numbers above", "sep=,\nLab 2\nmass,0.2\n2024,12,25\n\nt,x,y\n,,\n" + rows);
        add("commented header", "# t x y\n" + with(" "));
        add("row of units", "t,x,y\ns,(cm),[mm]\n" + rows, "t|s x|cm y|mm");
        add("units", "t/ms,x_cm,y in metres\n" + rows, "t|ms x|cm y|m");
        add("units between spaces", "t (s) x (cm) y (px)\n" + with(" "), "t|s x|cm y|px");
        add("phyphox", "\"Time (s)\",\"Acceleration y (m/s^2)\",\"a, \"\"b\"\"\"\n" + rows,
            "Time|s Acceleration y|m/s² a, \"\"b\"\"");
        add("full width", "时间（秒），x/厘米，y\n０．５，−1.25，3\n1.5，0.25，4", "时间|s x|cm y");
        add("GBK", "\xCA\xB1\xBC\xE4\xA3\xA8s\xA3\xA9,x,y\n" + rows, "时间|s x y");
        add("Western code page", "t (\xB5s),H\xF6he,a (m/s\xB2)\n" + rows, "t|µs Höhe a|m/s²");
        add("UTF-16 with no mark", QStringEncoder(QStringEncoder::Utf16BE)(QString("t,x,y\n" + rows)));
        add("remarks", "t,x,y,note\n0.5,-1.25,3,\"let\ngo, 7\"\nt,x,y\n1.5,0.25,4,5\" up\nThe end",
            "t x y note");
    }

    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, headings);
        const MeasurementTable table = parseMeasurements(bytes, "a.csv");
        QCOMPARE(headingsOf(table), headings);
        QCOMPARE(table.columns[0].values, (std::vector{0.5, 1.5}));
        QCOMPARE(table.columns[1].values, (std::vector{-1.25, 0.25}));
        QCOMPARE(table.columns[2].values, (std::vector{3.0, 4.0}));
    }

    void showsWhatWasUnderstood()
    {
        const MeasurementTable table =
            parseMeasurements("A\nt;x;y\n0,5;;NaN\n\nlost\n1,5;2;3\n2;3;4", "a.csv");
        QCOMPARE(table.separator, u';');
        QCOMPARE(table.decimalMark, u',');
        QCOMPARE(table.lines, (std::vector{3, 6, 7}));
        QCOMPARE(table.firstRows.first(), (QStringList{"0,5", "", "NaN"}));
        QVERIFY(std::isnan(table.columns[1].values[0]) && std::isnan(table.columns[2].values[0]));
        VERIFY_CONTAINS(table.notes.first()(), "line 5");
    }

    void aShortRowBetweenSpacesShiftsNothing()
    {
        const MeasurementTable table = parseMeasurements("t x y\n0 1 2\n1 7\n2 3 4\n", "a.txt");
        QVERIFY(std::isnan(table.columns[1].values[1]));
    }

    void thousandsAreNotTakenForDecimals()
    {
        const auto times = [](const QByteArray& bytes) {
            return parseMeasurements(bytes, "").columns[0].values;
        };
        QCOMPARE(times("t\tx\n967\t0.5\n1,033\t0.25"), (std::vector{967.0, 1033.0}));
        QCOMPARE(times("t\tx\n0,967\t5\n1,033\t2"), (std::vector{0.967, 1.033}));
        QCOMPARE(times("t;x\n1.033,5;5\n1.000.000;2"), (std::vector{1033.5, 1e6}));
        VERIFY_CONTAINS(flawIn("t;x\n967;5\n1,033;2", 0), "“1,033” on line 3");
        VERIFY_CONTAINS(flawIn("t;x\n0.9;5\n1,033;2", 0), "“1,033” on line 3");
    }

    void aBadCellIsNamed()
    {
        VERIFY_CONTAINS(flawIn("t,x,y\n0,O.1,2\n1,2,3\n2,3,4\n3,4,5", 1), "Line 2 has “O.1” in column “x”");
        VERIFY_CONTAINS(flawIn("t,x,y\n0,1,2\n1,1e999,3\n2,3,4", 1), "1e999");
        QCOMPARE(flawIn("t,x,y\n0,1,2\n1,?!,3\n2,3,4", 2), "none");
    }

    void refusalsSayWhatToDo_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& advice) {
            QTest::newRow(name) << bytes << advice;
        };
        add("phyphox ZIP", "PK\x03\x04 Raw Data.csv", "Unpack it");
        add("xlsx", "PK\x03\x04 xl/workbook.xml", "damaged");
        add("xls", "\xD0\xCF\x11\xE0", "workbook");
        add("trz", "PK\x03\x04 swing.trk", "Export > Data File");
        add("trk",
            "<?xml version=\"1.0\"?>\n<object class=\"org.opensourcephysics.cabrillo.tracker.TrackerPanel\">",
            "Export > Data File");
        add("video", "1234ftypisom", "Track the ball");
        add("scenario", "{\"format\": \"springlab-scenario\"}", "a scenario");
        add("JSON", "{\"t\": [1,2,3]}", "JSON");
        add("binary", "\x01\x02\x03", "not text");
        add("empty", "", "no table");
        add("header only", "t,x,y\n", "no table");
        add("commas twice over", "t,x,y\n0,0,0,15,-0,5\n0,03,0,14,-0,52\n", "Line 2 has more numbers");
        add("too wide", QByteArray("1,").repeated(500), "too many columns");
    }

    void refusalsSayWhatToDo()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, advice);
        const QString message = refusalOf([&] { parseMeasurements(bytes, "a%2.csv"); });
        VERIFY_CONTAINS(message, advice);
        VERIFY_CONTAINS(message, "a%2.csv");
    }

    void sizeIsLimited()
    {
        const QByteArray million = "t,x\n" + QByteArray("1,2\n").repeated(1'000'000);
        QCOMPARE(parseMeasurements(million, "").rowCount(), 1'000'000U);
        VERIFY_CONTAINS(refusalOf([&] { parseMeasurements(million + "1,2", ""); }), "a million rows");
        VERIFY_CONTAINS(refusalOf([] { parseMeasurements(QByteArray(50'000'001, '1'), ""); }), "50 MB");
    }
};

const bool measurementTableTestAdded = addToSuite<MeasurementTableTest>();

} // namespace springlab

#include "MeasurementTableTest.moc"
