#include "app/models/trials/TrialsModel.h"

#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/io/trials/TrialsJson.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"
#include "app/models/trials/StageTrial.h"
#include "app/models/trials/TrialFindings.h"
#include "physics/trials/Measure.h"

#include <cmath>

namespace springlab {
namespace {

constexpr int tableFigures = 4;
constexpr std::array axisPowers{1, 2, -1};

/// The table keeps the figures that it shows, so that a class that works by hand gets the same line.
Trial asTableRow(Trial trial)
{
    Readings& readings = trial.readings;
    for (std::optional<double>* value :
         {&readings.period, &readings.amplitude, &readings.extension, &readings.angle, &readings.distance})
        *value = roundedReading(*value, tableFigures);
    return trial;
}

/// A run repeats itself exactly, so a second copy would only make the errors look smaller.
bool isSameTrial(const Trial& one, const Trial& other)
{
    return one.readings == other.readings && sameParts(one.setup, other.setup) &&
           differingKeys(std::array{one, other}).isEmpty();
}

QString cellText(const TrialsDigest& digest, const Trial& row, const TrialAxis& column)
{
    const std::optional<double> cell = digest.cell(row, column);
    if (!cell)
        return digest.hides(row, column.column) ? "?" : "—";
    return readingColumns().contains(column.column) ? withFigures(*cell, tableFigures)
                                                    : shortest(roundToFigures(*cell, tableFigures));
}

/// With no break inside it.
QString keptWhole(QString fact)
{
    return fact.replace(u' ', QChar::Nbsp).replace("/", "/\u2060");
}

} // namespace

TrialsModel::TrialsModel(Experiment& experiment, Playback& playback, Notice& notice)
    : m_experiment(experiment), m_playback(playback), m_notice(notice)
{
    connect(&experiment, &Experiment::trialsChanged, this, &TrialsModel::refresh);
    connect(&experiment, &Experiment::loaded, this, &TrialsModel::arrive);
    connect(&experiment, &Experiment::restored, this, [this](bool anotherScene) {
        if (anotherScene)
            arrive();
    });
    connect(experiment.run(), &RunModel::parametersChanged, this, &TrialsModel::followSetup);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &TrialsModel::refresh);
    refresh();
}

void TrialsModel::arrive()
{
    const bool sameDocument =
        std::exchange(m_document, m_experiment.document()->id) == m_experiment.document()->id;
    const bool wanted = table() != TrialTable() || (sameDocument && m_active);
    m_selected = -1;
    m_graphShown = m_theoryShown = false;
    emit lookChanged();
    if (std::exchange(m_active, wanted) != wanted)
        emit activeChanged();
}

/// A slider that moves changes nothing in a table that has rows.
void TrialsModel::followSetup()
{
    const Setup& present = m_experiment.run()->setup();
    if (!sameParts(present, m_digest->present()) || keysInUse(present) != keysInUse(m_digest->present()))
        refresh();
}

void TrialsModel::refresh()
{
    const Run& history = m_experiment.run()->history();
    m_digest = std::make_shared<TrialsDigest>(table(), history.setupAt(history.endTime()));
    const TrialWords& words = m_digest->words();
    const std::vector<TrialAxis> columns = m_digest->columns();
    m_headings = m_cells = QStringList();
    for (const TrialAxis& column : columns)
        m_headings << words.title(column);
    m_spareColumns.clear();
    for (const char* reading : {"amplitude", "extension", "period"}) {
        const auto column = std::ranges::find(columns, TrialAxis{reading});
        if (column != columns.end() && m_digest->x().column != reading && m_digest->y().column != reading)
            m_spareColumns << static_cast<int>(column - columns.begin());
    }
    for (const Trial& row : table().rows) {
        for (const TrialAxis& column : columns)
            m_cells << cellText(*m_digest, row, column);
    }
    QStringList facts;
    for (const QString& key : count() > 0 ? m_digest->constantKeys() : QStringList())
        facts << keptWhole(words.fact(key, m_digest->cell(table().rows.front(), {key})));
    m_constants = facts.isEmpty() ? QString() : tr("Kept the same: %1").arg(facts.join(tr(", ")));
    m_selected = m_selected < count() ? m_selected : -1;
    emit changed();
    emit lookChanged();
}

QString TrialsModel::note() const
{
    for (int row = count() - 1; row >= 0; --row) {
        const Lack lack = table().rows[row].readings.lack;
        const bool missed = !m_digest->cell(table().rows[row], m_digest->y());
        if (lack != Lack::None && (m_selected < 0 ? missed : row == m_selected))
            return tr("Trial %1: %2").arg(row + 1).arg(wordsFor(lack)());
    }
    return {};
}

