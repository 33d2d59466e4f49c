#include "app/io/Presets.h"
#include "app/io/ScenarioFile.h"
#include "app/models/build/Adding.h"
#include "app/models/build/Attachments.h"
#include "app/models/build/OwnWorld.h"
#include "app/models/plots/Charts.h"
#include "app/models/text/Difference.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"
#include "physics/world/Start.h"
#include "tests/models/QuietLab.h"
#include "tests/support/Refusal.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace springlab {

using build::Thing;
using build::Tool;

class BuilderTest : public QObject {
    Q_OBJECT

    struct Site {
        Site() { lab.newScene(); }

        QuietLab lab;
        Builder& builder = *lab.builder();

        [[nodiscard]] const world::World& world() { return *lab.run()->instant().world; }
        [[nodiscard]] const Instant& now() { return lab.run()->instant(); }
        [[nodiscard]] Vec2 placeOf(int body) { return now().body(body).position; }
        static build::Stroke stroke(Vec2 from, Vec2 to) { return {from, to, 0.07, {0, 0.6}}; }

        void take(std::initializer_list<Tool> tools)
        {
            for (const Tool tool : tools)
                builder.take(tool, stroke({}, {}));
        }
        void draw(Tool tool, Vec2 from, Vec2 to)
        {
            builder.tryAdding(tool, stroke(from, to));
            builder.keep();
        }
        void put(Tool tool, Vec2 place) { draw(tool, place, place); }
        void drag(const build::Grip& grip, Vec2 from, Vec2 to)
        {
            builder.tryDragging(grip, stroke(from, to));
            builder.keep();
        }
        bool type(const QString& key, double value)
        {
            const Setting* setting = builder.setting(key);
            return setting &&
                   lab.notice()->attempt([&, write = setting->write] { write(*lab.experiment(), value); });
        }
        [[nodiscard]] double read(const QString& key)
        {
            return builder.setting(key) ? builder.setting(key)->read(*lab.run()) : qQNaN();
        }
        void pick(const QString& key, int place)
        {
            builder.pick(static_cast<int>(builder.property("choiceKeys").toStringList().indexOf(key)), place);
        }
    };

    static Thing anyThing(const build::Draft& draft, QRandomGenerator& random)
    {
        std::vector<Thing> things = draft.pairs;
        for (const build::Measure& measure : draft.measures)
            things.push_back(measure.owners.front());
        for (int letter = 0; letter < std::ssize(draft.figure().letters); ++letter)
            things.push_back({Thing::Letter, letter});
        return things.empty() ? Thing() : things[random.bounded(static_cast<int>(things.size()))];
    }

    static void actAtRandom(Site& site, QRandomGenerator& random)
    {
        const std::shared_ptr<const build::Draft> draft = site.builder.shown();
        const std::vector<Vec2> landmarks = landmarksOf(site.now());
        const auto somewhere = [&] {
            const Vec2 near =
                landmarks.empty() ? Vec2{} : landmarks[random.bounded(static_cast<int>(landmarks.size()))];
            return near + (random.bounded(2) == 0 ? 0.3 : 3) *
                              Vec2{random.bounded(1.0) - 0.5, random.bounded(1.0) - 0.5};
        };
        const auto tool = static_cast<Tool>(random.bounded(build::toolCount));
        const Thing thing = anyThing(*draft, random);
        const Vec2 from = somewhere();
        const int what = random.bounded(11);
        site.builder.choose(thing);
        if (what < 2) {
            site.take({tool});
        } else if (what < 5) {
            site.draw(tool, from, what == 4 ? somewhere() : from);
        } else if (const auto grips = build::gripsOf(*draft, thing); what < 7) {
            site.drag(what == 5 || grips.empty()
                          ? build::Grip{thing}
                          : grips[random.bounded(static_cast<int>(grips.size()))].first,
                      from, somewhere());
        } else if (what == 7 && random.bounded(3) == 0) {
            site.builder.remove();
        } else if (const QStringList labels = site.builder.property("choiceLabels").toStringList();
                   what == 7 && !labels.isEmpty()) {
            const int choice = random.bounded(static_cast<int>(labels.size()));
            site.builder.pick(choice, random.bounded(static_cast<int>(labels[choice].count(u'\n')) + 1));
        } else if (!draft->measures.empty()) {
            const build::Measure& measure =
                draft->measures[random.bounded(static_cast<int>(draft->measures.size()))];
            const QString key = GivenWords::keyOf(measure.given);
            const double value = build::isAngle(measure.given.kind)
                                     ? std::array{20, 37, 45, 53}.at(random.bounded(4))
                                     : 0.1 * random.bounded(1, 11);
            if (measure.set && site.type(key, value) && site.builder.setting(key))
                QVERIFY2(std::abs(site.read(key) - value) < 1e-6, qPrintable(key));
        }
    }

private slots:
    void noHandMakesAStartThatIsRefused()
    {
        const int scenes = qEnvironmentVariableIsSet("SPRINGLAB_BUILD_COUNT")
                               ? qEnvironmentVariableIntValue("SPRINGLAB_BUILD_COUNT")
                               : 40;
        for (int seed = 0; seed < scenes && !QTest::currentTestFailed(); ++seed) {
            QRandomGenerator random(seed);
            Site site;
            if (seed % 4 == 3)
                site.lab.openPreset(presetIds().at(random.bounded(static_cast<int>(presetIds().size()))));
            const Scenario first = site.lab.experiment()->scenario();
            site.lab.history()->clear();
            site.builder.setActive(true);
            for (int step = 0; step < 25 && !QTest::currentTestFailed(); ++step) {
                actAtRandom(site, random);
                const Scenario built = site.lab.experiment()->scenario();
                const QString where = QStringLiteral("seed %1, step %2").arg(seed).arg(step);
                QVERIFY2(!built.world || !world::Start(built.world->world).halt, qPrintable(where));
                QVERIFY2(parseScenario(scenarioBytes(built), "saved").world == built.world,
                         qPrintable(where));
            }
            while (site.lab.history()->property("canUndo").toBool())
                site.lab.history()->undo();
            QVERIFY(site.lab.experiment()->scenario().world == first.world);
        }
    }

