#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/items/stage/InstrumentBench.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"
#include "app/models/trials/TrialsDigest.h"
#include "tests/support/Refusal.h"
#include "tests/window/Inspection.h"

namespace springlab {

class LabsTest : public QObject {
    Q_OBJECT

    static double lastOf(Lab& lab, const QString& column)
    {
        const std::vector<Trial>& rows = lab.experiment()->trials().rows;
        return rows.empty() ? qQNaN() : lab.trials()->digest().cell(rows.back(), {column}).value_or(qQNaN());
    }

    static double slopeOf(Lab& lab)
    {
        return lab.trials()->digest().series().at(0).line.value_or(FittedLine{qQNaN()}).slope;
    }

    static QPointF placeOf(WindowRig& rig, int part)
    {
        const Scene scene = rig.stage().scene();
        return rig.stage().mapToScene(
            InstrumentBench(scene, rig.stage().camera(), rig.stage().boundingRect(), 1).placeOfPart(part));
    }

private slots:
    void aWeightStretchesTheSpringInAViewThatHoldsStill()
    {
        WindowRig rig;
        rig.lab.openPreset("lab-hooke");
        rig.settle();
        const Camera before = rig.stage().camera();
        const double height = rig.ball().y();
        rig.clickAt(placeOf(rig, InstrumentBench::SpareWeight), Pointer::Finger);
        QCOMPARE(rig.ball().y(), height); // it is let go where the others hang
        rig.lab.pass(0.5);
        rig.click("recordTrial", Pointer::Finger);
        VERIFY_CONTAINS(rig.lab.notice()->text(), "still moving");
        rig.lab.pass(6);
        rig.click("recordTrial", Pointer::Finger);
        QCOMPARE(std::pair(rig.stage().camera().metre, rig.stage().camera().anchor),
                 std::pair(before.metre, before.anchor));
        VERIFY_NEAR((rig.ball().y() - height) / before.metre, 0.05 * 9.8 / 26, 1e-4);
        QCOMPARE(rig.lab.trials()->property("cells").toStringList(),
                 QStringList({"0.2", "1.96", "7.5"})); // mg/k
        QCOMPARE(toPlainText(rig.lab.trials()->property("headings").toStringList().join(' ')),
                 "m/kg F/N x/cm");

        rig.click("labLess", Pointer::Finger);
        rig.enter("labReading0", "5.65");
        rig.click("recordTrial", Pointer::Finger);
        QCOMPARE(lastOf(rig.lab, "@x"), 5.65);
        QCOMPARE(rig.lab.trials()->property("cells").toStringList(),
                 QStringList({"0.20", "1.96", "7.5", "0.15", "1.47", "5.65"}));
        const QRegularExpression telling(R"(\b(26|0\.26))");
        for (const char* name : {"trialsPage1", "trialsTheory", "page2"}) {
            rig.click(name);
            QVERIFY2(!rig.allText().contains(telling), name);
        }
        rig.click("revealUnknown");
        VERIFY_CONTAINS(rig.allText(), "The true value is 26 N/m");
    }

    void theStopwatchMustRunBeforeItIsRead()
    {
        QuietLab lab;
        lab.openPreset("lab-pendulum");
        lab.instruments()->record();
        VERIFY_CONTAINS(lab.notice()->text(), "Press Start");
        lab.playFor(9);
        QCOMPARE(lab.instruments()->dials().cycles, 4);
        lab.playFor(12);
        lab.instruments()->record();
        QCOMPARE(lab.trials()->count(), 1);
        QCOMPARE(lastOf(lab, "@L"), 100);
        QCOMPARE(lastOf(lab, "@t"), 20.09); // 20π√(1/9.79) (1 + θ²/16)
        lab.playback()->seek(3);
        QCOMPARE(lab.instruments()->dials().cycles, 1);

        lab.instruments()->pressStopwatch();
        lab.playFor(2.345);
        lab.instruments()->pressStopwatch();
        lab.playFor(1);
        VERIFY_NEAR(lab.instruments()->dials().watch, 2.345, 1e-9);
    }

