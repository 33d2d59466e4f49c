#include "app/io/trials/TrialsJson.h"

#include "app/io/JsonText.h"
#include "app/io/ScenarioFile.h"
#include "app/io/TypedNumber.h"
#include "app/io/trials/EventReading.h"
#include "app/io/trials/LabJson.h"
#include "app/io/trials/TrialColumns.h"
#include "physics/trials/Variation.h"

#include <QCoreApplication>

namespace springlab {
namespace {

class TrialsMessages {
    Q_DECLARE_TR_FUNCTIONS(TrialsMessages)
};

using TrialFields = QMap<QString, JsonField>;

constexpr double largestReading = 1e9;
constexpr std::array<std::string_view, 6> motionIds{"none", "bounce", "swing", "slide", "round", "forced"};
constexpr std::array<std::string_view, 7> lackIds{"none",     "at-rest",    "no-return", "uneven",
                                                  "undamped", "unfinished", "no-start"};
constexpr std::array<std::string_view, 3> formIds{"plain", "squared", "inverted"};
constexpr std::array formPowers{1, 2, -1};

struct ReadingKey {
    const char* key;
    std::optional<double> Readings::*member;
    double least;
};
constexpr std::array readingKeys{ReadingKey{"period", &Readings::period, 0},
                                 ReadingKey{"amplitude", &Readings::amplitude, 0},
                                 ReadingKey{"extension", &Readings::extension, -largestReading},
                                 ReadingKey{"angle", &Readings::angle, -largestReading},
                                 ReadingKey{"distance", &Readings::distance, -largestReading}};

JsonField neededField(const JsonField& object, const TrialFields& fields, const QString& key)
{
    const auto field = fields.find(key);
    if (field == fields.end())
        throw object.mustBe([key] { return TrialsMessages::tr("an object with “%1”").arg(key); });
    return *field;
}

bool trialFlag(const JsonField& field)
{
    if (!field.value().isBool())
        throw field.mustBe([] { return TrialsMessages::tr("true or false"); });
    return field.value().toBool();
}

bool isWorldKey(const QString& id)
{
    return id == "gravity" || id == "drag" || givenKindOf(id);
}

QString worldColumn(const JsonField& field, bool key, bool reading)
{
    const QString id = field.text(400);
    if (const std::optional<EventReading> read = reading ? EventReading::fromId(id) : std::nullopt)
        return read->id();
    if (key && isWorldKey(id))
        return id;
    throw field.mustBe([key] {
        return key ? TrialsMessages::tr("a column of a world, such as “mass.A”")
                   : TrialsMessages::tr("a reading, such as “A.speed@B”");
    });
}

Trial readNumberRow(const JsonField& object, const TrialTable& table)
{
    constexpr qsizetype mostNumbers = 2 * world::Figure::mostGivens;
    Trial row;
    const TrialFields fields = object.members();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const std::optional<EventReading> reading = EventReading::fromId(field.key());
        const bool ofLab = table.isLab() && (table.column(field.key()) || numberKeys().contains(field.key()));
        if ((!reading && !ofLab && !isWorldKey(field.key())) || fields.size() > mostNumbers)
            throw object.mustBe([key = excerpt(field.key())] {
                return TrialsMessages::tr(
                           "an object of up to %1 numbers by their columns, which “%2” is not one of")
                    .arg(mostNumbers)
                    .arg(key);
            });
        if (!field->value().isNull())
            row.numbers[(reading ? reading->id() : field.key()).toStdString()] = field->number(-1e15, 1e15);
    }
    if (row.numbers.empty())
        throw object.mustBe([] { return TrialsMessages::tr("an object with a number in it"); });
    return row;
}

TrialPlan readPlan(const JsonField& object, bool ofWorld)
{
    const TrialFields fields = object.members({"key", "from", "to", "count"});
    const JsonField key = neededField(object, fields, "key");
    TrialPlan plan{ofWorld ? worldColumn(key, true, false) : variableKeys().at(key.choice(variableKeys()))};
    const Parameter range = ofWorld ? Parameter{{}, {}, -largestReading, largestReading, nullptr}
                                    : *rangeOfKey(plan.key.toStdString());
    plan.from =
        neededField(object, fields, "from").number(range.minimum, range.maximum, toQString(range.unit));
    plan.to = neededField(object, fields, "to").number(range.minimum, range.maximum, toQString(range.unit));
    if (const auto field = fields.find("count"); field != fields.end()) {
        const double count = field->number(2, TrialPlan::mostValues);
        plan.count = static_cast<int>(count);
        if (plan.count != count)
            throw field->mustBe([] { return TrialsMessages::tr("a whole number"); });
    }
    return plan;
}

TrialAxis readTrialAxis(const JsonField& object, const TrialTable& table, bool ofWorld)
{
    const TrialFields fields = object.members({"column", "form"});
    const JsonField column = neededField(object, fields, "column");
    TrialAxis axis{column.value().toString()};
    if (!table.column(axis.column))
        axis.column =
            ofWorld ? worldColumn(column, true, true) : allColumns().at(column.choice(allColumns()));
    if (const auto field = fields.find("form"); field != fields.end())
        axis.power = formPowers.at(field->choice(toQStringList(formIds)));
    return axis;
}

Trial readTrialRow(const JsonField& object, const QString& source, const Setup& base)
{
    QStringList keys{"setup", "motion", "lack"};
    for (const ReadingKey& reading : readingKeys)
        keys << reading.key;
    const TrialFields fields = object.members(keys);
    Trial trial{base};
    if (const auto field = fields.find("setup"); field != fields.end()) {
        (void)field->members(); // refuses what is no object
        trial.setup = setupFromJson(field->value().toObject(), source, base);
    }
    for (const ReadingKey& reading : readingKeys) {
        if (const auto field = fields.find(reading.key); field != fields.end() && !field->value().isNull())
            trial.readings.*reading.member = field->number(reading.least, largestReading);
    }
    if (const auto field = fields.find("motion"); field != fields.end())
        trial.readings.motion = static_cast<Motion>(field->choice(toQStringList(motionIds)));
    if (const auto field = fields.find("lack"); field != fields.end())
        trial.readings.lack = static_cast<Lack>(field->choice(toQStringList(lackIds)));
    return trial;
}

TrialTable readChoices(const TrialFields& fields, bool ofWorld)
{
    TrialTable table;
    readLab(fields, table);
    if (const auto field = fields.find("vary"); field != fields.end())
        table.plan = readPlan(*field, ofWorld);
    if (const auto field = fields.find("x"); field != fields.end())
        table.x = readTrialAxis(*field, table, ofWorld);
    if (const auto field = fields.find("y"); field != fields.end())
        table.y = readTrialAxis(*field, table, ofWorld);
    if (const auto field = fields.find("line"); field != fields.end())
        table.line = trialFlag(*field);
    return table;
}

QString idMember(const char* key, const QString& id)
{
    return jsonMember(key, jsonString(id));
}

QString trialAxisJson(const TrialAxis& axis)
{
    const auto form = std::ranges::find(formPowers, axis.power) - formPowers.begin();
    return u'{' + idMember("column", axis.column) + ", " + idMember("form", toQString(formIds.at(form))) +
           u'}';
}

QString trialRowJson(const Trial& row, const Setup& base)
{
    QStringList numbers;
    for (const auto& [column, value] : row.numbers)
        numbers << jsonString(toQString(column)) + ": " + exactNumber(value);
    if (!numbers.isEmpty())
        return u'{' + numbers.join(", ") + u'}';
    QStringList members{"\"setup\": {" + setupChanges(row.setup, base).join(", ") + u'}'};
    for (const ReadingKey& reading : readingKeys) {
        if (const std::optional<double> value = row.readings.*reading.member)
            members << QStringLiteral("\"%1\": %2").arg(reading.key, exactNumber(*value));
    }
    if (row.readings.motion != Motion::None)
        members << idMember("motion", toQString(motionIds.at(static_cast<std::size_t>(row.readings.motion))));
    if (row.readings.lack != Lack::None)
        members << idMember("lack", toQString(lackIds.at(static_cast<std::size_t>(row.readings.lack))));
    return u'{' + members.join(", ") + u'}';
}

} // namespace

