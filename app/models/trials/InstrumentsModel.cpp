#include "app/models/trials/InstrumentsModel.h"

#include "app/io/TypedNumber.h"
#include "app/io/trials/TrialColumns.h"
#include "app/models/build/Rebuilding.h"
#include "app/models/text/GivenWords.h"
#include "app/models/text/Markup.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"
#include "app/models/trials/LabRows.h"
#include "app/models/trials/StageTrial.h"
#include "app/models/trials/TrialsDigest.h"
#include "physics/trials/Variation.h"

#include <QRandomGenerator>

namespace springlab {
namespace {

/// Of the places that a body is going to, the one farthest from where it is.
Vec2 farthestAhead(const Outlook& outlook, int body)
{
    const Vec2 start = outlook.moments.front().body(body).position;
    return std::ranges::max(outlook.moments, {},
                            [&](const Instant& each) { return norm(each.body(body).position - start); })
        .body(body)
        .position;
}

/// Its first ten seconds, more finely than the outlook has them.
std::vector<Instant> pathFromStart(const RunModel& run)
{
    return run.restarted().ahead(0, 1.0 / 60, 600, 4000);
}

} // namespace

InstrumentsModel::InstrumentsModel(Experiment& experiment, Playback& playback, Notice& notice,
                                   TrialsModel& trials)
    : m_experiment(experiment), m_playback(playback), m_notice(notice), m_trials(trials)
{
    connect(experiment.run(), &RunModel::rewritten, this, &InstrumentsModel::forget);
    connect(&experiment, &Experiment::trialsChanged, this, [this] {
        m_readout = Readout(instruments());
        emit changed();
    });
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &InstrumentsModel::changed);
}

void InstrumentsModel::forget()
{
    m_readout = Readout(instruments());
    m_presses.clear();
    m_entries.clear();
    if (instruments().any())
        emit changed();
}

Dials InstrumentsModel::dials() const
{
    const RunModel& run = *m_experiment.run();
    Dials shown = m_readout.at(run.history(), run.time());
    if (!m_presses.empty()) {
        shown.byHand = true;
        shown.watchRuns = m_presses.size() == 1;
        shown.watch = std::max(0.0, (shown.watchRuns ? run.time() : m_presses.back()) - m_presses.front());
    }
    return shown;
}

void InstrumentsModel::pressStopwatch()
{
    m_presses.size() == 2 ? m_presses.clear() : m_presses.push_back(m_experiment.run()->time());
    emit watchPressed();
}

QList<bool> InstrumentsModel::present() const
{
    const Instruments& all = instruments();
    return {all.ruler.has_value(), all.weight.has_value(), all.stopwatch.has_value(), !all.gates.empty(),
            all.scatter.has_value()};
}

void InstrumentsModel::place(const Instruments& instruments)
{
    TrialTable table = m_experiment.trials();
    table.instruments = instruments;
    suitColumns(table);
    m_experiment.setTrials(std::move(table));
}

Ruler InstrumentsModel::rulerBeside(int body) const
{
    const Outlook& outlook = m_experiment.run()->outlook();
    const Vec2 start = outlook.moments.front().body(body).position;
    const Vec2 span = farthestAhead(outlook, body) - start;
    const double size = std::max(norm(outlook.reach.high - outlook.reach.low), 0.2);
    const bool straight = std::ranges::all_of(outlook.moments, [&](const Instant& each) {
        return std::abs(dot(each.body(body).position - start, perpendicular(unit(span)))) < 0.01 * size;
    });
    const Vec2 way = norm(span) < 1e-4                     ? Vec2{0, -1}
                     : straight                            ? unit(span)
                     : std::abs(span.x) > std::abs(span.y) ? Vec2{std::copysign(1.0, span.x), 0}
                                                           : Vec2{0, std::copysign(1.0, span.y)};
    const Vec2 left = perpendicular(way);
    const Vec2 side =
        (std::abs(left.y) > 0.2 ? -left.y : left.x) > 0 ? left : -left; // where its strip is drawn
    const Vec2 zero = start + std::max(0.09 * size, m_experiment.run()->instant().world->size) * side;
    return {zero, zero + std::max(1.05 * dot(span, way), 0.6 * size) * way};
}

