#include "app/models/trials/TrialsDigest.h"

#include "app/io/trials/TrialColumns.h"
#include "app/io/trials/TrialsCsv.h"
#include "app/models/text/Names.h"
#include "physics/trials/Formulas.h"
#include "physics/trials/Variation.h"

#include <QUrl>

#include <cmath>
#include <numeric>
#include <set>

namespace springlab {

TrialsDigest::TrialsDigest(TrialTable table, const Setup& present, const std::optional<WorldTrials>& world)
    : m_table(std::move(table)), m_present(present), m_ofWorld(world.has_value()),
      m_words(m_table.rows.empty() || m_table.isLab() ? present : m_table.rows.front().setup, world,
              m_table.columns),
      m_inUse(!m_table.rows.empty()
                  ? keysInUse(m_table.rows)
                  : keysInUse(std::array{world ? world->numbers({m_table.plan.key}) : Trial{present}})),
      m_differing(differingKeys(m_table.rows))
{
    m_variable = findVariable();
    chooseAxes();
    formSeries();
}

QStringList TrialsDigest::readings() const
{
    QStringList own;
    for (const LabColumn& column : m_table.columns)
        own << column.id();
    return m_table.isLab() ? own : m_ofWorld ? m_table.readings : readingColumns();
}

bool TrialsDigest::hides(const Trial& row, const QString& column) const
{
    const QString key = m_table.hiddenKey();
    const bool tells = column == key || (column == "weight" && key != "stiffness");
    return !key.isEmpty() && tells && cellOf(row, key) == cellOf({m_present}, key);
}

std::optional<double> TrialsDigest::cell(const Trial& row, const TrialAxis& axis) const
{
    return hides(row, axis.column) ? std::nullopt : cellOf(row, axis);
}

bool TrialsDigest::varies(const QString& column) const
{
    return std::ranges::any_of(m_table.rows, [&](const Trial& row) {
        return cellOf(row, column) != cellOf(m_table.rows.front(), column);
    });
}

bool TrialsDigest::isOffered(const QString& column) const
{
    const auto offers = [&](const Trial& row) {
        const bool pointless = (column == "extension" && !hasSpring(row.setup)) ||
                               (column == "start.angle" && row.setup.fittings.rail);
        return !pointless && !hides(row, column) && !m_table.isMeasured(column);
    };
    return m_table.rows.empty() ? offers({m_present}) : std::ranges::any_of(m_table.rows, offers);
}

QString TrialsDigest::keyBehind(const QString& column) const
{
    if (const LabColumn* own = m_table.column(column))
        return own->replaces;
    return column != "weight" ? column : m_differing.contains("mass") ? "mass" : "gravity";
}

/// The thing under study: what an axis shows, or what was planned, or what took the most values.
QString TrialsDigest::findVariable() const
{
    for (const QString& key : {keyBehind(m_table.x.column), keyBehind(m_table.y.column), m_table.plan.key}) {
        if ((m_ofWorld ? m_inUse : variableKeys()).contains(key) && varies(key))
            return key;
    }
    const auto valuesOf = [this](const QString& key) {
        std::set<std::optional<double>> values;
        for (const Trial& row : m_table.rows)
            values.insert(cellOf(row, key));
        return values.size();
    };
    if (!m_differing.isEmpty())
        return *std::ranges::max_element(m_differing, {}, valuesOf);
    for (const char* key : {"start.angle", "start.distance"}) {
        if (varies(key))
            return key;
    }
    if (!m_table.plan.key.isEmpty())
        return m_table.plan.key;
    if (m_ofWorld)
        return m_inUse.first();
    if (m_inUse.contains("anchor.frequency"))
        return "anchor.frequency";
    return !m_inUse.contains("stiffness")  ? "restLength"
           : m_table.hiddenKey() == "mass" ? "stiffness"
                                           : "mass";
}

void TrialsDigest::chooseAxes()
{
    const auto any = [this](auto test) { return std::ranges::any_of(m_table.rows, test, &Trial::readings); };
    const bool timed = m_table.rows.empty() || !isOffered("extension") ||
                       any([](const Readings& readings) { return readings.period.has_value(); });
    const bool forced = any([](const Readings& readings) { return readings.motion == Motion::Forced; });
    const QStringList offered = choices();
    m_x = offered.contains(m_table.x.column)
              ? m_table.x
              : TrialAxis{offered.contains(m_variable) ? m_variable : offered.first()};
    m_y = offered.contains(m_table.y.column) ? m_table.y
          : m_ofWorld || m_table.isLab() ? TrialAxis{readings().value(readings().size() - 1, offered.first())}
                                         : TrialAxis{forced  ? "amplitude"
                                                     : timed ? "period"
                                                             : "extension"};
}

QStringList TrialsDigest::choices() const
{
    QStringList all = readings() + m_differing + m_inUse;
    if (!m_ofWorld && !m_table.isLab())
        all << QStringList{"weight", "start.angle", "start.distance"};
    all.removeDuplicates();
    all.removeIf([this](const QString& column) { return !isOffered(column); });
    return all;
}

std::vector<TrialAxis> TrialsDigest::columns() const
{
    QStringList ids = QStringList{m_variable} + m_differing;
    for (const TrialAxis& axis : {m_x, m_y}) {
        if (!readings().contains(axis.column))
            ids << axis.column;
    }
    // Weights that only hang have no period and no amplitude to list.
    const auto hangsStill = [](const Trial& row) {
        return row.readings.amplitude == 0.0 && !row.readings.period;
    };
    const bool still = !m_table.rows.empty() && std::ranges::all_of(m_table.rows, hangsStill);
    for (const QString& reading : readings()) {
        const bool idle = still && (reading == "period" || reading == "amplitude") && reading != m_x.column &&
                          reading != m_y.column;
        if (isOffered(reading) && !idle)
            ids << reading;
    }
    ids.removeDuplicates();
    ids.removeIf([this](const QString& id) { return m_table.isMeasured(id); });
    std::vector<TrialAxis> all;
    for (const QString& id : std::as_const(ids)) {
        all.push_back({id});
        for (const TrialAxis& axis : {m_x, m_y}) {
            if (axis.column == id && axis.power != 1 && axis != all.back())
                all.push_back(axis);
        }
    }
    return all;
}

QStringList TrialsDigest::constantKeys() const
{
    QStringList keys = m_inUse;
    for (const TrialAxis& column : columns())
        keys.removeAll(column.column);
    keys.removeIf([this](const QString& key) { return m_table.isMeasured(key); });
    return keys;
}

QByteArray TrialsDigest::csv(const CsvStyle& style) const
{
    std::vector<TrialAxis> all = columns();
    for (const QString& key : constantKeys())
        all.push_back({key});
    QStringList headings;
    for (const TrialAxis& axis : all) {
        const QString name = TrialAxis{axis.column.mid(int(axis.column.startsWith(u'@'))), axis.power}.text();
        headings << csvText(csvHeading(QUrl::fromPercentEncoding(name.toUtf8()), m_words.unit(axis)));
    }
    QByteArray bytes = csvHeadings(headings, style);
    for (const Trial& row : m_table.rows) {
        std::vector<std::optional<double>> cells(all.size());
        std::ranges::transform(all, cells.begin(),
                               [&](const TrialAxis& axis) { return roundedReading(cell(row, axis), 12); });
        bytes += csvCells(cells, style);
    }
    return bytes;
}

void TrialsDigest::formSeries()
{
    const std::vector<Trial>& rows = m_table.rows;
    QStringList others = m_differing;
    others.removeAll(m_variable);
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto alike = [&](const std::vector<std::size_t>& group) {
            const Trial& first = rows[group.front()];
            const auto same = [&](const QString& key) {
                return cellOf(first, key) == cellOf(rows[index], key);
            };
            return first.setup.springLaw == rows[index].setup.springLaw && std::ranges::all_of(others, same);
        };
        const auto group = std::ranges::find_if(groups, alike);
        (group == groups.end() ? groups.emplace_back() : *group).push_back(index);
    }
    if (groups.size() > mostSeries || (groups.size() > 1 && groups.size() == rows.size())) {
        m_uncontrolled = others;
        groups = {std::vector<std::size_t>(rows.size())};
        std::iota(groups.front().begin(), groups.front().end(), 0);
    }
    const bool oneLink = std::ranges::all_of(
        rows, [&rows](const Trial& row) { return row.setup.springLaw == rows.front().setup.springLaw; });
    for (const std::vector<std::size_t>& group : groups) {
        const Trial& first = rows[group.front()];
        QStringList facts = oneLink ? QStringList() : QStringList{Names::of(first.setup.springLaw)};
        for (const QString& key : std::as_const(others)) {
            if (cellOf(first, key))
                facts << m_words.fact(key, cell(first, {key}));
        }
        m_series.push_back(seriesOf(group));
        m_series.back().label = groups.size() > 1 ? facts.join(", ") : QString();
    }
}

