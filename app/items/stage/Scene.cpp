#include "app/items/stage/Scene.h"

#include "app/models/analysis/System.h"
#include "app/models/scene/RecentPast.h"
#include "app/models/text/Numbers.h"

#include "physics/parts/Rail.h"

#include <algorithm>

namespace springlab {
namespace {

constexpr double negligible = 1e-8; // in any SI unit: rounding noise

Body bodyOf(const Experiment& experiment, const RunModel& run, bool withTrail)
{
    Body body = Body::of(run);
    if (body.now.bodies.empty())
        return body;
    const int traced = body.apparatus ? 0 : std::min(experiment.subject(), bodyCount(*body.now.world) - 1);
    body.letter = experiment.letterOf(&run);
    body.shift = shiftOf(experiment, run);
    body.cabin = experiment.comparing() ? std::nullopt : cabinOf(run);
    if (const std::optional<Vec2>& rest = run.outlook().equilibrium) {
        const Setup& setup = body.apparatus->setup;
        body.equilibrium = *rest + setup.carried.anchorPosition -
                           std::sin(setup.carried.drivePhase) * setup.anchor.value_or(Anchor()).amplitude;
    } else if (traced < std::ssize(run.outlook().rest)) {
        body.equilibrium = run.outlook().rest[traced];
    }
    const bool isGuided = !body.apparatus && !run.outlook().survey.flies.at(traced); // its track is its trail
    if (!withTrail || isGuided || body.now.world->bodies[traced].rail || body.now.world->bodies[traced].track)
        return body;
    const double span = std::min(0.6 * experiment.view()->timeSpan(), 20.0);
    const History& history = run.history();
    Run::Index carried = 0;
    const auto extend = [&](Run::Index index, Vec2 position) {
        if (std::exchange(carried, history.lastCarried(index)) != history.lastCarried(index))
            body.trail.push_back({0, qQNaN()});
        body.trail.push_back(position);
    };
    for (const Run::Index index : recentPast(run, span, span > 10 ? 640 : 400))
        extend(index, history.positionOf(index, traced));
    extend(history.indexAt(run.instant().time), body.now.body(traced).position);
    return body;
}

bool standsAtCut(const RunModel& run)
{
    const double time = run.instant().time;
    if (time == 0 || run.history().undisturbedSince(time) != time)
        return false;
    return std::ranges::count(run.history().cuts(), time, &Cut::time) > 0;
}

std::vector<Cast> castsOf(const RunModel& run)
{
    std::vector<Cast> casts(static_cast<std::size_t>(bodyCount(*run.instant().world)));
    for (int body = 0; Cast & cast : casts)
        cast = run.castOf(body++);
    return casts;
}

} // namespace

Body Body::of(const RunModel& run)
{
    return {.now = run.instant(),
            .apparatus = run.apparatus() ? std::optional(*run.apparatus()) : std::nullopt,
            .casts = castsOf(run),
            .draft = run.draft()};
}

Body Body::of(const std::shared_ptr<const build::Draft>& draft)
{
    return {.now = world::Run(draft->world).at(0), .draft = draft};
}

Body Body::before(const RunModel& run)
{
    const double time = run.instant().time;
    Body body{run.history().justBefore(time), {}, castsOf(run)};
    if (const Run* apparatus = run.history().apparatus()) {
        body.apparatus = {apparatus->setupJustBefore(time), apparatus->justBefore(time)};
        body.casts = {Cast({body.now.world}, 0), Cast({body.now.world}, 1)};
    }
    return body;
}

Peaks::Peaks(const Outlook& outlook, int subject)
{
    const Reach& reach = outlook.reach;
    const auto raise = [this](Vector::Kind kind, double size) {
        double& peak = m_sizes.at(kind);
        peak = std::max(peak, size);
    };
    std::vector<double> largest;
    largest.reserve(outlook.moments.size());
    for (const Instant& moment : outlook.moments) {
        const Vec2 net = moment.netOn(subject);
        raise(Vector::Net, norm(net));
        raise(Vector::Velocity, norm(moment.body(subject).velocity));
        raise(Vector::Acceleration, norm(moment.body(subject).acceleration));
        largest.push_back(norm(net));
        for (const world::Force& force : moment.forces) {
            if (force.on != subject)
                continue;
            // Two balls have one arrow for all of a kind.
            const Vector::Kind kind = kindOf(force.kind);
            const double size = norm(kind == Vector::Normal && moment.world->make != world::World::Own
                                         ? valueOf(kind, moment, subject)
                                         : force.vector);
            raise(kind, size);
            largest.back() = std::max(largest.back(), size);
        }
    }
    raise(Vector::Velocity, reach.speed);
    if (subject == 0) { // what the run has reached already counts too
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
    // In a world the weight must still be seen beside the normal force at the foot of a loop.
    const auto middle = largest.begin() + std::ssize(largest) / 2;
    std::ranges::nth_element(largest, middle);
    if (outlook.moments.front().world->make == world::World::Own && of(Vector::Gravity) > 0)
        m_usualForce = std::min(m_usualForce, std::max(3 * of(Vector::Gravity), 1.5 * *middle));
}

Peaks Peaks::of(const Experiment& experiment)
{
    if (experiment.system() == 0)
        return Peaks(experiment.run()->outlook(), experiment.subject());
    const std::vector<Instant>& moments = experiment.run()->outlook().moments;
    std::vector<Instant> wholes{experiment.seen()};
    for (std::size_t index = 0; index < moments.size(); index += 1 + moments.size() / 100) {
        if (moments[index].bodies.size() == wholes.front().bodies.size())
            wholes.push_back(springlab::asOne(moments[index], experiment.system(), experiment.subject()));
    }
    return Peaks(Outlook::of(wholes), experiment.subject());
}

Scene Scene::asOne() const
{
    Scene whole = *this;
    if (system != 0) {
        whole.main = {.now = springlab::asOne(main.now, system, subject), .casts = main.casts};
        whole.main.casts.at(subject) = castAt(whole.main.now, subject);
        whole.paused = whole.paused && analysis; // it has no handle
    }
    return whole;
}

double Peaks::drawnFactor(const Vector& vector, double size) const
{
    const double magnified = magnification(vector);
    const double longest = 1.3 * force();
    if (!isForce(vector))
        return 1;
    if (size <= longest || longest == 0)
        return magnified * size <= longest || longest == 0 ? magnified : 1;
    return longest * (1.2 - 0.2 * longest / size) / size; // it still grows with the force
}

double Peaks::magnification(const Vector& vector) const
{
    // Friction beside a spring's force should look as small as it is, as long as it can be seen.
    const bool seen = vector.kind > Vector::Acceleration && of(vector) > 0.025 * force();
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

double strobeIntervalFor(const Instant& instant, int body)
{
    return roundStepBelow(std::clamp(0.65 / bounceRate(instant, body), 0.005, 0.5));
}

void addStrobe(Scene& scene, const History& run, double end, int flashes)
{
    const double tick = run.tickAt(end);
    const double interval = strobeIntervalFor(scene.main.now, scene.traced());
    scene.strobeInterval = run.isRough(end) ? tick * std::max(1.0, std::round(interval / tick)) : interval;
    const std::int64_t last = wholeSteps(end, scene.strobeInterval);
    for (std::int64_t flash = std::max<std::int64_t>(0, last - flashes + 1); flash <= last; ++flash)
        scene.strobe.push_back(
            run.at(static_cast<double>(flash) * scene.strobeInterval).body(scene.traced()).position);
}

std::optional<Cabin> cabinOf(const RunModel& run)
{
    if (!run.apparatus())
        return std::nullopt;
    const Setup& setup = run.apparatus()->setup;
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
    if (!experiment.run()->apparatus())
        return {};
    const Setup& start = experiment.run()->history().apparatus()->origin();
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
    const bool upright =
        run.apparatus() && !experiment.run()->isHeld() && std::ranges::all_of(runs, [](const RunModel* each) {
            return each->outlook().reach.high.x - each->outlook().reach.low.x < negligible;
        });
    const auto places = static_cast<double>(runs.end() - std::ranges::find(runs, &run) - 1);
    return upright && shiftOf(experiment, run) == Vec2{} ? -110 * places : 0;
}

Scene figureOf(Body start)
{
    Scene scene;
    scene.main = std::move(start);
    scene.layers = QStringList{"givens"};
    scene.figureOnly = true;
    scene.scaleBars = false;
    return scene;
}

Scene sceneOf(const Experiment& experiment, const Peaks& peaks, bool paused)
{
    const RunModel& run = *experiment.run();
    Scene scene;
    scene.peaks = peaks;
    scene.subject = experiment.subject();
    scene.system = experiment.system();
    scene.apart = experiment.view()->apart() && bodyCount(*run.instant().world) > 1;
    scene.layers = experiment.view()->layers();
    scene.zeroHeight = run.history().zeroHeight();
    scene.arrowsCovered = experiment.view()->arrowsCovered();
    scene.valuesCovered = experiment.view()->valuesCovered();
    scene.forceScale = experiment.hiddenKey().isEmpty();
    scene.paused = paused;
    scene.bothBalls = true;
    scene.main = bodyOf(experiment, run, scene.shows("trail"));
    scene.figureOnly = run.instant().bodies.empty();
    if (scene.shows("givens"))
        scene.live = run.liveMeasures();
    const Vec2 way =
        run.outlook().moments.back().centre().position - run.outlook().moments.front().centre().position;
    scene.passing = run.outlook().travels && std::abs(way.y) < 1e-6 * std::abs(way.x);
    const std::vector<const RunModel*> runs = experiment.runs();
    for (std::size_t index = 0; index + 1 < runs.size(); ++index) {
        Body& ghost = scene.ghosts.emplace_back(bodyOf(experiment, *runs[index], scene.shows("trail")));
        ghost.hue = hueOfGhost(static_cast<int>(index) + 1);
        ghost.lane = laneOf(experiment, *runs[index]);
    }
    if (paused && standsAtCut(run)) {
        for (const RunModel* each : runs) {
            scene.beforeCut.push_back(Body::before(*each));
            scene.beforeCut.back().letter = experiment.letterOf(each);
        }
    }
    if (scene.shows("strobe"))
        addStrobe(scene, run.history(), run.instant().time, 25);
    return scene;
}

Scene sceneOf(Lab& lab, const Peaks& peaks)
{
    if (const Builder& builder = *lab.builder(); builder.active()) {
        Scene scene = figureOf({.now = builder.shownInstant(), .draft = builder.shown()});
        scene.chosen = builder.shownChoice();
        scene.subject = scene.chosen->kind == build::Thing::Body ? scene.chosen->index : 0;
        scene.scaleBars = true;
        return scene;
    }
    Scene scene = sceneOf(*lab.experiment(), peaks, !lab.playback()->playing());
    if (!lab.analysis()->active()) {
        scene.measured = lab.measurement()->stagePoints();
        if (lab.instruments()->instruments().any() && !scene.figureOnly && !scene.apart &&
            scene.beforeCut.empty()) {
            scene.instruments = lab.instruments()->instruments();
            scene.dials = lab.instruments()->dials();
            scene.hidesMass = lab.experiment()->hiddenKey() == "mass";
            scene.main.ofWeights = scene.instruments.weight ? scene.instruments.body : world::none;
        }
        return scene;
    }
    scene.analysis = lab.analysis()->body();
    scene.step = lab.analysis()->topic();
    scene.main.trail.clear();
    scene.ghosts.clear();
    scene.beforeCut.clear();
    scene.strobe.clear();
    scene.layers.removeAll("givens");
    return scene;
}

} // namespace springlab
