#include "app/io/trials/LabJson.h"

#include "app/io/JsonText.h"
#include "app/io/TypedNumber.h"
#include "physics/world/World.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace springlab {
namespace {

class LabMessages {
    Q_DECLARE_TR_FUNCTIONS(LabMessages)
};

using LabFields = QMap<QString, JsonField>;

constexpr std::array<std::string_view, 3> rulerModeIds{"now", "start", "farthest"};
constexpr std::array columnTexts{
    std::pair("name", &LabColumn::name),        std::pair("symbol", &LabColumn::symbol),
    std::pair("unit", &LabColumn::unit),        std::pair("reads", &LabColumn::reads),
    std::pair("formula", &LabColumn::formula),  std::pair("means", &LabColumn::means),
    std::pair("replaces", &LabColumn::replaces)};
constexpr std::array aimTexts{std::pair("law", &LabAim::law), std::pair("finds", &LabAim::finds),
                              std::pair("formula", &LabAim::formula), std::pair("x", &LabAim::x),
                              std::pair("y", &LabAim::y)};

template <typename Read>
void withLabField(const LabFields& fields, const char* key, const Read& read)
{
    if (const auto field = fields.find(key); field != fields.end())
        read(*field);
}

int wholeLabNumber(const JsonField& field, int least, int most)
{
    const double number = field.number(least, most);
    if (number != std::floor(number))
        throw field.mustBe([] { return LabMessages::tr("a whole number"); });
    return static_cast<int>(number);
}

Vec2 readLabPlace(const JsonField& field)
{
    constexpr double farthest = 1e9;
    const QList<JsonField> pair = field.items(2, 2);
    return {pair[0].number(-farthest, farthest, "m"), pair[1].number(-farthest, farthest, "m")};
}

Ruler readRuler(const JsonField& object)
{
    const LabFields fields = object.members({"from", "to", "reads"});
    Ruler ruler;
    withLabField(fields, "from", [&](const JsonField& field) { ruler.from = readLabPlace(field); });
    withLabField(fields, "to", [&](const JsonField& field) { ruler.to = readLabPlace(field); });
    withLabField(fields, "reads", [&](const JsonField& field) {
        ruler.reads = static_cast<Ruler::Reads>(field.choice(toQStringList(rulerModeIds)));
    });
    if (norm(ruler.to - ruler.from) < 0.001)
        throw object.mustBe(
            [] { return LabMessages::tr("an object whose “from” and “to” are at least 1 mm apart"); });
    return ruler;
}

LightGate readGate(const JsonField& object)
{
    const LabFields fields = object.members({"at", "angle"});
    LightGate gate;
    withLabField(fields, "at", [&](const JsonField& field) { gate.at = readLabPlace(field); });
    withLabField(fields, "angle", [&](const JsonField& field) { gate.angle = field.number(-360, 360, "°"); });
    return gate;
}

Instruments readInstruments(const JsonField& object)
{
    const LabFields fields =
        object.members({"body", "ruler", "stopwatch", "gates", "flag", "weight", "scatter", "frame"});
    Instruments all;
    withLabField(fields, "body",
                 [&](const JsonField& field) { all.body = wholeLabNumber(field, 1, world::mostBodies) - 1; });
    withLabField(fields, "ruler", [&](const JsonField& field) { all.ruler = readRuler(field); });
    withLabField(fields, "stopwatch",
                 [&](const JsonField& field) { all.stopwatch = wholeLabNumber(field, 0, 100); });
    withLabField(fields, "gates", [&](const JsonField& field) {
        std::ranges::transform(field.items(0, Instruments::mostGates), std::back_inserter(all.gates),
                               readGate);
    });
    withLabField(fields, "flag", [&](const JsonField& field) { all.flag = field.number(0.001, 1, "m"); });
    withLabField(fields, "weight",
                 [&](const JsonField& field) { all.weight = field.number(1e-6, 1e9, "kg"); });
    withLabField(fields, "scatter",
                 [&](const JsonField& field) { all.scatter = wholeLabNumber(field, 0, 1'000'000); });
    withLabField(fields, "frame", [&](const JsonField& field) {
        const QList<JsonField> corners = field.items(2, 2);
        all.frame = {readLabPlace(corners[0]), readLabPlace(corners[1])};
        if (const Vec2 size = all.frame->second - all.frame->first; std::min(size.x, size.y) < 0.01)
            throw field.mustBe([] { return LabMessages::tr("a lower left and an upper right corner"); });
    });
    return all;
}

template <typename Owner, typename Texts>
Owner readLabTexts(const JsonField& object, const Texts& texts, QStringList keys = {})
{
    for (const auto& text : texts)
        keys << text.first;
    const LabFields fields = object.members(keys);
    Owner owner;
    for (const auto& text : texts)
        withLabField(fields, text.first,
                     [&](const JsonField& field) { owner.*text.second = field.text(200); });
    return owner;
}

LabColumn readLabColumn(const JsonField& object, const TrialTable& table)
{
    static const QRegularExpression name(R"(\A[A-Za-z]\w{0,15}\z)");
    static const QRegularExpression source(R"(\A(ruler|stopwatch|gate\.[1-3](\.[1-9])?)\z)");
    auto column = readLabTexts<LabColumn>(object, columnTexts, {"figures"});
    withLabField(
        object.members({"name", "symbol", "unit", "reads", "formula", "means", "replaces", "figures"}),
        "figures", [&](const JsonField& field) { column.figures = wholeLabNumber(field, 1, 9); });
    const auto isAlike = [&column](const LabColumn& other) { // as a row's keys are compared
        return foldedName(other.name) == foldedName(column.name);
    };
    if (!column.name.contains(name) || std::ranges::any_of(table.columns, isAlike))
        throw object.mustBe(
            [] { return LabMessages::tr("an object with a “name” of its own, in letters and digits"); });
    if (column.formula.isEmpty() ? !column.reads.contains(source) : !column.reads.isEmpty())
        throw object.mustBe([] {
            return LabMessages::tr(
                "an object that has a “formula”, or else “reads” ruler, stopwatch or gate.1 to gate.3");
        });
    column.symbol = column.symbol.isEmpty() ? column.name : column.symbol;
    if (!column.reads.isEmpty()) // an instrument has one scale
        column.unit = column.reads == "ruler" ? "cm" : column.reads == "stopwatch" ? "s" : "ms";
    return column;
}

QString labPlaceJson(Vec2 place)
{
    return u'[' + exactNumber(place.x) + ", " + exactNumber(place.y) + u']';
}

template <typename Owner, typename Texts>
QString labTextsJson(const Owner& owner, const Texts& texts, const QStringList& more = {})
{
    QStringList members;
    for (const auto& [key, member] : texts) {
        if (!(owner.*member).isEmpty())
            members << jsonMember(key, jsonString(owner.*member));
    }
    return u'{' + (members + more).join(", ") + u'}';
}

QString instrumentsJson(const Instruments& all)
{
    QStringList members{jsonMember("body", QString::number(all.body + 1))};
    if (all.ruler)
        members << QStringLiteral(R"("ruler": {"from": %1, "to": %2, "reads": "%3"})")
                       .arg(labPlaceJson(all.ruler->from), labPlaceJson(all.ruler->to),
                            toQString(rulerModeIds.at(all.ruler->reads)));
    if (all.stopwatch)
        members << jsonMember("stopwatch", QString::number(*all.stopwatch));
    QStringList gates;
    for (const LightGate& gate : all.gates)
        gates << QStringLiteral(R"({"at": %1, "angle": %2})")
                     .arg(labPlaceJson(gate.at), exactNumber(gate.angle));
    if (!gates.isEmpty())
        members << jsonMember("gates", u'[' + gates.join(", ") + u']');
    if (all.flag != Instruments().flag)
        members << jsonMember("flag", exactNumber(all.flag));
    if (all.weight)
        members << jsonMember("weight", exactNumber(*all.weight));
    if (all.scatter)
        members << jsonMember("scatter", QString::number(*all.scatter));
    if (all.frame)
        members << jsonMember("frame", u'[' + labPlaceJson(all.frame->first) + ", " +
                                           labPlaceJson(all.frame->second) + u']');
    return "{\n  " + members.join(",\n  ") + "\n}";
}

} // namespace

void readLab(const QMap<QString, JsonField>& fields, TrialTable& table)
{
    withLabField(fields, "instruments",
                 [&](const JsonField& field) { table.instruments = readInstruments(field); });
    withLabField(fields, "columns", [&](const JsonField& list) {
        for (const JsonField& item : list.items(0, TrialTable::mostColumns))
            table.columns.push_back(readLabColumn(item, table));
    });
    withLabField(fields, "aim",
                 [&](const JsonField& field) { table.aim = readLabTexts<LabAim>(field, aimTexts); });
}

QStringList labMembers(const TrialTable& table)
{
    QStringList members;
    if (table.instruments != Instruments())
        members << jsonMember("instruments", instrumentsJson(table.instruments));
    QStringList columns;
    for (const LabColumn& column : table.columns) {
        const QString figures = jsonMember("figures", QString::number(column.figures));
        columns << labTextsJson(column, columnTexts,
                                column.figures == LabColumn().figures ? QStringList() : QStringList{figures});
    }
    if (!columns.isEmpty())
        members << jsonMember("columns", "[\n  " + columns.join(",\n  ") + "\n]");
    if (table.aim != LabAim())
        members << jsonMember("aim", labTextsJson(table.aim, aimTexts));
    return members;
}

} // namespace springlab
