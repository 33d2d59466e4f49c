#include "app/items/export/LessonSheet.h"
#include "tests/window-files/FileDialogs.h"
#include "tests/window/Inspection.h"

#include <QTemporaryDir>

namespace springlab {

class LessonWindowTest : public QObject {
    Q_OBJECT

    static void write(WindowRig& rig, const QString& box, const QString& text)
    {
        rig.click(box);
        rig.type(text);
    }

    static qsizetype pagesOf(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

private slots:
    void madeAtHomeAndClickedThroughInClass()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("class.springlab");
        {
            WindowRig rig;
            rig.click("lessons", Pointer::Finger);
            rig.click("newLesson", Pointer::Finger);
            write(rig, "lessonTitle", "Friday");
            rig.lab.playFor(0.5);
            rig.click("addStep", Pointer::Finger);
            write(rig, "stepQuestion", "For 1 or 2 far balls?"); // all keys that are also shortcuts
            rig.click("addChoice", Pointer::Finger);
            write(rig, "choiceText0", "left");
            write(rig, "choiceText1", "right");
            rig.click("correct1", Pointer::Finger);
            write(rig, "stepExplanation", "So.");
            rig.click("stepDone");
            rig.click("addStep");
            rig.enter("stepStop", "0.25");
            rig.click("stepDone");
            rig.click("stepUp1", Pointer::Finger);
            rig.click("editorSave", Pointer::Finger);
            QVERIFY(answerDialog(path));
            rig.lab.editor()->setTitle("Monday");
            QCOMPARE(rig.window().title(), "class.springlab (not saved) – SpringLab");
            rig.window().requestActivate();
            QVERIFY(QTest::qWaitForWindowActive(&rig.window(), 120'000));
            rig.key(Qt::Key_S, Qt::ControlModifier); // it has a name now
            QCOMPARE(rig.window().title(), "class.springlab (saved) – SpringLab");
        }
        for (const Qt::Key next : {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down}) {
            WindowRig rig;
            dropOn(rig, path);
            rig.key(next);
            rig.lab.pass(5);
            QCOMPARE(rig.lab.run()->time(), 0.25);
            rig.key(next);
            QCOMPARE(rig.item("question").property("markup").toString(), "For 1 or 2 far balls?");
            QVERIFY(rig.allText().contains("\nB\n") && !rig.find("explanation"));
            rig.key(next);
            rig.key(next);
            QVERIFY(rig.find("explanation") && rig.item("choice1").property("correct").toBool());
            rig.key(Qt::Key_PageUp);
            rig.key(Qt::Key_Left);
            QCOMPARE(rig.lab.lesson()->step(), 0);
            rig.click("editLesson");
            QCOMPARE(rig.text("stepStop"), "0.25");
            QVERIFY(!rig.find("retakeScene"));
        }
    }

    void theEditorFitsItsColumn()
    {
        for (const char* language : {"en", "zh_CN"}) {
            WindowRig rig({1024, 768}, language);
            const auto faults = [&rig] { return (layoutFaults(rig) + namelessControls(rig)).join(u'\n'); };
            rig.click("file");
            rig.click("myLesson");
            QCOMPARE(faults(), "");
            rig.click("lessons");
            rig.click("copy-momentum");
            rig.click("step0");
            rig.lab.view()->showLayer("trail", true);
            WindowRig::scrollTo(rig.item("retakeScene"));
            rig.settle();
            QCOMPARE(faults(), "");
            WindowRig::scrollTo(rig.item("stepCover2"));
            rig.settle();
            QCOMPARE(faults(), "");
        }
    }

    void aSceneGetsATitleAndACaption()
    {
        WindowRig rig;
        rig.click("file");
        rig.click("sceneWords");
        rig.type("<b>Mine");
        rig.click("sceneCaption");
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.type("$5");
        rig.click("wordsDone");
        QCOMPARE(rig.text("title"), "<b>Mine");
        QCOMPARE(rig.lab.experiment()->scenario().description.original, "$5");
    }

    void aLessonPrintsWithItsAnswersApart()
    {
        const QTemporaryDir home;
        WindowRig rig;
        rig.lab.editor()->setActive(true);
        rig.lab.editor()->addStep();
        rig.settle();
        rig.click("file");
        rig.click("exportLessonSheet");
        QVERIFY(answerDialog(home.filePath("one")));
        QCOMPARE(pagesOf(bytesIn(home.filePath("one.pdf"))), 2);

        Lesson lesson = lessonOf(*rig.lab.editor()->own().draft, {});
        lesson.steps[0].question.original = QString("line\n").repeated(70); // more than a page holds
        QCOMPARE(pagesOf(LessonSheet::pdf(lesson, "long", "en")), 3);
    }
};

const bool lessonWindowTestAdded = addToSuite<LessonWindowTest>();

} // namespace springlab

#include "LessonWindowTest.moc"
