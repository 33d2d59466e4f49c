#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/models/text/Markup.h"
#include "app/models/trials/TrialsDigest.h"
#include "app/models/trials/VaryModel.h"
#include "tests/models/QuietLab.h"
#include "tests/support/PlainLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace springlab {

class TrialsModelTest : public QObject {
    Q_OBJECT

    static void change(Lab& lab, double Setup::*member, double value)
    {
        Setup setup = lab.run()->apparatus()->setup;
        setup.*member = value;
        lab.run()->edit(setup);
    }

    static const std::vector<Trial>& rowsOf(Lab& lab) { return lab.experiment()->trials().rows; }

    static void choose(TrialsModel& trials, int axis, const QString& column, int form = 0)
    {
        trials.setAxisColumn(axis, static_cast<int>(trials.digest().choices().indexOf(column)));
        trials.setAxisForm(axis, form);
    }

    static QString theoryOf(TrialsModel& trials)
    {
        trials.setProperty("theoryShown", true);
        return toPlainText(trials.theory());
    }

private slots:
    // A swing of 4° takes θ²/16 = 0.03% longer than the formula says, which makes g 0.06% low.
    void thePendulumLabSaysWhyItMissesTheTrueValue()
    {
        QuietLab lab;
        lab.open(plainLab("lab-pendulum"));
        lab.trials()->runPlan();
        lab.trials()->setRevealed(true);
        lab.trials()->setProperty("theoryShown", true);
        VERIFY_CONTAINS(lab.trials()->theory(), "9.78");
        VERIFY_CONTAINS(lab.trials()->theory(), "a little slower");
    }

    void recordingAddsOneRowThatUndoTakesBack()
    {
        QuietLab lab;
        TrialsModel& trials = *lab.trials();
        lab.openPreset("bounce");
        trials.record();
        QCOMPARE(trials.property("cells").toStringList(), QStringList({"10", "1.987", "0.9000", "0.9800"}));
        QCOMPARE(toPlainText(trials.property("headings").toStringList().join(' ')), "m/kg T/s A/m ΔL/m");
        trials.record();
        QCOMPARE(trials.count(), 1);
        VERIFY_CONTAINS(lab.notice()->text(), "already");

        change(lab, &Setup::mass, 5);
        trials.record();
        QCOMPARE(trials.selected(), 1);
        VERIFY_CONTAINS(trials.remark(), "third trial");
        trials.removeSelected();
        QCOMPARE(trials.count(), 1);
        lab.history()->undo();
        QCOMPARE(rowsOf(lab).at(1).setup.mass, 5);
        trials.clear();
        lab.history()->undo();
        lab.history()->undo();
        QCOMPARE(trials.count(), 1);
        QCOMPARE(lab.run()->apparatus()->setup.mass, 5);
    }

    void aSliderMovedInMidRunGivesAFreshTrialOnTheStage()
    {
        QuietLab lab;
        lab.open(plainLab("lab-pendulum"));
        lab.playFor(0.7);
        change(lab, &Setup::restLength, 1.5);
        lab.trials()->record();
        QCOMPARE(rowsOf(lab).at(0).readings.angle.value_or(0), 4);
        VERIFY_NEAR(rowsOf(lab).at(0).readings.period.value_or(0),
                    2 * std::numbers::pi * std::sqrt(1.5 / 9.79), 0.002);
        QCOMPARE(lab.run()->time(), 0);
        VERIFY_NEAR(norm(lab.now().state.position - rowsOf(lab).at(0).setup.position), 0, 1e-12);
        QVERIFY(!lab.experiment()->altered()); // changing the length is the experiment
        change(lab, &Setup::drag, 1);
        QVERIFY(lab.experiment()->altered());
    }

    void aReleaseByHandIsTheStartThatIsRecorded()
    {
        QuietLab lab;
        lab.openPreset("bounce");
        lab.playFor(0.4);
        lab.run()->hold({0, -3.18});
        lab.run()->letGo();
        lab.playFor(0.3);
        lab.trials()->record();
        QCOMPARE(rowsOf(lab).at(0).readings.amplitude.value_or(0), 0.2);
        VERIFY_NEAR(lab.run()->time(), 0.7, 1e-9);
    }

    void theLineHasUnitsAndErrorsAndTheoryWaitsToBeAsked()
    {
        QuietLab lab;
        TrialsModel& trials = *lab.trials();
        lab.open(plainLab("lab-spring-period"));
        trials.runPlan();
        QVERIFY(!trials.results().contains(QRegularExpression(R"(\d)"))); // it would tell the hidden k
        trials.setRevealed(true);
        // 4π²/14 is 2.820.
        QVERIFY2(
            trials.results().contains(QRegularExpression(
                R"(^Slope = \(2\.8(19|20|21) ± 0\.00\d\) s²/kg\nIntercept = \(−?0\.00\d ± 0\.001\) s²$)")),
            qPrintable(trials.results()));
        trials.setRevealed(false);
        QCOMPARE(trials.theory() + trials.remark(), "");
        QCOMPARE(theoryOf(trials), "T = 2π√(m/k)\nSlope = 4π²/k, so k = ?");
        trials.setRevealed(true);
        VERIFY_CONTAINS(theoryOf(trials), QRegularExpression(R"(k = \(1(4\.00|4\.01|3\.99) ± 0\.01\) N/m)"));
        trials.setAxisForm(1, 0);
        VERIFY_CONTAINS(trials.remark(), "bend");
        choose(trials, 0, "period", 1);
        choose(trials, 1, "mass");
        VERIFY_CONTAINS(trials.results(), "kg/s²");
        VERIFY_CONTAINS(theoryOf(trials), "Slope = k/(4π²)");
    }

