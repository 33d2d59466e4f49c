#include "tests/models/Figures.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Suite.h"

namespace springlab {

class LessonModelTest : public QObject {
    Q_OBJECT

    /// Starts at 1 s and is decided at 2 s; the second choice is right.
    static Lesson twoSteps()
    {
        LessonStep step;
        step.scene.view.show = {"grid"};
        step.startTime = 1;
        step.decidingTime = 2;
        step.speed = 0.5;
        step.revealShow = {"grid", "net"};
        step.coverCharts = true;
        step.question = {"Where?", {{"zh_CN", "哪里？"}}};
        step.choices.resize(2);
        step.choices[1].correct = true;
        return {"two", {}, {}, {step, step}};
    }

private slots:
    void predictsThenRunsThenExplains()
    {
        QuietLab lab;
        LessonModel& lesson = *lab.lesson();
        lesson.open(twoSteps());
        QCOMPARE(lesson.phase(), LessonModel::Predicting);
        QCOMPARE(lab.run()->time(), 1.0);
        QCOMPARE(lab.playback()->speed(), 0.5);
        QVERIFY(lab.view()->curvesCovered() && !lesson.disturbed());
        lesson.forward();
        lab.pass(0.5);
        QCOMPARE(lesson.phase(), LessonModel::Running);
        QVERIFY(!lab.view()->curvesCovered() && lab.view()->layers().contains("net"));
        lab.pass(10);
        QCOMPARE(lesson.phase(), LessonModel::Explained);
        QCOMPARE(lab.run()->time(), 2.0);
        QCOMPARE(lesson.answer(), 1);
        lesson.forward();
        QCOMPARE(lesson.step(), 1);
        QCOMPARE(lesson.phase(), LessonModel::Predicting);
    }

    void forwardSkipsAndBackAsksAgain()
    {
        QuietLab lab;
        LessonModel& lesson = *lab.lesson();
        lesson.open(twoSteps());
        for (int step = 0; step < 2; ++step) {
            lesson.forward();
            lesson.forward(); // before a frame has passed
            QCOMPARE(lesson.phase(), LessonModel::Explained);
            step == 0 ? lesson.forward() : lesson.back();
        }
        QCOMPARE(lesson.step(), 1);
        QCOMPARE(lesson.phase(), LessonModel::Predicting);
        lesson.back();
        lesson.back();
        QCOMPARE(lesson.step(), 0);
    }

    void anEditIsSaidAndUndoneBeforeTheAnswer()
    {
        QuietLab lab;
        LessonModel& lesson = *lab.lesson();
        lesson.open(twoSteps());
        lesson.setProperty("chosen", 1);
        lab.run()->setSpringLaw(static_cast<int>(SpringLaw::Cord));
        QVERIFY(lesson.disturbed());
        lesson.forward();
        QVERIFY(!lesson.disturbed());
        QCOMPARE(lab.run()->apparatus()->setup.springLaw, SpringLaw::Hooke);
        QCOMPARE(lesson.property("chosen").toInt(), 1);
    }

    void resetReturnsToTheQuestion()
    {
        QuietLab lab;
        lab.lesson()->open(twoSteps());
        lab.playFor(5);
        lab.experiment()->reset();
        QCOMPARE(lab.lesson()->phase(), LessonModel::Predicting);
        QCOMPARE(lab.run()->time(), 1.0);
        QVERIFY(lab.view()->curvesCovered());
    }

    void closingLeavesNoStopCoverOrSlowMotion()
    {
        QuietLab lab;
        lab.lesson()->open(twoSteps());
        lab.preferences()->setLanguage("zh_CN");
        QCOMPARE(lab.lesson()->question(), "哪里？");
        lab.lesson()->close();
        QVERIFY(!lab.view()->curvesCovered());
        QCOMPARE(lab.playback()->speed(), 1.0);
        lab.playFor(3);
        QCOMPARE(lab.run()->clock(), "4.000");
    }
};

const bool lessonModelTestAdded = addToSuite<LessonModelTest>();

} // namespace springlab

#include "LessonModelTest.moc"
