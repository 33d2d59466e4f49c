#include "app/io/Files.h"
#include "app/io/lessons/LessonFile.h"
#include "app/models/files/Documents.h"
#include "app/models/lessons/StepForm.h"
#include "app/models/lessons/Typesetter.h"
#include "app/models/text/Markup.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextLayout>

#include <numbers>

namespace springlab {

class LessonEditorTest : public QObject {
    Q_OBJECT

    struct Desk {
        explicit Desk(const QString& settings = {}) : lab("en", settings) { form.setEditor(&editor); }

        void addStep(const QString& title, double seconds = 0.5)
        {
            editor.setActive(true);
            lab.playFor(seconds);
            editor.addStep();
            form.setTitle(title);
        }

        void setMass(double mass)
        {
            Setup setup = lab.run()->apparatus()->setup;
            setup.mass = mass;
            lab.run()->edit(setup);
        }

        QuietLab lab;
        LessonEditor& editor = *lab.editor();
        StepForm form;
    };

private slots:
    void aStepPlaysAsItsSceneRan()
    {
        const QTemporaryDir home;
        Desk desk;
        desk.lab.experiment()->pin();
        desk.lab.view()->showLayer("velocity", true);
        desk.lab.view()->setProperty("arrowsCovered", true);
        desk.lab.playFor(0.4);
        desk.setMass(3);
        desk.addStep("Heavier");
        const Moment stop = desk.lab.now();
        const View view = desk.lab.view()->view();
        Documents(desk.lab).saveLesson(home.filePath("mine.springlab"));

        QuietLab school("zh_CN");
        Documents(school).open(home.filePath("mine.springlab"));
        QCOMPARE(school.lesson()->title(), "mine");
        QCOMPARE(school.experiment()->title(), "Heavier");
        QCOMPARE(school.preferences()->recentFiles().value(0), home.filePath("mine.springlab"));
        QCOMPARE(school.run()->time(), 0.0);
        QVERIFY(school.experiment()->comparing() && school.view()->view() == view &&
                school.view()->arrowsCovered());
        school.lesson()->forward();
        school.pass(10);
        QCOMPARE(school.lesson()->phase(), LessonModel::Explained);
        QVERIFY(norm(school.now().state.position - stop.state.position) < 1e-9);
        QCOMPARE(school.run()->apparatus()->setup.mass, 3.0);
        QVERIFY(!school.lesson()->disturbed() && !school.view()->arrowsCovered());
    }

    void aStepKeepsTheBallThatWasChosen()
    {
        const QTemporaryDir home;
        Desk desk;
        desk.lab.openPreset("two-balls");
        desk.addStep("Ball 1");
        desk.lab.view()->setSubject(TheAnchor);
        desk.addStep("Ball 2");
        Documents(desk.lab).saveLesson(home.filePath("mine.springlab"));

        QuietLab school;
        Documents(school).open(home.filePath("mine.springlab"));
        QCOMPARE(school.experiment()->subject(), TheBall);
        while (school.lesson()->step() == 0)
            school.lesson()->forward();
        QCOMPARE(school.experiment()->subject(), TheAnchor);

        writeFile(home.filePath("odd.springlab"),
                  "{\"format\": \"springlab-scenario\", \"version\": 2, \"view\": {\"ball\": 1.5}}");
        VERIFY_CONTAINS(refusalOf([&] { Documents(school).open(home.filePath("odd.springlab")); }),
                        "“view.ball” must be a whole number");
    }

    void aTeachersTextStaysText()
    {
        const QTemporaryDir home;
        const QString text = "$5 and $x_1$ \\$ {{mass}} {a} <b>bold</b> &amp; %1 %2  \"q\" 质量😀\\";
        Desk desk;
        desk.addStep(text);
        desk.editor.setTitle(text);
        desk.form.setQuestion(text);
        desk.form.setExplanation(text);
        desk.form.addChoice();
        desk.form.setChoice(0, text);
        desk.form.setChoice(1, "no");
        desk.form.setAnswer(0);
        Documents(desk.lab).saveLesson(home.filePath("a.springlab"));
        Documents(desk.lab).open(home.filePath("a.springlab"));
        const LessonModel& lesson = *desk.lab.lesson();
        QCOMPARE(lesson.title(), text);
        QCOMPARE(lesson.stepTitle(), text);
        for (const QString& markup : {lesson.question(), lesson.explanation(), lesson.choices().value(0)}) {
            QTextDocument shown;
            shown.setHtml(Typesetter::html(markup));
            QCOMPARE(shown.toPlainText(), text);
        }
    }

