#include "app/io/lessons/LessonFile.h"
#include "app/io/Files.h"
#include "app/io/Translations.h"
#include "app/io/lessons/Lesson.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

namespace springlab {

class LessonFileTest : public QObject {
    Q_OBJECT

    /// The JSON is written with ` for ".
    static Lesson lessonFrom(QByteArray json)
    {
        return lessonOf(parseLessonDraft(json.replace('`', '"'), "class.springlab"), "class.springlab");
    }

    static Lesson withSecondStep(const QByteArray& members)
    {
        return lessonFrom("{`steps`: [{`values`: {`end`: 1}}, {" + members + "}]}");
    }

    /// Steps of 64 checks, each of which searches the run twice.
    static QByteArray searching(int steps, const QByteArray& span)
    {
        const QByteArrayList checks(64, "`max.speed(" + span + ") > min.y(" + span + ")`");
        const QByteArray step = "{`values`: {`end`: 1}, `checks`: [" + checks.join(", ") + "]}";
        return QByteArray("{`steps`: [" + QByteArrayList(steps, step).join(", ") + "]}").replace('`', '"');
    }

private slots:
    void progressIsTrueHoweverOftenTheRunIsSearched()
    {
        std::vector<double> told;
        lessonOf(parseLessonDraft(searching(2, "0, 600"), {}), {}, [&told](double fraction) {
            told.push_back(fraction);
            return true;
        });
        // The first search of each step solves and reads the run, and must not claim the others' share.
        const auto nearlyDone = std::ranges::find_if(told, [](double fraction) { return fraction > 0.9; });
        QVERIFY(nearlyDone != told.end());
        QVERIFY(10 * (nearlyDone - told.begin()) > 9 * std::ssize(told));
    }

    void tooManySearchesAreRefusedBeforeAnyIsMade()
    {
        bool simulated = false;
        const QString message = refusalOf([&] {
            lessonOf(parseLessonDraft(searching(16, "0, 3600"), {}), "long.springlab",
                     [&simulated](double) { return simulated = true; });
        });
        VERIFY_CONTAINS(message, "long.springlab: The lesson’s formulas search the motion 2048 times");
        VERIFY_CONTAINS(message, "The limit is 2000.");
        QVERIFY(!simulated);
    }

    /// Straight down from the natural length, with drag: the first dip is the deepest, and each later one
    /// less so.
    void anExtremeIsFoundInAnySpan()
    {
        const double decay = 0.1 / 20;
        const double period = 2 * std::numbers::pi / std::sqrt(10 - decay * decay);
        for (const int dip : {0, 1, 7, 20}) {
            const double time = (dip + 0.5) * period;
            const QByteArray span = '(' + QByteArray::number(dip * period) + ", 60)";
            const Lesson lesson =
                withSecondStep("`scene`: {`position`: [0, -2]}, `values`: {`start`: `-min.y" + span +
                               " / 10`, `end`: `whenMin.y" + span + "`}");
            VERIFY_NEAR(lesson.steps[1].decidingTime, time, accurateTick);
            VERIFY_NEAR(10 * lesson.steps[1].startTime, 2.98 + 0.98 * std::exp(-decay * time), 1e-4);
        }
    }

