#include "app/io/Presets.h"
#include "app/io/trials/TrialColumns.h"
#include "physics/Cuts.h"
#include "physics/Events.h"
#include "physics/trials/Line.h"
#include "physics/trials/Measure.h"
#include "tests/experiments/Support.h"
#include "tests/support/PlainLab.h"

#include <algorithm>

using namespace springlab;

namespace {

template <typename Reading>
std::ranges::minmax_result<double> rangeOf(const Run& run, double from, double to, Reading reading)
{
    std::vector<double> values;
    for (Run::Index index = run.indexAt(from); index <= run.indexAt(to); ++index)
        values.push_back(std::invoke(reading, run.momentOf(index)));
    return std::ranges::minmax(values);
}

double heightOfBall(const Moment& moment)
{
    return moment.state.position.y;
}

double widestGap(const Run& one, const Run& other, double from, double to)
{
    return rangeOf(one, from, to,
                   [&other](const Moment& moment) {
                       return norm(moment.state.position - other.at(moment.time).state.position);
                   })
        .max;
}

Moment firstMoment(Run& run, Event event)
{
    return run.at(findEvent(run, event, 0, Direction::Forward).value_or(0));
}

/// Runs the series that an experiment plans, and gives the points on the axes that it has chosen.
std::vector<Vec2> plannedPoints(const Setup& setup, const TrialTable& table)
{
    const TrialPlan& plan = table.plan;
    std::vector<Vec2> points;
    for (int place = 0; place < plan.count; ++place) {
        const Trial trial = variedTrial(setup, plan.key.toStdString(),
                                        std::lerp(plan.from, plan.to, place / (plan.count - 1.0)));
        points.push_back(
            {cellOf(trial, table.x).value_or(qQNaN()), cellOf(trial, table.y).value_or(qQNaN())});
    }
    return points;
}

FittedLine plannedLine(const Scenario& scenario)
{
    return lineThrough(plannedPoints(scenario.setup, scenario.trials)).value_or(FittedLine());
}

double scatterOf(const FittedLine& line)
{
    return line.errors ? line.errors->scatter : qQNaN();
}

} // namespace

