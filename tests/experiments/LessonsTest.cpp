#include "app/io/Problem.h"
#include "app/io/Translations.h"
#include "app/io/lessons/Lesson.h"
#include "app/io/lessons/StepValues.h"
#include "tests/experiments/Support.h"

#include <QJsonArray>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

using namespace springlab;

namespace {

Q_LOGGING_CATEGORY(lessonText, "lessons", QtWarningMsg)

void addEveryLesson()
{
    QTest::addColumn<QString>("id");
    for (const LessonCover& cover : lessonCovers())
        QTest::newRow(qPrintable(cover.id)) << cover.id;
}

QString problemFrom(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Problem& problem) {
        return problem.message();
    }
    return {};
}

QSet<QString> figuresIn(const QString& text)
{
    static const QRegularExpression placeholder(R"(\{\{.*?\}\})");
    QSet<QString> figures;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        figures << match.captured();
    return figures;
}

/// Every text of a lesson file quotes the same figures in each language.
void verifySameFigures(const QJsonValue& value)
{
    for (const auto& item : value.toArray())
        verifySameFigures(item);
    const QJsonObject object = value.toObject();
    for (const auto& member : object) {
        if (object.contains("en"))
            QVERIFY2(figuresIn(member.toString()) == figuresIn(object["en"].toString()),
                     qPrintable(member.toString()));
        verifySameFigures(member);
    }
}

/// `room` is in Latin letters, of which a Chinese character takes two.
void verifyFits(const Wording& wording, qsizetype room)
{
    static const QRegularExpression leftOver(R"(\{\{|\}\}|</|-\d|_)");
    static const QRegularExpression maths(R"(\$[^$]+\$)");
    static const QRegularExpression halfWidth(R"(\p{Han}[,.:;?!()])");
    for (const QString& language : languageCodes()) {
        const QString text = wording.in(language);
        qCInfo(lessonText).noquote() << text;
        QVERIFY2(language == "en" || wording.translations.contains(language), qPrintable(text));
        const QString prose = QString(text).remove(maths);
        QVERIFY2(!prose.contains(u'$') && !prose.contains(leftOver) && !text.contains(halfWidth),
                 qPrintable(text));
        const qsizetype width =
            text.size() - text.count(u'$') +
            std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x3000; });
        QVERIFY2(width > 0 && width <= room, qPrintable(text));
    }
}

void verifyPlays(const LessonStep& step)
{
    const double seconds = (step.decidingTime - step.startTime) / step.speed;
    QVERIFY2(step.startTime >= 0 && seconds >= 2 && seconds <= 15, qPrintable(step.question.original));
    for (Run& run :
         step.scene.world ? std::vector<Run>() : runsOf(step.scene, {})) { // a world finds its own zero
        run.extendTo(step.decidingTime);
        QCOMPARE(run.endTime(), step.decidingTime);
        for (Run::Index index = 0; index <= run.lastIndex(); ++index)
            QVERIFY2(run.stateOf(index).position.y >= run.origin().zeroHeight,
                     qPrintable(step.question.original));
    }
}

void verifyClaims(const LessonStep& step, const QJsonObject& file)
{
    StepValues values(step.scene, file["values"].toObject());
    QCOMPARE(std::ranges::count(step.choices, true, &LessonChoice::correct), 1);
    for (qsizetype index = 0; const LessonChoice& choice : step.choices) {
        const QString claim = file["choices"][index++]["claim"].toString();
        QVERIFY2(values.evaluate(claim) == (choice.correct ? 1 : 0), qPrintable(claim));
    }
    for (const auto& check : file["checks"].toArray())
        QVERIFY2(values.evaluate(check.toString()) == 1, qPrintable(check.toString()));
}