    void everyGivenOfEveryReadySceneCanBeChangedAndTheRestStay()
    {
        for (const QString& id : presetIds()) {
            const std::optional<WorldScene> scene = loadPreset(id).world;
            const build::Draft draft(scene ? scene->world : build::blankWorld());
            for (const world::Given& given : draft.figure().givens) {
                const QString where = id + ": " + GivenWords::keyOf(given);
                QVERIFY2(draft.find(given), qPrintable(where));
                const std::optional<world::World> changed =
                    build::retyped(draft, given, 0.8 * draft.find(given)->value);
                QVERIFY2(given.isLive() || (changed && !world::Start(*changed).halt), qPrintable(where));
                const build::Draft after(changed.value_or(draft.world));
                for (const world::Given& other : draft.figure().givens) {
                    const bool follows = id == "free-wedge" && given.kind == world::Given::Angle;
                    QVERIFY2(other == given || follows ||
                                 std::abs(after.find(other)->value - draft.find(other)->value) < 1e-7,
                             qPrintable(where));
                }
                for (int body = 0; body < std::ssize(draft.world.bodies); ++body)
                    QVERIFY2(!seatOf(draft.world, draft.stretches, body) ==
                                 !seatOf(after.world, after.stretches, body),
                             qPrintable(where));
            }
        }
    }

    void everyApparatusMovesAlikeAsAWorld()
    {
        for (const QString& id : presetIds()) {
            const Scenario scenario = loadPreset(id);
            if (scenario.world || scenario.setup.solver != Solver::Accurate)
                continue;
            History two{Run(scenario.setup)};
            History own{world::Run(build::ownWorldOf(scenario.setup))};
            QVERIFY2(two.extendTo(1.5) && own.extendTo(1.5), qPrintable(id));
            QVERIFY2(norm(two.at(1.5).body(0).position - own.at(1.5).body(0).position) < 1e-7,
                     qPrintable(id));
        }
    }

    void aSlopeThatMeetsTheFloorLosesNoSpeed()
    {
        Site site;
        site.take({Tool::Floor});
        site.put(Tool::Slope, {-1, 3}); // far above it, so on its own
        QCOMPARE(site.world().tracks.size(), 2U);
        const build::Stretch slope = build::stretchesOf(site.world().tracks[1]).front();
        site.put(Tool::Block, slope.from);
        site.drag({{Thing::Piece, 1, 0}}, slope.end(1), {slope.end(1).x, 0.05});
        QCOMPARE(site.world().tracks.size(), 1U);
        site.lab.playback()->runTo(2);
        VERIFY_NEAR(site.now().body(0).velocity.x, std::sqrt(2 * 10 * 1.5), 1e-8);
    }

    void anArcStaysTangentToItsSlope()
    {
        Site site;
        site.take({Tool::Slope, Tool::Arc, Tool::Floor, Tool::Ball});
        QVERIFY(site.type("angle.slope.1", 53));
        for (const build::Stretch& each : build::stretchesOf(site.world()))
            VERIFY_NEAR(each.corner[1], 0, 1e-9);
        QVERIFY(site.type("height.A", 1.8));
        site.lab.playback()->runTo(2);
        VERIFY_NEAR(site.now().body(0).velocity.x, 6, 1e-8);
    }

    void aPulleyKeepsItsStrandsWhenItsSlopeIsTilted()
    {
        Site site;
        site.take({Tool::Slope});
        site.put(Tool::Pulley, site.world().tracks[0].from);
        QVERIFY(site.type("angle.slope.1", 37) && site.type("length.slope.1", 4) && site.type("mass.B", 3));
        VERIFY_NEAR(site.now().body(1).acceleration.y, -(30 - 6) / 4.0, 1e-8);
        VERIFY_NEAR(site.now().body(1).acceleration.x, 0, 1e-8);
    }

