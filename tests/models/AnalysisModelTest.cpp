#include "app/io/Presets.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class AnalysisModelTest : public QObject {
    Q_OBJECT

    /// The step's remark, then its lines.
    static QStringList wordsAt(Lab& lab, AnalysisStep step)
    {
        lab.analysis()->setActive(true);
        lab.analysis()->setVectorForm(true);
        lab.analysis()->setStep(static_cast<int>(step));
        QStringList words{asRead(lab.analysis()->property("remark").toString())};
        for (const QString& line : lab.analysis()->lines())
            words << asRead(line);
        return words;
    }

    static double cell(Lab& lab, int row, int column)
    {
        return figureOf(lab.analysis()->table().at(4 * row + column));
    }

private slots:
    void openingPausesAtTheFirstStep()
    {
        QuietLab lab;
        lab.analysis()->setStep(99);
        QCOMPARE(lab.analysis()->step(), 5);
        lab.playback()->play();
        lab.analysis()->setActive(true);
        QVERIFY(!lab.playback()->playing());
        QCOMPARE(lab.analysis()->step(), 0);
        QCOMPARE(cell(lab, 1, 2), -98.0);
        QCOMPARE(lab.analysis()->table().at(4 * 2 + 1), ""); // the spring force is yet to be found
    }

    void eachStepShowsTheWorkedNumbers()
    {
        QuietLab lab;
        lab.openSetup(workedSetup());
        const QList<QStringList> expected{
            {"G = mg = 2 × 10 N = 20.00 N", "G = (0, −mg) = (0.00, −20.00) N"},
            {"ΔL = L − L0 = 5.000 m − 3 m = 2.000 m", "Fs = k ΔL ≈ 10 × 2.000 N ≈ 20.00 N",
             "u = (x, y) / L ≈ (0.600, −0.800)", "Fs = −Fs u ≈ (−12.00, 16.00) N"},
            {"f = cv ≈ 0.5 × 5.00 N ≈ 2.50 N", "f = −cv ≈ −0.5 × (4.00, 3.00) N ≈ (−2.00, −1.50) N"},
            {"F1 = G + Fs = (0.00, −20.00) N + (−12.00, 16.00) N = (−12.00, −4.00) N", "F1 ≈ 12.65 N"},
            {"F = F1 + f = (−12.00, −4.00) N + (−2.00, −1.50) N = (−14.00, −5.50) N", "F ≈ 15.04 N"},
            {"Fx = F · ex = (−14.00, −5.50) · (1, 0) N ≈ −14.00 N",
             "Fy = F · ey = (−14.00, −5.50) · (0, 1) N ≈ −5.50 N"},
            {"ax = Fx / m = −14.00 N / 2 kg ≈ −7.00 m/s²", "ay = Fy / m = −5.50 N / 2 kg ≈ −2.75 m/s²"},
            // (3.3, 2.725) and (3.33, −3.7275) lie on ties, so only their beginnings are fixed.
            {"v1 = v + a Δt = (4.00, 3.00) m/s + (−7.00, −2.75) × 0.1 m/s ≈ (3.30, 2.7",
             "r1 = r + v1 Δt = (3.00, −4.00) m + (3.30, 2.7"}};
        for (int step = 0; step < analysisSteps; ++step) {
            const QStringList lines = wordsAt(lab, static_cast<AnalysisStep>(step)).mid(1);
            QCOMPARE(lines.size(), expected[step].size());
            for (qsizetype line = 0; line < lines.size(); ++line)
                QCOMPARE(lines[line].left(expected[step][line].size()), expected[step][line]);
        }
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Advance).last(), "≈ (3.33, −3.73) m");
    }

    void resolvesOnEachKindOfAxes()
    {
        QuietLab lab;
        lab.openSetup(workedSetup());
        wordsAt(lab, AnalysisStep::Components);
        lab.analysis()->setAxes(static_cast<int>(AxesKind::Spring)); // (0.6, −0.8) and (0.8, 0.6)
        QCOMPARE(cell(lab, 2, 1), -20.0);
        QCOMPARE(cell(lab, 2, 2), 0.0);
        QCOMPARE(cell(lab, 4, 1), -4.0);
        QCOMPARE(cell(lab, 4, 2), -14.5);
        lab.analysis()->setAxes(static_cast<int>(AxesKind::Path)); // (0.8, 0.6) and (−0.6, 0.8)
        QCOMPARE(cell(lab, 3, 1), -2.5);
        QCOMPARE(cell(lab, 3, 2), 0.0);
        QCOMPARE(cell(lab, 4, 1), -14.5);
        QCOMPARE(cell(lab, 4, 2), 4.0);
    }

    void theTableAddsUpAsPrinted()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            lab.trials()->setRevealed(true); // an unknown covers the table
            wordsAt(lab, AnalysisStep::Net);
            for (int instant = 0; instant < 60; ++instant) {
                lab.analysis()->setAxes(instant % 3);
                lab.playback()->runTo(0.0713 * instant);
                const int last = static_cast<int>(lab.analysis()->table().size()) / 4 - 1;
                for (const int column : {1, 2}) {
                    double sum = 0;
                    for (int row = 1; row < last; ++row)
                        sum += cell(lab, row, column);
                    VERIFY_NEAR(sum, cell(lab, last, column), 1e-10);
                }
            }
        }
    }

    void aZeroForceOrSpeedIsSaid()
    {
        QuietLab lab;
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Spring).first(), "natural length, so it exerts no force");
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Drag).first(), "at rest");
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Parallelogram).first(), "One of the two forces is zero");
        lab.analysis()->setAxes(static_cast<int>(AxesKind::Path));
        VERIFY_CONTAINS(lab.analysis()->property("axesRemark").toString(), "no tangent");

        lab.openSetup({.position = {0, -2.98}});
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Parallelogram).first(), "flat");
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Net).first(), "the net force is zero");
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Acceleration).first(), "does not change");

        lab.openSetup({.gravity = 0, .drag = 0, .position = {0, 0}});
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Gravity).first(), "no weight");
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Spring).first(), "on the anchor");
        VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Drag).first(), "there is no drag");
        lab.analysis()->setAxes(static_cast<int>(AxesKind::Spring));
        VERIFY_CONTAINS(lab.analysis()->property("axesRemark").toString(), "no direction");
    }

    void aShortSpringIsExplainedByItsLaw()
    {
        QuietLab lab;
        for (const auto& [law, remark, force] : {std::tuple{SpringLaw::Hooke, "pushes", 100.0},
                                                 {SpringLaw::Cord, "slack", 0.0},
                                                 {SpringLaw::AlwaysPull, "yet it pulls", -100.0}}) {
            lab.openSetup({.springLaw = law, .position = {1, 0}});
            VERIFY_CONTAINS(wordsAt(lab, AnalysisStep::Spring).first(), remark);
            QCOMPARE(cell(lab, 2, 1), force);
        }
    }

    void followsTheTimelineAndTheLanguage()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        wordsAt(lab, AnalysisStep::Net);
        lab.playback()->jump(Playback::Lowest, 1);
        QCOMPARE(cell(lab, 2, 2), 196.0); // twice the weight
        lab.preferences()->setLanguage("zh_CN");
        VERIFY_CONTAINS(lab.analysis()->property("title").toString(), "合力");
    }

    void coveredValuesGiveNothingAway()
    {
        QuietLab lab;
        lab.view()->setProperty("valuesCovered", true);
        QCOMPARE(wordsAt(lab, AnalysisStep::Gravity).at(1), "G = mg = ?");
        QCOMPARE(lab.analysis()->table().at(4 + 2), "?");
    }
};

const bool analysisModelTestAdded = addToSuite<AnalysisModelTest>();

} // namespace springlab

#include "AnalysisModelTest.moc"