    void unitsAndErrorsAreWrittenAsATextbookDoes()
    {
        const TrialWords words{Setup()};
        QCOMPARE(toPlainText(words.title({"stiffness", -1})), "(1/k)/(m·N⁻¹)");
        QCOMPARE(toPlainText(words.title({"gravity", 2})), "g²/(m²·s⁻⁴)");
        QCOMPARE(toPlainText(words.title({"rail.friction"})), "μ");
        QCOMPARE(words.slopeUnit({"extension"}, {"gravity"}), "s²");
        QCOMPARE(words.slopeUnit({"period", -1}, {"mass"}), "s⁻¹·kg⁻¹");
        QCOMPARE(TrialWords::withError(12.345, 0.26, 0, "m"), "(12.3 ± 0.3) m");
        QCOMPARE(TrialWords::withError(-1e-17, 1e-17, 2, ""), "(0.000 ± 0.001)");
        QCOMPARE(TrialWords::withError(50012, 30, 0, "N/m"), "(5.001 ± 0.003)×10⁴ N/m");
        QCOMPARE(TrialWords::withError(2e-5, {}, 0, "m"), "2.000×10⁻⁵ m");
    }

    void comparedRunsAndSecondVariablesMakeSeries()
    {
        QuietLab lab;
        TrialsModel& trials = *lab.trials();
        lab.open(plainLab("lab-resonance"));
        trials.runPlan();
        QCOMPARE(trials.count(), 42);
        QCOMPARE(trials.digest().series().size(), 2U);
        QCOMPARE(toPlainText(trials.digest().series().back().label), "c = 2 N·s/m");
        QCOMPARE(trials.results() + trials.remark(), "");
        for (const TrialSeries& series : trials.digest().series()) // the middle of each is at 1 Hz
            VERIFY_NEAR(series.theory.at(80).y / series.points.at(10).y, 1, 5e-4);

        lab.openPreset("bounce");
        for (const double step : {1, 2, 3}) {
            change(lab, &Setup::mass, 10 + step);
            change(lab, &Setup::stiffness, 100 + step);
            trials.record();
        }
        VERIFY_CONTAINS(toPlainText(trials.remark()), "also differ in k");
    }

    void anUnknownMassIsHiddenAmongKnownOnes()
    {
        QuietLab lab;
        TrialsModel& trials = *lab.trials();
        lab.openPreset("bounce");
        trials.vary({"mass", 2, 10, 3});
        change(lab, &Setup::mass, 7.77);
        trials.setUnknown(3);
        trials.record();
        choose(trials, 1, "weight");
        const QStringList cells = trials.property("cells").toStringList();
        QCOMPARE(cells.count("?"), 2);
        QCOMPARE(cells.first(), "2");
        QVERIFY(!trials.csv().contains("77") && !trials.keysToVary().contains("mass"));
        QCOMPARE(trials.digest().series().front().points.size(), 3U);

        lab.view()->setProperty("valuesCovered", false);
        QVERIFY(lab.view()->valuesCovered());
        trials.setProperty("selected", 0);
        trials.replay();
        QCOMPARE(lab.run()->apparatus()->setup.mass, 7.77);
        trials.setRevealed(true);
        QVERIFY(!lab.view()->valuesCovered() && trials.property("cells").toStringList().contains("7.77"));
        lab.history()->undo();
        QVERIFY(lab.view()->valuesCovered());
    }

    void theCsvHasEveryColumnWithItsUnit()
    {
        QuietLab lab;
        lab.open(plainLab("lab-spring-period"));
        lab.trials()->vary({"mass", 0.14, 0.56, 2});
        QCOMPARE(
            lab.trials()->digest().csv(CsvStyle::spreadsheet(QLocale("de_DE"))),
            "\xEF\xBB\xBFmass (kg);period (s);period^2 (s^2);amplitude (m);extension (m);gravity (m/s^2);"
            "stiffness (N/m);restLength (m);drag (N s/m)\r\n"
            "0,14;0,6283;0,39476089;0,08;0,098;9,8;;0,3;0\r\n0,56;1,257;1,580049;0,08;0,392;9,8;;0,3;0\r\n");
    }

