#include "app/models/trials/TrialsModel.h"

#include "app/io/phases/PhaseWords.h"
#include "app/io/trials/EventReading.h"
#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/io/trials/TrialsJson.h"
#include "app/models/text/Numbers.h"
#include "app/models/text/Words.h"
#include "app/models/trials/LabRows.h"
#include "app/models/trials/TrialFindings.h"

namespace springlab {
namespace {

constexpr std::array axisPowers{1, 2, -1};

/// The most that any of a column's values has, so that 0.20 stands under 0.15.
int decimalsIn(const TrialsDigest& digest, const TrialAxis& column)
{
    qsizetype most = 0;
    for (const Trial& row : digest.table().rows) {
        const QString text =
            shortest(roundToFigures(digest.cell(row, column).value_or(0), TrialsModel::figures));
        most = std::max(most, text.contains(u'×') ? 0 : text.section(u'.', 1).size());
    }
    return static_cast<int>(most);
}

QString cellText(const TrialsDigest& digest, const Trial& row, const TrialAxis& column, int decimals)
{
    const std::optional<double> cell = digest.cell(row, column);
    if (!cell)
        return digest.hides(row, column.column) ? "?" : "—";
    if (const LabColumn* own = digest.table().column(column.column); own && column.power == 1) {
        if (own->reads.isEmpty())
            return withFigures(*cell, own->figures);
        // A pupil may estimate a figure beyond the scale.
        const QString scaled = withDecimals(*cell, Dials::decimalsOf(own->reads));
        return std::max(scaled, shortest(*cell),
                        [](const QString& a, const QString& b) { return a.size() < b.size(); });
    }
    if (digest.readings().contains(column.column))
        return withFigures(*cell, TrialsModel::figures);
    const double rounded = roundToFigures(*cell, TrialsModel::figures);
    return shortest(rounded).contains(u'×') ? shortest(rounded) : withDecimals(rounded, decimals);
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
    const bool sameDocument = std::exchange(m_document, m_experiment.document()) == m_experiment.document();
    const bool wanted = table() != TrialTable() || (sameDocument && m_active);
    m_selected = -1;
    m_graphShown = m_theoryShown = false;
    emit lookChanged();
    setActive(wanted);
}

void TrialsModel::setActive(bool active)
{
    active = active && !m_experiment.run()->instant().bodies.empty();
    if (std::exchange(m_active, active) == active)
        return;
    followSetup();
    emit activeChanged();
}

Setup TrialsModel::present() const
{
    const ApparatusNow* now = m_experiment.run()->apparatus();
    return now ? now->setup : Setup();
}

std::optional<WorldTrials> TrialsModel::world() const
{
    const std::shared_ptr<const build::Draft>& draft = m_experiment.run()->draft();
    return draft ? std::optional(WorldTrials(draft)) : std::nullopt;
}

/// A slider that moves changes nothing in a table that has rows.
void TrialsModel::followSetup()
{
    if (m_digest->isOfWorld() == (m_experiment.run()->apparatus() != nullptr) ||
        (m_digest->isOfWorld() && m_active) || !sameParts(present(), m_digest->present()) ||
        keysInUse(present()) != keysInUse(m_digest->present()))
        refresh();
}

void TrialsModel::refresh()
{
    const Run* run = m_experiment.run()->history().apparatus();
    m_digest = std::make_shared<TrialsDigest>(table(), run ? run->setupAt(run->endTime()) : Setup(), world());
    const TrialWords& words = m_digest->words();
    const std::vector<TrialAxis> columns = m_digest->columns();
    m_headings = m_cells = QStringList();
    for (const TrialAxis& column : columns)
        m_headings << words.title(column);
    m_spareColumns.clear();
    QStringList spare{"amplitude", "extension", "period"};
    if (isLab()) // what was set goes first, since the stage shows it
        spare = QStringList{table().plan.key} + m_digest->readings();
    for (const QString& reading : std::as_const(spare)) {
        const auto column = std::ranges::find(columns, TrialAxis{reading});
        if (column != columns.end() && m_digest->x().column != reading && m_digest->y().column != reading)
            m_spareColumns << static_cast<int>(column - columns.begin());
    }
    std::vector<int> decimals;
    decimals.reserve(columns.size());
    for (const TrialAxis& column : columns)
        decimals.push_back(decimalsIn(*m_digest, column));
    for (const Trial& row : table().rows) {
        for (std::size_t place = 0; const TrialAxis& column : columns)
            m_cells << cellText(*m_digest, row, column, decimals[place++]);
    }
    QStringList facts;
    for (const QString& key : count() > 0 ? m_digest->constantKeys() : QStringList())
        facts << keptWhole(words.fact(key, m_digest->cell(table().rows.front(), {key})));
    m_constants = facts.isEmpty() ? QString() : tr("Kept the same: %1").arg(facts.join(tr(", ")));
    QStringList legend;
    for (const QString& reading : table().readings)
        legend << tr("%1: %2").arg(words.symbol({reading}), asMarkup(words.name(reading)));
    QStringList meanings;
    for (const LabColumn& column : table().columns)
        meanings << column.means;
    meanings.removeAll(QString());
    m_legend = isLab() ? meanings.join(tr(", ")) : legend.join(u'\n');
    m_selected = m_selected < count() ? m_selected : -1;
    emit changed();
    emit lookChanged();
}

QString TrialsModel::note() const
{
    for (int row = count() - 1; row >= 0; --row) {
        const Lack lack = table().rows[row].readings.lack;
        const bool missed = !m_digest->cell(table().rows[row], m_digest->y());
        if (const std::optional<EventReading> reading = EventReading::fromId(m_digest->y().column);
            reading && missed && (m_selected < 0 || row == m_selected))
            return tr("Trial %1: within %2 s it does not happen that %3.")
                .arg(QString::number(row + 1), shortest(world::occasionHorizon),
                     PhaseWords::clause(reading->when));
        if (lack != Lack::None && (m_selected < 0 ? missed : row == m_selected))
            return tr("Trial %1: %2").arg(row + 1).arg(wordsFor(lack)());
    }
    return {};
}

QString TrialsModel::planText() const
{
    const TrialPlan& plan = table().plan;
    if (!keysToVary().contains(plan.key) || !canRecord() || isLab())
        return {};
    return tr("%1 values of %2, from %3 to %4")
        .arg(QString::number(plan.count), m_digest->words().symbol({plan.key}), shortest(plan.from),
             keptWhole(TrialWords::withUnit(shortest(plan.to), m_digest->words().unit({plan.key}))));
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
    QStringList keys = QStringList{QString()} + (m_digest->isOfWorld() ? QStringList() : unknownKeys());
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

void TrialsModel::removeSelected()
{
    if (const int row = std::exchange(m_selected, -1); row >= 0 && row < count())
        edit([row](TrialTable& table) { table.rows.erase(table.rows.begin() + row); });
}

void TrialsModel::clear()
{
    edit([this](TrialTable& table) {
        table.rows.clear();
        if (world() && !table.isLab()) // its readings too, or there would be no way to drop one
            table = {.instruments = table.instruments};
        suitColumns(table);
    });
}

QByteArray TrialsModel::csv() const
{
    return m_digest->csv(CsvStyle::spreadsheet(QLocale::system()));
}

} // namespace springlab
