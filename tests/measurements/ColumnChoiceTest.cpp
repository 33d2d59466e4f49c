#include "app/io/measurements/ChosenRecord.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class ColumnChoiceTest : public QObject {
    Q_OBJECT

    /// A letter a column: t rises, n counts, w is a wave, W a wider one, c is constant and e is empty.
    static QByteArray rowsOf(const QByteArray& kinds, int first = 0, int count = 30)
    {
        QByteArray text;
        for (int row = first; row < first + count; ++row) {
            QByteArrayList cells;
            for (const char kind : kinds) {
                const double wave = std::sin(row + static_cast<double>(cells.size()));
                const QMap<char, double> values{
                    {'t', 0.25 * row}, {'n', row}, {'w', wave}, {'W', 3 * wave}, {'c', 7}};
                cells << (kind == 'e' ? QByteArray() : QByteArray::number(values[kind]));
            }
            text += cells.join(',') + '\n';
        }
        return text;
    }

    static ChosenRecord recordOf(const QByteArray& bytes)
    {
        const MeasurementTable table = parseMeasurements(bytes, "a.csv");
        return chosenRecord(table, guessColumns(table).choice);
    }

private slots:
    void guesses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected"); // the columns' numbers, the time first
        const auto add = [](const QByteArray& header, const QByteArray& kinds, const QString& expected) {
            QTest::newRow((header + ' ' + kinds).constData()) << header + '\n' + rowsOf(kinds) << expected;
        };
        add("y,frame,v_{x},T,x", "wnwtw", "4 5 1");
        add("t_{1},x_{1},y_{1},θ", "twww", "1 2 3");
        add("序号,时间,横坐标,纵坐标", "ntww", "2 3 4");
        add("Time,Position X,Y-position,z", "twwc", "1 2 3");
        add("", "wwt", "3 1 2");
        add("", "ntww", "2 3 4");
        add("t,y,vy", "twW", "1 2 bounce");
        add("t,x,y", "twe", "1 2 swing");
        add("t,angle (deg),omega", "twW", "1 2 swing");
        add("clock,reading", "tw", "1 2 swing");
        add("Time (s),Rotation x (rad/s),Rotation y (rad/s)", "twW", "1 3 swing");
        add("t,x (m/s^2),y (m/s^2)", "twW", "1 3 bounce");
        add("Time (s),Acceleration z (m/s^2),Absolute acceleration (m/s^2)", "twW", "1 2 bounce");
        add("frame,x,y", "nww", "which column is the time");
        add("", "ttw", "which column is the time");
        add("", "twww", "which columns to fit");
        add("t,left,right", "tww", "which columns to fit");
        add("t,x,y,z", "twww", "which columns to fit");
        add("#multi:\n,A,,B,\nt,x,y,x,y", "twwww", "1 “A”, 2 “B”");
    }

    void guesses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const ColumnGuess guess = guessColumns(parseMeasurements(bytes, "a.csv"));
        const ColumnChoice& choice = guess.choice;
        QCOMPARE(choice.isComplete(), !guess.question);
        if (guess.question) {
            VERIFY_CONTAINS(guess.question(), expected);
            return;
        }
        const auto number = [](const ColumnUse& use) { return QString::number(use.column + 1) + ' '; };
        const QString rest = choice.signal.isSet()
                                 ? number(choice.signal) + (choice.bounce ? "bounce" : "swing")
                                 : number(choice.x) + number(choice.y);
        QCOMPARE(number(choice.time) + rest.trimmed(), expected);
    }

    void columnsAreFoundByNameOrNumber()
    {
        const MeasurementTable table = parseMeasurements("t,Big Y (cm),x,x\n" + rowsOf("twww"), "a.csv");
        for (const char* name : {"Big Y", "big y", "Big Y (cm)", "Big Y（cm）", "2"})
            QCOMPARE(columnNamed(table, name), (ColumnUse{1, "cm"}));
        for (const char* name : {"x", "q", "5", "0"})
            VERIFY_CONTAINS(refusalOf([&] { columnNamed(table, name); }), "1 “t”, 2 “Big Y”");
    }

    void unitsAreConvertedAndCanBeCorrected()
    {
        const MeasurementTable table = parseMeasurements("t (ms),x (cm),y\n" + rowsOf("twc"), "a.csv");
        ColumnChoice choice = guessColumns(table).choice;
        const ChosenRecord chosen = chosenRecord(table, choice);
        QCOMPARE(chosen.record.times[4], 0.001);
        QCOMPARE(chosen.record.channels[1][0], 0.07);
        VERIFY_CONTAINS(chosen.notes.first()(), "y (cm)");
        choice.y.unit = "in";
        QCOMPARE(chosenRecord(table, choice).record.channels[1][0], 0.1778);
        choice.y = choice.x;
        VERIFY_CONTAINS(refusalOf([&] { chosenRecord(table, choice); }), "different columns");
    }

    void rowsArePutInOrder()
    {
        const ChosenRecord chosen = recordOf("t,y\n" + rowsOf("tw", 10, 20) + rowsOf("tw", 0, 12));
        QCOMPARE(chosen.record.size(), 30U);
        QCOMPARE(chosen.record.times[29], 7.25);
        VERIFY_CONTAINS(chosen.warnings.first()(), "line 22");
    }

    void whatCannotBeFittedIsRefused()
    {
        const auto refusal = [](const QByteArray& bytes) { return refusalOf([&] { recordOf(bytes); }); };
        VERIFY_CONTAINS(refusal("t,x (px),y (px)\n" + rowsOf("tww")), "calibration stick");
        VERIFY_CONTAINS(refusal("t (frames),y\n" + rowsOf("nw")), "“frames”");
        VERIFY_CONTAINS(refusal("t,y\n" + rowsOf("tw", 0, 11)), "Too few");
        VERIFY_CONTAINS(refusal("t,x,y\n" + rowsOf("tcc")), "Nothing moves");
        const MeasurementTable twice = parseMeasurements("t,y\n" + rowsOf("tw") + rowsOf("tW"), "a.csv");
        VERIFY_CONTAINS(refusalOf([&] {
                            chosenRecord(twice, {useOf(twice, 0), {}, {}, useOf(twice, 1)});
                        }),
                        "Lines 2 and 32");
        VERIFY_CONTAINS(refusal("t,y\n" + rowsOf("tw") + "9000,1"), "lines 31 and 32");
        VERIFY_CONTAINS(refusal("t,x,y\n" + rowsOf("tww") + "mean,1,2"), "“mean”");
    }
};

const bool columnChoiceTestAdded = addToSuite<ColumnChoiceTest>();

} // namespace springlab

#include "ColumnChoiceTest.moc"
