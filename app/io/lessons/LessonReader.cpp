#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/ScenarioFile.h"
#include "app/io/TypedNumber.h"
#include "app/io/lessons/LessonFile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QtEndian>

namespace springlab {
namespace {

class LessonFileMessages {
    Q_DECLARE_TR_FUNCTIONS(LessonFileMessages)
};

/// An object of a lesson file, in which every key is known and some are required.
class LessonObject {
public:
    LessonObject(const JsonField& field, const QStringList& known, QString owner)
        : m_members(field.members(known)), m_owner(std::move(owner))
    {
    }

    [[nodiscard]] bool has(const QString& key) const { return m_members.contains(key); }
    [[nodiscard]] bool flag(const QString& key) const { return has(key) && at(key).flag(); }
    [[nodiscard]] QList<JsonField> list(const QString& key, qsizetype most) const
    {
        return has(key) ? at(key).items(0, most) : QList<JsonField>();
    }
    [[nodiscard]] JsonField at(const QString& key) const
    {
        if (const auto member = m_members.find(key); member != m_members.end())
            return *member;
        throw Problem([owner = m_owner, key] {
            return LessonFileMessages::tr("%1: “%2” is missing.").arg(owner, key);
        });
    }
    [[nodiscard]] LessonText text(const QString& key, qsizetype longest) const;

private:
    QMap<QString, JsonField> m_members;
    QString m_owner;
};

LessonText LessonObject::text(const QString& key, qsizetype longest) const
{
    if (!has(key))
        return {};
    if (!at(key).value().isObject())
        return {at(key).text(longest), {}};
    if (const QJsonObject object = at(key).value().toObject();
        object.size() == 1 && object.contains("typeset"))
        return {at(key).members().first().text(longest), {}, true};
    LessonText read;
    const QMap<QString, JsonField> languages = at(key).members();
    for (auto language = languages.begin(); language != languages.end(); ++language) {
        const QString written = language->text(longest);
        if (!read.byLanguage.isEmpty() && formulasIn(written) != formulasIn(read.byLanguage.first())) {
            throw language->mustBe([other = excerpt(read.byLanguage.firstKey())] {
                return LessonFileMessages::tr("a text with the same {{figures}} as “%1”").arg(other);
            });
        }
        read.byLanguage.insert(language.key(), written);
    }
    return read;
}

QJsonValue memberCalled(const QJsonObject& object, const QString& key)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (foldedName(member.key()) == key)
            return member.value();
    }
    return QJsonValue::Undefined;
}

bool namesLessonFormat(const QJsonValue& format)
{
    return foldedName(format.toString()) == foldedName(lessonFormat.toString());
}

/// Comes before the other keys, which in a newer or foreign file are bound to be unknown.
void checkLessonVersion(const QJsonObject& object, const QString& source)
{
    if (const QJsonValue format = memberCalled(object, "format");
        !format.isUndefined() && !namesLessonFormat(format))
        throw JsonField(format, source, "format").mustBe([]() -> QString {
            return u'"' + lessonFormat.toString() + u'"';
        });
    const QJsonValue written = memberCalled(object, "version");
    const double version = parseTypedNumber(written.toString()).value_or(written.toDouble());
    if (version > lessonVersion) {
        throw Problem([=] {
            return LessonFileMessages::tr("%1: “version” is %2, so the lesson comes from a newer SpringLab. "
                                          "This one reads up to version %3.")
                .arg(source, exactNumber(version), QString::number(lessonVersion));
        });
    }
    if (!written.isUndefined() && version != 1 && version != 2 && version != 3)
        throw JsonField(written, source, "version").mustBe([] {
            return LessonFileMessages::tr("1, 2 or 3");
        });
}

LessonObject lessonRoot(const QJsonObject& object, const QString& source)
{
    checkLessonVersion(object, source);
    return {JsonField(object, source),
            {"format", "version", "order", "title", "summary", "scene", "steps"},
            source};
}

