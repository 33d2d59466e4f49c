#include "app/models/text/Difference.h"

#include "app/io/JsonField.h"
#include "app/models/build/Choices.h"
#include "app/models/scene/Settings.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

#include "physics/PartParameters.h"

#include <algorithm>

namespace springlab {

QStringList Difference::facts(const Setup& setup, int figures)
{
    const auto number = [&setup](std::string_view key) {
        const Parameter& parameter = *findParameter(key);
        return QStringLiteral("%1 = %2 %3")
            .arg(Settings::described(toQString(key)).symbol, shortest(setup.*parameter.member),
                 toQString(parameter.unit));
    };
    const auto pair = [figures](Vec2 value) {
        return QStringLiteral("(%1, %2)")
            .arg(shortest(roundToFigures(value.x, figures)), shortest(roundToFigures(value.y, figures)));
    };
    QString solver = Names::of(setup.solver);
    if (setup.solver != Solver::Accurate)
        solver += QStringLiteral(" ($Δt$ = %1 s)").arg(shortest(roundToFigures(setup.timeStep, 3)));
    return QStringList{number("mass"),
                       hasSpring(setup) ? number("stiffness") : QString(),
                       hasRigidLink(setup) ? number("restLength").replace("_0", "") : number("restLength"),
                       number("gravity"),
                       number("drag"),
                       Names::of(setup.springLaw),
                       tr("starts at %1 m").arg(pair(setup.position)),
                       QStringLiteral("$*v_0$ = %1 m/s").arg(pair(setup.velocity)),
                       solver} +
           partFacts(setup);
}

QStringList Difference::partFacts(Setup setup)
{
    QStringList facts{setup.quadraticDrag > 0
                          ? QStringLiteral("$c_2$ = %1 N·s²/m²").arg(shortest(setup.quadraticDrag))
                          : QString()};
    for (const PartParameter& parameter : partParameters()) {
        const QString key = QString::fromStdString(parameter.key);
        const double* value = parameter.in(setup);
        const std::optional<Rail>& rail = fittingsOf(setup, parameter.ball).rail;
        const bool place = key.contains("thread") || !key.contains(u'.');
        const bool goesWithoutSaying = !value || (*value == 0 && !place && !key.contains("rail")) ||
                                       (rail && value == &rail->staticFriction && *value == rail->friction);
        QString fact;
        if (!goesWithoutSaying) {
            const QString unit = toQString(parameter.range.unit);
            fact = Settings::described(key).name + u' ' + Settings::described(key).symbol + " = " +
                   shortest(roundToFigures(*value, 4)) +
                   (unit.size() > 1 || unit == "m" || unit == "N" ? " " : "") + unit;
        }
        facts << (parameter.ball == TheAnchor && !fact.isEmpty() ? tr("%1 (ball 2)").arg(fact) : fact);
    }
    return facts;
}

QStringList Difference::worldFacts(const build::Draft& draft, int figures, bool all)
{
    const world::World& world = draft.world;
    QStringList facts;
    for (const build::Measure& measure : draft.measures) {
        const bool differs = all && !build::isOfStart(measure.given.kind) && !measure.minor;
        const bool vanishes = measure.value == 0 && measure.given.kind != world::Given::Friction;
        if (!measure.set || vanishes || !(draft.shown(measure.given) || differs))
            continue;
        const QString equation = GivenWords::equation(draft, measure, figures);
        facts << (all ? equation : asMarkup(GivenWords::name(draft, measure)) + u' ' + equation);
    }
    for (const build::Thing& pair : draft.pairs) {
        facts << tr("%1: %2").arg(
            asMarkup(toQString(world.bodies[pair.index].name + "–" + world.bodies[pair.other].name)),
            build::Choices::wordFor(build::reboundOf(world, pair.index, pair.other)).toLower());
    }
    facts << QStringLiteral("$g$ = %1 m/s²").arg(shortest(world.gravity));
    if (world.drag > 0)
        facts << QStringLiteral("$c$ = %1 N·s/m").arg(shortest(world.drag));
    if (world.quadraticDrag > 0)
        facts << QStringLiteral("$c_2$ = %1 N·s²/m²").arg(shortest(world.quadraticDrag));
    return facts;
}

QStringList Difference::facts(const History& start, int figures)
{
    return start.apparatus() ? facts(start.apparatus()->origin(), figures)
                             : worldFacts(build::Draft(start.world()->origin()), figures, true);
}

QString Difference::givens(const RunModel& run)
{
    QStringList given = run.instant().world->make == world::World::Pendulum
                            ? facts(run.apparatus()->setup, 4).mid(0, 6)
                            : worldFacts(*run.figure(), 4, false);
    given.removeAll(QString());
    return given.join(tr(", "));
}

QString Difference::between(const std::vector<History>& starts, const QString& hiddenKey)
{
    std::vector<QStringList> all(starts.size());
    // A start is given to three figures, unless it takes more to tell two runs apart at all.
    for (const int figures : {3, 6}) {
        std::ranges::transform(starts, all.begin(),
                               [figures](const History& start) { return facts(start, figures); });
        if (std::ranges::adjacent_find(all) == all.end())
            break;
    }
    if (std::ranges::count(all, all.front()) == std::ssize(all)) {
        return starts.front().apparatus() || starts.front().startsAs(starts.back())
                   ? tr("%1 is pinned. Change one thing for %2, then start.")
                         .arg(Names::ofRun(starts.front(), 0), Names::ofRun(starts.front(), 1))
                   : tr("The runs differ in their parts.");
    }
    const QString unknown = Settings::described(hiddenKey).symbol + " = ";
    QStringList lines;
    for (const QStringList& own : all) {
        QStringList differing;
        for (const QString& fact : own) {
            if (!fact.isEmpty() &&
                std::ranges::any_of(all, [&fact](const QStringList& other) { return !other.contains(fact); }))
                differing << (!hiddenKey.isEmpty() && fact.startsWith(unknown) ? unknown + u'?' : fact);
        }
        if (differing.isEmpty())
            differing << tr("without that");
        lines << tr("%1: %2").arg(Names::ofRun(starts.front(), lines.size()), differing.join(tr(", ")));
    }
    // Short lines share a row, and each is joined up so that the row breaks only between them.
    constexpr qsizetype shortLine = 24;
    const bool brief =
        std::ranges::all_of(lines, [](const QString& line) { return line.size() <= shortLine; });
    return brief ? lines.replaceInStrings(" ", "\u00a0")
                       .replaceInStrings("/", "/\u2060")
                       .join("\u00a0\u00a0\u00a0\u00a0 ")
                 : lines.join(u'\n');
}

} // namespace springlab