QString TrialsModel::planText() const
{
    const TrialPlan& plan = table().plan;
    if (!keysToVary().contains(plan.key))
        return {};
    return tr("%1 values of %2, from %3 to %4")
        .arg(QString::number(plan.count), m_digest->words().symbol({plan.key}), shortest(plan.from),
             keptWhole(TrialWords::withUnit(shortest(plan.to), columnUnit(plan.key))));
}

QStringList TrialsModel::columnNames() const
{
    QStringList names = m_digest->choices();
    for (QString& name : names)
        name = m_digest->words().name(name);
    return names;
}

QList<int> TrialsModel::axisColumns() const
{
    const QStringList choices = m_digest->choices();
    return {static_cast<int>(choices.indexOf(m_digest->x().column)),
            static_cast<int>(choices.indexOf(m_digest->y().column))};
}

QList<int> TrialsModel::axisForms() const
{
    const auto formOf = [](const TrialAxis& axis) {
        return static_cast<int>(std::ranges::find(axisPowers, axis.power) - axisPowers.begin());
    };
    return {formOf(m_digest->x()), formOf(m_digest->y())};
}

QStringList TrialsModel::formSymbols() const
{
    QStringList symbols;
    for (const TrialAxis& axis : {m_digest->x(), m_digest->y()}) {
        for (const int power : axisPowers)
            symbols << m_digest->words().symbol({axis.column, power});
    }
    return symbols;
}

void TrialsModel::edit(const std::function<void(TrialTable&)>& change)
{
    TrialTable changed = table();
    change(changed);
    m_experiment.setTrials(std::move(changed));
}

/// GCC 12 miscompiles a braced assignment straight to a conditional.
static auto& axisOf(TrialTable& table, int axis)
{
    return axis == 0 ? table.x : table.y;
}

void TrialsModel::setAxisColumn(int axis, int column)
{
    edit([&](TrialTable& table) { axisOf(table, axis) = {m_digest->choices().value(column)}; });
}

void TrialsModel::setAxisForm(int axis, int form)
{
    const QString column = (axis == 0 ? m_digest->x() : m_digest->y()).column;
    edit([&](TrialTable& table) { axisOf(table, axis) = {column, axisPowers.at(form)}; });
}

void TrialsModel::setLine(bool line)
{
    edit([line](TrialTable& table) { table.line = line; });
}

QString TrialsModel::results() const
{
    return TrialFindings(*m_digest).lines();
}

QString TrialsModel::remark() const
{
    return TrialFindings(*m_digest).remark();
}

QString TrialsModel::theory() const
{
    return m_theoryShown && count() > 0 ? TrialFindings(*m_digest).theory() : QString();
}

QStringList TrialsModel::keysToHide() const
{
    QStringList keys = QStringList{QString()} + unknownKeys();
    if (!hasSpring(m_digest->present()) && table().unknown != "stiffness")
        keys.removeAll("stiffness");
    return keys;
}

QStringList TrialsModel::unknowns() const
{
    QStringList names = keysToHide();
    for (QString& key : names)
        key = key.isEmpty() ? tr("No unknown")
                            : tr("Unknown: %1").arg(toPlainText(m_digest->words().symbol({key})));
    return names;
}

int TrialsModel::unknown() const
{
    return static_cast<int>(keysToHide().indexOf(table().unknown));
}

void TrialsModel::setUnknown(int place)
{
    edit([&](TrialTable& table) {
        table.unknown = keysToHide().value(place);
        table.revealed = false;
    });
}

void TrialsModel::setRevealed(bool revealed)
{
    edit([revealed](TrialTable& table) { table.revealed = revealed && !table.unknown.isEmpty(); });
}

QStringList TrialsModel::keysToVary() const
{
    const Setup& setup = m_experiment.run()->setup();
    QStringList keys = keysInUse(setup);
    if (!setup.fittings.rail)
        keys << "start.angle";
    if (hasSpring(setup))
        keys << "start.distance";
    keys.removeAll(table().hiddenKey());
    return keys;
}

std::vector<double> TrialsModel::valuesOf(const TrialPlan& plan)
{
    const int decimals = decimalsFor((plan.to - plan.from) / (plan.count - 1), 3);
    std::vector values{plan.from};
    for (int place = 1; place + 1 < plan.count; ++place)
        values.push_back(
            QString::number(std::lerp(plan.from, plan.to, place / (plan.count - 1.0)), 'f', decimals)
                .toDouble());
    values.push_back(plan.to);
    return values;
}

