#include "app/models/work/WorkTables.h"
#include "app/io/Presets.h"
#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

#include <numbers>

namespace springlab {

class WorkTablesTest : public QObject {
    Q_OBJECT

    using Figures = QMap<QString, double>;

    static WorkModel& opened(Lab& lab)
    {
        lab.work()->task()->setPatience(std::chrono::hours(1));
        lab.work()->setActive(true);
        return *lab.work();
    }

    /// The last column as it is printed, by the rows' names.
    static Figures figuresOn(WorkModel& work, WorkModel::Page page)
    {
        work.setPage(page);
        Figures figures;
        for (const WorkRow& row : work.table().rows)
            figures[row.name] = figureOf(row.figures.last());
        return figures;
    }

    /// The most that a printed sum, or the result beside it, differs from the printed parts.
    static double worstMisfit(const WorkTable& table)
    {
        double worst = 0;
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            double sum = 0;
            for (const WorkRow& row : table.rows) {
                const double figure = figureOf(row.figures.at(column));
                if (row.role == WorkRow::Part)
                    sum += figure;
                else
                    worst = std::max(std::abs(figure - sum), worst);
            }
        }
        return worst;
    }

private slots:
    void aDropToTheLowestPointReadsAsTheTextbookHasIt()
    {
        QuietLab lab;
        lab.openSetup({.mass = 2, .gravity = 10, .drag = 0, .position = {0, -2}});
        WorkModel& work = opened(lab);
        lab.playback()->jump(Playback::Fastest, 1);
        QCOMPARE(figuresOn(work, WorkModel::WorkPage),
                 (Figures{{"Gravity", 4}, {"Spring force", -2}, {"Total work", 2}, {"Kinetic energy", 2}}));
        work.markNow(0);
        lab.playback()->jump(Playback::Lowest, 1);
        QCOMPARE(figuresOn(work, WorkModel::EnergyPage), (Figures{{"Kinetic energy", -2},
                                                                  {"Gravitational energy", -4},
                                                                  {"Elastic energy", 6},
                                                                  {"Mechanical energy", 0},
                                                                  {"Heat produced", 0},
                                                                  {"Total energy", 0}}));
        const Figures impulses = figuresOn(work, WorkModel::ImpulsePage);
        VERIFY_NEAR(impulses["Gravity"], -20 * std::numbers::pi / 2 / std::sqrt(50.0), 0.001);
        QCOMPARE(impulses["Momentum"], 2.828);
        QCOMPARE(work.columns(), QStringList{"$y$"});
    }

    void everyExperimentAddsUpAsPrinted()
    {
        QuietLab lab;
        for (const QString& id : presetIds()) {
            lab.openPreset(id);
            WorkModel& work = opened(lab);
            for (int count = 1; count <= 12 && !lab.run()->isRough(); ++count) {
                lab.playback()->runTo(0.171 * count);
                const Figures works = figuresOn(work, WorkModel::WorkPage);
                const Figures energies = figuresOn(work, WorkModel::EnergyPage);
                for (const auto page : {WorkModel::WorkPage, WorkModel::EnergyPage, WorkModel::ImpulsePage}) {
                    QVERIFY2(!figuresOn(work, page).contains("Solver’s error"), qPrintable(id));
                    QVERIFY2(worstMisfit(work.table()) < 1e-9, qPrintable(id));
                }
                if (bodyCount(*lab.run()->instant().world) == 1) {
                    QCOMPARE(works["Kinetic energy"], energies["Kinetic energy"]);
                    QCOMPARE(works["Gravity"] + energies["Gravitational energy"], 0.0);
                }
                if (count % 5 == 0)
                    work.markNow(0);
            }
        }
    }