    void everyChangeIsUndone()
    {
        Desk desk;
        for (const char* title : {"one", "two", "three"})
            desk.addStep(title);
        for (const char* typed : {"W", "Wh", "Why?"})
            desk.form.setQuestion(typed);
        desk.editor.moveStep(2, 0);
        desk.editor.removeStep(1);
        QCOMPARE(desk.editor.stepNames().join(u' '), "three two");
        desk.editor.select(0);
        QCOMPARE(desk.form.stop(), "1.5");
        desk.lab.history()->undo();
        QCOMPARE(desk.editor.stepNames().join(u' '), "three one two");
        desk.lab.history()->undo();
        QCOMPARE(desk.editor.stepNames().join(u' '), "one two three");
        QCOMPARE(desk.form.question(), "Why?");
        desk.lab.history()->undo();
        QCOMPARE(desk.form.title() + desk.form.question(), "three");
        for (int step = 0; step < 3; ++step)
            desk.lab.history()->redo();
        QCOMPARE(desk.editor.stepNames().join(u' '), "three two");
    }

    void itStopsWhereItIsTold()
    {
        Desk desk;
        Setup drop;
        drop.drag = 0;
        drop.position = {0, -drop.restLength};
        desk.lab.openSetup(drop);
        desk.addStep("drop");
        desk.form.setLandmark(static_cast<int>(Event::Lowest));
        const double halfPeriod = std::numbers::pi * std::sqrt(drop.mass / drop.stiffness);
        QVERIFY(std::abs(desk.editor.own().figures[0].end - halfPeriod) < 1e-6);
        desk.form.setLandmark(static_cast<int>(Event::LeavesContact));
        VERIFY_CONTAINS(desk.lab.notice()->text(), "no such point");
        QCOMPARE(desk.form.landmark(), static_cast<int>(Event::Lowest));
        desk.form.enterTime(true, "2,5 s");
        desk.form.enterTime(false, "3");
        VERIFY_CONTAINS(desk.lab.notice()->text(), "The stop must come after the start");
        desk.form.enterTime(false, "soon");
        VERIFY_CONTAINS(desk.lab.notice()->text(), "“soon” was not used");
        QCOMPARE(desk.form.start() + u' ' + desk.form.stop(), "0 2.5");
    }

    void anUnfinishedStepIsOpenedInsteadOfPlayed()
    {
        Desk desk;
        desk.addStep("one");
        desk.form.addChoice();
        desk.form.setChoice(0, "up");
        desk.form.setChoice(1, "down");
        desk.addStep("two");
        desk.form.addChoice(); // left empty, these go
        desk.editor.play(0);
        QCOMPARE(desk.lab.notice()->text(), "Step 1: No choice is marked correct.");
        QCOMPARE(desk.editor.selected(), 0);
        desk.form.setAnswer(1);
        desk.editor.play(1);
        QVERIFY(desk.lab.lesson()->step() == 1 && desk.lab.lesson()->choices().isEmpty() &&
                !desk.editor.active());
        desk.lab.lesson()->close();
        QVERIFY(desk.editor.active());
    }

    void aSceneThatIsKeptNowhereElseStaysOnTheStage()
    {
        Desk desk;
        desk.addStep("one");
        desk.editor.select(-1);
        desk.setMass(7);
        desk.editor.select(0);
        QVERIFY(desk.lab.run()->apparatus()->setup.mass == 7 && !desk.editor.showsStep());
        desk.editor.showStep();
        QVERIFY(desk.lab.run()->apparatus()->setup.mass != 7 && desk.editor.showsStep());
    }

