#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/io/lessons/LessonFile.h"
#include "app/models/files/Documents.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace springlab {

/// Nothing that the teacher has made is lost: not to slighter work, a full disk or a turn of the page.
class KeepingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    [[nodiscard]] QString inHome(const QString& name) const
    {
        return m_home ? m_home->filePath(name) : QString();
    }
    [[nodiscard]] QString settings() const { return inHome("springlab.ini"); }

    static void nudge(Lab& lab, double mass)
    {
        if (!lab.run()->apparatus())
            return lab.run()->edit([mass](world::Edit& edit) { edit.world.bodies[0].mass = mass; });
        Setup setup = lab.run()->apparatus()->setup;
        setup.mass = mass;
        lab.run()->edit(setup);
    }

    static InkStroke strokeAt(double x) { return {Pen::stage, 1, {{x, -1}, {x + 0.25, -1.125}}}; }

    static bool offersTrials(Lab& lab, std::size_t rows)
    {
        return std::ranges::any_of(lab.unsaved()->leftBehind(), [rows](const Rescued& work) {
            return !work.isLesson && RescueFolder::read(work).trials.rows.size() == rows;
        });
    }

private slots:
    void init() { m_home.emplace(); }

    void slighterWorkNeverPushesOutATableOfTrials()
    {
        {
            QuietLab lab("en", settings());
            lab.openPreset("bounce");
            lab.trials()->record();
            lab.experiment()->reset();
            nudge(lab, 3);
        }
        QRandomGenerator random(18);
        const QStringList ids = presetIds();
        for (int launch = 0; launch < 4; ++launch) {
            QuietLab lab("en", settings());
            QVERIFY(offersTrials(lab, 1));
            QVERIFY(lab.unsaved()->leftBehind().size() <= 2 * RescueFolder::mostKept + 1);
            for (int scene = 0; scene < 14; ++scene) {
                lab.openPreset(ids[random.bounded(static_cast<int>(ids.size()))]);
                nudge(lab, 1.1 + random.bounded(5));
                if (random.bounded(2) == 0)
                    lab.pen()->add(strokeAt(1));
            }
        }
    }

    void workThatCannotBeKeptIsSaidToBeAtRiskUntilItIsKeptOrSaved()
    {
        writeFile(inHome("unsaved"), "a file, where the folder should be");
        QuietLab lab("en", settings());
        const auto atRisk = [&lab] {
            lab.unsaved()->flush();
            return lab.unsaved()->atRisk();
        };
        QVERIFY(!atRisk());
        nudge(lab, 3);
        QVERIFY(atRisk());
        lab.history()->undo();
        QVERIFY(!atRisk());
        nudge(lab, 3);
        Documents(lab).saveScenario(inHome("mine.springlab"));
        QVERIFY(!atRisk());

        lab.editor()->beginNew();
        lab.editor()->addStep();
        QVERIFY(atRisk());
        Documents(lab).saveLesson(inHome("lesson.springlab"));
        QVERIFY(!atRisk());

        lab.openPreset("bounce");
        lab.trials()->record();
        lab.openPreset("moon"); // the table has left the stage, and is still not safe
        QVERIFY(atRisk());
        QVERIFY(QFile::remove(inHome("unsaved")));
        QVERIFY(!atRisk());
        QCOMPARE(QDir(inHome("unsaved")).entryList({"*.unsaved"}).size(), 1);
    }

    void inkAndMarksAreSavedAndRescuedWithTheirScene()
    {
        const QString path = inHome("noted.springlab");
        const Notes notes{{strokeAt(1)}, {0.5, 1.25}};
        {
            QuietLab lab("en", settings());
            lab.pen()->add(strokeAt(1));
            for (const int which : {0, 1}) {
                lab.playback()->runTo(which == 0 ? 0.5 : 1.25);
                lab.work()->markNow(which);
            }
            QVERIFY(!lab.unsaved()->isSaved());
            writeFile(path, scenarioBytes(lab.experiment()->scenario()));
        }
        VERIFY_CONTAINS(readFile(path, 10'000), "\"version\": 3");
        for (const bool rescued : {true, false}) {
            QuietLab lab("en", settings());
            rescued ? lab.openUnsaved(0) : Documents(lab).open(path);
            QVERIFY(lab.experiment()->notes() == notes);
            QVERIFY(lab.work()->marking());
            QCOMPARE(lab.work()->first(), 0.5);
            QCOMPARE(lab.work()->second(), 1.25);
            lab.pen()->clear();
            lab.experiment()->reset();
            QVERIFY(lab.experiment()->notes() == notes);
        }
    }

    void inkAndMarksStayWithTheirStepAndAreSavedWithTheLesson()
    {
        const QString path = inHome("lesson.springlab");
        QuietLab lab;
        LessonModel& lesson = *lab.lesson();
        lab.openLesson("forces");
        lab.pen()->add(strokeAt(1));
        lesson.forward();
        lesson.forward();
        const double end = lesson.lesson().steps.front().decidingTime;
        lab.playback()->seek(end);
        lab.work()->markNow(1);
        lesson.forward();
        QCOMPARE(lesson.step(), 1);
        QVERIFY(lab.experiment()->notes() == Notes());
        lab.pen()->add(strokeAt(2));
        lab.pen()->add(strokeAt(3));
        lab.history()->undo();
        VERIFY_CONTAINS(lab.unsaved()->windowTitle(), "(not saved)");
        Documents(lab).saveLesson(path);
        VERIFY_CONTAINS(readFile(path, 1'000'000).left(60), "\"version\": 2");

        lesson.back();
        for (int pass = 0; pass < 2; ++pass) {
            QCOMPARE(lesson.step(), 0);
            QVERIFY(lab.pen()->strokes() == QList{strokeAt(1)});
            QVERIFY(lab.run()->endTime() < end); // a mark gives nothing away before the run gets to it
            lesson.forward();
            lesson.forward();
            QVERIFY(!lab.work()->follows());
            QCOMPARE(lab.work()->second(), end);
            lesson.forward();
            QVERIFY(lab.pen()->strokes() == QList{strokeAt(2)});
            Documents(lab).open(path);
        }
    }

    void inkGoesToTheStepThatIsOpenInTheEditor()
    {
        QuietLab lab;
        lab.editor()->beginNew();
        lab.editor()->addStep();
        VERIFY_CONTAINS(lessonBytes(*lab.editor()->own().draft).left(60), "\"version\": 1");
        lab.pen()->add(strokeAt(1));
        QVERIFY(lab.editor()->showsStep());
        lab.openPreset("moon");
        lab.pen()->add(strokeAt(2));
        QVERIFY(lab.editor()->own().draft->steps.at(0).scene.notes.ink == QList{strokeAt(1)});
    }

    void inkPastTheLimitIsRefusedAndWhatIsThereStillSaves()
    {
        QuietLab lab;
        lab.pen()->add({"energy", 0, QList<QPointF>(Notes::mostPoints, {-1234.5678, -0.00012345})});
        lab.pen()->add(strokeAt(1));
        QCOMPARE(lab.pen()->strokes().size(), 1);
        VERIFY_CONTAINS(lab.notice()->text(), "as much ink as its file can hold");
        Documents(lab).saveScenario(inHome("full.springlab"));
        QVERIFY(readScenario(inHome("full.springlab")).notes == lab.experiment()->notes());

        const auto refusal = [](const char* text) { return refusalOf([text] { parseScenario(text, "a"); }); };
        VERIFY_CONTAINS(refusal(R"({"ink": [{"on": "stage", "points": [1, 2, 3]}]})"),
                        "an x and a y for each point");
        VERIFY_CONTAINS(refusal(R"({"ink": [{"points": [1, 2]}]})"), "“ink[0]” must be an object with “on”");
        VERIFY_CONTAINS(refusal(R"({"marks": [2, 1]})"), "“marks[1]” must be a number from 2 to 3600 s");
    }
};

const bool keepingTestAdded = addToSuite<KeepingTest>();

} // namespace springlab

#include "KeepingTest.moc"
