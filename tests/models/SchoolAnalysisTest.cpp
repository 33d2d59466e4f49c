#include "app/io/Presets.h"
#include "app/models/analysis/Resolution.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class SchoolAnalysisTest : public QObject {
    Q_OBJECT

    static QStringList linesAt(Lab& lab, AnalysisStep step)
    {
        lab.analysis()->setActive(true);
        const std::vector<AnalysisStep> steps = lab.analysis()->body().steps();
        lab.analysis()->setStep(static_cast<int>(std::ranges::find(steps, step) - steps.begin()));
        QStringList lines;
        for (const QString& line : lab.analysis()->lines())
            lines << asRead(line);
        return lines;
    }

private slots:
    // sin θ = 0.6 and μ = 0.25, so a = g (0.6 − 0.25 × 0.8).
    void aBlockOnASlope()
    {
        QuietLab lab;
        lab.openPreset("rough-slope");
        lab.playback()->runTo(0.3);
        QCOMPARE(linesAt(lab, AnalysisStep::Gravity), QStringList("G = mg = 1 × 10 N = 10.00 N"));
        VERIFY_CONTAINS(linesAt(lab, AnalysisStep::Drag).join(u'\n'), "Ff = μN = 0.25 × 8.00 N = 2.00 N");
        QCOMPARE(
            linesAt(lab, AnalysisStep::Resolve),
            QStringList({"From the y axis to mg: θ = 37° (sin 37° = 0.6, cos 37° = 0.8)",
                         "mg sin θ = 10.00 N × sin 37° = 6.00 N", "mg cos θ = 10.00 N × cos 37° = 8.00 N"}));
        QCOMPARE(linesAt(lab, AnalysisStep::Newton),
                 QStringList({"Along x: mg sin θ − Ff = max", "ax = (6.00 N − 2.00 N) / 1 kg = 4.00 m/s²",
                              "Along y: N − mg cos θ = 0", "N = mg cos θ = 8.00 N"}));
        QCOMPARE(linesAt(lab, AnalysisStep::Result).last(), "a = F / m = 4.00 N / 1 kg = 4.00 m/s²");
    }

    // μmg = 3 N drives the plank, of 3 kg.
    void aMassHasTheFiguresSymbol()
    {
        QuietLab lab;
        lab.openPreset("block-on-plank");
        lab.playback()->runTo(0.5);
        lab.view()->setSubject(1);
        QCOMPARE(linesAt(lab, AnalysisStep::Gravity), QStringList("G = Mg = 3 × 10 N = 30.00 N"));
        QCOMPARE(linesAt(lab, AnalysisStep::Result).last(), "a = F / M = 3.00 N / 3 kg = 1.00 m/s²");
        QCOMPARE(lab.analysis()->property("axesNames").toStringList().at(1), QString()); // it has no link
        lab.view()->setSystem(0b11);
        QCOMPARE(linesAt(lab, AnalysisStep::Gravity), QStringList("G = mtotalg = 4 × 10 N = 40.00 N"));
        lab.openPreset("atwood");
        QCOMPARE(linesAt(lab, AnalysisStep::Gravity), QStringList("G = mAg = 3 × 10 N = 30.00 N"));
    }

    // The block presses with N = Mmg cos θ / (M + m sin² θ) = 7.14 N.
    void aWedgesAngleIsTheta()
    {
        QuietLab lab;
        lab.openPreset("free-wedge");
        lab.playback()->runTo(0.3);
        lab.view()->setSubject(1);
        QCOMPARE(
            linesAt(lab, AnalysisStep::Resolve),
            QStringList({"From the y axis to N2: θ = 37° (sin 37° = 0.6, cos 37° = 0.8)",
                         "N2 sin θ = 7.14 N × sin 37° ≈ 4.29 N", "N2 cos θ = 7.14 N × cos 37° ≈ 5.71 N"}));
    }

    // T = mg cos θ + mv²/L = 16 N + 18 N, on either side.
    void aPendulum()
    {
        QuietLab lab;
        for (const double side : {1, -1}) {
            lab.openSetup({.mass = 2,
                           .gravity = 10,
                           .restLength = 1,
                           .drag = 0,
                           .springLaw = SpringLaw::String,
                           .position = {0.6 * side, -0.8},
                           .velocity = {2.4 * side, 1.8}});
            QCOMPARE(
                linesAt(lab, AnalysisStep::Newton),
                QStringList({"Along x: mg sin θ = max", "ax = 12.00 N / 2 kg = 6.0 m/s²",
                             "Along y: T − mg cos θ = may", "ay = (34.00 N − 16.00 N) / 2 kg = 9.0 m/s²"}));
            QCOMPARE(linesAt(lab, AnalysisStep::Result).first(),
                     "F = √(Fx² + Fy²) = √(12.00² + 18.00²) N ≈ 21.63 N");
        }
        lab.analysis()->setAxes(static_cast<int>(AxesKind::Cartesian));
        QCOMPARE(linesAt(lab, AnalysisStep::Newton).at(2), "Along y: T cos θ − mg = may");
    }

    void aStringsTensionAddsUpAsPrinted()
    {
        QuietLab lab;
        lab.openPreset("simple-pendulum");
        for (int instant = 1; instant < 30; ++instant) {
            lab.playback()->runTo(0.05 * instant);
            const QRegularExpressionMatch sum = QRegularExpression(R"(≈ (\S+) N \+ (\S+) N ≈ (\S+) N)")
                                                    .match(linesAt(lab, AnalysisStep::Spring).first());
            QVERIFY(sum.hasMatch());
            VERIFY_NEAR(sum.captured(1).toDouble() + sum.captured(2).toDouble(), sum.captured(3).toDouble(),
                        1e-9);
        }
    }

    void aBallHeldByASpringAndAThread()
    {
        QuietLab lab;
        lab.openPreset("cut-thread");
        const QStringList lines = linesAt(lab, AnalysisStep::Newton);
        QCOMPARE(lines.at(0), "Along x: Tth − Fs sin θ = 0");
        QCOMPARE(lines.at(2), "Along y: Fs cos θ − mg = 0");
    }

    void theTermsAreTheComponentsAndNoPairsAreShown()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            for (int instant = 0; instant < 9; ++instant) {
                lab.playback()->runTo(0.173 * instant);
                for (const AnalysisStep step : lab.analysis()->body().steps())
                    QVERIFY2(!linesAt(lab, step).join(u' ').contains(QRegularExpression("·|\\d, [−\\d]")),
                             qPrintable(id));
                lab.analysis()->setAxes(instant % 4);
                const FreeBody body = lab.analysis()->body();
                const Resolution resolution(body);
                for (const Resolution::Part& part : resolution.parts) {
                    if (!part.angle)
                        continue;
                    const Vec2 force = valueOf(part.force, body.moment);
                    const double angle = resolution.angles.at(*part.angle).size;
                    VERIFY_NEAR(norm(force) *
                                    (part.terms[0].contains("cos") ? std::cos(angle) : std::sin(angle)),
                                std::abs(dot(force, body.axes.first)), 1e-6 * norm(force));
                }
            }
        }
    }

    void aPoorInstantOffersABetterOne()
    {
        QuietLab lab;
        lab.analysis()->setActive(true);
        QVERIFY(!lab.analysis()->betterInstant().isEmpty());
        lab.analysis()->goToBetterInstant();
        const Moment& now = lab.now();
        QVERIFY(norm(now.forces.spring) > 0.4 * 98);
        QVERIFY(std::min(std::abs(now.state.position.x), -now.state.position.y) > 0.3 * now.length);
        QVERIFY(lab.analysis()->active());
        QVERIFY(lab.analysis()->betterInstant().isEmpty());
    }

    void theInstantOnOfferIsNeverAPoorOne()
    {
        QuietLab lab;
        int offers = 0;
        for (const QString& id : presetIds()) {
            for (const double time : {0.0, 0.5, 1.3}) {
                lab.openPreset(id);
                lab.playback()->runTo(time);
                lab.analysis()->setActive(true);
                if (lab.analysis()->betterInstant().isEmpty())
                    continue;
                ++offers;
                lab.analysis()->goToBetterInstant();
                QVERIFY2(figureQuality(lab.analysis()->body()) > 0.4, qPrintable(id));
            }
        }
        QVERIFY(offers > 10);
    }

    // g sin θ = 0.114 m/s², of which a force that is printed to 0.01 N gives two decimals.
    void anAccelerationHasNoMoreFiguresThanItsForce()
    {
        QuietLab lab;
        const double sine = 0.0114;
        lab.openSetup({.mass = 1,
                       .gravity = 10,
                       .restLength = 1,
                       .drag = 0,
                       .springLaw = SpringLaw::String,
                       .position = {sine, -std::sqrt(1 - sine * sine)}});
        VERIFY_CONTAINS(linesAt(lab, AnalysisStep::Newton).join(u'\n'), "0.11 N / 1 kg = 0.11 m/s²");
    }

    // At the bottom the spring gives 40 N, gravity 6 N the other way, and friction 2 N first up and then
    // down.
    void frictionAtATurningPointSaysWhichSideItIsOn()
    {
        QuietLab lab;
        lab.openPreset("rough-slope");
        linesAt(lab, AnalysisStep::Drag);
        VERIFY_CONTAINS(lab.analysis()->property("remark").toString(), "about to slide");
        lab.playback()->jump(Playback::Lowest, 1);
        VERIFY_CONTAINS(linesAt(lab, AnalysisStep::Newton).join(u'\n'), "= 36.0 m/s²");
        VERIFY_CONTAINS(lab.analysis()->property("remark").toString(), "end of a slide");
        lab.playback()->runTo(lab.run()->time() + 1e-4);
        VERIFY_CONTAINS(linesAt(lab, AnalysisStep::Newton).join(u'\n'), "= 32.0 m/s²");
        QVERIFY(!lab.analysis()->property("remark").toString().contains("end of a slide"));
    }

    // A push of 3 N upward takes that much of a 10 N weight off a level rail.
    void theNormalForceIsFoundFromTheBalanceAcrossTheRail()
    {
        QuietLab lab;
        Setup setup{.mass = 1, .gravity = 10, .restLength = 1, .drag = 0, .position = {1, 0}};
        setup.fittings.rail = Rail();
        setup.fittings.push = Vec2{0, 3};
        lab.openSetup(setup);
        VERIFY_CONTAINS(linesAt(lab, AnalysisStep::Newton).last(), "= 10.00 N − 3.00 N = 7.00 N");
    }

    void thetaIsTheRailsAngleAndNoOther()
    {
        QuietLab lab;
        lab.openPreset("ring-on-rod");
        lab.playback()->runTo(0.3);
        const QString lines = linesAt(lab, AnalysisStep::Resolve).join(u'\n');
        QVERIFY2(lines.contains("cos β") && !lines.contains(u'θ'), qPrintable(lines));
    }

    void coveredValuesLeaveOnlyTheEquations()
    {
        QuietLab lab;
        lab.openPreset("rough-slope");
        lab.view()->setProperty("valuesCovered", true);
        for (const AnalysisStep step : {AnalysisStep::Gravity, AnalysisStep::Drag, AnalysisStep::Resolve,
                                        AnalysisStep::Newton, AnalysisStep::Result})
            QVERIFY(!linesAt(lab, step).join(u' ').contains(QRegularExpression("[1-9]")));
    }
};

const bool schoolAnalysisTestAdded = addToSuite<SchoolAnalysisTest>();

} // namespace springlab

#include "SchoolAnalysisTest.moc"