bool TrialsModel::hasRoomFor(std::size_t rows)
{
    const bool fits = table().rows.size() + rows <= TrialTable::mostRows;
    if (!fits) {
        m_notice.warn([rows, had = count()] {
            return tr("The table holds %1 trials, and has %2, so %3 more do not fit. Delete some, or clear "
                      "it.")
                .arg(TrialTable::mostRows)
                .arg(had)
                .arg(rows);
        });
    }
    return fits;
}

void TrialsModel::record()
{
    if (!hasRoomFor(1))
        return;
    const RunModel& run = *m_experiment.run();
    m_experiment.work()->run(
        [this, shown = StageTrial(run.history(), run.time())](const KeepGoing& keepGoing) {
            const Setup start = shown.start(keepGoing);
            const Trial trial = asTableRow({start, measureTrial(start, keepGoing)});
            checkIn(keepGoing, 1);
            return [this, trial, disturbed = shown.isDisturbed()] {
                if (!disturbed || !isWithinLimits(trial.setup))
                    return add({trial}, std::nullopt);
                // The stage then shows the run that was measured.
                const Changes::Scope change(m_experiment.changes(), Changes::Kind::Replacement);
                const bool playing = m_playback.playing();
                m_experiment.restartFrom(trial.setup);
                add({trial}, std::nullopt);
                if (playing)
                    m_playback.play();
            };
        });
}

void TrialsModel::vary(const TrialPlan& plan)
{
    const std::vector<double> values = valuesOf(plan);
    std::vector<StageTrial> shown;
    for (const RunModel* run : m_experiment.runs())
        shown.insert(shown.begin(), StageTrial(run->history(), run->time())); // the main one first
    if (!keysToVary().contains(plan.key) || !hasRoomFor(values.size() * shown.size()))
        return;
    m_experiment.work()->run([this, plan, values, shown](const KeepGoing& keepGoing) {
        const double share = 1.0 / static_cast<double>(values.size() * shown.size());
        std::vector<Trial> trials;
        for (const StageTrial& each : shown) {
            const Setup base = each.start(partOf(keepGoing, 0, 0));
            for (const double value : values) {
                const double done = share * static_cast<double>(trials.size());
                trials.push_back(asTableRow(
                    variedTrial(base, plan.key.toStdString(), value, partOf(keepGoing, done, done + share))));
                checkIn(keepGoing, done + share);
            }
        }
        return [this, plan, trials] { add(trials, plan); };
    });
}

void TrialsModel::add(const std::vector<Trial>& trials, const std::optional<TrialPlan>& plan)
{
    TrialTable grown = table();
    grown.plan = plan.value_or(grown.plan);
    int tooFar = 0;
    std::ptrdiff_t last = -1;
    for (const Trial& trial : trials) {
        if (!isWithinLimits(trial.setup)) {
            ++tooFar;
            continue;
        }
        last =
            std::ranges::find_if(grown.rows, [&trial](const Trial& row) { return isSameTrial(row, trial); }) -
            grown.rows.begin();
        if (last == std::ssize(grown.rows))
            grown.rows.push_back(trial);
    }
    const bool added = grown.rows.size() > table().rows.size();
    m_experiment.setTrials(std::move(grown));
    m_selected = plan ? -1 : static_cast<int>(last);
    emit lookChanged();
    if (tooFar > 0) {
        m_notice.warn([tooFar] {
            return tr("Trials that would start more than %1 m from the anchor were left out: %2.")
                .arg(coordinateLimit)
                .arg(tooFar);
        });
    } else if (!added) {
        m_notice.say([] { return tr("That is in the table already. Change something first."); });
    }
}

void TrialsModel::replay()
{
    if (m_selected < 0 || m_selected >= count())
        return;
    const Trial trial = table().rows[m_selected];
    if (const QString key = table().hiddenKey(); !key.isEmpty() && !m_digest->hides(trial, key)) {
        m_notice.warn([] { return tr("That trial would replace the hidden value. Reveal it first."); });
    } else if (trial.readings.lack == Lack::NoStart || faultOf(trial.setup)) {
        m_notice.warn(wordsFor(Lack::NoStart));
    } else {
        m_experiment.restartFrom(drawnOntoParts(trial.setup));
        m_playback.play();
    }
}

void TrialsModel::removeSelected()
{
    if (const int row = std::exchange(m_selected, -1); row >= 0 && row < count())
        edit([row](TrialTable& table) { table.rows.erase(table.rows.begin() + row); });
}

void TrialsModel::clear()
{
    edit([](TrialTable& table) { table.rows.clear(); });
}

QByteArray TrialsModel::csv() const
{
    return m_digest->csv(CsvStyle::spreadsheet(QLocale::system()));
}

} // namespace springlab