    void aSecondPulleyIsAMovableOne()
    {
        Site site;
        site.take({Tool::Pulley});
        site.put(Tool::Pulley, site.placeOf(1));
        QVERIFY(site.type("mass.A", 1));
        VERIFY_NEAR(site.now().body(0).acceleration.y, -4, 1e-9);
        VERIFY_NEAR(site.now().body(1).acceleration.y, 2, 1e-9);
    }

    void aBlockOnABlockHasFriction()
    {
        Site site;
        site.take({Tool::Floor, Tool::Block});
        site.put(Tool::Block, site.placeOf(0) + Vec2{0, 0.22});
        site.put(Tool::Force, site.placeOf(0) - Vec2{0.15, 0.05});
        QVERIFY(site.type("force.A", 10));
        VERIFY_NEAR(site.now().body(1).acceleration.x, 2, 1e-9);
        VERIFY_NEAR(site.now().body(0).acceleration.x, 8, 1e-9);
    }

    void aSoftSpringIsMadeLongEnough()
    {
        Site site;
        site.take({Tool::Floor, Tool::Ball});
        QVERIFY(site.type("height.A", 2));
        site.put(Tool::Spring, {site.placeOf(0).x, 0});
        QVERIFY(site.type("gap.A.spring", 1) && site.type("stiffness.spring", 10));
        VERIFY_NEAR(site.read("gap.A.spring"), 1, 1e-9);
        site.lab.playback()->jump(Playback::Lowest, 1);
        VERIFY_NEAR(site.now().links[0].extension(), -(1 + std::sqrt(3.0)), 1e-7);
    }

    void placeAtRestKeepsAThreadLevel()
    {
        Site site;
        site.draw(Tool::Spring, {0, 1}, {0.7, 0.3});
        site.put(Tool::String, site.placeOf(0));
        site.builder.choose({Thing::Body, 0});
        site.pick("rest", 0);
        VERIFY_NEAR(site.world().links[1].from.at.y, site.placeOf(0).y, 1e-12);
        VERIFY_NEAR(norm(site.now().body(0).acceleration), 0, 1e-5);
    }

    void aTypedNumberWithNoRoomIsRefusedAndNothingChanges()
    {
        Site site;
        site.take({Tool::Plank, Tool::Block});
        const world::World before = site.world();
        QVERIFY(!site.type("from-start.B", 5));
        VERIFY_CONTAINS(site.lab.notice()->text(), "no room");
        site.builder.choose({Thing::Body, 1});
        for (const char* name : {"A", "a.b", ""}) {
            site.lab.notice()->dismiss();
            site.builder.rename(name);
            QVERIFY(site.lab.notice()->isProblem() && site.world() == before);
        }
    }

    void aGivenCanBeItsLetterAlone()
    {
        Site site;
        site.take({Tool::Slope});
        QVERIFY(site.type("angle.slope.1", 37));
        const auto printed = [&] {
            const build::Draft& draft = *site.lab.run()->draft();
            return toPlainText(GivenWords::statement(draft, *draft.find({world::Given::Angle, "slope", 0})));
        };
        QCOMPARE(printed(), "θ = 37°");
        VERIFY_NEAR(build::stretchesOf(site.world()).front().tangentAt(0).y, -0.6, 1e-12);
        site.builder.choose({});
        site.pick("angles", 1);
        QCOMPARE(site.world().tracks[0].pieces[0].angle, -37.0);
        site.builder.cycleShown("angle.slope.1");
        QCOMPARE(printed(), "θ");
    }

    void aFileWithNoViewGetsOneThatFits()
    {
        QuietLab lab;
        lab.open(parseScenario(
            R"({"gravity": 10, "bodies": [{"name": "A", "mass": 1, "position": [0, 7], "velocity": [4, 0]},
            {"name": "B", "mass": 3, "position": [0.644, 7]}], "tracks": [{"name": "table", "from": [-9, 7], "pieces": [{"length": 40}]}]})",
            "typed"));
        QCOMPARE(lab.run()->instant().energy.gravitational, 0.0);
        QVERIFY(lab.view()->timeSpan() > 0.136 && lab.view()->timeSpan() < 3 * 0.136);
        QCOMPARE(lab.view()->charts(), QStringList({"velocities", "momentum"}));
        QVERIFY(lab.playback()->speed() < 0.5);
    }

    void aSlopesForcesAreChartedAlongAndAcrossIt()
    {
        QuietLab lab;
        lab.openPreset("rough-slope");
        const ChartSpec across = Charts::spec("force-y", lab.experiment()->cast());
        QCOMPARE(across.name, "Force across the slope");
        VERIFY_NEAR(
            std::ranges::find(across.series, "Normal force", &Series::name)->value(lab.run()->instant()), 8,
            1e-9);
    }

    void aWorksheetsGivensAreThePapers()
    {
        QuietLab lab;
        lab.openPreset("rough-slope");
        QCOMPARE(toPlainText(Difference::givens(*lab.run())),
                 "Mass m = 1 kg, Angle θ = 37°, Friction μ = 0.25, Stiffness k = 100 N/m, Gap d = 1.6 m, g = "
                 "10 m/s²");
    }
};

const bool builderTestAdded = addToSuite<BuilderTest>();

} // namespace springlab

#include "BuilderTest.moc"