void InstrumentsModel::toggle(int kind)
{
    const RunModel& run = *m_experiment.run();
    Instruments all = instruments();
    const bool adds = !present().value(kind);
    if (!all.any())
        all.body = m_experiment.subject();
    const int body = std::min(all.body, world::bodyCount(*run.instant().world) - 1);
    if (body < 0 || (kind == GatesKind && adds))
        return addGate();
    if (kind == RulerKind)
        all.ruler = adds ? std::optional(rulerBeside(body)) : std::nullopt;
    else if (kind == WeightsKind)
        all.weight = adds ? std::optional(run.instant().massOf(body)) : std::nullopt;
    else if (kind == StopwatchKind) // only what swings has cycles to count
        all.stopwatch =
            adds ? std::optional(tetherOf(run.instant(), body).fixed && !run.outlook().story.stop ? 10 : 0)
                 : std::nullopt;
    else if (kind == GatesKind)
        all.gates.clear();
    else
        all.scatter = adds ? std::optional(QRandomGenerator::global()->bounded(1'000'000)) : std::nullopt;
    place(all);
}

LightGate InstrumentsModel::gateNear(Vec2 point) const
{
    const std::vector<Instant> moments = pathFromStart(*m_experiment.run());
    const Reach& reach = m_experiment.run()->outlook().reach;
    const double lateness =
        0.02 * norm(reach.high - reach.low); // m for each second: the first pass is the one meant
    LightGate gate{point, 0};
    double nearest = qInf();
    for (std::size_t index = 1; index < moments.size(); ++index) {
        for (int body = 0; body < world::bodyCount(*moments[index].world); ++body) {
            const Vec2 from = moments[index - 1].body(body).position;
            const Vec2 chord = moments[index].body(body).position - from;
            const Vec2 place =
                from + std::clamp(dot(point - from, unit(chord)), 0.0, norm(chord)) * unit(chord);
            const double distance = norm(place - point) + lateness * moments[index].time;
            if (norm(chord) > 1e-7 && distance < nearest) {
                nearest = distance;
                gate = {place, std::atan2(chord.y, chord.x) * 180 / std::numbers::pi};
            }
        }
    }
    return gate;
}

void InstrumentsModel::addGate()
{
    const Outlook& outlook = m_experiment.run()->outlook();
    if (!canAddGate() || outlook.moments.front().bodies.empty())
        return;
    Instruments all = instruments();
    const int body = m_experiment.subject();
    const std::vector<Instant> path = pathFromStart(*m_experiment.run());
    const Vec2 start = outlook.moments.front().body(body).position;
    const double distance =
        0.25 * static_cast<double>(all.gates.size() + 1) * norm(farthestAhead(outlook, body) - start);
    const auto there = std::ranges::find_if(
        path, [&](const Instant& each) { return norm(each.body(body).position - start) >= distance; });
    all.gates.push_back(gateNear(there == path.end() ? start : there->body(body).position));
    place(all);
}

QString InstrumentsModel::settingKey() const
{
    const Instruments& all = instruments();
    const world::World& world = *m_experiment.run()->instant().world;
    if (!all.weight || all.body >= std::ssize(world.bodies))
        return all.any() ? m_experiment.trials().plan.key : QString();
    if (m_experiment.run()->apparatus())
        return all.body == TheBall ? "mass" : "anchor.mass";
    return GivenWords::keyOf({world::Given::Mass, world.bodies[static_cast<std::size_t>(all.body)].name});
}

std::optional<double> InstrumentsModel::settingValue() const
{
    const QString key = settingKey();
    if (key.isEmpty() || key == m_experiment.hiddenKey())
        return std::nullopt;
    const std::optional<WorldTrials> world = m_trials.world();
    return world ? world->valueOf(key) : numberIn(m_trials.present(), key.toStdString());
}

std::optional<double> InstrumentsModel::nextValue(int direction) const
{
    const std::optional<double> now = settingValue();
    if (!now)
        return std::nullopt;
    std::vector<double> values;
    for (int count = 1; instruments().weight && count <= Instruments::mostWeights; ++count)
        values.push_back(roundToFigures(count * *instruments().weight, 9));
    // A ready lab has only as many weights as its view has room for.
    if (const TrialPlan& plan = m_experiment.trials().plan;
        values.empty() || (instruments().frame && plan.key == settingKey()))
        values = TrialsModel::valuesOf(plan);
    std::erase_if(values, [&](double value) {
        return direction * (value - *now) <= 1e-6 * std::abs(value) ||
               !WorldTrials::rangeOf(settingKey()).allows(value);
    });
    if (values.empty())
        return std::nullopt;
    return direction > 0 ? std::ranges::min(values) : std::ranges::max(values);
}

QString InstrumentsModel::setting() const
{
    const std::optional<double> value = settingValue();
    if (!value)
        return {};
    const TrialWords& words = m_trials.digest().words();
    if (m_experiment.trials().isMeasured(settingKey())) // the class is to read it
        return asMarkup(words.name(settingKey()));
    return instruments().weight ? tr("Weights: %1").arg(words.fact(settingKey(), value))
                                : words.fact(settingKey(), value);
}

