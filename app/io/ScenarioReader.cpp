#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/PartsJson.h"
#include "app/io/ScenarioFile.h"
#include "app/io/Translations.h"
#include "app/io/TypedNumber.h"
#include "app/io/lessons/LessonFile.h"
#include "app/io/trials/TrialsJson.h"
#include "app/io/world/WorldFile.h"
#include "physics/Solvers.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace springlab {
namespace {

class ScenarioMessages {
    Q_DECLARE_TR_FUNCTIONS(ScenarioMessages)
};

using ScenarioFields = QMap<QString, JsonField>;

constexpr qint64 largestScenario = qint64{1} << 20; // bytes

QStringList setupKeys()
{
    QStringList keys;
    for (const Parameter& parameter : parameters)
        keys << toQString(parameter.key);
    return keys + QStringList{"springLaw", "position", "velocity", "solver"} + partKeys();
}

Vec2 readPair(const JsonField& field, const QString& unit)
{
    const QList<JsonField> pair = field.items(2, 2);
    return {pair[0].number(-coordinateLimit, coordinateLimit, unit),
            pair[1].number(-coordinateLimit, coordinateLimit, unit)};
}

Solver readSolver(const JsonField& field)
{
    QStringList ids;
    for (const SolverInfo& solver : solvers())
        ids << toQString(solver.id);
    return static_cast<Solver>(field.choice(ids));
}

Setup readSetup(const ScenarioFields& fields, Setup setup)
{
    for (const Parameter& parameter : parameters) {
        if (const auto field = fields.find(toQString(parameter.key)); field != fields.end())
            setup.*parameter.member =
                field->number(parameter.minimum, parameter.maximum, toQString(parameter.unit));
    }
    if (const auto field = fields.find("springLaw"); field != fields.end())
        setup.springLaw = static_cast<SpringLaw>(field->choice(toQStringList(springLawIds)));
    if (const auto field = fields.find("position"); field != fields.end())
        setup.position = readPair(*field, "m");
    if (const auto field = fields.find("velocity"); field != fields.end())
        setup.velocity = readPair(*field, "m/s");
    if (const auto field = fields.find("solver"); field != fields.end())
        setup.solver = readSolver(*field);
    readParts(fields, setup);
    return setup;
}

std::vector<Edit> readEdits(const JsonField& list, const Setup& start)
{
    QStringList keys = setupKeys() + QStringList{"time", "held"};
    keys.removeAll("zeroHeight"); // a run has one
    std::vector<Edit> edits;
    Edit edit{0, start};
    for (const JsonField& item : list.items(0, largestScenario)) {
        const ScenarioFields fields = item.members(keys);
        const auto time = fields.find("time");
        if (time == fields.end())
            throw item.mustBe([] { return ScenarioMessages::tr("an object with “time”"); });
        const auto held = fields.find("held");
        if (held != fields.end() && !held->value().isBool())
            throw held->mustBe([] { return ScenarioMessages::tr("true or false"); });
        edit = {time->number(edit.time, Run::historyLength, "s"), readSetup(fields, edit.setup),
                held != fields.end() && held->value().toBool()};
        edit.keeps = {!fields.contains("position"), !fields.contains("velocity"),
                      edit.setup.anchor && !givesAnchorVelocity(fields)};
        edits.push_back(edit);
    }
    return edits;
}

QStringList readIds(const QList<JsonField>& items, const QStringList& known)
{
    QStringList ids;
    for (const JsonField& item : items)
        ids << known[item.choice(known)];
    return ids;
}

View readView(const JsonField& object, View view, int bodies)
{
    const ScenarioFields fields = object.members({"show", "charts", "timeSpan", "ball"});
    if (const auto field = fields.find("show"); field != fields.end()) {
        view.show = readIds(field->items(0, std::ssize(layerIds)), toQStringList(layerIds));
        view.show.removeDuplicates();
    }
    if (const auto field = fields.find("charts"); field != fields.end())
        view.charts = readIds(field->items(2, 2), toQStringList(chartIds));
    if (const auto field = fields.find("timeSpan"); field != fields.end())
        view.timeSpan = field->number(0.01, 3600, "s");
    if (const auto field = fields.find("ball"); field != fields.end()) {
        const double number = field->number(1, bodies);
        if (number != std::floor(number))
            throw field->mustBe([] { return ScenarioMessages::tr("a whole number"); });
        view.ball = static_cast<int>(number) - 1;
    }
    return view;
}

void readApparatus(const ScenarioFields& fields, const QString& source, Scenario& scenario)
{
    const bool fresh = scenario.setup == Setup{};
    scenario.setup = readSetup(fields, scenario.setup);
    if (fresh && !fields.contains("position"))
        scenario.setup.position = {scenario.setup.restLength, 0};
    scenario.setup = checkedStart(scenario.setup, source);
    if (const auto field = fields.find("edits"); field != fields.end())
        scenario.edits = readEdits(*field, scenario.setup);
    if (scenario.view.show == View().show) { // by default every force shows
        scenario.view.show << partLayers(scenario.setup);
        for (const Edit& edit : scenario.edits)
            scenario.view.show << partLayers(edit.setup);
        scenario.view.show.removeDuplicates();
    }
    if (const auto field = fields.find("compare"); field != fields.end()) {
        scenario.compare.clear();
        for (const JsonField& other : field->items(0, Scenario::mostCompared))
            scenario.compare.push_back(
                checkedStart(readSetup(other.members(setupKeys()), scenario.setup), source + ", compare"));
    }
    if (const auto field = fields.find("trials"); field != fields.end())
        scenario.trials = readTrials(*field, source, scenario.setup);
}

void readTranslations(const JsonField& object, Scenario& scenario)
{
    const ScenarioFields languages = object.members(languageCodes());
    for (auto language = languages.begin(); language != languages.end(); ++language) {
        const ScenarioFields fields = language->members({"title", "description"});
        if (const auto field = fields.find("title"); field != fields.end())
            scenario.title.translations.insert(language.key(), field->text());
        if (const auto field = fields.find("description"); field != fields.end())
            scenario.description.translations.insert(language.key(), field->text());
    }
}

} // namespace

