#include "app/io/Presets.h"
#include "tests/support/Refusal.h"
#include "tests/window/Pictures.h"
#include "tests/window/WindowRig.h"

#include <QFontMetrics>
#include <QGuiApplication>

namespace springlab {

class DemoTest : public QObject {
    Q_OBJECT

    /// Words of English in a window that should be in Chinese.
    static QStringList englishIn(const WindowRig& rig)
    {
        QStringList lines = rig.allText().split(u'\n').filter(QRegularExpression("[a-z]{4}"));
        lines.removeAll("English");
        return lines;
    }

private slots:
    void opensPausedWithTheBallLevelAndToTheRight()
    {
        WindowRig rig;
        QCOMPARE(rig.text("start"), "Start");
        QCOMPARE(rig.text("clock"), "0.000 s");
        for (const auto& [name, value] : {std::pair{"mass", "10"},
                                          {"gravity", "9.8"},
                                          {"stiffness", "100"},
                                          {"restLength", "2"},
                                          {"drag", "0.1"}})
            QCOMPARE(rig.text(name + QString("Field")), value);
        QCOMPARE(rig.ball().y(), rig.onStage({}).y());
        QVERIFY(rig.ball().x() > rig.onStage({}).x() + 40);
    }

    void startMovesTheBall()
    {
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            WindowRig rig;
            const QColor ball = rig.stage().colours().ball;
            const QRectF start(rig.ball() - QPointF(10, 10), QSizeF(20, 20));
            QVERIFY(showsColour(rig.picture(), ball, start));
            rig.click("start", pointer);
            QCOMPARE(rig.text("start"), "Pause");
            rig.lab.pass(0.1);
            VERIFY_NEAR(rig.lab.now().state.position.y, -0.049, 1e-4); // ½gt²
            rig.lab.pass(0.7);
            rig.click("start", pointer);
            QCOMPARE(rig.text("start"), "Start");
            QCOMPARE(rig.text("clock"), "0.800 s");
            QVERIFY(showsColour(rig.picture(), ball, {rig.ball() - QPointF(10, 10), start.size()}));
            QVERIFY(rig.ball().y() > start.bottom() + 80);
        }
    }

    void theViewHoldsTheWholeMotionWithoutMoving()
    {
        WindowRig rig;
        const Camera camera = rig.stage().camera();
        for (int instant = 1; instant <= 200; ++instant) {
            rig.lab.playback()->runTo(0.1 * instant);
            QVERIFY(WindowRig::boxOf(rig.stage()).contains(rig.ball()));
        }
        rig.settle();
        QVERIFY(rig.stage().camera() == camera);
    }

