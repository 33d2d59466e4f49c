// The text is put together here because QJsonDocument sorts keys and spreads a pair over four lines, and
// people read and edit these files.

#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/PartsJson.h"
#include "app/io/ScenarioFile.h"
#include "app/io/TypedNumber.h"
#include "app/io/trials/LabJson.h"
#include "app/io/trials/TrialsJson.h"
#include "physics/Solvers.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace springlab {
namespace {

QString jsonBlock(QChar opening, const QStringList& lines, QChar closing)
{
    return opening + QString(u'\n' + lines.join(",\n")).replace("\n", "\n  ") + u'\n' + closing;
}

QString jsonPair(Vec2 pair)
{
    return u'[' + exactNumber(pair.x) + ", " + exactNumber(pair.y) + u']';
}

QString jsonIds(QStringList ids)
{
    std::ranges::transform(ids, ids.begin(), jsonString);
    return u'[' + ids.join(", ") + u']';
}

/// All but the parts. A parameter that came after version 1 is left out while it is as in `base`.
QStringList setupMembers(const Setup& setup, const Setup& base = {})
{
    QStringList members;
    for (const Parameter& parameter : parameters) {
        if (parameter.version == 1 || setup.*parameter.member != base.*parameter.member)
            members << jsonMember(toQString(parameter.key), exactNumber(setup.*parameter.member));
    }
    const std::string_view law = springLawIds.at(static_cast<std::size_t>(setup.springLaw));
    members << jsonMember("solver", jsonString(toQString(solverInfo(setup.solver).id)))
            << jsonMember("springLaw", jsonString(toQString(law)))
            << jsonMember("position", jsonPair(setup.position))
            << jsonMember("velocity", jsonPair(setup.velocity));
    return members;
}

QStringList wordingMembers(const QString& title, const QString& description)
{
    QStringList members;
    if (!title.isEmpty())
        members << jsonMember("title", jsonString(title));
    if (!description.isEmpty())
        members << jsonMember("description", jsonString(description));
    return members;
}

QStringList translationMembers(const Wording& title, const Wording& description)
{
    QStringList languages = title.translations.keys() + description.translations.keys();
    languages.removeDuplicates();
    QStringList members;
    for (const QString& language : std::as_const(languages)) {
        const QStringList wording =
            wordingMembers(title.translations.value(language), description.translations.value(language));
        members << jsonMember(language, jsonBlock(u'{', wording, u'}'));
    }
    return members;
}

QStringList changedMembers(const Setup& setup, const Setup& base)
{
    const QStringList shared = setupMembers(base);
    QStringList changes = setupMembers(setup, base);
    changes.removeIf([&shared](const QString& member) { return shared.contains(member); });
    return changes;
}

QString comparedRuns(const Scenario& scenario)
{
    QStringList runs;
    for (const Setup& other : scenario.compare)
        runs << u'{' + setupChanges(other, scenario.setup).join(", ") + u'}';
    return jsonBlock(u'[', runs, u']');
}

QString recordedEdits(const Scenario& scenario)
{
    QStringList lines;
    const Setup* before = &scenario.setup;
    for (const Edit& edit : scenario.edits) {
        QStringList members{jsonMember("time", exactNumber(edit.time)),
                            jsonMember("position", jsonPair(edit.setup.position)),
                            jsonMember("velocity", jsonPair(edit.setup.velocity))};
        members << changedMembers(edit.setup, *before)
                << partMembers(edit.setup, *before, !edit.keeps.anchorVelocity);
        members.removeDuplicates();
        members.removeIf([&edit](const QString& member) {
            return (edit.keeps.position && member.startsWith("\"position")) ||
                   (edit.keeps.velocity && member.startsWith("\"velocity"));
        });
        if (edit.held)
            members << jsonMember("held", "true");
        lines << u'{' + members.join(", ") + u'}';
        before = &edit.setup;
    }
    return jsonBlock(u'[', lines, u']');
}

QStringList noteMembers(const Notes& notes)
{
    QStringList members;
    if (const auto [first, second] = notes.marks; notes.marks != Marks())
        members << jsonMember("marks",
                              second ? jsonPair({first, *second}) : u'[' + exactNumber(first) + u']');
    QStringList strokes;
    for (const InkStroke& stroke : notes.ink) {
        QStringList points;
        for (const QPointF point : stroke.points)
            points << exactNumber(point.x()) + u',' + exactNumber(point.y());
        strokes << QStringLiteral(R"({"on": %1, "colour": %2, "points": [%3]})")
                       .arg(jsonString(stroke.surface), QString::number(stroke.colour), points.join(", "));
    }
    if (!strokes.isEmpty())
        members << jsonMember("ink", jsonBlock(u'[', strokes, u']'));
    return members;
}

/// The oldest that holds the scenario, so that an older copy of the app opens whatever it can.
int versionFor(const Scenario& scenario)
{
    const auto known = [](const QStringList& ids, std::span<const std::string_view> old) {
        return std::ranges::all_of(
            ids, [list = toQStringList(old)](const QString& id) { return list.contains(id); });
    };
    const auto spelledOut = [](const Edit& edit) {
        return isPlain(edit.setup) && edit.keeps == Edit::Keeps();
    };
    const bool first = scenario.trials == TrialTable() && isPlain(scenario.setup) &&
                       std::ranges::all_of(scenario.compare, isPlain) &&
                       std::ranges::all_of(scenario.edits, spelledOut) &&
                       known(scenario.view.show, std::span(layerIds).first(firstLayers)) &&
                       known(scenario.view.charts, std::span(chartIds).first(firstCharts));
    const bool third = scenario.world || scenario.notes != Notes() || scenario.view.timeSpan < 1 ||
                       scenario.view.show.contains("givens");
    const bool fourth =
        (scenario.world && scenario.trials != TrialTable()) || !labMembers(scenario.trials).isEmpty();
    return fourth ? 4 : third ? 3 : first ? 1 : 2;
}

} // namespace