    void aCopyKeepsItsFormulasUntilTheyFail()
    {
        Desk desk;
        desk.editor.copyBuiltIn("drop");
        desk.editor.select(0);
        QVERIFY(desk.editor.isSaved() && desk.editor.showsStep());
        VERIFY_CONTAINS(desk.form.explanation(), "3.10 m/s"); // g√(m/k)
        desk.setMass(2.5);
        desk.editor.retakeScene();
        VERIFY_CONTAINS(desk.form.explanation(), "1.55 m/s");
        QCOMPARE(desk.lab.notice()->text(), "");
        desk.form.setTime(true, 0.1); // where the forces do not balance
        VERIFY_CONTAINS(desk.lab.notice()->text(), "no longer agree");
        desk.form.setQuestion("Mine");
        desk.form.setAnswer(0);
        const Lesson saved =
            lessonOf(parseLessonDraft(lessonBytes(*desk.editor.own().draft), "copy"), "copy");
        QCOMPARE(saved.steps[0].question.in("zh_CN"), "Mine");
        QVERIFY(saved.steps[1].explanation == loadLesson("drop").steps[1].explanation);
    }

    void anUnsavedLessonIsNeverLost()
    {
        const QTemporaryDir home;
        const QString settings = home.filePath("settings.ini");
        {
            Desk desk(settings);
            desk.addStep("first");
            desk.editor.setTitle("Monday");
            QCOMPARE(desk.lab.unsaved()->windowTitle(), "Monday (not saved) – SpringLab");
            desk.editor.beginNew();
            desk.addStep("second");
            desk.editor.setTitle("Tuesday");
            desk.form.addChoice(); // unfinished
            QCOMPARE(desk.editor.begun().join(u' '), "Tuesday Monday");
            desk.editor.setActive(false);
            for (int scene = 1; scene <= RescueFolder::mostKept + 1; ++scene) {
                desk.lab.openSetup({});
                desk.setMass(scene / 2.0);
            }
            VERIFY_CONTAINS(desk.lab.unsaved()->windowTitle(), "A lesson is not saved");
        }
        {
            Desk desk(settings);
            QCOMPARE(desk.lab.unsaved()->lessonPlaces().size(), 2);
            desk.lab.openUnsaved(0);
            QVERIFY(desk.editor.active() && !desk.editor.isSaved());
            QCOMPARE(desk.editor.stepGaps().size(), 1);
            VERIFY_CONTAINS(refusalOf([&] { Documents(desk.lab).saveLesson(home.filePath("a.springlab")); }),
                            "Choice A is empty");
            QVERIFY(desk.editor.checkFinished());
            Documents(desk.lab).saveLesson(home.filePath("a.springlab"));
            QCOMPARE(desk.lab.unsaved()->windowTitle(), "a.springlab (saved) – SpringLab");
        }
        QCOMPARE(Desk(settings).lab.unsaved()->names().filter("Lesson: ").size(), 1);
    }

    void aFaultyFileLeavesTheWindowAsItWas()
    {
        const QTemporaryDir home;
        writeFile(home.filePath("bad.springlab"), "{\"steps\": [{\"values\": {\"end\": 0}}]}");
        Desk desk;
        desk.addStep("mine");
        VERIFY_CONTAINS(refusalOf([&] { Documents(desk.lab).open(home.filePath("bad.springlab")); }),
                        "bad.springlab, step 1");
        QVERIFY(desk.editor.active() && desk.form.title() == "mine");
    }

    void aSceneNeverReplacesALesson()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("Monday.springlab");
        Desk desk;
        desk.addStep("mine");
        Documents(desk.lab).saveLesson(path);
        VERIFY_CONTAINS(refusalOf([&] { Documents(desk.lab).saveScenario(path); }), "is a lesson");
        QCOMPARE(readFile(path, LessonLimits::bytes), lessonBytes(*desk.editor.own().draft));
    }

    void noLineBreaksWithinAQuantity()
    {
        for (const char* quantity :
             {"9.8 m/s²", "3 kg·m/s", "(1, 2) m", "100 N/m", "2 千克", "5米", "2π√(L/g)"}) {
            QTextLayout layout(Typesetter::withUnitsKept("v=" + QString::fromUtf8(quantity).remove(", ")));
            layout.beginLayout();
            QTextLine line = layout.createLine();
            line.setLineWidth(1);
            layout.endLayout();
            QVERIFY2(line.textLength() == layout.text().size(), quantity);
        }
        QCOMPARE(Typesetter::withUnitsKept("is $mg$ cos $θ$"), "is $mg$\u00a0cos\u00a0$θ$");
        QCOMPARE(Typesetter::withUnitsKept("2 masses in 3 steps"), "2 masses in 3 steps");
    }
};

const bool lessonEditorTestAdded = addToSuite<LessonEditorTest>();

} // namespace springlab

#include "LessonEditorTest.moc"
