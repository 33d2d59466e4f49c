#include "app/models/analysis/TheoryModel.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class TheoryModelTest : public QObject {
    Q_OBJECT

    static QStringList column(const TheoryModel& theory, const char* name)
    {
        return theory.property(name).toStringList();
    }

private slots:
    void givesTheFormulasAtOnceAndTheMeasurementsLater()
    {
        QuietLab lab;
        lab.openSetup(dropSetup());
        TheoryModel theory;
        theory.setRun(lab.run());
        // mg/k, 2π/√10, 2π√(2.98/9.8) and their ratio
        QCOMPARE(column(theory, "theories"), QStringList({"0.9800 m", "1.987 s", "3.465 s", "1.744", "0"}));
        QCOMPARE(column(theory, "measurements").at(1), "—");
        lab.playback()->runTo(20);
        QTRY_COMPARE_WITH_TIMEOUT(column(theory, "measurements").at(1), "1.987 s", 120'000);
        QCOMPARE(column(theory, "differences").at(1), "0.0%");
        VERIFY_CONTAINS(column(theory, "caveats").at(2), "no such motion");
    }

    void saysWhereAFormulaDoesNotApply()
    {
        QuietLab lab;
        lab.playback()->runTo(20);
        TheoryModel theory;
        theory.setRun(lab.run());
        VERIFY_CONTAINS(column(theory, "caveats").join(u' '), "The swing is large");
        lab.preferences()->setLanguage("zh_CN");
        QVERIFY(!column(theory, "caveats").join(u' ').contains(QRegularExpression("[a-z]{3}")));
    }

    void showsTheEnergyThatEulerInvents()
    {
        QuietLab lab;
        lab.openSetup({.drag = 0, .position = {0, -2}, .solver = Solver::Euler, .timeStep = 0.01});
        lab.playback()->runTo(1);
        TheoryModel theory;
        theory.setRun(lab.run());
        // The bounce's 48.02 J grows by 1 + ω²Δt² a step: 48.02 × (1.001¹⁰⁰ − 1) = 5.048.
        QCOMPARE(theory.property("ledgerError").toString(), "5.0 J");
        QCOMPARE(theory.property("outsideWork").toString(), "0 J");
    }
};

const bool theoryModelTestAdded = addToSuite<TheoryModelTest>();

} // namespace springlab

#include "TheoryModelTest.moc"