TrialSeries TrialsDigest::seriesOf(std::vector<std::size_t> rows) const
{
    const auto xOf = [this](std::size_t row) { return cell(m_table.rows[row], m_x); };
    const auto yOf = [this](std::size_t row) { return cell(m_table.rows[row], m_y); };
    std::erase_if(rows, [&](std::size_t row) { return !xOf(row) || !yOf(row); });
    std::ranges::stable_sort(rows, {}, xOf);
    TrialSeries series{.rows = rows};
    for (const std::size_t row : rows)
        series.points.push_back({xOf(row).value_or(0), yOf(row).value_or(0)});
    series.line = lineThrough(series.points);
    if (!rows.empty() && m_uncontrolled.isEmpty() && !m_ofWorld && !m_table.isLab())
        series.theory = theoryFor(rows);
    return series;
}

std::vector<Vec2> TrialsDigest::theoryFor(const std::vector<std::size_t>& rows) const
{
    constexpr int pieces = 160;
    std::vector<Trial> trials(rows.size());
    std::ranges::transform(rows, trials.begin(), [this](std::size_t row) { return m_table.rows[row]; });
    if (m_differing.contains(m_variable)) { // a curve between the trials as well
        const auto valueIn = [this](const Trial& trial) { return cellOf(trial, m_variable).value_or(0); };
        const auto [low, high] = std::ranges::minmax(trials, {}, valueIn);
        trials.assign(pieces + 1, high);
        for (int piece = 0; piece <= pieces; ++piece) {
            const double value = std::lerp(valueIn(low), valueIn(high), static_cast<double>(piece) / pieces);
            trials[piece].setup = withNumber(high.setup, m_variable.toStdString(), value);
        }
    }
    std::vector<Vec2> curve;
    for (Trial& trial : trials) {
        trial.readings = byFormula(trial);
        const std::optional<double> x = cellOf(trial, m_x);
        const std::optional<double> y = cellOf(trial, m_y);
        if (x && y)
            curve.push_back({*x, *y});
    }
    return curve;
}

} // namespace springlab