    void slidersAndFieldsActWhilePlaying()
    {
        WindowRig rig;
        rig.click("start");
        rig.lab.pass(1);
        const QRectF slider = WindowRig::boxOf(rig.item("massSlider"));
        rig.drag(slider.center(), {slider.right() + 30, slider.center().y()}, Pointer::Finger);
        QCOMPARE(rig.text("massField"), "100");
        rig.enter("massField", "２，５");
        QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 2.5);
        rig.click("law");
        rig.click("law1");
        QCOMPARE(rig.lab.run()->apparatus()->setup.springLaw, SpringLaw::Cord);
        QVERIFY(rig.lab.playback()->playing());
        // The knob still follows the run after it has been dragged.
        rig.click("reset");
        QCOMPARE(rig.item("massSlider").property("value").toDouble(),
                 WindowRig().item("massSlider").property("value").toDouble());
    }

    void aRefusedNumberIsExplainedAndTheFieldGoesBack()
    {
        WindowRig rig;
        rig.enter("massField", "1000");
        QCOMPARE(rig.text("massField"), "10");
        VERIFY_CONTAINS(rig.allText(), "from 0.01 to 100 kg");
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.find("toast"));
    }

    void aCoordinateCanBeTypedWhileTheBallMoves()
    {
        WindowRig rig;
        rig.click("more");
        rig.click("start");
        rig.click("vxField");
        for (const char* character : {"1", ".", "5"}) {
            rig.lab.pass(0.2);
            rig.type(character);
        }
        rig.lab.pass(0.2);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.lab.now().state.velocity.x, 1.5);
    }

    void aButtonActsOnTheNumberThatWasJustTyped()
    {
        for (const Pointer pointer : {Pointer::Mouse, Pointer::Finger}) {
            WindowRig rig;
            rig.click("massField", pointer);
            rig.type("4");
            QCOMPARE(rig.text("massField"), "4");
            rig.click("start", pointer);
            QCOMPARE(rig.lab.run()->apparatus()->setup.mass, 4.0);
            QVERIFY(rig.lab.playback()->playing());
            rig.key(Qt::Key_Space);
            QVERIFY(!rig.lab.playback()->playing());
        }
    }

    void theLanguageSwitchesWithoutDisturbingTheRun()
    {
        WindowRig rig;
        rig.click("start");
        rig.lab.pass(1.5);
        rig.click("start"); // a pause brings the legends, which lag while it plays, up to date
        rig.click("start");
        rig.enter("massField", "x"); // a message is on show too
        const QString english = rig.allText();
        const State state = rig.lab.now().state;
        rig.click("language1");
        QCOMPARE(rig.text("start"), "暂停");
        QCOMPARE(englishIn(rig), QStringList());
        QVERIFY(rig.lab.playback()->playing());
        QCOMPARE(rig.lab.now().state, state);
        rig.click("language0");
        QCOMPARE(rig.allText(), english);
    }

    void panelsThatAreOpenFollowTheLanguage()
    {
        WindowRig rig;
        for (const char* control : {"more", "law", "jump", "chartMenu0", "page1", "page2", "experiments",
                                    "lessons", "help", "analyse"}) {
            rig.lab.preferences()->setLanguage("en");
            rig.settle();
            rig.click(control);
            rig.lab.preferences()->setLanguage("zh_CN");
            rig.settle();
            QVERIFY2(englishIn(rig).filter(QRegularExpression("^(?!.*Shift)")).isEmpty(),
                     qPrintable(englishIn(rig).join(u'\n')));
            rig.key(Qt::Key_Escape);
        }
    }

    void chineseNeverShowsAsBoxes()
    {
        WindowRig rig({1280, 720}, "zh_CN");
        rig.click("experiments");
        const QFontMetrics font(QGuiApplication::font());
        const QString text = rig.allText().remove(u'\n');
        for (const QChar character : text)
            QVERIFY2(font.inFont(character), qPrintable(QString(character)));
    }

    void everyExperimentOpensFromTheGalleryAndPlays()
    {
        WindowRig rig;
        for (const QString& id : presetIds()) {
            rig.click("experiments");
            rig.click("tile-" + id);
            QVERIFY(!rig.find("tile-" + id));
            QCOMPARE(rig.text("title"), loadPreset(id).title.original);
            const QImage before = rig.picture("stage");
            rig.click("start");
            rig.lab.pass(1.3);
            QVERIFY2(rig.picture("stage") != before, qPrintable(id));
            QVERIFY2(WindowRig::boxOf(rig.stage()).contains(rig.ball()), qPrintable(id));
            const double stop =
                loadPreset(id).view.timeSpan == 0 ? rig.lab.run()->outlook().story.stop.value_or(9) : 9;
            VERIFY_NEAR(rig.lab.run()->time(), std::min(1.3, stop), 1e-9);
        }
    }

    void everyLessonPlaysThrough()
    {
        WindowRig rig;
        for (const LessonCover& cover : lessonCovers()) {
            rig.click("lessons");
            rig.click("tile-" + cover.id);
            for (const LessonStep& step : loadLesson(cover.id).steps) {
                QVERIFY(!rig.find("explanation"));
                rig.click("choice0");
                rig.click("lessonNext");
                rig.lab.pass(0.1);
                if (rig.lab.playback()->playing())
                    rig.click("lessonNext");
                rig.settle();
                QCOMPARE(rig.lab.run()->time(), step.answerTime.value_or(step.decidingTime));
                QCOMPARE(rig.item("explanation").property("markup").toString(), step.explanation.original);
                QCOMPARE(rig.item("choice0").property("reply").toString(), step.choices[0].reply.original);
                QVERIFY(!rig.lab.lesson()->disturbed());
                rig.click("lessonNext");
            }
            QVERIFY(rig.find("page0") && !rig.find("lesson"));
        }
    }
};

const bool demoTestAdded = addToSuite<DemoTest>();

} // namespace springlab

#include "DemoTest.moc"