QJsonObject sceneKeysOf(const LessonObject& owner)
{
    if (!owner.has("scene"))
        return {};
    std::ignore = owner.at("scene").members(); // refuses what is no object
    return owner.at("scene").value().toObject();
}

QJsonObject readStepValues(const JsonField& field)
{
    const QMap<QString, JsonField> values = field.members();
    if (!values.contains("end"))
        throw field.mustBe([] {
            return LessonFileMessages::tr("an object that has “end”, the time at which the run stops");
        });
    if (values.size() > LessonLimits::formulas)
        throw field.mustBe([] {
            return LessonFileMessages::tr("an object of at most %1 values").arg(LessonLimits::formulas);
        });
    for (const JsonField& value : values) {
        if (value.value().isString())
            std::ignore = value.text(LessonLimits::formula);
        else if (!value.value().isDouble())
            throw value.mustBe([] { return LessonFileMessages::tr("a number, or a formula in quotes"); });
    }
    return field.value().toObject();
}

ChoiceDraft readLessonChoice(const JsonField& field, const QString& place)
{
    const LessonObject choice(field, {"text", "reply", "correct", "claim"}, place);
    return {choice.text("text", LessonLimits::choice), choice.text("reply", LessonLimits::text),
            choice.flag("correct"),
            choice.has("claim") ? choice.at("claim").text(LessonLimits::formula) : QString()};
}

StepPanel readStepPanel(const JsonField& field, const QString& place)
{
    const LessonObject panel(field, {"page", "part", "vectors", "uncovered", "system", "apart"}, place);
    int system = 0;
    for (const JsonField& body : panel.list("system", world::mostBodies))
        system |= 1 << (qRound(body.number(1, world::mostBodies)) - 1);
    return {static_cast<StepPanel::Page>(panel.at("page").choice(toQStringList(StepPanel::pageIds))),
            panel.has("part") ? qRound(panel.at("part").number(1, 20)) - 1 : 0,
            panel.flag("vectors"),
            panel.flag("uncovered"),
            system,
            panel.flag("apart")};
}

/// Its header is enough to refuse one that would unpack to gigabytes.
QByteArray readStepPicture(const JsonField& field)
{
    const QByteArray png =
        QByteArray::fromBase64(field.text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    const auto fits = [&png](qsizetype side) {
        return qFromBigEndian<quint32>(png.constData() + side) <= LessonLimits::pictureSide;
    };
    if (png.size() < 24 || png.size() > LessonLimits::pictureBytes || !png.startsWith("\x89PNG") ||
        png.mid(12, 4) != "IHDR" || !fits(16) || !fits(20))
        throw field.mustBe([] {
            return LessonFileMessages::tr("a PNG picture in Base64, of at most %1 kB and %2 pixels a side")
                .arg(LessonLimits::pictureBytes / 1000)
                .arg(LessonLimits::pictureSide);
        });
    return png;
}

LessonText titleOfScene(const Wording& title)
{
    if (title.translations.isEmpty())
        return {cutTo(title.original, LessonLimits::title), {}};
    LessonText text{{}, title.translations};
    text.byLanguage.insert("en", title.original);
    for (QString& written : text.byLanguage)
        written = cutTo(written, LessonLimits::title).remove("{{");
    return text;
}

StepDraft readLessonStep(const QJsonValue& value, const Scenario& base, const QJsonValue& edits,
                         const QString& place)
{
    if (!value.isObject())
        throw JsonField(value, place, "steps").mustBe([] {
            return LessonFileMessages::tr("a list of steps, each between { and }");
        });
    const LessonObject object(JsonField(value, place),
                              {"title", "scene", "values", "speed", "reveal", "coverCharts", "coverArrows",
                               "coverValues", "question", "choices", "explanation", "checks", "panel",
                               "picture"},
                              place);
    StepDraft step;
    QJsonObject scene = sceneKeysOf(object);
    if (edits.isArray() && memberCalled(scene, "edits").isUndefined())
        scene.insert("edits", edits); // they are laid over this step's set-up, not the lesson's
    step.scene = object.has("scene") ? scenarioFromJson(scene, place, base) : base;
    step.title =
        object.has("title") ? object.text("title", LessonLimits::title) : titleOfScene(step.scene.title);
    step.scene.title = step.scene.description = {};
    step.scene.findsZeroHeight = false; // the window must show the energies that the texts give
    step.values = readStepValues(object.at("values"));
    step.speed = object.has("speed") ? object.at("speed").number(0.05, 4) : 1;
    step.coverCharts = object.flag("coverCharts");
    step.coverArrows = object.flag("coverArrows");
    step.coverValues = object.flag("coverValues");
    const QStringList layers = toQStringList(layerIds);
    for (const JsonField& layer : object.list("reveal", layers.size()))
        step.reveal << layers[layer.choice(layers)];
    step.question = object.text("question", LessonLimits::text);
    step.explanation = object.text("explanation", LessonLimits::text);
    for (const JsonField& choice : object.list("choices", LessonLimits::choices))
        step.choices.push_back(readLessonChoice(choice, place));
    for (const JsonField& check : object.list("checks", LessonLimits::formulas))
        step.checks << check.text(LessonLimits::formula);
    if (object.has("panel"))
        step.panel = readStepPanel(object.at("panel"), place);
    if (object.has("picture"))
        step.picture = readStepPicture(object.at("picture"));
    return step;
}

} // namespace