QByteArray scenarioBytes(const Scenario& scenario)
{
    QStringList members{jsonMember("format", jsonString(scenarioFormat.toString())),
                        jsonMember("version", QString::number(versionFor(scenario)))};
    members << wordingMembers(scenario.title.original, scenario.description.original);
    if (const QStringList languages = translationMembers(scenario.title, scenario.description);
        !languages.isEmpty())
        members << jsonMember("translations", jsonBlock(u'{', languages, u'}'));
    members << (scenario.world ? worldMembers(*scenario.world)
                               : setupMembers(scenario.setup) + partMembers(scenario.setup, {}));
    if (!scenario.compare.empty())
        members << jsonMember("compare", comparedRuns(scenario));
    QStringList view{jsonMember("show", jsonIds(scenario.view.show))};
    if (!scenario.view.charts.isEmpty())
        view << jsonMember("charts", jsonIds(scenario.view.charts));
    if (scenario.view.timeSpan > 0)
        view << jsonMember("timeSpan", exactNumber(scenario.view.timeSpan));
    if (scenario.view.ball != 0)
        view << jsonMember("ball", QString::number(scenario.view.ball + 1));
    if (!scenario.findsZeroHeight || scenario.view != View::ofWorld())
        members << jsonMember("view", jsonBlock(u'{', view, u'}'));
    if (!scenario.edits.empty())
        members << jsonMember("edits", recordedEdits(scenario));
    if (const QStringList trials = trialMembers(scenario.trials, scenario.setup); !trials.isEmpty())
        members << jsonMember("trials", jsonBlock(u'{', trials, u'}'));
    members << noteMembers(scenario.notes);

    QByteArray bytes = (jsonBlock(u'{', members, u'}') + u'\n').toUtf8();
    parseScenario(bytes, QCoreApplication::translate("ScenarioMessages", "This set-up cannot be saved"));
    return bytes;
}

QStringList setupChanges(const Setup& setup, const Setup& base)
{
    return changedMembers(setup, base) + partMembers(setup, base);
}

ScenarioText textThatFits(Scenario scenario, const History& present)
{
    try {
        return {scenarioBytes(scenario)};
    } catch (const Problem&) {
        scenario.title = scenario.description = {};
        scenario.notes.marks = {};
        scenario.setRun(present);
        return {scenarioBytes(scenario), false};
    }
}

} // namespace springlab
