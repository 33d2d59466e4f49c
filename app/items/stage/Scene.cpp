#include "app/items/stage/Scene.h"

#include "app/models/RecentPast.h"
#include "app/models/text/Numbers.h"

#include "physics/parts/Rail.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double negligible = 1e-8; // in any SI unit: rounding noise

Body bodyOf(const Experiment& experiment, const RunModel& run, bool withTrail)
{
    Body body{run.setup(), run.moment(), {}, experiment.letterOf(&run)};
    body.shift = shiftOf(experiment, run);
    body.cabin = experiment.comparing() ? std::nullopt : cabinOf(run);
    if (const std::optional<Vec2>& rest = run.outlook().equilibrium)
        body.equilibrium =
            *rest + body.setup.carried.anchorPosition -
            std::sin(body.setup.carried.drivePhase) * body.setup.anchor.value_or(Anchor()).amplitude;
    if (!withTrail || body.setup.fittings.rail)
        return body;
    const double span = std::min(0.6 * experiment.view()->timeSpan(), 20.0);
    const Run& history = run.history();
    Run::Index carried = 0;
    const auto extend = [&](Run::Index index, Vec2 position) {
        if (std::exchange(carried, history.lastCarried(index)) != history.lastCarried(index))
            body.trail.push_back({0, qQNaN()});
        body.trail.push_back(position);
    };
    for (const Run::Index index : recentPast(run, span, span > 10 ? 640 : 400))
        extend(index, history.stateOf(index).position);
    extend(history.indexAt(run.moment().time), run.moment().state.position);
    return body;
}

bool standsAtCut(const RunModel& run)
{
    const double time = run.moment().time;
    if (time == 0 || run.history().undisturbedSince(time) != time)
        return false;
    const Setup before = run.history().setupJustBefore(time);
    return std::ranges::any_of(allTies,
                               [&](Tie tie) { return hasTie(before, tie) && !hasTie(run.setup(), tie); });
}

} // namespace

Peaks::Peaks(const Outlook& outlook, Ball subject)
{
    const Reach& reach = outlook.reach;
    const auto raise = [this](Vector vector, double size) {
        double& peak = m_sizes.at(static_cast<std::size_t>(vector));
        peak = std::max(peak, size);
    };
    std::vector<double> largest;
    largest.reserve(outlook.moments.size());
    const auto include = [&](const Moment& moment) {
        double square = 0;
        for (std::size_t place = 0; const VectorRow& row : vectorRows()) {
            const Vec2 value = row.read(moment);
            m_sizes[place] = std::max(m_sizes[place], dot(value, value));
            square = std::max(square, isForce(static_cast<Vector>(place++)) ? dot(value, value) : 0);
        }
        largest.push_back(std::sqrt(square));
    };
    for (const Moment& moment : outlook.moments)
        subject == TheBall ? include(moment) : include(seenAs(subject, moment));
    for (double& size : m_sizes)
        size = std::sqrt(size);
    raise(Vector::Velocity, reach.speed);
    if (subject == TheBall) { // what the run has reached already counts too
        raise(Vector::Drag, reach.drag);
        raise(Vector::Acceleration, reach.acceleration);
    }
    std::ranges::replace_if(
        m_sizes, [](double size) { return size < negligible; }, 0.0);

    m_inLine = reach.high.x - reach.low.x < negligible;

    const double peak = std::ranges::max(largest);
    const auto usual = largest.begin() + std::ssize(largest) * 85 / 100;
    std::ranges::nth_element(largest, usual);
    m_usualForce = peak < negligible ? 0 : *usual > negligible && peak > 8 * *usual ? 4 * *usual : peak;
}

double Peaks::drawnFactor(Vector vector, double size) const
{
    const double magnified = magnification(vector);
    const double longest = 1.3 * force();
    if (!isForce(vector))
        return 1;
    if (size <= longest || longest == 0)
        return magnified * size <= longest || longest == 0 ? magnified : 1;
    return longest * (1.2 - 0.2 * longest / size) / size; // it still grows with the force
}

double Peaks::magnification(Vector vector) const
{
    // Friction beside a spring's force should look as small as it is, as long as it can be seen.
    const bool seen = vector > Vector::Acceleration && of(vector) > 0.025 * force();
    const double times = isForce(vector) && !seen ? magnificationFor(of(vector), force()) : 1;
    // Magnified, it must still not outgrow the weight.
    const double limit = std::max(of(Vector::Gravity), 0.15 * force());
    return times > 1 ? std::clamp(roundStepBelow(limit / of(vector)), 1.0, times) : 1;
}

double magnificationFor(double size, double largest)
{
    if (size < negligible || size > 0.1 * largest)
        return 1;
    return std::pow(10.0, std::floor(std::log10(largest / size)));
}

double strobeIntervalFor(const Setup& setup)
{
    return roundStepBelow(std::clamp(0.65 / bounceRate(setup), 0.005, 0.5));
}