void InstrumentsModel::step(int direction)
{
    const std::optional<double> value = nextValue(direction);
    if (!value)
        return;
    const RunModel& run = *m_experiment.run();
    const QString key = settingKey();
    // With nothing to time, a weight is let go where the last ones hang, and the spring takes it up.
    const bool settles = instruments().weight && !instruments().stopwatch && instruments().gates.empty();
    const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
    const bool done = m_notice.attempt([&] {
        const auto noRoom = [] { return Problem([] { return tr("The apparatus has no room for that."); }); };
        if (const std::shared_ptr<const build::Draft> draft = run.draft()) {
            const std::optional<world::World> world = WorldTrials(draft).with(key, *value);
            return build::commit(m_experiment, *draft, world ? *world : throw noRoom());
        }
        Setup base = StageTrial(*run.history().apparatus(), run.time()).start({});
        const bool staysPut = settles && !base.anchor;
        if (staysPut)
            std::tie(base.position, base.velocity) = std::pair(run.apparatus()->setup.position, Vec2{});
        const std::optional<Setup> start =
            staysPut ? withNumber(base, key.toStdString(), *value) : varied(base, key.toStdString(), *value);
        m_experiment.restartFrom(start && isWithinLimits(*start) ? *start : throw noRoom());
    });
    if (done && settles)
        m_playback.play();
}

std::vector<LabColumn> InstrumentsModel::readColumns() const
{
    std::vector<LabColumn> columns = m_experiment.trials().columns;
    std::erase_if(columns, [](const LabColumn& column) { return column.reads.isEmpty(); });
    return columns;
}

QStringList InstrumentsModel::symbols() const
{
    QStringList all;
    for (const LabColumn& column : readColumns())
        all << u'$' + column.symbol + u'$';
    return all;
}

QStringList InstrumentsModel::units() const
{
    QStringList all;
    for (const LabColumn& column : readColumns())
        all << column.unit;
    return all;
}

QStringList InstrumentsModel::entries() const
{
    QStringList all;
    for (const LabColumn& column : readColumns())
        all << (m_entries.contains(column.name) ? shortest(m_entries.value(column.name)) : QString());
    return all;
}

void InstrumentsModel::enter(int field, const QString& typed)
{
    constexpr double largest = 1e6;
    const std::vector<LabColumn> columns = readColumns();
    if (field < 0 || field >= std::ssize(columns))
        return;
    const LabColumn& column = columns[static_cast<std::size_t>(field)];
    QString number = typed.trimmed();
    if (number.endsWith(column.unit))
        number.chop(column.unit.size());
    const std::optional<double> value = hasAmbiguousComma(number) ? std::nullopt : parseTypedNumber(number);
    if (number.isEmpty()) {
        m_entries.remove(column.name);
    } else if (value && *value >= 0 && *value <= largest) {
        m_entries.insert(column.name, roundToFigures(*value, 6));
    } else {
        m_notice.warn([typed, unit = column.unit] {
            return tr("A reading is a number of %1, from 0 to a million, so “%2” was not used.")
                .arg(unit, typed);
        });
    }
    emit changed();
}

void InstrumentsModel::record()
{
    Dials shown = dials();
    const Instant::OfBody body = m_experiment.run()->instant().body(instruments().body);
    // It would be read at a place that nobody chose.
    const bool moves = shown.pointer && m_playback.playing() && instruments().ruler->reads == Ruler::Now &&
                       norm(body.velocity) + 0.1 * norm(body.acceleration) > 0.005;
    if (moves)
        shown.pointer.reset();
    const auto read = [&](const LabColumn& column) {
        return m_entries.contains(column.name) ? m_entries.value(column.name) : shown.reading(column.reads);
    };
    for (const LabColumn& column : readColumns()) {
        if (read(column))
            continue;
        return m_notice.say([moves, source = column.reads,
                             counts = instruments().stopwatch > 0 && !shown.byHand] {
            if (source == "ruler")
                return moves ? tr("The pointer is still moving. Let it settle, or pause.")
                             : tr("The body is not beside the ruler’s scale. Drag the ruler, or its end.");
            if (source != "stopwatch")
                return tr("Gate %1 has no time yet. Press Start, and let the body pass it.")
                    .arg(source.section(u'.', 1, 1));
            return counts ? tr("The stopwatch has not finished. Press Start, and let it count the cycles.")
                          : tr("The stopwatch has no time yet. Tap it to start it, and again to stop it.");
        });
    }
    const TrialTable& table = m_experiment.trials();
    if (m_trials.addLabRows(
            {withReadings(numbersOfStart(m_experiment.run()->restarted(), table), table, read)}, {}))
        m_entries.clear();
    emit changed();
}

} // namespace springlab