    void aFaultyStepIsNamedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& members, const char* cause) {
            QTest::newRow(cause) << members << QString::fromUtf8(cause);
        };
        const QByteArray end = "`values`: {`end`: 1}, ";
        const auto choices = [&end](const QByteArray& first, const QByteArray& second) -> QByteArray {
            return end + "`choices`: [{`text`: `a`" + first + "}, {`text`: `b`" + second + "}]";
        };
        const QByteArray right = ", `correct`: true";
        row(choices(", `correct`: `true`", ""), "“choices[0].correct” must be true or false, without quotes");
        row(choices("", ""), "No choice is marked correct");
        row(choices(right, right), "More than one choice");
        row(choices(right + ", `claim`: `y(1) > 0`", ""),
            "Choice A is marked correct, but its claim “y(1) > 0”");
        row(choices(right, ", `claim`: `y(1) < 0`"), "Choice B is marked wrong");
        row(end + "`choices`: [{`text`: `a`, `correct`: true}]", "only one choice");
        row(end + "`choices`: [{`text`: `a`, `correct`: true}, {`text`: ` `}]", "Choice B is empty");
        row(end + "`choices`: [{}, {}, {}, {}, {}]", "0 to 4 items");
        row(end + "`checks`: [`mass < 0`]", "The check “mass < 0” does not hold");
        row(end + "`coverCharts`: 1", "“coverCharts” must be true or false");
        row(end + "`questoin`: `?`", "Did you mean “question”");
        row(end + "`question`: `" + QByteArray(2001, 'x') + '`', "at most 2000 characters");
        row(end + "`question`: {`en`: `{{mass}}`, `zh_CN`: `{{drag}}`}", "the same {{figures}} as “en”");
        row(end + "`question`: {`en`: `{{sped(1)}}`}", "cannot be worked out at “sped”");
        row(end + "`question`: {`en`: `{{1e308 * 10}}`}", "cannot be worked out at “*”");
        row(end + "`scene`: 3", "“scene” must be keys and values");
        row(end + "`scene`: {`mass`: -1}", "“mass” must be a number");
        row(end + "`scene`: {`edits`: [{`time`: 0.1, `floor`: 5}]}",
            "the edit at 0.1 s: A ball is under the floor");
        row("`question`: `?`", "“values” is missing");
        row("`values`: {`start`: 1}", "an object that has “end”");
        row("`values`: {`end`: true}", "a number, or a formula");
        row("`values`: {`start`: 2, `end`: 1}", "The stop must come after the start");
        row("`values`: {`end`: 1e9}", "between 0 and 3600 s");
        row("`values`: {`end`: 1, `back`: 2}", "“back” is 2 s");
        row("`values`: {`end`: 900}, `scene`: {`solver`: `euler`, `timeStep`: 0.5}", "The solver blows up");
        row("`values`: {`end`: `" + QByteArray(200, '(') + '1' + QByteArray(200, ')') + "`}",
            "nested more than 16 deep");
        row("`values`: {`end`: `" + QByteArray(400, '-') + "1`}", "---…” is nested more than");
        QByteArray chain = "`values`: {`end`: `v0`";
        for (int link = 0; link < 40; ++link)
            chain += ", `v" + QByteArray::number(link) + "`: `v" + QByteArray::number(link + 1) + '`';
        row(chain + '}', "through more than 16 other values");
    }
    void aFaultyStepIsNamedWithItsCause()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { withSecondStep(members); });
        QVERIFY2(message.startsWith("class.springlab, step 2"), qPrintable(message));
        VERIFY_CONTAINS(message, cause);
    }

    void aFaultyFileIsNamedWithItsCause()
    {
        const auto refusal = [](const QByteArray& json) { return refusalOf([&] { lessonFrom(json); }); };
        VERIFY_CONTAINS(refusal("{`version`: 4, `novel`: 1}"),
                        "class.springlab: “version” is 4, so the lesson comes from a newer");
        VERIFY_CONTAINS(refusal("{`format`: `quiz`, `steps`: []}"), "“format” must be \"springlab-lesson\"");
        VERIFY_CONTAINS(refusal("{`steps`: []}"), "“steps” is empty");
        VERIFY_CONTAINS(refusal("{`steps`: [" + QByteArray("{},").repeated(20) + "{}]}"), "0 to 20 items");
        VERIFY_CONTAINS(refusal("{`steps`: " + QByteArray(40, '[') + QByteArray(40, ']') + '}'),
                        "nested more than 32 deep");
        VERIFY_CONTAINS(refusal(QByteArray(LessonLimits::bytes + 1, ' ')), "too large");
    }

    void aRefusalFollowsTheLanguage()
    {
        LiveText text;
        try {
            withSecondStep("`values`: {`end`: 1}, `speed`: 9");
        } catch (const Problem& problem) {
            text = problem.text();
        }
        installLanguage("zh_CN");
        const QString chinese = text();
        installLanguage("en");
        VERIFY_CONTAINS(chinese, "class.springlab，环节 2");
    }

    void powersOfTenParse()
    {
        QCOMPARE(withSecondStep("`values`: {`end`: `1e-3 + 2.5E+1 - .5e1`}").steps[1].decidingTime, 20.001);
    }

    void editsAreHonouredInFormulas()
    {
        // It hangs in balance until the spring stops pulling, and then falls at g for half a second.
        const QByteArray scene =
            "`scene`: {`mass`: 1, `gravity`: 10, `stiffness`: 10, `restLength`: 1, `drag`: 0, "
            "`position`: [0, -2], `Edits`: [{`time`: 1, `springLaw`: `push-only`, `stiffness`: 20}]}";
        const QByteArray step =
            "`values`: {`end`: 1.5}, `question`: {`en`: `{{vy(end)}},{{stiffness(end)}}`}";
        for (const QByteArray& json : QByteArrayList{
                 "{`steps`: [{" + scene + ',' + step + "}]}", '{' + scene + ", `steps`: [{" + step + "}]}",
                 '{' + scene + ", `steps`: [{`scene`: {`mass`: 2, `position`: [0, -3]}, " + step + "}]}"})
            QCOMPARE(lessonFrom(json).steps[0].question.original, "−5,20");
    }

    void oneLanguageIsEnough()
    {
        const LessonStep step = withSecondStep("`values`: {`end`: 1}, `question`: {`zh_CN`: `多快？`}, "
                                               "`explanation`: {`en`: ``, `zh_CN`: `很快`}")
                                    .steps[1];
        for (const QString& language : languageCodes())
            QCOMPARE(step.question.in(language) + step.explanation.in(language), "多快？很快");
    }

    void pricesAreNotMaths()
    {
        const auto markup = [](const QString& text) {
            return LessonText{{}, {{"en", text}}}.markup({}).original;
        };
        QCOMPARE(markup("$5 or $6"), "\\$5 or \\$6");
        QCOMPARE(markup("5$ or 6$"), "5\\$ or 6\\$");
        QCOMPARE(markup("2$g$ and $k$Δ$L$, for $1"), "2$g$ and $k$Δ$L$, for \\$1");
    }

    void everyLessonSurvivesSaving()
    {
        const QString path = SPRINGLAB_SOURCE_DIR "/tests/data/lessons/teacher.springlab";
        std::vector<LessonDraft> drafts{parseLessonDraft(readFile(path, LessonLimits::bytes), path)};
        for (const LessonCover& cover : lessonCovers())
            drafts.push_back(lessonDraftFromJson(lessonJson(cover.id), cover.id));
        for (const LessonDraft& draft : drafts) {
            const QByteArray bytes = lessonBytes(draft);
            const QByteArray version = draft.steps.at(0).scene.world ? "3" : "1"; // those open a panel
            QVERIFY(bytes.startsWith("{\n  \"format\": \"springlab-lesson\",\n  \"version\": " + version));
            QVERIFY(parseLessonDraft(bytes, "saved") == draft);
        }
    }

    void aLongSimulationCanBeCancelled()
    {
        const LessonDraft draft =
            parseLessonDraft("{\"steps\": [{\"values\": {\"end\": \"lowest(3000)\"}}]}", "long");
        int asked = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 lessonOf(draft, "long", [&asked](double) { return ++asked < 50; }));
        QVERIFY(asked < 60);
    }
};

const bool lessonFileTestAdded = addToSuite<LessonFileTest>();

} // namespace springlab

#include "LessonFileTest.moc"
