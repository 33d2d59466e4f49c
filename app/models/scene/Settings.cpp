#include "app/models/scene/Settings.h"

#include "app/io/JsonField.h"
#include "app/io/Translations.h"
#include "app/models/text/Numbers.h"
#include "physics/PartParameters.h"
#include "physics/trials/RailTilt.h"

#include <mutex>

namespace springlab {
namespace {

using Feel = Travel::Feel;

/// A number of the apparatus, or null while its part is not there.
double* numberIn(Setup& setup, const QString& key)
{
    if (const PartParameter* part = findPartParameter(key.toStdString()))
        return part->in(setup);
    if (const Parameter* parameter = findParameter(key.toStdString()))
        return &(setup.*parameter->member);
    return QHash<QString, double*>{{"x", &setup.position.x},
                                   {"y", &setup.position.y},
                                   {"vx", &setup.velocity.x},
                                   {"vy", &setup.velocity.y}}
        .value(key);
}

void setNumber(RunModel& run, const QString& key, Ball ball, double value)
{
    Setup setup = run.apparatus()->setup;
    double* place = numberIn(setup, key);
    std::optional<Rail>& rail = fittingsOf(setup, ball).rail;
    if (place == &setup.zeroHeight)
        return run.setZeroHeight(value);
    if (rail && place == &rail->angle)
        return run.edit(withRailTilted(setup, ball, value));
    // Before the start, a ball that waits at the natural length stays at it.
    if (place == &setup.restLength && run.time() == 0 && std::abs(run.apparatus()->moment.extension) < 1e-9)
        setup.position = value * (setup.restLength > 0 ? unit(setup.position) : Vec2{1, 0});
    if (rail && place == &rail->friction)
        build::setFriction(rail->friction, rail->staticFriction, value);
    else if (rail && place == &rail->staticFriction)
        rail->friction = std::min(rail->friction, value);
    if (place)
        *place = value;
    run.edit(setup);
}

/// Of an anchor's numbers, only those that make it what it is are in sight.
bool makesAnchor(const double* number, const Anchor& anchor)
{
    if (anchor.mass > 0)
        return number == &anchor.velocity.x;
    if (anchor.frequency > 0 || anchor.amplitude != Vec2{})
        return number == &anchor.frequency || number == &anchor.amplitude.x || number == &anchor.amplitude.y;
    return number == &anchor.acceleration.x || number == &anchor.acceleration.y;
}

} // namespace

QList<Setting> Settings::table()
{
    const auto signedFrom = [](double knee) { return Feel{.knee = knee, .catches = {0}}; };
    const Feel mass{.catches = {0.1, 1, 10}};
    const Feel friction{.step = 0.01, .stride = 0.05, .most = 1};
    return {{"mass", tr("Mass"), "$m$", {}, mass, Setting::Main},
            {"anchor.mass", tr("Mass"), "$m_2$", {}, mass, Setting::Main},
            {"stiffness", tr("Stiffness"), "$k$", {}, Feel{.catches = {10, 100, 1000}}, Setting::Main},
            {"restLength", tr("Natural length"), "$L_0$", {}, Feel{.knee = 0.5}, Setting::Main},
            {"gravity",
             tr("Gravity", "the acceleration g"),
             "$g$",
             {},
             Feel{.stride = 1, .catches = {1.6, 9.8, 10}},
             Setting::Everywhere},
            {"drag", tr("Drag", "the coefficient c"), "$c$", {}, Feel{.knee = 0.005}, Setting::Everywhere},
            {"quadraticDrag", tr("Drag ∝ v²"), "$c_2$", {}, Feel{.knee = 0.005}},
            {"zeroHeight", tr("Zero height"), "$y_0$"},
            {"timeStep", tr("Time step"), "$Δt$", {}, Feel{}},
            {"x", tr("Position"), "$x$", {{}, "m", -coordinateLimit, coordinateLimit, nullptr}},
            {"y", tr("Position"), "$y$", {{}, "m", -coordinateLimit, coordinateLimit, nullptr}},
            {"vx", tr("Velocity"), "$v_x$", {{}, "m/s", -coordinateLimit, coordinateLimit, nullptr}},
            {"vy", tr("Velocity"), "$v_y$", {{}, "m/s", -coordinateLimit, coordinateLimit, nullptr}},
            {"anchor.frequency", tr("Frequency"), "$f_d$", {}, Feel{.knee = 0.2}},
            {"anchor.amplitude.x", tr("Amplitude"), "$A_x$", {}, signedFrom(0.01)},
            {"anchor.amplitude.y", tr("Amplitude"), "$A_y$", {}, signedFrom(0.01)},
            {"anchor.velocity.x", tr("Velocity"), "$v_{2x}$", {}, signedFrom(1)},
            {"anchor.velocity.y", tr("Velocity"), "$v_{2y}$", {}, signedFrom(1)},
            {"anchor.acceleration.x", tr("Acceleration"), "$a_{2x}$", {}, signedFrom(1)},
            {"anchor.acceleration.y", tr("Acceleration"), "$a_{2y}$", {}, signedFrom(1)},
            {"rail.angle",
             tr("Rail’s angle"),
             "$θ$",
             {},
             Feel{.step = 1, .stride = 5, .most = 90, .catches = {0, 30, 37, 53}},
             Setting::Main},
            {"rail.friction", tr("Friction", "the coefficient"), "$μ$", {}, friction, Setting::Main},
            {"rail.staticFriction", tr("Static friction"), "$μ_s$", {}, friction},
            {"push.x", tr("Push"), "$F_x$", {}, signedFrom(1), Setting::Main},
            {"push.y", tr("Push"), "$F_y$", {}, signedFrom(1), Setting::Main},
            {"thread.to.x", tr("Thread’s end"), "$x$"},
            {"thread.to.y", tr("Thread’s end"), "$y$"},
            {"floor", tr("Floor"), "$y$"},
            {"wall", tr("Wall"), "$x$"}};
}

Setting Settings::described(const QString& key)
{
    static std::mutex mutex;
    static QHash<QString, QList<Setting>> byLanguage;
    const std::scoped_lock lock(mutex);
    QList<Setting>& all = byLanguage[installedLanguage()];
    if (all.isEmpty())
        all = table();
    // A ball's own parts go by the same names on either ball.
    const PartParameter* part = findPartParameter(key.toStdString());
    const auto found =
        std::ranges::find(all, part && part->ball == TheAnchor ? key.section(u'.', 1) : key, &Setting::key);
    Setting setting = found == all.end() ? Setting() : *found;
    setting.key = key;
    if (const Parameter* range = part ? &part->range : findParameter(key.toStdString()))
        setting.range = *range;
    return setting;
}

std::vector<Setting> Settings::ofApparatus(const Setup& setup, Ball subject)
{
    Setup probe = setup;
    QStringList keys{"mass", "anchor.mass", "stiffness", "restLength", "gravity",
                     "drag", "x",           "y",         "vx",         "vy"};
    for (const PartParameter& part : partParameters())
        keys << toQString(part.key);
    keys << "zeroHeight"
         << "quadraticDrag"
         << "timeStep";
    keys.removeDuplicates();

    std::vector<Setting> settings;
    for (const QString& key : std::as_const(keys)) {
        const double* number = numberIn(probe, key);
        const PartParameter* part = findPartParameter(key.toStdString());
        const Ball ball = part ? part->ball : TheBall;
        const bool ofTheOther =
            part && ball != subject && (ball == TheAnchor || findPartParameter("anchor." + part->key));
        // A typed place would be off the rail by its rounding.
        const bool onRail =
            setup.fittings.rail && (number == &probe.position.x || number == &probe.position.y);
        if (!number || ofTheOther || onRail || (number == &probe.stiffness && !hasSpring(setup)) ||
            (number == &probe.restLength && setup.springLaw == SpringLaw::None))
            continue;
        Setting& setting = settings.emplace_back(described(key));
        const std::optional<Rail>& rail = fittingsOf(probe, ball).rail;
        if (probe.anchor && makesAnchor(number, *probe.anchor))
            setting.shelf = Setting::Main;
        if (number == &probe.timeStep)
            setting.shelf = Setting::Everywhere;
        if (number == &probe.mass && hasFreeAnchor(setup))
            setting.symbol = "$m_1$";
        if (number == &probe.restLength && hasRigidLink(setup))
            std::tie(setting.name, setting.symbol) = std::pair(tr("Length"), "$L$");
        // Its own row is folded away, but it may be what holds the body still.
        if (rail && number == &rail->friction && rail->staticFriction != rail->friction)
            setting.symbol =
                tr("%1 (%2)").arg(setting.symbol, "$μ_s$\u00a0=\u00a0" + shortest(rail->staticFriction));
        setting.read = [key](const RunModel& run) {
            Setup now = run.apparatus()->setup;
            const double* value = numberIn(now, key);
            return value ? *value : 0;
        };
        setting.write = [key, ball](Experiment& experiment, double value) {
            setNumber(*experiment.run(), key, ball, value);
        };
    }
    return settings;
}

std::vector<Setting> Settings::of(const RunModel& run, int subject)
{
    return run.apparatus() ? ofApparatus(run.apparatus()->setup, static_cast<Ball>(subject)) : ofWorld(run);
}

} // namespace springlab