TrialTable readTrials(const JsonField& object, const QString& source, const Setup& base)
{
    const TrialFields fields =
        object.members(QStringList{"vary", "x", "y", "line", "unknown", "revealed", "rows"} + labKeys());
    TrialTable table = readChoices(fields, false);
    if (const auto field = fields.find("unknown"); field != fields.end())
        table.unknown = unknownKeys().at(field->choice(unknownKeys()));
    if (const auto field = fields.find("revealed"); field != fields.end())
        table.revealed = trialFlag(*field);
    if (const auto field = fields.find("rows"); field != fields.end()) {
        for (const JsonField& row : field->items(0, TrialTable::mostRows)) {
            const QString place = source + QStringLiteral(", trials.rows[%1].setup").arg(table.rows.size());
            table.rows.push_back(table.isLab() ? readNumberRow(row, table) : readTrialRow(row, place, base));
        }
    }
    return table;
}

TrialTable readWorldTrials(const JsonField& object)
{
    const TrialFields fields =
        object.members(QStringList{"vary", "x", "y", "line", "read", "rows"} + labKeys());
    TrialTable table = readChoices(fields, true);
    if (const auto field = fields.find("read"); field != fields.end()) {
        for (const JsonField& id : field->items(0, TrialTable::mostReadings))
            table.readings << worldColumn(id, false, true);
    }
    table.readings.removeDuplicates();
    if (const auto field = fields.find("rows"); field != fields.end())
        std::ranges::transform(field->items(0, TrialTable::mostRows), std::back_inserter(table.rows),
                               [&table](const JsonField& row) { return readNumberRow(row, table); });
    return table;
}

QStringList trialMembers(const TrialTable& table, const Setup& base)
{
    QStringList members;
    if (const TrialPlan& plan = table.plan; !plan.key.isEmpty()) {
        members << QStringLiteral(R"("vary": {"key": %1, "from": %2, "to": %3, "count": %4})")
                       .arg(jsonString(plan.key), exactNumber(plan.from), exactNumber(plan.to),
                            QString::number(plan.count));
    }
    if (!table.x.column.isEmpty())
        members << "\"x\": " + trialAxisJson(table.x);
    if (!table.y.column.isEmpty())
        members << "\"y\": " + trialAxisJson(table.y);
    if (!table.line)
        members << "\"line\": false";
    if (!table.unknown.isEmpty())
        members << idMember("unknown", table.unknown);
    if (table.revealed)
        members << "\"revealed\": true";
    QStringList readings;
    for (const QString& id : table.readings)
        readings << jsonString(id);
    if (!readings.isEmpty())
        members << jsonMember("read", u'[' + readings.join(", ") + u']');
    members << labMembers(table);
    QStringList rows;
    for (const Trial& row : table.rows)
        rows << trialRowJson(row, base);
    if (!rows.isEmpty())
        members << "\"rows\": [\n  " + rows.join(",\n  ") + "\n]";
    return members;
}

} // namespace springlab