    void eachLabsLineIsThatOfTheory_data()
    {
        const double fourPiSquared = std::pow(2 * std::numbers::pi, 2);
        QTest::addColumn<double>("slope");
        QTest::addColumn<double>("within");
        QTest::newRow("lab-hooke") << 0.26 << 0.01;
        QTest::newRow("lab-spring-period") << fourPiSquared / 14 << 0.003;
        QTest::newRow("lab-pendulum") << fourPiSquared / 979 << 0.003;
        QTest::newRow("lab-newton") << 1 / std::pow(1.03, 2)
                                    << 0.005; // da/dF = M/(M + m)² at the middle weight
        QTest::newRow("lab-energy") << 2 * 9.8 / 100 << 0.01;
        QTest::newRow("lab-momentum") << 1.0 << 0.005;
    }

    void eachLabsLineIsThatOfTheory()
    {
        QFETCH(double, slope);
        QFETCH(double, within);
        QuietLab lab;
        lab.openPreset(QTest::currentDataTag());
        lab.trials()->runPlan();
        QCOMPARE(std::ssize(lab.trials()->digest().series().at(0).points),
                 lab.experiment()->trials().plan.count);
        VERIFY_NEAR(slopeOf(lab) / slope, 1, within);
        QCOMPARE(lab.trials()->remark(), "");
        const Scenario scenario = lab.experiment()->scenario();
        QVERIFY(parseScenario(scenarioBytes(scenario), "lab").trials == scenario.trials);
        VERIFY_CONTAINS(QString(scenarioBytes(scenario)), "\"version\": 4");
    }

    void theRulerReadsTheSteadyAmplitude()
    {
        QuietLab lab;
        lab.openPreset("lab-resonance");
        lab.trials()->vary({"anchor.frequency", 0.5, 1, 2});
        const double rate = 2 * std::numbers::pi;
        VERIFY_NEAR(lastOf(lab, "@A"), 100 * 39.5 * 0.02 / std::hypot(39.5 - rate * rate, rate), 0.06);
    }

    void scatterRepeatsAndIsWhatTheStageShowed()
    {
        QuietLab lab;
        lab.openPreset("lab-energy");
        Instruments scattered = lab.instruments()->instruments();
        std::vector<double> times;
        for (const int seed : {7, 8, 7}) {
            scattered.scatter = seed;
            lab.instruments()->place(scattered);
            lab.open(parseScenario(scenarioBytes(lab.experiment()->scenario()), "saved"));
            lab.trials()->clear();
            lab.playFor(0.42);
            lab.instruments()->record();
            times.push_back(lastOf(lab, "@dt"));
            VERIFY_NEAR(times.back(), 1000 * lab.instruments()->dials().gates.at(0).times.at(0), 0.005);
            VERIFY_NEAR(times.back(), 20 / std::sqrt(2 * 9.8 * 0.707), 0.1);
        }
        QVERIFY(times[0] == times[2] && times[0] != times[1]);
    }

    void instrumentsWorkInAnyScene()
    {
        WindowRig rig;
        rig.lab.openPreset("level-belt");
        for (const char* name : {"trials", "instruments", "instrument3", "instruments", "instrument0"})
            rig.click(name, Pointer::Finger);
        const QPointF gate = placeOf(rig, InstrumentBench::FirstGate);
        rig.drag(gate, {rig.onStage({3, 0}).x(), gate.y() - 20}, Pointer::Finger);
        const Vec2 place = rig.lab.instruments()->instruments().gates.at(0).at;
        VERIFY_NEAR(norm(place - Vec2{3, 0}), 0, 0.02); // it keeps to the path
        rig.lab.playFor(2.25);
        rig.click("recordTrial", Pointer::Finger);
        QCOMPARE(lastOf(rig.lab, "@v1"), 2);
        QCOMPARE(lastOf(rig.lab, "@x"), 350);
        rig.lab.history()->undo();
        rig.lab.history()->undo();
        QVERIFY(rig.lab.instruments()->instruments().gates.at(0).at.x < 2.5);
        rig.lab.instruments()->toggle(InstrumentsModel::GatesKind);
        rig.lab.instruments()->toggle(InstrumentsModel::RulerKind);
        QVERIFY(rig.lab.experiment()->trials() == TrialTable());
    }

    void aRulerLeavesTheSceneItsSize()
    {
        for (const char* id : {"release", "slope-to-floor", "simple-pendulum"}) {
            WindowRig rig;
            rig.lab.openPreset(id);
            rig.click("trials");
            const double before = rig.stage().camera().metre;
            rig.click("instruments");
            rig.click("instrument0");
            QVERIFY2(rig.stage().camera().metre > 0.6 * before, id);
        }
    }