void checkFormatAndVersion(const JsonField& root, const QString& source)
{
    const ScenarioFields fields = root.members();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const QString key = foldedName(field.key());
        if (key == "format" && foldedName(field->value().toString()) != foldedName(scenarioFormat.toString()))
            throw field->mustBe([] { return u'"' + scenarioFormat.toString() + u'"'; });
        if (key != "version")
            continue;
        const double version =
            parseTypedNumber(field->value().toString()).value_or(field->value().toDouble());
        if (version > scenarioVersion) {
            throw Problem([=] {
                return ScenarioMessages::tr("%1: “version” is %2, so the file comes from a newer SpringLab. "
                                            "This one reads up to version %3.")
                    .arg(source, exactNumber(version), QString::number(scenarioVersion));
            });
        }
        if (version < 1 || version != std::floor(version))
            throw field->mustBe([] { return ScenarioMessages::tr("1, 2, 3 or 4"); });
    }
}

bool isScenarioFile(const QString& path)
{
    QFile file(path);
    if (scenarioSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ||
        !file.open(QIODevice::ReadOnly))
        return true;
    const QByteArray start = file.read(1024);
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8))(start);
    static const QRegularExpression object(R"(^[\s\0]*\{[\s\0]*["}])"); // zeros are UTF-16 with no mark
    return object.match(text).hasMatch();
}

Scenario readScenario(const QString& path)
{
    return scenarioFromJson(readScenarioJson(path), path);
}

Scenario parseScenario(const QByteArray& bytes, const QString& source)
{
    if (bytes.size() > largestScenario)
        throw oversized(source, largestScenario);
    return scenarioFromJson(parseJsonObject(bytes, source), source);
}

QJsonObject readScenarioJson(const QString& path)
{
    return parseJsonObject(readFile(path, isLessonFile(path) ? LessonLimits::bytes : largestScenario), path);
}

Scenario scenarioFromJson(const QJsonObject& object, const QString& source, const Scenario& base)
{
    const JsonField root(object, source);
    checkFormatAndVersion(root, source);
    Scenario scenario = base;
    ScenarioFields fields;
    if (holdsWorld(object) || base.world) {
        scenario = {base.title, base.description, {}, {}, {}, {}};
        scenario.world = worldSceneFromJson(object, source, {}, base.world ? &*base.world : nullptr);
        scenario.view = base.world ? base.view : View::ofWorld();
        fields = root.members(presentationKeys() + object.keys());
        if (const auto field = fields.find("trials"); field != fields.end())
            scenario.trials = readWorldTrials(*field);
        scenario.findsZeroHeight = !fields.contains("view") && !fields.contains("zeroHeight") &&
                                   (!base.world || base.findsZeroHeight);
    } else {
        fields = root.members(setupKeys() + presentationKeys() + QStringList{"compare", "edits", "trials"});
        readApparatus(fields, source, scenario);
    }
    if (const auto field = fields.find("title"); field != fields.end())
        scenario.title = {field->text(), {}};
    if (const auto field = fields.find("description"); field != fields.end())
        scenario.description = {field->text(), {}};
    if (const auto field = fields.find("translations"); field != fields.end())
        readTranslations(*field, scenario);
    if (const auto field = fields.find("view"); field != fields.end())
        scenario.view = readView(*field, scenario.view, scenario.world ? world::mostBodies : 2);
    scenario.notes = readNotes(fields, base.notes);
    return scenario;
}

Setup checkedStart(const Setup& setup, const QString& source)
{
    if (const std::optional<StartFault> fault = faultOf(setup))
        throw Problem(
            [source, why = wordsFor(*fault)] { return ScenarioMessages::tr("%1: %2").arg(source, why()); });
    return tautened(drawnOntoParts(setup));
}

Setup setupFromJson(const QJsonObject& object, const QString& source, const Setup& base)
{
    return readSetup(JsonField(object, source).members(setupKeys()), base);
}

} // namespace springlab