    void bothBallsTogetherKeepTheirMomentum()
    {
        QuietLab lab;
        lab.openPreset("two-balls");
        WorkModel& work = opened(lab);
        lab.playback()->jump(Playback::SameVelocity, 1);
        QCOMPARE(figuresOn(work, WorkModel::WorkPage)["Spring force"], 1.0);
        lab.view()->setSubject(TheAnchor);
        QCOMPARE(figuresOn(work, WorkModel::WorkPage)["Spring force"], -4.0);
        lab.view()->setSystem(3);
        QCOMPARE(figuresOn(work, WorkModel::WorkPage)["Inner forces"], -3.0);
        QCOMPARE(figuresOn(work, WorkModel::WorkPage)["Kinetic energy"], -3.0);
        QCOMPARE(figuresOn(work, WorkModel::EnergyPage)["Elastic energy"], 3.0);
        work.setPage(WorkModel::ImpulsePage);
        QCOMPARE(work.table().rows.back().values.first(), 0.0);
    }

    void anEditAndAPoorSolverEachGetARow()
    {
        QuietLab lab;
        lab.openSetup({.mass = 2, .gravity = 0, .drag = 0, .springLaw = SpringLaw::None, .velocity = {3, 0}});
        WorkModel& work = opened(lab);
        lab.playback()->runTo(1);
        Setup faster = lab.run()->apparatus()->setup;
        faster.velocity = {5, 0};
        lab.run()->edit(faster);
        QCOMPARE(figuresOn(work, WorkModel::WorkPage)["Hand or slider"], 16.0);
        QCOMPARE(figuresOn(work, WorkModel::EnergyPage)["Outside work"], 16.0);
        QCOMPARE(figuresOn(work, WorkModel::ImpulsePage)["Hand or slider"], 4.0);

        lab.openSetup(
            {.gravity = 0, .drag = 0, .position = {3, 0}, .solver = Solver::Euler, .timeStep = 0.01});
        QVERIFY(!work.active());
        opened(lab);
        lab.playback()->runTo(2);
        for (const auto page : {WorkModel::WorkPage, WorkModel::EnergyPage})
            VERIFY_NEAR(figuresOn(work, page)["Solver’s error"], 50 * (std::pow(1.001, 200) - 1), 0.02);
    }

    void marksKeepTheirOrderAndStayWithinTheRecord()
    {
        QuietLab lab;
        WorkModel& work = opened(lab);
        const auto marks = [&work] { return QList{work.first(), work.second()}; };
        lab.playback()->runTo(2);
        work.markNow(1);
        lab.playback()->runTo(3);
        QCOMPARE(marks(), (QList{0.0, 2.0}));
        work.markNow(0); // past the second, which goes with the playhead again
        lab.playback()->runTo(5);
        QCOMPARE(marks(), (QList{3.0, 5.0}));
        work.drag(0, 9);
        QCOMPARE(marks(), (QList{5.0, 5.0}));
        work.drag(0, 1);
        lab.experiment()->restart();
        QCOMPARE(marks(), (QList{0.0, 0.0}));
        lab.history()->undo();
        QCOMPARE(marks(), (QList{1.0, 5.0}));
        lab.playback()->seek(4);
        lab.run()->setSpringLaw(static_cast<int>(SpringLaw::Cord)); // which forgets what came after
        QCOMPARE(marks(), (QList{1.0, 4.0}));
    }

    void aLongIntervalIsAddedUpAwayFromTheWindow()
    {
        QuietLab lab;
        lab.playback()->runTo(300);
        WorkModel& work = *lab.work();
        work.task()->setPatience({});
        work.setActive(true);
        QTRY_VERIFY_WITH_TIMEOUT(work.interval(), 300'000);
        const Figures works = figuresOn(work, WorkModel::WorkPage);
        VERIFY_NEAR(works["Air drag"], -lab.now().energy.heat, 0.1);
        QCOMPARE(works["Total work"], works["Kinetic energy"]);
    }
};

const bool workTablesTestAdded = addToSuite<WorkTablesTest>();

} // namespace springlab

#include "WorkTablesTest.moc"