    void aReadingIsTypedInSightAndInItsPanel()
    {
        WindowRig rig({1024, 768}, "zh_CN");
        rig.lab.openPreset("slope-to-floor");
        for (const char* name : {"trials", "instruments", "instrument3"})
            rig.click(name, Pointer::Finger);
        QVERIFY(WindowRig::boxOf(rig.item("labReading0")).left() >= WindowRig::boxOf(rig.stage()).right());
        rig.lab.openPreset("lab-newton");
        rig.settle();
        for (const char* name : {"labReading0", "labReading1"}) {
            rig.click(name, Pointer::Finger);
            const QRectF keypad = WindowRig::boxOf(rig.item("keypad"));
            QVERIFY2(!keypad.intersects(WindowRig::boxOf(rig.item(name))), name);
            QVERIFY2(!keypad.intersects(WindowRig::boxOf(rig.stage())), name);
            rig.click("keyCancel", Pointer::Finger);
        }
    }

    void setUpDoesNotShowWhatTheClassMeasures()
    {
        QuietLab lab;
        for (const auto& [id, key] : {std::pair("lab-pendulum", "restLength"), {"lab-energy", "height.P"}}) {
            lab.openPreset(id);
            lab.instruments()->step(1);
            QVERIFY2(!lab.parts()->property("mainKeys").toStringList().contains(key), id);
            QVERIFY2(lab.parts()->property("rareKeys").toStringList().contains(key), id);
        }
        lab.openPreset("simple-pendulum");
        QVERIFY(lab.parts()->property("mainKeys").toStringList().contains("restLength"));
    }

    void aPieceGoesByItsShape()
    {
        QuietLab lab;
        lab.openPreset("slope-to-floor");
        const std::shared_ptr<const build::Draft> draft = lab.run()->draft();
        QStringList names;
        for (const build::Measure& measure : draft->measures) {
            if (measure.given.kind == world::Given::Friction)
                names << GivenWords::name(*draft, measure, {build::Thing::Body, 0});
        }
        QVERIFY2(names.contains("Friction on slope"), qPrintable(names.join(u'|')));
    }

    void aNewGateStandsWhereTheBodyFirstPasses()
    {
        QuietLab lab;
        for (const char* id : {"release", "loop", "off-a-table", "atwood", "simple-pendulum"}) {
            lab.openPreset(id);
            lab.instruments()->addGate();
            lab.instruments()->addGate();
            lab.playback()->runTo(1.5);
            for (const Dials::Gate& gate : lab.instruments()->dials().gates)
                QVERIFY2(!gate.times.empty(), id);
        }
    }

    void aBadLabInAFileIsRefusedByName()
    {
        const auto refusal = [](QByteArray trials) {
            return refusalOf([&] { parseScenario("{\"trials\": " + trials.replace('\'', '"') + '}', "f"); });
        };
        VERIFY_CONTAINS(refusal("{'instruments': {'ruler': {}}}"), "1 mm apart");
        VERIFY_CONTAINS(refusal("{'instruments': {'stopwatch': 2.5}}"), "whole number");
        VERIFY_CONTAINS(refusal("{'instruments': {'gates': [{}, {}, {}, {}]}}"), "0 to 3");
        VERIFY_CONTAINS(refusal("{'columns': [{'name': 'x', 'reads': 'scales'}]}"), "ruler, stopwatch");
        VERIFY_CONTAINS(refusal("{'columns': [{'name': 'x', 'reads': 'ruler'}], 'rows': [{'@y': 1}]}"),
                        "“@y”");
    }

    void everyLabIsTidy()
    {
        for (const char* language : {"en", "zh_CN"}) {
            WindowRig rig({1024, 768}, language);
            for (const QString& id : presetIds().filter("lab-")) {
                rig.lab.openPreset(id);
                for (const char* name : {"labMore", "vary", "runVary", "trialsPage1", "trialsTheory"}) {
                    rig.click(name);
                    const QStringList faults = layoutFaults(rig) + namelessControls(rig);
                    QVERIFY2(faults.isEmpty(), qPrintable(id + name + ": " + faults.join(u'\n')));
                }
            }
        }
    }
};

const bool labsTestAdded = addToSuite<LabsTest>();

} // namespace springlab

#include "LabsTest.moc"
