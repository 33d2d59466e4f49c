#include "app/io/lessons/LessonFile.h"
#include "app/io/lessons/TypedMaths.h"
#include "app/models/files/Documents.h"
#include "app/models/lessons/StepPicture.h"
#include "app/models/text/Markup.h"
#include "tests/support/Refusal.h"
#include "tests/window-files/FileDialogs.h"
#include "tests/window/Inspection.h"

#include <QClipboard>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace springlab {

class WholeClassTest : public QObject {
    Q_OBJECT

    static void beginStep(WindowRig& rig)
    {
        rig.lab.editor()->setActive(true);
        rig.click("addStep");
    }

private slots:
    void aWhatIfComesBackToTheStepAsItWasLeft()
    {
        WindowRig rig({1024, 768});
        rig.lab.openLesson("belt");
        for (const char* name : {"choice1", "lessonNext", "lessonNext", "whatIf", "restart"})
            rig.click(name, Pointer::Finger);
        QCOMPARE(layoutFaults(rig).join(u'\n'), "");
        rig.lab.run()->edit([](world::Edit& edit) { edit.world.tracks[0].pieces[0].surface = {0, 0, 2}; });
        rig.lab.playFor(1); // past the step's stop
        VERIFY_NEAR(rig.lab.run()->time(), 1, 1e-9);
        QCOMPARE(rig.lab.run()->instant().body(0).velocity.x, 0);
        rig.click("backToStep", Pointer::Finger);
        QVERIFY(rig.find("explanation") && !rig.lab.lesson()->disturbed());
        QCOMPARE(rig.lab.lesson()->property("chosen"), 1);
        VERIFY_NEAR(rig.lab.run()->instant().body(0).velocity.x, 2 * 0.6, 1e-9);
    }

    void aStepKeepsThePanelAndIsListedUnderLessons()
    {
        const QTemporaryDir home;
        {
            WindowRig rig({1280, 720}, "en", home.filePath("springlab.ini"));
            rig.lab.openPreset("block-on-plank");
            rig.lab.editor()->setActive(true);
            rig.lab.playFor(0.5);
            rig.lab.mode()->setPage(WindowMode::ForcesPage);
            rig.lab.analysis()->setStep(2);
            rig.lab.view()->setSystem(3);
            rig.click("addPanelStep");
            Documents(rig.lab).saveLesson(home.filePath("Friday.springlab"));
            for (int scene = 0; scene < 8; ++scene) // more than Recent shows
                Documents(rig.lab).saveScenario(home.filePath(QString::number(scene) + ".springlab"));
        }
        WindowRig rig({1280, 720}, "en", home.filePath("springlab.ini"));
        rig.click("lessons");
        QCOMPARE(rig.text("ownLesson0"), "Friday");
        QVERIFY(!rig.find("ownLesson1"));
        rig.click("ownLesson0");
        QCOMPARE(rig.lab.mode()->page(), WindowMode::Closed); // it would give the answer away
        rig.click("lessonNext");
        rig.lab.pass(1);
        QCOMPARE(rig.lab.mode()->page(), WindowMode::ForcesPage);
        QCOMPARE(std::pair(rig.lab.analysis()->step(), rig.lab.view()->system()), std::pair(2, 3));
        rig.click("lessonBack");
        QCOMPARE(rig.lab.mode()->page(), WindowMode::Closed);
    }

    void buttonsMakeASubscriptAndAFraction()
    {
        WindowRig rig;
        beginStep(rig);
        rig.click("stepQuestion");
        rig.type("v");
        rig.click("symbol0");
        rig.type("0");
        rig.key(Qt::Key_End);
        rig.click("symbol2");
        rig.click("symbol7");
        rig.key(Qt::Key_Tab);
        rig.type("$_2");
        const LessonDraft& draft = *rig.lab.editor()->own().draft;
        QCOMPARE(draft.steps.at(0).question.plain, "v₍0₎‹μ¦$_2›");
        const QString markup = draft.steps.at(0).question.markup({}).original;
        QCOMPARE(toHtml(markup), "v<sub>0</sub>μ/($_2)");
        QVERIFY(rig.find("stepQuestionPreview") && parseLessonDraft(lessonBytes(draft), "f") == draft);
    }

    void typedTextStaysText()
    {
        for (const QString typed : {"a_b^2 $x$ {{end}} <b> \\$ *", "‹quoted› ₍ ¦ ⁾ √‹", "⟦a¦b⟧"})
            QCOMPARE(toPlainText(markupOfTypedMaths(typed)), typed);
        const QByteArray old = R"({"version": 1, "steps": [{"question": "v₍0₎", "values": {"end": 1}}]})";
        QCOMPARE(parseLessonDraft(old, "f").steps.at(0).question.markup({}).original, "v₍0₎");
    }

    void aPictureTravelsInTheFile()
    {
        const QTemporaryDir home;
        QImage noise(2400, 1200, QImage::Format_RGB32); // which no PNG can pack
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
        noise.save(home.filePath("question.bmp"));
        WindowRig rig;
        beginStep(rig);
        QGuiApplication::clipboard()->setText("words");
        rig.click("pastePicture");
        VERIFY_CONTAINS(rig.lab.notice()->text(), "no picture");
        dropOn(rig, home.filePath("question.bmp"));
        const QByteArray png = rig.lab.editor()->own().draft->steps.at(0).picture;
        QVERIFY(png.size() <= LessonLimits::pictureBytes && QImage::fromData(png).width() > 400);
        QGuiApplication::clipboard()->setImage(QImage::fromData(png));
        for (int step = 0; step < 4; ++step) { // to more than a scenario may hold
            rig.lab.editor()->addStep();
            step == 0 ? rig.click("pastePicture") : rig.key(Qt::Key_V, Qt::ControlModifier);
        }
        Documents(rig.lab).saveLesson(home.filePath("exam.springlab"));
        QVERIFY(QFileInfo(home.filePath("exam.springlab")).size() > 1 << 20);
        dropOn(rig, home.filePath("exam.springlab"));
        rig.settle();
        QVERIFY(rig.find("questionPicture") && rig.lab.lesson()->picture() == png);

        QFile broken(home.filePath("broken.png"));
        QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("text") > 0 && broken.flush());
        VERIFY_CONTAINS(refusalOf([&] { readPicture(broken.fileName()); }), "cannot be read as a picture");
        const QByteArray huge = QByteArray(png).replace(16, 2, "\x7f\x7f").toBase64();
        VERIFY_CONTAINS(refusalOf([&] {
                            parseLessonDraft(
                                QByteArray("{'steps': [{'values': {'end': 1}, 'picture': '" + huge + "'}]}")
                                    .replace('\'', '"'),
                                "f");
                        }),
                        "1600 pixels");
    }
};

const bool wholeClassTestAdded = addToSuite<WholeClassTest>();

} // namespace springlab

#include "WholeClassTest.moc"