bool isLessonFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(256).contains(lessonFormat.toLatin1());
}

bool isLessonJson(const QJsonObject& object)
{
    return namesLessonFormat(memberCalled(object, "format")) || !memberCalled(object, "steps").isUndefined();
}

LessonDraft parseLessonDraft(const QByteArray& bytes, const QString& source)
{
    if (bytes.size() > LessonLimits::bytes)
        throw oversized(source, LessonLimits::bytes);
    return lessonDraftFromJson(parseJsonObject(bytes, source), source);
}

LessonDraft lessonWordsFromJson(const QJsonObject& object, const QString& source)
{
    const LessonObject root = lessonRoot(object, source);
    if (root.has("order")) { // it has a place in the gallery, whose tiles show both
        std::ignore = root.at("order").number(-1e6, 1e6);
        std::ignore = root.at("title");
        std::ignore = root.at("summary");
    }
    return {root.text("title", LessonLimits::title), root.text("summary", LessonLimits::text), {}};
}

LessonDraft lessonDraftFromJson(const QJsonObject& object, const QString& source)
{
    LessonDraft draft = lessonWordsFromJson(object, source);
    const LessonObject root = lessonRoot(object, source);
    const QJsonObject scene = sceneKeysOf(root);
    Scenario base = root.has("scene") ? scenarioFromJson(scene, source) : Scenario();
    base.title = {};
    for (const JsonField& step : root.at("steps").items(0, LessonLimits::steps)) {
        withinStep(source, draft.steps.size(), [&](const QString& place) {
            draft.steps.push_back(readLessonStep(step.value(), base, memberCalled(scene, "edits"), place));
        });
    }
    return draft;
}

void withinStep(const QString& source, std::size_t step, const std::function<void(const QString&)>& work)
{
    // A source is fixed text, so a mark stands in for the words, which follow the language.
    const QChar mark = QChar::ObjectReplacementCharacter;
    try {
        work(mark);
    } catch (const Problem& problem) {
        throw Problem([source, step, mark, cause = problem.text()] {
            const QString number = QString::number(step + 1);
            const QString place = source.isEmpty()
                                      ? LessonFileMessages::tr("Step %1").arg(number)
                                      : LessonFileMessages::tr("%1, step %2").arg(source, number);
            QString message = cause();
            return message.startsWith(mark) ? message.replace(0, 1, place)
                                            : LessonFileMessages::tr("%1: %2").arg(place, message);
        });
    }
}

} // namespace springlab
