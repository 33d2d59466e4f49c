#include "app/io/ScenarioFile.h"
#include "app/models/plots/PlotModel.h"
#include "app/models/scene/ParameterModel.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

/// What the window says is what the run does.
class AgreementTest : public QObject {
    Q_OBJECT

    static void open(Lab& lab, QByteArray json) { lab.open(parseScenario(json.replace('`', '"'), "scene")); }

private slots:
    void aJamIsNamedInTheWindowAndNothingAfterItIsShown()
    {
        for (const double frame : {1.0 / 60, 0.0007}) {
            QuietLab lab;
            open(lab, "{`springLaw`: `rod`, `restLength`: 1, `rail`: {`angle`: 0}, `anchor`: {`velocity`: "
                      "[0, 1]}}");
            lab.playFor(3, frame);
            QCOMPARE(lab.notice()->text(),
                     "The run cannot go past 1.00 s. The anchor is driven further than the rod and the "
                     "rail allow. Move it less, or take one of them away.");
            VERIFY_NEAR(lab.now().time, 1, 0.01);
            VERIFY_NEAR(lab.now().state.position.x, std::sqrt(1 - lab.now().time * lab.now().time), 1e-9);
        }
    }

    /// Friction is 0.51 × 98 N = 49.98 N.
    void forcesThatNearlyBalanceAreNotSaidTo()
    {
        for (const auto& [push, net] : {std::pair{"50", "0.020"}, {"49.981", "0.0010"}, {"49.9", "0.080"}}) {
            QuietLab lab;
            open(
                lab,
                "{`drag`: 0, `springLaw`: `none`, `velocity`: [1, 0], `rail`: {`friction`: 0.51}, `push`: [" +
                    QByteArray(push) + ", 0]}");
            lab.playback()->runTo(1);
            lab.analysis()->setActive(true);
            lab.analysis()->setStep(5);
            VERIFY_CONTAINS(lab.analysis()->property("lines").toStringList().first(),
                            QString(net) + "\u00a0N");
        }
        QuietLab lab;
        open(lab, "{`drag`: 0, `springLaw`: `none`, `velocity`: [1, 0], `rail`: {`friction`: 0.51}, `push`: "
                  "[49.98, 0]}");
        lab.analysis()->setActive(true);
        lab.analysis()->setStep(5);
        VERIFY_CONTAINS(lab.analysis()->property("remark").toString(), "The forces balance");
    }

    void staticFrictionIsInSightAndGoesWithTheSliding()
    {
        QuietLab lab;
        open(lab, "{`mass`: 1, `gravity`: 10, `drag`: 0, `springLaw`: `none`, `position`: [1, 0], "
                  "`rail`: {`friction`: 0.3, `staticFriction`: 0.5}, `push`: [-4, 0]}");
        ParameterModel friction;
        friction.setKey("rail.friction");
        friction.setLab(&lab);
        friction.enter("0.1");
        VERIFY_CONTAINS(friction.symbol(), "$μ_s$\u00a0=\u00a00.5");
        friction.slideTo(0);
        QVERIFY(!friction.symbol().contains("μ_s"));
        lab.playback()->runTo(1);
        VERIFY_NEAR(lab.now().state.position.x, 1 - 0.5 * 4, 1e-9);
    }

    void aRunThatHasEndedHasNoValuesAfterItsEnd()
    {
        for (const char* chart : {"energy", "position", "phase-y", "motion", "distance"}) {
            QuietLab lab;
            open(lab, "{`compare`: [{`solver`: `euler`, `timeStep`: 0.2}], `view`: {`charts`: [`" +
                          QByteArray(chart) + "`, `energy`]}}");
            PlotModel plot;
            plot.setLab(&lab);
            const auto valueOfA = [&plot] { return plot.entry(0)->values().section(u'\n', 0, 0); };
            lab.playback()->runTo(20);
            QVERIFY(lab.experiment()->runs().front()->endTime() < 19);
            QVERIFY2(valueOfA() == "–", chart);
            lab.playback()->seek(1);
            QVERIFY(valueOfA().contains(QRegularExpression("\\d")));
        }
    }
};

const bool agreementTestAdded = addToSuite<AgreementTest>();

} // namespace springlab

#include "AgreementTest.moc"