    void everyApparatusGivesATableThatIsSavedWhole()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            if (!lab.run()->apparatus() || lab.trials()->isLab())
                continue;
            lab.trials()->record();
            lab.trials()->vary({"mass", 0.9 * lab.run()->apparatus()->setup.mass,
                                1.1 * lab.run()->apparatus()->setup.mass, 2});
            QVERIFY2(lab.trials()->count() >= 3 && !theoryOf(*lab.trials()).isEmpty(), qPrintable(id));
            const Scenario scenario = lab.experiment()->scenario();
            QVERIFY2(parseScenario(scenarioBytes(scenario), id) == scenario, qPrintable(id));
            QVERIFY(scenarioBytes(scenario).contains("\"version\": 2"));
        }
    }

    void aTableIsUnsavedWorkAndIsRescued()
    {
        const QTemporaryDir home;
        {
            QuietLab lab("en", home.filePath("springlab.ini"));
            lab.open(plainLab("lab-hooke"));
            lab.trials()->runPlan();
            VERIFY_CONTAINS(lab.unsaved()->windowTitle(), "not saved");
            lab.unsaved()->flush();
        }
        QuietLab lab("en", home.filePath("springlab.ini"));
        QVERIFY(!lab.trials()->property("active").toBool());
        lab.openUnsaved(0);
        QCOMPARE(lab.trials()->count(), 6);
        QVERIFY(lab.trials()->property("active").toBool() && lab.view()->valuesCovered());
        lab.openPreset("bounce");
        QVERIFY(!lab.trials()->property("active").toBool() && !lab.view()->valuesCovered());
    }

    void aBadTableInAFileIsRefusedByName()
    {
        const auto refusal = [](QByteArray trials) {
            return refusalOf([&] { parseScenario("{\"trials\": " + trials.replace('\'', '"') + '}', "f"); });
        };
        QCOMPARE(refusal("{'rows': [{'period': 2, 'amplitude': null}]}"), "accepted");
        VERIFY_CONTAINS(refusal("{'rows': [{'period': -2}]}"), "trials.rows[0].period");
        VERIFY_CONTAINS(refusal("{'rows': [{}, {'setup': {'mass': 0}}]}"), "trials.rows[1].setup: “mass”");
        VERIFY_CONTAINS(refusal("{'rows': [" + QByteArray("{},").repeated(200) + "{}]}"), "0 to 200 items");
        VERIFY_CONTAINS(refusal("{'vary': {'key': 'mass', 'from': 1}}"), "with “to”");
        VERIFY_CONTAINS(refusal("{'vary': {'key': 'mass', 'from': 1, 'to': 2, 'count': 2.5}}"),
                        "whole number");
        VERIFY_CONTAINS(refusal("{'x': {'column': 'colour'}}"), "trials.x.column");
        VERIFY_CONTAINS(refusal("{'unknown': 'drag'}"), "gravity, stiffness, mass");
        VERIFY_CONTAINS(refusal("{'line': 'no'}"), "true or false");
    }

    void limitsAreKeptAndNamed()
    {
        QuietLab lab;
        lab.openPreset("bounce");
        lab.trials()->vary({"stiffness", 0.1, 10, 2});
        QCOMPARE(lab.trials()->count(), 1);
        VERIFY_CONTAINS(lab.notice()->text(), "more than 100 m");
        for (const double first : {1, 2, 3, 4})
            lab.trials()->vary({"mass", first, first + 0.49, 50});
        QCOMPARE(lab.trials()->count(), 151);
        VERIFY_CONTAINS(lab.notice()->text(), "holds 200 trials");

        VaryModel plan;
        plan.setLab(&lab);
        QCOMPARE(plan.trialCount(), 0);
        plan.enter(2, "51");
        VERIFY_CONTAINS(plan.problem(), "from 2 to 50");
        plan.enter(2, "4");
        plan.enter(1, "6 kg");
        QCOMPARE(toPlainText(plan.preview()) + plan.problem(), "m = 3, 4, 5, 6 kg");
        plan.enter(0, "6");
        VERIFY_CONTAINS(plan.problem(), "must differ");
    }

    void cancellingASeriesChangesNothing()
    {
        QuietLab lab;
        lab.openPreset("forced");
        lab.task()->setPatience(std::chrono::milliseconds(0));
        lab.trials()->vary({"drag", 0.001, 0.05, 50}); // each of these runs to its limit of work
        QVERIFY(lab.task()->running());
        lab.task()->cancel();
        QVERIFY(lab.experiment()->trials() == TrialTable());
    }

    void typedWordsOutlastAChangeOfSetup()
    {
        QuietLab lab;
        lab.openPreset("bounce");
        lab.experiment()->setWords("Mine", "Watch");
        change(lab, &Setup::mass, 3);
        QCOMPARE(lab.experiment()->title(), "Mine");
        QVERIFY(lab.experiment()->scenario().description == (Wording{"Watch", {}}));
        lab.history()->undo();
        lab.history()->undo();
        QCOMPARE(lab.experiment()->title(), "Vertical bounce");
    }
};

const bool trialsModelTestAdded = addToSuite<TrialsModelTest>();

} // namespace springlab

#include "TrialsModelTest.moc"
