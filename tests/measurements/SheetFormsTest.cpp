#include "tests/measurements/Reports.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QTime>

#include <cmath>
#include <numbers>

namespace springlab {

/// Tracks side by side, units said twice, and numbers as a spreadsheet shows them.
class SheetFormsTest : public QObject {
    Q_OBJECT

    static double heightAt(double time, double rate = 8)
    {
        return 0.05 * std::exp(-0.05 * time) * std::cos(rate * time);
    }

    /// 200 rows, 0.1 s apart.
    template <typename Line>
    static QByteArray sheet(const QString& header, Line line)
    {
        QString text = header.isEmpty() ? header : header + u'\n';
        for (int row = 0; row < 200; ++row)
            text += line(0.1 * row) + u'\n';
        return text.toUtf8();
    }

    /// Fills in a line's {t}, {ms}, {y}, {cm} and {()}, which is y with brackets for its sign.
    static QByteArray filledIn(const QString& header, const QString& form)
    {
        return sheet(header, [&form](double time) {
            const double height = heightAt(time);
            const QString size = QString::number(std::abs(height), 'f', 6);
            return QString(form)
                .replace("{t}", QString::number(time))
                .replace("{ms}", QString::number(qRound(1000 * time)))
                .replace("{y}", QString::number(height))
                .replace("{cm}", QString::number(100 * height))
                .replace("{()}", height < 0 ? u'(' + size + u')' : size + u' ');
        });
    }

    static QByteArray clocked(const QString& header, QTime start, const QString& format,
                              const QString& rest = {})
    {
        return sheet(header, [&](double time) {
            return QLocale::c().toString(start.addMSecs(qRound(1000 * time)), format) + u'\t' +
                   QString(rest).replace("{t}", QString::number(time)) + QString::number(heightAt(time));
        });
    }

    static QString refusalFor(const QByteArray& bytes)
    {
        return refusalOf([&] { reportOn(bytes); });
    }

private slots:
    void givesTheSameMotion_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("units twice", filledIn("t (ms),y (cm)\nms,cm", "{ms},{cm}"));
        add("units twice, spelt apart", filledIn("t/s,y [厘米]\n(sec),[cm]", "{t},{cm}"));
        add("units in either place", filledIn("t (ms),y\n-,cm", "{ms},{cm}"));
        add("a symbol like a unit", filledIn("Zeit t,Weg s\ns,cm", "{t},{cm}"));
        add("units in cells", filledIn("t,y", "{ms} ms,{cm}cm"));
        add("units in cells and headings", filledIn("t (s);y (cm)\ns;cm", "{t} s;{cm} cm").replace('.', ','));
        add("units between spaces", filledIn("t y", "{t} s {cm} 厘米"));
        add("units and no header", filledIn("", "{t}s\t{cm} cm"));
        add("a capture cut short", "9 cm\n" + filledIn("", "{ms} ms, {cm} cm") + "20000 ms, 4.5 c");
        add("units that change", sheet("t,y", [](double time) {
                return (time < 1 ? QString("%1 ms").arg(1000 * time) : QString("%1 s").arg(time)) +
                       QString(",%1 m").arg(heightAt(time));
            }));
        add("quantities as names", filledIn("t,20 V,40 V", "{t},{y},"));
        add("brackets", filledIn("t (s)\ty (m)", "{t} \t{()}"));
        add("brackets, commas and units", filledIn("t;y", "{t};{()} m").replace('.', ','));
        add("minutes and seconds", clocked("时间\t位移(m)", {0, 0}, "mm:ss.z"));
        add("over the hour", clocked("Time [mm:ss.0]\ty", {0, 59, 50}, "mm:ss.z"));
        add("over midnight", clocked("t (h:mm:ss)\ty", {23, 59, 50}, "H:mm:ss.zzz"));
        add("over one o'clock", clocked("", {12, 59, 50}, "h:mm:ss,zzz AP"));
        add("with a date", clocked("Time\ty", {9, 0}, "'2025-03-04' HH:mm:ss.zzz"));
        add("a clock beside the seconds", clocked("Time\tt\ty", {9, 0}, "H:mm:ss", "{t}\t"));
    }

    void givesTheSameMotion()
    {
        QFETCH(QByteArray, bytes);
        const FitReport report = reportOn(bytes);
        QCOMPARE(worded(report.warnings), "");
        QCOMPARE(report.fit.measured.size(), 200U);
        VERIFY_NEAR(valueOf(report.period), std::numbers::pi / 4, 1e-5);
        VERIFY_NEAR(valueOf(report.decay), 0.05, 1e-4);
        VERIFY_NEAR(report.fit.measured.channels[0][4], heightAt(0.4), 1e-6);
    }

