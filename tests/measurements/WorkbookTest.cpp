#include "app/io/Files.h"
#include "app/io/measurements/MeasuredRuns.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <cmath>
#include <numbers>

namespace springlab {

class WorkbookTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& name)
    {
        return readFile(SPRINGLAB_SOURCE_DIR "/tests/data/workbooks/" + name, mostMeasurementBytes);
    }

    /// As the folder's README gives it, in cm.
    static double heightAt(double time, double period)
    {
        return 4 * std::exp(-0.1 * time) * std::cos(2 * std::numbers::pi * time / period);
    }

private slots:
    void aSheetReadsLikeAnyTable()
    {
        const MeasurementTable table = parseMeasurements(bytesOf("one-run.xlsx"), "one");
        const auto height = std::ranges::find(table.columns, "height", &MeasuredColumn::name);
        QVERIFY(height != table.columns.end() && runsSideBySide(table).empty());
        QCOMPARE(height->unit + (height - 1)->name + (height - 1)->unit, "cm时间s");
        QCOMPARE(std::pair(table.lines.front(), table.lines.back()), std::pair(5, 244));
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            VERIFY_NEAR(height->values[row], heightAt(static_cast<double>(row) / 40, 0.8), 0.0051);
        VERIFY_CONTAINS(table.notes.last()(), "passed over: Notes.");
    }

    void eachSheetIsARun()
    {
        const MeasurementTable table = parseMeasurements(bytesOf("two-runs.xlsx"), "two");
        const std::vector<MeasuredRun> runs = runsSideBySide(table);
        QCOMPARE(runList(runs), "1 “100 g”, 2 “200 g”");
        QCOMPARE(runs[1].columns, std::vector({2, 3}));
        QVERIFY(std::isnan(table.columns[2].values[0]) && std::isnan(table.columns[1].values.back()));
        VERIFY_NEAR(table.columns[1].values[42], heightAt(1.05, 0.6), 0.0051);
        VERIFY_NEAR(table.columns[3].values[42], heightAt(1, 0.85), 0.0051);
    }

    void aTimeIsNotReadInDays()
    {
        const std::vector<double> times =
            parseMeasurements(bytesOf("clock.xlsx"), "clock").columns.at(0).values;
        VERIFY_NEAR(times.at(39) - times.at(0), 39.0 / 40, 1e-9);
    }

    void aSwollenOrDamagedOneIsRefused()
    {
        VERIFY_CONTAINS(refusalOf([] { parseMeasurements(bytesOf("swollen.xlsx"), "f"); }), "over 50 MB");
        const QByteArray whole = bytesOf("two-runs.xlsx");
        VERIFY_CONTAINS(refusalOf([&] { parseMeasurements(whole.chopped(30), "f"); }), "damaged");
        const QByteArray spoilt = QByteArray(whole).replace(whole.indexOf("sheet1.xml") + 900, 4, "????");
        VERIFY_CONTAINS(refusalOf([&] { parseMeasurements(spoilt, "f"); }), "damaged");
    }
};

const bool workbookTestAdded = addToSuite<WorkbookTest>();

} // namespace springlab

#include "WorkbookTest.moc"
