#include "app/io/Presets.h"
#include "app/items/export/ExamSheet.h"
#include "app/items/export/Worksheet.h"
#include "app/models/trials/EventsModel.h"
#include "app/models/trials/TrialsDigest.h"
#include "app/models/work/WorkTables.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"
#include "tests/window/Inspection.h"
#include "tests/window/Teacher.h"
#include "tests/world/Worlds.h"

namespace springlab {

/// The panel that solves, and trials of a world, in the real window.
class SolvingTest : public QObject {
    Q_OBJECT

    static void open(Teacher& teacher, const Scenario& scenario)
    {
        teacher.rig.lab.solution()->task()->setPatience(std::chrono::hours(1));
        teacher.rig.lab.work()->task()->setPatience(std::chrono::hours(1));
        teacher.rig.lab.open(scenario);
        teacher.rig.settle();
    }

    static std::vector<world::Threshold> critical(const Scenario& scenario, const QString& key,
                                                  const QString& event, const QString& from,
                                                  const QString& to)
    {
        QuietLab lab;
        lab.open(scenario);
        VaryModel plan;
        plan.setLab(&lab);
        plan.setSeeks(true);
        plan.chooseKey(key);
        plan.enter(0, from);
        plan.enter(1, to);
        EventsModel events;
        events.setPlan(&plan);
        std::ignore = QTest::qWaitFor([&] { return !events.task()->running(); }, 100'000);
        events.task()->setPatience(std::chrono::hours(1));
        events.setEvent(static_cast<int>(events.events().indexOf(event)));
        events.seek();
        return events.thresholds();
    }

private slots:
    void nextAndBackPlayOnePhaseAndStop()
    {
        Teacher teacher({1024, 768});
        WindowRig& rig = teacher.rig;
        open(teacher, loadPreset("level-belt"));
        teacher.tap({"analyse", "solutionNext"});
        rig.lab.pass(9);
        VERIFY_NEAR(rig.lab.run()->time(), 1, 1e-7);
        QVERIFY(recordOf(Vector::Friction, teacher.now(), 0)->slides);
        QCOMPARE(rig.plot(0).plot().divisions.size(), 2);
        QCOMPARE(rig.plot(0).plot().slips.size(), 1U);
        rig.key(Qt::Key_PageDown); // as a clicker sends
        rig.lab.pass(9);
        VERIFY_NEAR(rig.lab.run()->time(), 2.5, 1e-7);
        rig.key(Qt::Key_PageUp);
        QVERIFY(rig.lab.playback()->playing() && rig.lab.run()->time() == 0);
        rig.lab.pass(9);
        VERIFY_NEAR(rig.lab.run()->time(), 1, 1e-7);
        teacher.watch(); // and Start goes on past it
        QVERIFY(rig.lab.run()->time() > 1.1);
    }

    void theWorkingIsCoveredUntilItIsAskedFor()
    {
        for (const char* language : {"en", "zh_CN"}) {
            Teacher teacher({1024, 768}, language);
            WindowRig& rig = teacher.rig;
            open(teacher, loadPreset("block-on-plank"));
            teacher.tap({"analyse"});
            QVERIFY(!rig.find("workedLine0"));
            teacher.tap({"revealWorking"});
            const auto lineAt = [&rig](int line) {
                return toPlainText(
                    rig.item("workedLine" + QString::number(line)).property("markup").toString());
            };
            QCOMPARE(lineAt(1), "μmg =\u00a0ma1");
            QVERIFY(!rig.find("workedLine4"));
            teacher.tap({"revealWorking"});
            VERIFY_CONTAINS(lineAt(4), "=\u00a03\u00a0m");
            QCOMPARE(layoutFaults(rig).join(u'\n'), "");
            teacher.tap({"solutionNext", "solutionNext", "solutionNext"});
            QVERIFY(rig.lab.solution()->phase() == 1 && !rig.find("workedLine0"));
        }
    }

    void aChangedGivenChangesTheSolution()
    {
        Teacher teacher;
        open(teacher, loadPreset("block-on-plank"));
        teacher.tap({"analyse"});
        teacher.type("speed.A", "2");
        VERIFY_NEAR(teacher.rig.lab.solution()->divisions().first(), 0.5, 1e-9); // v / (3 + 1 m/s²)
    }

    void aRingDropsTheInnerForces()
    {
        Teacher teacher;
        WindowRig& rig = teacher.rig;
        open(teacher, loadPreset("pulled-plank"));
        rig.lab.playback()->runTo(0.5);
        teacher.tap({"analyse"});
        const Vec2 centre = teacher.placeOf(1);
        rig.press(rig.onStage(centre + Vec2{-0.7, 0.55}), Pointer::Finger);
        for (const Vec2 corner : {Vec2{0.7, 0.55}, {0.7, -0.4}, {-0.7, -0.4}, {-0.7, 0.5}})
            rig.moveTo(rig.onStage(centre + corner));
        rig.release();
        QCOMPARE(rig.lab.experiment()->system(), 3U);
        VERIFY_CONTAINS(rig.allText(),
                        "Momentum is not conserved: the outer forces do not add up to zero (push).");
        teacher.tap({"solvePage1"});
        const FreeBody whole = rig.lab.analysis()->body();
        QCOMPARE(whole.mass, 3.0);
        QCOMPARE(whole.cast.singleForces().size(), 3U); // the weight, the floor and the push
        VERIFY_NEAR(whole.motion.acceleration.x, 10.0 / 3, 1e-9);
        teacher.tap({"solvePage2"});
        QMap<QString, double> works;
        for (const WorkRow& row : rig.lab.work()->table().rows)
            works[row.name] = row.values.first();
        QVERIFY(!works.contains("Friction"));
        QCOMPARE(works["Inner forces"], -0.5); // 2 N over a slip of 0.25 m
        QCOMPARE(works["Push"], 5.0);
        QCOMPARE(layoutFaults(rig).join(u'\n'), "");
        teacher.tap({"solvePage1", "apart"});
        QVERIFY(rig.stage().scene().apart && rig.lab.experiment()->system() == 0);
        std::ignore = rig.picture();
        QCOMPARE(rig.stage().labelBoxes().size(), 10U); // two names, and three and five forces
    }

    void aSystemSaysWhatItConserves_data()
    {
        QTest::addColumn<QStringList>("said");
        QTest::newRow("block-on-plank")
            << QStringList{"Momentum is conserved:", "Mechanical energy is not conserved", "(friction)"};
        QTest::newRow("free-wedge") << QStringList{"conserved horizontally",
                                                   "Mechanical energy is conserved"};
        QTest::newRow("two-balls") << QStringList{"Momentum is conserved:", "With the spring’s"};
        QTest::newRow("sticking-collision")
            << QStringList{"its momentum is conserved", "loses mechanical energy"};
        QTest::newRow("elastic-collision")
            << QStringList{"its momentum is conserved", "keeps its mechanical energy"};
    }

    void aSystemSaysWhatItConserves()
    {
        QFETCH(QStringList, said);
        Teacher teacher;
        open(teacher, loadPreset(QTest::currentDataTag()));
        teacher.tap({"analyse", "solvePage1", "asOne"});
        for (const QString& words : said)
            VERIFY_CONTAINS(teacher.rig.allText(), words);
    }

    void aTapOnAGivenFindsTheShortestPlank()
    {
        Teacher teacher({1024, 768});
        WindowRig& rig = teacher.rig;
        open(teacher, loadPreset("block-on-plank"));
        teacher.tapTag("length.B.1");
        teacher.tap({"keyJust"});
        QTRY_VERIFY_WITH_TIMEOUT(rig.find("runVary") && rig.text("event") == "A runs off B", 100'000);
        rig.settle(); // the sheet is laid out only with the next frame
        teacher.tap({"runVary"});
        QTRY_VERIFY_WITH_TIMEOUT(rig.find("critical0"), 100'000);
        VERIFY_CONTAINS(rig.text("critical0"), "2.000 m"); // v²M / 2μg(M + m)
        rig.settle();
        QCOMPARE(layoutFaults(rig).join(u'\n'), "");
        teacher.tap({"playBoth0"});
        rig.lab.pass(1.4);
        const std::vector<const RunModel*> runs = rig.lab.experiment()->runs();
        QCOMPARE(runs.size(), 2U);
        QVERIFY(runs[0]->instant().body(0).position.y > runs[1]->instant().body(0).position.y + 0.01);
    }

    void criticalValuesAreThoseOfTheory()
    {
        const Scenario loop = worlds::typed(
            "'bodies': [{'name': 'P', 'mass': 1, 'position': [-1, 0], 'velocity': [3, 0]}], 'tracks': "
            "[{'name': 'track',"
            "'from': [-2, 0], 'pieces': [{'length': 2}, {'radius': 0.7, 'turn': 360}, {'length': 3}]}]");
        std::vector<world::Threshold> found =
            critical(loop, "speed.P", "P passes the top of its circle", "1", "12");
        QVERIFY(found.size() == 1 && found[0].happensAbove);
        VERIFY_NEAR(found[0].value, std::sqrt(5 * 10 * 0.7), 1e-5);
        found = critical(loop, "speed.P", "P leaves the track", "1", "12");
        QCOMPARE(found.size(), 2U);
        VERIFY_NEAR(found[0].value, std::sqrt(2 * 10 * 0.7), 1e-5);
        QVERIFY(critical(loop, "speed.P", "P passes the top of its circle", "7", "12").empty());
        found = critical(loadPreset("pulled-plank"), "force.B", "A slips on B", "1", "20");
        QCOMPARE(found.size(), 1U);
        VERIFY_NEAR(found[0].value, 0.2 * 3 * 10, 1e-5);
    }

    void trialsOfAWorldReadAtAnEventAndAreSaved()
    {
        Teacher teacher;
        WindowRig& rig = teacher.rig;
        open(teacher, loadPreset("slope-to-floor"));
        TrialsModel& trials = *rig.lab.trials();
        trials.vary({"height.P", 0.2, 0.8, 4}, "P.speed@B");
        trials.setAxisForm(1, 1);
        VERIFY_NEAR(trials.digest().series().at(0).line.value_or(FittedLine()).slope, 20, 0.01); // v² = 2gh
        trials.vary({"height.P", 0.2, 0.8, 4}, "P.time@grips:P:track");
        QCOMPARE(trials.count(), 4);
        QCOMPARE(rig.lab.experiment()->trials().rows.back().numbers.at("P.time@grips:P:track"), 1.8);
        rig.settle();
        QCOMPARE(layoutFaults(rig).join(u'\n'), "");
        teacher.tap({"trial0", "replayTrial"});
        VERIFY_NEAR(teacher.placeOf(0).y, 0.2, 1e-9);

        const Scenario scenario = rig.lab.experiment()->scenario();
        const QByteArray bytes = scenarioBytes(scenario);
        VERIFY_CONTAINS(QString(bytes), "\"version\": 4");
        QVERIFY(parseScenario(bytes, "saved").trials == scenario.trials);
        VERIFY_CONTAINS(
            refusalOf([&] { parseScenario(QByteArray(bytes).replace("P.speed@B", "P.sped@B"), "saved"); }),
            "P.sped@B");
    }

    void theWorksheetAsksAndGivesNoAnswer()
    {
        QuietLab lab;
        lab.openPreset("block-on-plank");
        const Solution solution = Solution::of(*lab.run()->instant().world, {}, 3);
        const QString question =
            toPlainText(ExamSheet::questionOf(*lab.run(), solution).join(u'\n')).replace(u'\u00a0', u' ');
        for (const char* words :
             {"M = 3 kg", "μ = 0.3", "g = 10", "(4) Find the slip of A on B, from the start until"})
            VERIFY_CONTAINS(question, words);
        QVERIFY2(!question.contains("= 1 m") && !question.contains("2 m") && !question.contains("1 s"),
                 qPrintable(question));
        QCOMPARE(Worksheet::pdf(lab).count("/Type /Page\n"), 2);
    }

    void aQuestionSaysWhichPieceAGivenIsOf()
    {
        QuietLab lab;
        lab.openPreset("slope-to-floor");
        const Solution solution = Solution::of(*lab.run()->instant().world, {}, 3);
        const QString question = toPlainText(ExamSheet::questionOf(*lab.run(), solution).first());
        VERIFY_CONTAINS(question, "Angle of the slope");
        VERIFY_CONTAINS(question, "Coefficient of friction on the rough level");
    }
};

const bool solvingTestAdded = addToSuite<SolvingTest>();

} // namespace springlab

#include "SolvingTest.moc"