/// Each experiment shows what its description says.
class PresetClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void galleryIsCompleteInBothLanguages()
    {
        QCOMPARE(presetIds().size(), 49);
        QCOMPARE(presetIds().first(), "release");
        for (const QString& id :
             QString("bounce drop small-swing resonance damping bungee orbit moon chaos game-loop")
                 .split(u' '))
            QVERIFY2(presetIds().contains(id), qPrintable(id));
        for (const QString& id : presetIds()) {
            const Scenario scenario = loadPreset(id);
            for (const Wording& wording : {scenario.title, scenario.description})
                QVERIFY2(!wording.original.isEmpty() && wording.in("zh_CN") != wording.original,
                         qPrintable(id));
        }
    }

    void simplePendulum()
    {
        Setup setup = loadPreset("simple-pendulum").setup;
        for (const double mass : {1, 7}) {
            setup.mass = mass;
            const Comparison row = compareWithTheory(runFor(setup, 20), 20).front();
            VERIFY_NEAR(row.theory, twoPi / 2, 1e-12);
            VERIFY_NEAR(row.measured, 3.14, 0.006);
        }
    }

    void springOrString()
    {
        std::vector<Run> runs = runsOf(loadPreset("spring-or-string"), "test");
        VERIFY_NEAR(firstMoment(runs[0], Event::Lowest).energy.kinetic, 10, 1e-9);
        const Moment lowest = firstMoment(runs[1], Event::Lowest);
        QVERIFY(lowest.energy.elastic > 1);
        VERIFY_NEAR(lowest.energy.kinetic + lowest.energy.elastic, -10 * lowest.state.position.y, 1e-9);
    }

    void cutThread()
    {
        Scenario scenario = loadPreset("cut-thread");
        scenario.edits = {{1, withCut(scenario.setup, Tie::Thread), false, {true, true}}};
        const std::vector<Run> runs = runsOf(scenario, "test");
        for (const Run& run : runs)
            VERIFY_NEAR(run.justBefore(1).tension, 12.5, 1e-9);
        VERIFY_NEAR(runs[0].at(1).tension, 8, 1e-9);
        VERIFY_NEAR(runs[1].at(1).tension, 12.5, 1e-9);
    }

    void lift() { VERIFY_NEAR(runFor(loadPreset("lift").setup, 7).at(7).tension, 12, 1e-9); }

    void uprightSpring()
    {
        Run run(loadPreset("upright-spring").setup);
        VERIFY_NEAR(firstMoment(run, Event::Fastest).extension, -0.1, 1e-9);
        VERIFY_NEAR(firstMoment(run, Event::Lowest).extension, -0.4, 1e-9);
    }

    void roughSlope()
    {
        Run run(loadPreset("rough-slope").setup);
        VERIFY_NEAR(firstMoment(run, Event::Lowest).length, 2.6 - 2, 1e-9);
        const Moment top = firstMoment(run, Event::Highest);
        VERIFY_NEAR(top.length, 0.6 + 1, 1e-9);
        VERIFY_NEAR(top.state.heat, 0.25 * 8 * 3, 1e-9);
    }

    void ringOnRod()
    {
        Run run(loadPreset("ring-on-rod").setup);
        VERIFY_NEAR(firstMoment(run, Event::ComesToRest).state.position.y, -0.8, 1e-9);
        VERIFY_NEAR(firstMoment(run, Event::ComesToRest).energy.elastic, 8, 1e-8);
    }

    void twoBalls()
    {
        Run run = runFor(loadPreset("two-balls").setup, 10);
        const Moment together = firstMoment(run, Event::SameVelocity);
        VERIFY_NEAR(together.state.velocity.x, 1, 1e-9);
        VERIFY_NEAR(together.extension, -0.5, 1e-9);
        const std::vector<Comparison> rows = compareWithTheory(run, 10);
        VERIFY_NEAR(rows[0].measured, twoPi / 6, 1e-4);
        VERIFY_NEAR(rows[0].theory, twoPi / 6, 1e-12);
        VERIFY_NEAR(rows[1].measured, 3, 1e-10);
    }

    void levelOscillators()
    {
        VERIFY_NEAR(compareWithTheory(runFor(loadPreset("level-oscillator").setup, 10), 10)[1].measured,
                    twoPi / 5, 1e-4);
        const Run rough = runFor(loadPreset("rough-oscillator").setup, 10);
        for (int half = 0; half <= 5; ++half)
            VERIFY_NEAR(std::abs(rough.at(half * twoPi / 10).extension), 0.52 - 0.1 * half, 1e-9);
        QVERIFY(rough.at(10).state.velocity == Vec2{});
    }

    void forced()
    {
        const Comparison row = compareWithTheory(runFor(loadPreset("forced").setup, 40), 40).front();
        VERIFY_NEAR(row.measured, 0.8 / std::hypot(40 - twoPi * twoPi, twoPi), 1e-5);
        VERIFY_NEAR(row.theory, 0.13, 0.005);
    }

    void weightAgainstExtensionGivesTheStiffness()
    {
        const Scenario scenario = plainLab("lab-hooke");
        const FittedLine line = plannedLine(scenario);
        QCOMPARE(scenario.trials.hiddenKey(), "stiffness");
        VERIFY_NEAR(line.slope / scenario.setup.stiffness, 1, 1e-8);
        VERIFY_NEAR(line.intercept, 0, 1e-8);
        VERIFY_NEAR(scatterOf(line), 0, 1e-8);
    }

    void onlyThePeriodsSquareIsStraightAgainstMass()
    {
        Scenario scenario = plainLab("lab-spring-period");
        const FittedLine line = plannedLine(scenario);
        QCOMPARE(scenario.trials.hiddenKey(), "stiffness");
        VERIFY_NEAR(std::pow(2 * std::numbers::pi, 2) / line.slope / scenario.setup.stiffness, 1, 1e-6);
        VERIFY_NEAR(scatterOf(line), 0, 1e-6);
        scenario.trials.y.power = 1;
        QVERIFY(scatterOf(plannedLine(scenario)) > 0.02);
    }

    void thePendulumsLineGivesGravity()
    {
        const Scenario scenario = plainLab("lab-pendulum");
        const double angle = std::atan2(scenario.setup.position.x, -scenario.setup.position.y);
        VERIFY_NEAR(angle * 180 / std::numbers::pi, 4, 0.001);
        const FittedLine line = plannedLine(scenario);
        QCOMPARE(scenario.trials.hiddenKey(), "gravity");
        // A swing of θ makes T² longer by θ²/8, which a point taken from the formula would not show.
        VERIFY_NEAR(std::pow(2 * std::numbers::pi, 2) / line.slope / scenario.setup.gravity,
                    1 - angle * angle / 8, 1e-6);
        VERIFY_NEAR(scatterOf(line), 0, 1e-6);
    }

    void halfTheDragGivesTwiceThePeak()
    {
        const Scenario scenario = plainLab("lab-resonance");
        QCOMPARE(scenario.compare.at(0).drag, 2 * scenario.setup.drag);
        const Vec2 light = std::ranges::max(plannedPoints(scenario.setup, scenario.trials), {}, &Vec2::y);
        const Vec2 heavy =
            std::ranges::max(plannedPoints(scenario.compare.at(0), scenario.trials), {}, &Vec2::y);
        VERIFY_NEAR(light.x, 1, 0.051);
        VERIFY_NEAR(heavy.x, 1, 0.051);
        VERIFY_NEAR(light.y / heavy.y, 2, 0.03);
    }

    void everyRunStaysAboveItsZeroHeight()
    {
        for (const QString& id : presetIds()) {
            Scenario scenario = loadPreset(id);
            if (scenario.world) // its zero height is found from its motion
                continue;
            scenario.compare.push_back(scenario.setup);
            for (const Setup& setup : scenario.compare) {
                const Run run = runFor(setup, 120);
                QCOMPARE(run.endTime(), 120);
                QVERIFY2(rangeOf(run, 0, 120, heightOfBall).min >= setup.zeroHeight, qPrintable(id));
            }
        }
    }

    void releaseIsTheDefaultScene()
    {
        Scenario scenario = loadPreset("release");
        scenario.setup.zeroHeight = 0;
        QVERIFY(scenario.setup == Setup{} && scenario.view == View{} && scenario.compare.empty());
    }

    void bounceIsHarmonic()
    {
        const Run run = runFor(loadPreset("bounce").setup, 10);
        for (int tenth = 0; tenth <= 100; ++tenth) {
            const Moment moment = run.at(0.1 * tenth);
            const double offset = -0.9 * std::cos(std::sqrt(10.0) * moment.time);
            VERIFY_NEAR(norm(moment.state.position - Vec2{0, -2.98 + offset}), 0, 1e-9);
            VERIFY_NEAR(moment.forces.net.y, -100 * offset, 1e-7);
        }
    }

    void dropIsFastestHalfWayDown()
    {
        Run run(loadPreset("drop").setup);
        QCOMPARE(run.at(0).extension, 0);
        VERIFY_NEAR(firstMoment(run, Event::Fastest).tension, 98, 1e-6);
        VERIFY_NEAR(firstMoment(run, Event::Lowest).extension, 2 * 0.98, 1e-8);
    }

    void smallSwingKeepsAPendulumsTime()
    {
        const Run run = runFor(loadPreset("small-swing").setup, 30);
        const auto [shortest, longest] = rangeOf(run, 0, 30, &Moment::length);
        QVERIFY(longest - shortest < 0.002);
        VERIFY_NEAR(std::asin(unit(run.origin().position).x), twoPi / 36, 1e-4);
        const double period = twoPi * std::sqrt(2.0196 / 9.8);
        VERIFY_NEAR(rowOf(Quantity::SwingPeriod, run).measured, period, 0.003 * period);
        QCOMPARE(rowOf(Quantity::SwingPeriod, run).caveat, Caveat::None);
    }

    void resonanceTurnsToSwingAndBackTwice()
    {
        const Setup setup = loadPreset("resonance").setup;
        VERIFY_NEAR(setup.stiffness, 3 * setup.mass * setup.gravity / setup.restLength, 1e-9);
        const Run run = runFor(setup, 62);
        QString story;
        for (int second = 0; second < 60; ++second) {
            const double swing = rangeOf(run, second, second + 2, [](const Moment& moment) {
                                     return std::abs(moment.state.position.x);
                                 }).max;
            const auto [shortest, longest] = rangeOf(run, second, second + 2, &Moment::length);
            if (swing < 0.15 && longest - shortest > 1.1 && !story.endsWith("bounce "))
                story += "bounce ";
            if (swing > 1 && longest - shortest < 0.4 && !story.endsWith("swing "))
                story += "swing ";
        }
        QCOMPARE(story, "bounce swing bounce swing bounce ");
        QCOMPARE(rowOf(Quantity::PeriodRatio, run).caveat, Caveat::Coupled);
    }

    void criticalDampingSettlesFirst()
    {
        const Scenario scenario = loadPreset("damping");
        const Run under = runFor(scenario.setup, 10);
        const Run critical = runFor(scenario.compare.at(0), 10);
        const Run over = runFor(scenario.compare.at(1), 10);
        QCOMPARE(critical.origin().drag, 2 * std::sqrt(scenario.setup.mass * scenario.setup.stiffness));
        const double rest = -2 - 98.0 / 40;
        QVERIFY(rangeOf(under, 0, 10, heightOfBall).min < rest - 1);
        QVERIFY(rangeOf(critical, 0, 10, heightOfBall).min > rest);
        QVERIFY(rangeOf(over, 0, 10, heightOfBall).min > rest);
        const auto offRest = [rest](const Moment& moment) { return std::abs(heightOfBall(moment) - rest); };
        QVERIFY(rangeOf(critical, 4, 10, offRest).max < 0.01);
        QVERIFY(rangeOf(under, 4, 10, offRest).max > 0.3 && rangeOf(over, 4, 10, offRest).max > 0.3);
    }

    void bungeeGoesSlackAgainAndAgain()
    {
        const Run run = runFor(loadPreset("bungee").setup, 10);
        int flights = 0;
        for (Run::Index index = 1; index <= run.lastIndex(); ++index) {
            const Moment moment = run.momentOf(index);
            QVERIFY(moment.extension > 0 ? moment.tension > 0 : moment.tension == 0);
            flights += moment.extension < 0 && run.momentOf(index - 1).extension >= 0 ? 1 : 0;
        }
        QVERIFY(flights >= 3);
    }

    void orbitIsUniformAndCircular()
    {
        const Run run = runFor(loadPreset("orbit").setup, 60);
        for (int second = 0; second <= 60; ++second) {
            const Moment moment = run.at(second);
            VERIFY_NEAR(norm(moment.state.position - 3 * Vec2{std::cos(2 * second), std::sin(2 * second)}), 0,
                        1e-8);
            VERIFY_NEAR(moment.tension, 10 * 6 * 6 / 3.0, 1e-6);
        }
    }

    void moonSlowsTheSwingButNotTheBounce()
    {
        const Scenario scenario = loadPreset("moon");
        const Run moon = runFor(scenario.setup, 60);
        const Run earth = runFor(scenario.compare.at(0), 60);
        for (const Run* run : {&moon, &earth})
            VERIFY_NEAR(rowOf(Quantity::BouncePeriod, *run).measured, twoPi / std::sqrt(40.0), 0.01);
        VERIFY_NEAR(rowOf(Quantity::SwingPeriod, moon).measured, twoPi * std::sqrt(2.0405 / 1.62), 0.2);
        VERIFY_NEAR(rowOf(Quantity::SwingPeriod, earth).measured, twoPi * std::sqrt(2.245 / 9.8), 0.03);
    }

    void chaosMultipliesAMillimetre()
    {
        const Scenario scenario = loadPreset("chaos");
        const Run one = runFor(scenario.setup, 40);
        const Run other = runFor(scenario.compare.at(0), 40);
        VERIFY_NEAR(widestGap(one, other, 0, 0), 0.001, 1e-12);
        QVERIFY(widestGap(one, other, 0, 5) < 0.02);
        QVERIFY(widestGap(one, other, 10, 20) > 0.1 && widestGap(one, other, 10, 20) < 1);
        QVERIFY(widestGap(one, other, 30, 35) > 3);
    }

    void gameLoopIsThePerFrameMethod()
    {
        const Scenario scenario = loadPreset("game-loop");
        const Run loop = runFor(scenario.setup, 20);
        Vec2 place{100, 0}; // in pixels, 36 to the metre
        Vec2 velocity;
        for (int frame = 0; frame < 600; ++frame) {
            const Vec2 force = Vec2{0, -98} - 2 * std::abs(norm(place) - 150) * unit(place) - 0.1 * velocity;
            velocity = velocity + force / 10;
            place = place + velocity / 100;
        }
        VERIFY_NEAR(norm(loop.at(10).state.position - place / 36), 0, 1e-9);
        QVERIFY(widestGap(loop, runFor(scenario.compare.at(0), 20), 0, 20) < 0.1);
        QVERIFY(widestGap(loop, runFor(scenario.compare.at(1), 20), 0, 20) > 3);
    }
};

QTEST_GUILESS_MAIN(PresetClaimsTest)
#include "PresetClaimsTest.moc"