StepValues dropValues(const QJsonObject& named = {})
{
    Scenario scene;
    scene.setup.drag = 0;
    scene.setup.position = {0, -2};
    scene.compare = {scene.setup};
    scene.compare[0].mass = 2.5;
    return {scene, named};
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void coversComeInTeachingOrder()
    {
        QStringList ids;
        for (const LessonCover& cover : lessonCovers())
            ids << cover.id;
        QVERIFY(ids.join(u' ').startsWith("forces after-the-cut plank belt energy"));
        QVERIFY(std::ranges::is_partitioned(lessonCovers(), &LessonCover::inSyllabus));
        QVERIFY(ids.join(u' ').endsWith("resonance solvers spot-the-error"));
    }

    void everyAnswerAgreesWithTheSimulation_data() { addEveryLesson(); }
    void everyAnswerAgreesWithTheSimulation()
    {
        QFETCH(QString, id);
        const QString problem = problemFrom([&id] {
            const QJsonArray steps = lessonJson(id).value("steps").toArray();
            QSet<qsizetype> placesOfAnswer;
            for (qsizetype index = 0; const LessonStep& step : loadLesson(id).steps) {
                verifyPlays(step);
                verifyClaims(step, steps[index++].toObject());
                placesOfAnswer << std::ranges::find(step.choices, true, &LessonChoice::correct) -
                                      step.choices.begin();
            }
            QVERIFY(steps.size() >= 4 && steps.size() <= 6);
            QVERIFY(placesOfAnswer.size() >= 3);
        });
        QCOMPARE(problem, "");
    }

    void textIsCompleteAndFitsThePanel_data() { addEveryLesson(); }
    void textIsCompleteAndFitsThePanel()
    {
        QFETCH(QString, id);
        verifySameFigures(lessonJson(id));
        Lesson lesson;
        QCOMPARE(problemFrom([&] { lesson = loadLesson(id); }), "");
        verifyFits(lesson.title, 30);
        verifyFits(lesson.summary, 110);
        for (const LessonStep& step : lesson.steps) {
            verifyFits(step.question, 200);
            for (const LessonChoice& choice : step.choices) {
                verifyFits(choice.text, 60);
                verifyFits(choice.reply, 180);
            }
            verifyFits(step.explanation, 300);
        }
    }

    void dropQuotesTheClosedForms()
    {
        const Lesson lesson = loadLesson("Drop");
        QCOMPARE(lesson.id, "drop");
        const double period = twoPi / std::sqrt(10.0);
        VERIFY_NEAR(lesson.steps[0].decidingTime, period / 4, 1e-9);
        VERIFY_NEAR(lesson.steps[1].decidingTime, period / 2, 1e-9);
        for (const QString& language : languageCodes()) {
            QVERIFY(lesson.steps[0].explanation.in(language).contains(u"3.10\u00a0m/s")); // g√(m/k)
            QVERIFY(lesson.steps[1].explanation.in(language).contains(u"1.96\u00a0m"));   // 2mg/k
        }
        QVERIFY(!lesson.steps[0].scene.view.show.contains("equilibrium"));
        QVERIFY(lesson.steps[0].revealShow.contains("equilibrium") &&
                lesson.steps[0].revealShow.contains("grid"));
    }

    void unknownLessonListsTheKnown()
    {
        const auto load = [] { loadLesson("optics"); };
        QVERIFY(problemFrom(load).contains("“optics”. The lessons are forces, after-the-cut"));
        installLanguage("zh_CN");
        QVERIFY(problemFrom(load).contains("课程"));
        installLanguage("en");
    }

    void faultyFileNamesTheKey()
    {
        QJsonObject file = lessonJson("drop");
        file["sumary"] = file.take("summary");
        QVERIFY(problemFrom([&file] { lessonFromJson(file, "new"); }).contains("sumary"));
        file.remove("sumary");
        QVERIFY(problemFrom([&file] { lessonFromJson(file, "new"); }).contains("“summary”"));
    }

    void formulasAreWorkedOut()
    {
        StepValues values = dropValues({{"end", "lowest(start)"}, {"two", 2}});
        QCOMPARE(values.evaluate("1 + two * -3 - 8 / 2 / 2 - (1 - 2)"), -6);
        QCOMPARE(values.evaluate("1 < 2 and 100.9 ~ 100 and hypot(3, 4) > 4.9"), 1);
        QCOMPARE(values.evaluate("101.1 ~ 100 and 1 < 2"), 0);
        VERIFY_NEAR(values.evaluate("extension(end)"), 1.96, 1e-9);
        VERIFY_NEAR(values.evaluate("A.extension(A.lowest(0)) / A.mass"), 0.196, 1e-9);
        VERIFY_NEAR(values.evaluate("min.y(0, 1.5)"), -3.96, 1e-4);
        VERIFY_NEAR(values.evaluate("whenMax.speed(0, 1)"), twoPi / std::sqrt(10.0) / 4, accurateTick);
    }

    void faultyFormulasAreRefused()
    {
        for (const char* formula : {"", "1 +", "(1", "1 2", "sped(1)", "speed", "speed(-1)", "1 / 0 > 1",
                                    "sqrt(-1) > 1", "loop", "swingPeriod(5)", "most.y(0, 1)"}) {
            QVERIFY2(!problemFrom([formula] {
                          dropValues({{"loop", "loop + 1"}}).evaluate(formula);
                      }).isEmpty(),
                     formula);
        }
    }

    void figuresAreSetAsInATextbook()
    {
        QStringList figures;
        for (const double value : {12.345, -0.012345, 1234.6, 9.996, 98.0, 100.0, 0.2, 3.0991, -1e-12})
            figures << lessonFigure(value);
        QCOMPARE(figures.join(u' '), "12.3 −0.0123 1235 10.0 98 100 0.2 3.10 0");
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "LessonsTest.moc"
