#include "app/items/stage/Scene.h"

#include "app/models/RecentPast.h"
#include "app/models/text/Numbers.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double negligible = 1e-8; // in any SI unit: rounding noise

Body bodyOf(const Experiment& experiment, const RunModel& run, bool withTrail)
{
    Body body{run.setup(), run.moment(), {}, experiment.letterOf(&run)};
    if (!withTrail)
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

} // namespace

Peaks::Peaks(const Outlook& outlook)
{
    const Reach& reach = outlook.reach;
    double spring = 0;
    for (const Moment& moment : outlook.moments)
        spring = std::max(spring, std::abs(moment.tension));
    m_sizes = {norm(outlook.moments.front().forces.gravity),
               spring,
               reach.drag,
               reach.net,
               reach.speed,
               reach.acceleration};
    std::ranges::replace_if(
        m_sizes, [](double size) { return size < negligible; }, 0.0);

    m_inLine = reach.high.x - reach.low.x < negligible;

    std::vector<double> largest;
    largest.reserve(outlook.moments.size());
    for (const Moment& moment : outlook.moments)
        largest.push_back(
            std::max({norm(moment.forces.gravity), std::abs(moment.tension), norm(moment.forces.net)}));
    const auto usual = largest.begin() + std::ssize(largest) * 85 / 100;
    std::ranges::nth_element(largest, usual);
    const double peak =
        std::max({of(Vector::Gravity), of(Vector::Spring), of(Vector::Drag), of(Vector::Net)});
    m_usualForce = *usual > negligible && peak > 8 * *usual ? 4 * *usual : peak;
}

double Peaks::drawnFactor(Vector vector, double size) const
{
    const double magnified = magnification(vector);
    const double longest = 1.3 * force();
    if (vector == Vector::Velocity || vector == Vector::Acceleration || size <= longest || longest == 0)
        return magnified * size <= longest || longest == 0 ? magnified : 1;
    return longest * (1.2 - 0.2 * longest / size) / size; // it still grows with the force
}

double Peaks::magnification(Vector vector) const
{
    return vector == Vector::Velocity || vector == Vector::Acceleration
               ? 1
               : magnificationFor(of(vector), force());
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

Scene sceneOf(Lab& lab, const Peaks& peaks)
{
    const Experiment& experiment = *lab.experiment();
    const RunModel& run = *experiment.run();
    Scene scene;
    scene.peaks = peaks;
    scene.layers = lab.view()->layers();
    scene.arrowsCovered = lab.view()->arrowsCovered();
    scene.valuesCovered = lab.view()->valuesCovered();
    scene.paused = !lab.playback()->playing();
    scene.main = bodyOf(experiment, run, scene.shows("trail"));
    if (lab.analysis()->active()) {
        scene.analysis = lab.analysis()->body();
        scene.step = static_cast<AnalysisStep>(lab.analysis()->step());
        return scene;
    }
    const std::vector<const RunModel*> runs = experiment.runs();
    const bool upright = !run.isHeld() && std::ranges::all_of(runs, [](const RunModel* each) {
        return each->outlook().reach.high.x - each->outlook().reach.low.x < negligible;
    });
    for (std::size_t index = 0; index + 1 < runs.size(); ++index) {
        Body& ghost = scene.ghosts.emplace_back(bodyOf(experiment, *runs[index], scene.shows("trail")));
        ghost.hue = hueOfGhost(static_cast<int>(index) + 1);
        ghost.lane = upright ? -56 * static_cast<double>(runs.size() - 1 - index) : 0;
    }
    scene.measured = lab.measurement()->stagePoints();
    if (scene.shows("strobe"))
        addStrobe(scene, run.history(), run.moment().time, 25);
    return scene;
}

} // namespace springlab
