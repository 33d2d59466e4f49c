#include "app/io/Files.h"
#include "app/io/Presets.h"
#include "app/io/RescueFolder.h"
#include "app/io/ScenarioFile.h"
#include "app/io/lessons/Lesson.h"
#include "app/io/lessons/LessonFile.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace springlab {

/// What teachers have saved with release 540705a must go on opening.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static QString path(const QString& name)
    {
        return SPRINGLAB_SOURCE_DIR "/tests/data/release-540705a/" + name;
    }
    static QByteArray bytes(const QString& name) { return readFile(path(name), 100'000); }
    static LessonDraft lesson() { return parseLessonDraft(bytes("lesson.springlab"), "lesson"); }

    /// Adds an edit that starts from the one before it, and lets the motion carry on.
    static Edit& addEdit(Scenario& scenario, double time)
    {
        const Setup before = scenario.edits.empty() ? scenario.setup : scenario.edits.back().setup;
        return scenario.edits.emplace_back(Edit{time, before, false, {true, true, true}});
    }

    static Scenario twoBalls()
    {
        Scenario scenario;
        scenario.title = {"Two blocks", {{"zh_CN", "两个物块"}}};
        scenario.description = {"Tied, then cut.", {{"zh_CN", "先拴住，再剪断。"}}};
        Setup& setup = scenario.setup;
        setup = {2, 10, 60, 1, 0.05, SpringLaw::Hooke, {1.25, 0}, {0.5, 0}, -1};
        setup.quadraticDrag = 0.02;
        setup.fittings = {Rail{0, 0.1, 0.15}, Vec2{3, -1}, Vec2{3, 0}};
        setup.floor = -2;
        setup.wall = -4;
        setup.anchor = {.mass = 1.5,
                        .velocity = {-0.25, 0},
                        .fittings = {Rail{180, 0.05, 0.08}, Vec2{-2, 0}, Vec2{-0.5, 0}}};
        scenario.compare = {setup, setup};
        scenario.compare[0].springLaw = SpringLaw::PushOnly;
        scenario.compare[0].fittings.push.reset();
        scenario.compare[1].wall.reset();
        scenario.compare[1].anchor.reset();
        addEdit(scenario, 0.4).setup.fittings.thread.reset();
        addEdit(scenario, 0.8).setup.anchor->fittings.thread.reset();
        Edit& grab = addEdit(scenario, 1.2);
        grab.setup.position = {1.5, 0};
        grab.setup.velocity = {};
        grab.held = true;
        grab.keeps = {.anchorVelocity = true};
        Edit& fling = addEdit(scenario, 1.5);
        fling.setup.velocity = {-1, 0};
        fling.setup.stiffness = 80;
        fling.setup.anchor->velocity = {0.5, 0};
        fling.keeps = {.position = true};
        addEdit(scenario, 2.4).setup.springLaw = SpringLaw::None;
        scenario.view = {QString("gravity spring drag net components velocity acceleration trail grid "
                                 "natural-length equilibrium geometry zero-height strobe normal friction "
                                 "thread push centre-of-mass")
                             .split(u' '),
                         {"velocities", "momentum"},
                         4,
                         TheAnchor};
        return scenario;
    }

private slots:
    void idsAreKept()
    {
        for (const QString& id :
             QString("release simple-pendulum small-swing spring-or-string moon cut-thread lift orbit drop "
                     "upright-spring bungee rough-slope ring-on-rod two-balls level-oscillator "
                     "rough-oscillator bounce damping forced lab-hooke lab-spring-period lab-pendulum "
                     "lab-resonance resonance chaos game-loop")
                 .split(u' '))
            QVERIFY2(presetIds().contains(id), qPrintable(id));
        const std::vector<LessonCover> covers = lessonCovers();
        for (const char* id : {"forces", "energy", "drop", "resonance", "solvers", "spot-the-error",
                               "after-the-cut", "onto-a-spring", "momentum"})
            QVERIFY2(std::ranges::count(covers, id, &LessonCover::id) == 1, id);
    }

    void twoBallsOpen() { QVERIFY(readScenario(path("two-balls.springlab")) == twoBalls()); }

    void aDrivenAnchorOpens()
    {
        Scenario scenario;
        scenario.setup = {0.5, 9.8, 20, 0.5, 0.3, SpringLaw::Hooke, {0.1, -0.75}};
        scenario.setup.anchor = {0, {0.1, 0}, {0.01, 0.02}, 1.25, {0, 0.5}};
        Setup& other = scenario.compare.emplace_back(scenario.setup);
        other.springLaw = SpringLaw::String;
        other.restLength = 1;
        addEdit(scenario, 1).setup.anchor->frequency = 2;
        scenario.view = {{"trail"}, {"displacement", "motion"}};
        QVERIFY(readScenario(path("driven.springlab")) == scenario);
    }

    void trialsOpen()
    {
        Scenario scenario;
        scenario.setup = {.springLaw = SpringLaw::Rod, .position = {0, -2}};
        scenario.view = {{}, {"acceleration-displacement", "kinetic-displacement"}};
        scenario.trials = {
            {}, {"restLength", 0.5, 2.5, 9}, {"restLength", -1}, {"period", 2}, false, "gravity", true};
        std::vector<Trial>& rows = scenario.trials.rows;
        for (const Motion motion :
             {Motion::Bounce, Motion::Swing, Motion::Slide, Motion::Round, Motion::Forced}) {
            rows.push_back({scenario.setup, {2.5, 0.25, -0.125, 5, 0.5, motion}});
            rows.back().setup.mass = static_cast<double>(rows.size());
        }
        for (const Lack lack :
             {Lack::AtRest, Lack::NoReturn, Lack::Uneven, Lack::Undamped, Lack::Unfinished, Lack::NoStart}) {
            rows.push_back({scenario.setup, {.lack = lack}});
            rows.back().setup.floor = -3;
        }
        QVERIFY(readScenario(path("trials.springlab")) == scenario);
    }

    void aLessonOpens()
    {
        const Lesson opened = lessonOf(lesson(), "lesson");
        QCOMPARE(opened.title.in("en"), "Every formula");
        QCOMPARE(opened.title.in("zh_CN"), "所有公式");
        QCOMPARE(opened.summary.in("zh_CN"), "A step for each kind.");
        QString explanations;
        for (const LessonStep& step : opened.steps)
            explanations += step.explanation.in("en") + u'\n';
        QCOMPARE(explanations, QString::fromUtf8(bytes("explanations.txt")));

        const LessonStep& step = opened.steps.front();
        QCOMPARE(step.title.in("en"), "Top speed");
        QCOMPARE(step.question.in("en"), "Where is it fastest? It costs \\$5 {{to ask}}.");
        QVERIFY(step.scene.setup == (Setup{.drag = 0, .position = {0, -2}, .zeroHeight = -4}));
        QCOMPARE(step.scene.view.show, QStringList{"grid"});
        QCOMPARE(step.revealShow, (QStringList{"grid", "gravity", "spring"}));
        const double quarterPeriod = std::numbers::pi / 2 / std::sqrt(10);
        QCOMPARE(step.startTime, 0.125);
        VERIFY_NEAR(step.decidingTime, quarterPeriod, 1e-8);
        VERIFY_NEAR(step.answerTime.value_or(0), quarterPeriod / 2, 1e-8);
        QCOMPARE(step.speed, 0.25);
        QVERIFY(step.coverCharts && step.coverArrows && step.coverValues);
        QCOMPARE(step.choices.size(), 2U);
        QVERIFY(!step.choices[0].correct && step.choices[1].correct);
        QCOMPARE(step.choices[0].text.in("en"), "At the lowest point");
        QCOMPARE(step.choices[0].reply.in("en"), "It turns there.");
        QCOMPARE(step.choices[1].text.in("zh_CN"), "$F_{net}$ = 0 处");
        QCOMPARE(step.choices[1].reply.in("en").simplified(), "At 3.10 m/s, for \\$1.");
        QCOMPARE(opened.draft->steps[0].choices[0].claim, "end ~ lowest(0)");
        QCOMPARE(opened.draft->steps[0].checks, (QStringList{"v > 3 and v < 4", "v ~ 3.1"}));
    }

    void claimsAreStillChecked()
    {
        for (const char* untrue : {"v > 4", "v < 3", "v ~ 3.2", "v > 3 and v > 4"}) {
            LessonDraft draft = lesson();
            draft.steps[0].checks << untrue;
            VERIFY_CONTAINS(refusalOf([&draft] { lessonOf(draft, "lesson"); }), untrue);
        }
    }

    /// So that release 540705a opens what needs nothing newer.
    void theyAreWrittenAsTheyWere()
    {
        for (const char* name : {"two-balls.springlab", "driven.springlab", "trials.springlab"})
            QCOMPARE(scenarioBytes(readScenario(path(name))), bytes(name));
        QCOMPARE(lessonBytes(lesson()), bytes("lesson.springlab"));
    }

    void unsavedWorkComesBack()
    {
        const QTemporaryDir stick; // looking at the files locks them, which writes beside them
        const QString folder = stick.filePath("settings/unsaved");
        QVERIFY(QDir().mkpath(folder));
        for (const QString& name : QDir(path("unsaved")).entryList(QDir::Files))
            writeFile(folder + u'/' + name, bytes("unsaved/" + name));
        const QList<Rescued> found = RescueFolder({folder}).leftBehind();
        QCOMPARE(found.size(), 2);

        LessonDraft firstStep = lesson();
        firstStep.steps.resize(1);
        QVERIFY(found[0].isLesson);
        QCOMPARE(found[0].name, "Every formula");
        QCOMPARE(found[0].path, "");
        QVERIFY(RescueFolder::readLesson(found[0]) == firstStep);

        QVERIFY(!found[1].isLesson);
        QCOMPARE(found[1].name, "物块.springlab");
        QCOMPARE(found[1].path, stick.filePath("课/物块.springlab"));
        QCOMPARE(found[1].time.toUTC().toString(Qt::ISODateWithMs), "2026-12-26T20:50:56.353Z");
        QVERIFY(RescueFolder::read(found[1]) == twoBalls());
    }
};

const bool releasedFilesTestAdded = addToSuite<ReleasedFilesTest>();

} // namespace springlab

#include "ReleasedFilesTest.moc"