    void twoUnitsAreAskedAbout()
    {
        for (const QByteArray& bytes :
             {filledIn("t (s),y (m)\ns,cm", "{t},{cm}"), filledIn("t,y (m)", "{t},{cm} cm")}) {
            VERIFY_CONTAINS(refusalFor(bytes), "both “m” and “cm”");
            const MeasurementTable table = parseMeasurements(bytes, "a.csv");
            ColumnChoice choice = guessColumns(table).choice;
            choice.signal.unit = "cm";
            VERIFY_NEAR(chosenRecord(table, choice).record.channels[0][0], 0.05, 1e-9);
        }
    }

    void whatIsUnclearIsNamed()
    {
        const QByteArray plain = filledIn("t,y", "{t},{y}");
        VERIFY_CONTAINS(refusalFor(filledIn("t,y", "{t},{cm} cm") + "20,3 s"), "Line 202 has “3 s”");
        VERIFY_CONTAINS(refusalFor(plain + "20,0:25"), "Line 202 has “0:25”");
        VERIFY_CONTAINS(refusalFor(plain + "20,(-0.5)"), "Line 202 has “(-0.5)”");
        VERIFY_CONTAINS(refusalFor(plain + "20,0.5x"), "Line 202 has “0.5x”");
        VERIFY_CONTAINS(refusalFor(clocked("t\ty", {0, 0}, "mm:ss")), "hours and minutes");
        VERIFY_CONTAINS(refusalFor(clocked("t\ty", {9, 0}, "H:mm:ss")), "same time");
        VERIFY_CONTAINS(refusalFor(sheet("t,y",
                                         [](double time) {
                                             const int frame = qRound(10 * time);
                                             return QTime(0, frame / 25, frame % 25).toString() +
                                                    QString(",%1").arg(heightAt(time));
                                         })),
                        "count of frames");
    }

    void eachTrackIsARun_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("names");
        // The tracks bounce at 8, 7 and 6 rad/s. The second is marked late, and the third ends early.
        const QByteArray rows = sheet("", [](double time) {
            const auto cells = [time](double rate) { return QString("0.2,%1,").arg(heightAt(time, rate)); };
            return QString("%1,").arg(time) + cells(8) + (time < 5 ? ",," : cells(7)) +
                   (time > 12 ? "" : cells(6));
        });
        const auto add = [&rows](const char* name, const QString& mark, const QStringList& names,
                                 char separator = ',') {
            const QString header = mark + u',' + names.join(",,") + ",,\nt,x,y,x,y,x,y,\n";
            QTest::newRow(name) << QByteArray(header.toUtf8() + rows).replace(',', separator) << names;
        };
        add("as Tracker writes", "#multi:\n", {"mass A", "mass B", "mass C"});
        add("any names", "#multi:\n", {"质量 A", "ball: red (2)", "m"}, '\t');
        add("numbers as names", "#multi:,,,,\n", {"3", "1", "2"}, ';');
        add("without the mark", "", {"left", "middle", "right"}, '\t');
    }

    void eachTrackIsARun()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, names);
        const MeasurementTable table = parseMeasurements(bytes, "a.csv");
        const ColumnGuess asked = guessColumns(table);
        QCOMPARE(asked.runs.size(), 3U);
        for (int track = 0; track < 3; ++track) {
            VERIFY_CONTAINS(asked.question(), names[track]);
            ColumnChoice given;
            given.run = runNamed(table, asked.runs, names[track]);
            const ChosenRecord chosen = chosenRecord(table, guessColumns(table, given).choice);
            QCOMPARE(chosen.names, (QStringList{"x", "y"}));
            VERIFY_NEAR(chosen.record.channels[1][10], heightAt(chosen.start + 1, 8 - track), 1e-6);
        }
    }

    void tracksNeedNotBeAlike()
    {
        const auto runsIn = [](const QByteArray& bytes) {
            return runList(guessColumns(parseMeasurements(bytes, "a.csv")).runs);
        };
        QCOMPARE(runsIn(filledIn("#multi:\n,A,B,,\nt,θ,x,y,", "{t},{y},{y},{cm},")), "1 “A”, 2 “B”");
        QCOMPARE(runsIn(filledIn("#multi:\n,A,A,\nt,y,y,", "{t},{y},{cm},")), "1 “A”, 2 “A (2)”");
        QCOMPARE(runsIn(filledIn("#multi:\n mass A  mass B  \nt x y x y ", "{t} 1 {y} 2 {cm} ")),
                 "1 “mass A”, 2 “mass B”");
        const MeasurementTable lone =
            parseMeasurements(filledIn("#multi:\n,A,B,\nt,y,y,", "{t},,{y},"), "a.csv");
        QCOMPARE(guessColumns(lone).choice.signal.column, 2);
        QCOMPARE(runNamed(lone, {}, "B"), 0);
    }
};

const bool sheetFormsTestAdded = addToSuite<SheetFormsTest>();

} // namespace springlab

#include "SheetFormsTest.moc"