void addStrobe(Scene& scene, const Run& run, double end, int flashes)
{
    const Setup& setup = scene.main.setup;
    const double tick = run.tickAt(end);
    const double interval = strobeIntervalFor(setup);
    scene.strobeInterval =
        setup.solver == Solver::Accurate ? interval : tick * std::max(1.0, std::round(interval / tick));
    const std::int64_t last = wholeSteps(end, scene.strobeInterval);
    for (std::int64_t flash = std::max<std::int64_t>(0, last - flashes + 1); flash <= last; ++flash)
        scene.strobe.push_back(run.at(static_cast<double>(flash) * scene.strobeInterval).state.position);
}

std::optional<Cabin> cabinOf(const RunModel& run)
{
    const Setup& setup = run.setup();
    const Reach& reach = run.outlook().reach;
    const bool carried = setup.anchor && !hasFreeAnchor(setup) && setup.anchor->acceleration != Vec2{} &&
                         setup.anchor->amplitude == Vec2{};
    const bool hangs = setup.springLaw != SpringLaw::None && setup.springLaw != SpringLaw::PushOnly &&
                       reach.followsAnchor && reach.highNear.y < negligible;
    const bool touches = setup.floor || setup.wall || setup.fittings.rail || setup.fittings.thread;
    if (!carried || !hangs || touches)
        return std::nullopt;
    return Cabin{reach.lowNear, reach.highNear,
                 reach.highNear.x - reach.lowNear.x < negligible ? 160.0 : 92.0};
}

Vec2 shiftOf(const Experiment& experiment, const RunModel& run)
{
    const std::vector<const RunModel*> runs = experiment.runs();
    const auto places = static_cast<double>(runs.end() - std::ranges::find(runs, &run) - 1);
    const Setup& start = experiment.run()->history().origin();
    const double size = std::max({norm(start.position), start.restLength, 0.1});
    if (const std::optional<Vec2>& thread = start.fittings.thread)
        return {-places * (1.3 * size + std::abs(thread->x)), 0};
    if (const std::optional<Rail>& rail = start.fittings.rail) {
        const Vec2 across = perpendicular(railDirection(*rail));
        return places *
               (across.y == 0  ? -2
                : across.y < 0 ? -0.9
                               : 0.9) *
               size * (across.y == 0 ? Vec2{1, 0} : across);
    }
    return {};
}

double laneOf(const Experiment& experiment, const RunModel& run)
{
    const std::vector<const RunModel*> runs = experiment.runs();
    const bool upright = !experiment.run()->isHeld() && std::ranges::all_of(runs, [](const RunModel* each) {
        return each->outlook().reach.high.x - each->outlook().reach.low.x < negligible;
    });
    const auto places = static_cast<double>(runs.end() - std::ranges::find(runs, &run) - 1);
    return upright && shiftOf(experiment, run) == Vec2{} ? -110 * places : 0;
}

Scene sceneOf(const Experiment& experiment, const Peaks& peaks, bool paused)
{
    const RunModel& run = *experiment.run();
    Scene scene;
    scene.peaks = peaks;
    scene.subject = experiment.subject();
    scene.layers = experiment.view()->layers();
    scene.arrowsCovered = experiment.view()->arrowsCovered();
    scene.valuesCovered = experiment.view()->valuesCovered();
    scene.forceScale = experiment.hiddenKey().isEmpty();
    scene.paused = paused;
    scene.bothBalls = true;
    scene.main = bodyOf(experiment, run, scene.shows("trail"));
    const std::vector<const RunModel*> runs = experiment.runs();
    for (std::size_t index = 0; index + 1 < runs.size(); ++index) {
        Body& ghost = scene.ghosts.emplace_back(bodyOf(experiment, *runs[index], scene.shows("trail")));
        ghost.hue = hueOfGhost(static_cast<int>(index) + 1);
        ghost.lane = laneOf(experiment, *runs[index]);
    }
    if (paused && standsAtCut(run)) {
        for (const RunModel* each : runs) {
            const Run& history = each->history();
            scene.beforeCut.push_back({history.setupJustBefore(run.moment().time),
                                       history.justBefore(run.moment().time),
                                       {},
                                       experiment.letterOf(each)});
        }
    }
    if (scene.shows("strobe"))
        addStrobe(scene, run.history(), run.moment().time, 25);
    return scene;
}

Scene sceneOf(Lab& lab, const Peaks& peaks)
{
    Scene scene = sceneOf(*lab.experiment(), peaks, !lab.playback()->playing());
    if (!lab.analysis()->active()) {
        scene.measured = lab.measurement()->stagePoints();
        return scene;
    }
    scene.analysis = lab.analysis()->body();
    scene.step = lab.analysis()->topic();
    scene.main.trail.clear();
    scene.ghosts.clear();
    scene.beforeCut.clear();
    scene.strobe.clear();
    return scene;
}

} // namespace springlab
