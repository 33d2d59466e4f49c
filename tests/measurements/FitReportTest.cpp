#include "app/io/ScenarioFile.h"
#include "app/io/Translations.h"
#include "app/io/measurements/FittedScenario.h"
#include "tests/measurements/Reports.h"
#include "tests/measurements/Synthetic.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace springlab {

using namespace synthetic;

class FitReportTest : public QObject {
    Q_OBJECT

    /// How far the saved scenario, run by the accurate solver, passes from the measured points.
    static double replayMiss(const FitReport& report)
    {
        const FittedScenario fitted = scenarioOf(report);
        Sampler sampler(parseScenario(scenarioBytes(fitted.scenario), "saved").setup, 1.0 / 30);
        double squares = 0;
        for (const Vec2 point : fitted.points)
            squares += std::pow(norm(sampler.next().value().state.position - point), 2);
        return std::sqrt(squares / static_cast<double>(fitted.points.size()));
    }

private slots:
    void cleanup() { installLanguage("en"); }

    void oneRecordingSavedInEightWays()
    {
        const QDir folder(SPRINGLAB_SOURCE_DIR "/tests/data/measurements");
        const QStringList names = folder.entryList({"*.csv", "*.txt"});
        QCOMPARE(names.size(), 8);
        for (const QString& name : names) {
            const MeasurementTable table = readMeasurements(folder.filePath(name));
            const FitReport report = fitMeasurements(table, {guessColumns(table).choice, 0.2}).value();
            QCOMPARE(worded(report.warnings), "");
            VERIFY_NEAR(report.stiffness.value().value, 12.0, 0.12);
            VERIFY_NEAR(report.restLength.value().value, 0.3, 0.003);
            VERIFY_NEAR(report.drag.value().value, 0.02, 0.002);
            VERIFY_NEAR(report.residuals.spread(), 0.002 * std::numbers::sqrt2, 0.0003);
            QCOMPARE(report.fit.yPointsUp.value(), !name.contains("y-down"));
        }
    }

    void onlyABounceGivesKAndC()
    {
        const Wave wave;
        const FitReport bounce = reportOn(asCsv("t,y", sensed(wave)), 0.5);
        VERIFY_NEAR(bounce.stiffness.value().value, 0.5 * wave.stiffnessPerMass(), 0.05);
        VERIFY_NEAR(bounce.drag.value().value, wave.decay, 0.005);
        QVERIFY(!bounce.restLength);
        const FitReport swing = reportOn(asCsv("t,angle (°)", sensed(wave), 1, 100));
        QVERIFY(swing.period && swing.decay && !swing.stiffness && !swing.drag);
        QCOMPARE(swing.unit, "rad");
    }

    void wrongUnitsDoNotPassInSilence()
    {
        const TimeSeries record = filmed(classroomSpring());
        VERIFY_CONTAINS(worded(reportOn(asCsv("t,x,y", record, 1, 100)).warnings), "units");
        VERIFY_CONTAINS(worded(reportOn(asCsv("t,x,y", record, 1000, 1)).warnings), "unit");
        VERIFY_CONTAINS(worded(reportOn(asCsv("t,y,x", record)).warnings), "poor");
        VERIFY_CONTAINS(worded(reportOn(asCsv("t,y", sensed({}), 1000, 1)).warnings), "milliseconds");
    }

    void strayPointsAreLeftOutAndNamed()
    {
        for (const std::size_t stray : {0, 1, 5, 150, 360}) {
            TimeSeries record = filmed(classroomSpring());
            record.channels[0][stray] = record.channels[1][stray] = 0;
            const FitReport report = reportOn(asCsv("t,x,y", record));
            VERIFY_CONTAINS(worded(report.warnings), "line " + QString::number(stray + 2));
            QCOMPARE(report.fit.measured.size(), 360U);
            VERIFY_NEAR(report.stiffness.value().value, 12.0, 0.02);
        }
    }

    void progressEndsAtOneAndCancels()
    {
        const MeasurementTable table = parseMeasurements(asCsv("t,y", sensed({})), "a.csv");
        const FitRequest request{guessColumns(table).choice};
        double last = 0;
        QVERIFY(fitMeasurements(
            table, request, [&last](double fraction) { return std::exchange(last, fraction) <= fraction; }));
        QCOMPARE(last, 1.0);
        QVERIFY(!fitMeasurements(table, request, [](double fraction) { return fraction < 0.5; }));
    }

    void remarksFollowTheLanguage()
    {
        const FitReport report = reportOn(asCsv("t,x,y", filmed(classroomSpring(0, 0.05))));
        VERIFY_CONTAINS(worded(report.warnings), "undetermined");
        installLanguage("zh_CN");
        VERIFY_CONTAINS(worded(report.warnings), "无法确定");
    }

    void theScenarioPassesThroughThePoints()
    {
        Setup string = classroomSpring();
        string.stiffness = 100000;
        const double twoAxesOfNoise = 0.002 * std::numbers::sqrt2;
        for (const Setup& setup : {classroomSpring(), classroomSpring(0, 0.05), released(string, 0.5, 0)})
            VERIFY_NEAR(replayMiss(reportOn(asCsv("t,x,y", filmed(setup)))), twoAxesOfNoise, 0.0005);
        for (const char* header : {"t,y", "t,x"})
            VERIFY_NEAR(replayMiss(reportOn(asCsv(header, sensed({2, 0.1, 0.05, 1})))), 0.002, 0.0005);
    }

    void theScenarioStaysInRange()
    {
        const FitReport growing = reportOn(asCsv("t,a (m/s^2)", sensed({0.15, -0.05})), 100);
        VERIFY_CONTAINS(worded(growing.warnings), "grows");
        const FittedScenario fitted = scenarioOf(growing);
        QCOMPARE(parseScenario(scenarioBytes(fitted.scenario), "saved"), fitted.scenario);
        QCOMPARE(fitted.scenario.setup.stiffness, 100000.0);
        QCOMPARE(fitted.scenario.setup.drag, 0.0);
        QVERIFY(fitted.points.empty());
        VERIFY_CONTAINS(worded(fitted.notes), "stiffness");
        VERIFY_CONTAINS(refusalOf([] { scenarioOf(reportOn(asCsv("t,y", sensed({1, 0, 0})))); }), "too poor");
    }
};

const bool fitReportTestAdded = addToSuite<FitReportTest>();

} // namespace springlab

#include "FitReportTest.moc"
