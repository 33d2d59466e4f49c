#include "app/io/lessons/Lesson.h"

#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/ScenarioFile.h"
#include "app/io/lessons/StepValues.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

// Q_INIT_RESOURCE works only outside any namespace.
static void linkLessons()
{
    Q_INIT_RESOURCE(lessons);
}

namespace springlab {
namespace {

constexpr qsizetype mostLessonSteps = 20;

/// An object of a lesson file, in which every key is known and some are required.
class LessonObject {
public:
    LessonObject(const JsonField& field, const QStringList& known)
        : m_field(field), m_members(field.members(known))
    {
    }

    [[nodiscard]] bool has(const QString& key) const { return m_members.contains(key); }
    [[nodiscard]] bool flag(const QString& key) const { return has(key) && at(key).value().toBool(); }
    [[nodiscard]] JsonField at(const QString& key) const
    {
        if (const auto member = m_members.find(key); member != m_members.end())
            return *member;
        throw m_field.mustBe(
            [key] { return QCoreApplication::translate("Lessons", "an object that has “%1”").arg(key); });
    }

private:
    JsonField m_field;
    QMap<QString, JsonField> m_members;
};

LessonObject lessonRoot(const QJsonObject& object, const QString& id)
{
    return {JsonField(object, id + ".json"), {"order", "title", "summary", "scene", "steps"}};
}

Wording readLessonWording(const JsonField& field)
{
    const QMap<QString, JsonField> languages = field.members();
    Wording wording{LessonObject(field, languages.keys()).at("en").text(), {}};
    for (auto language = languages.begin(); language != languages.end(); ++language) {
        if (language.key() != "en")
            wording.translations.insert(language.key(), language->text());
    }
    return wording;
}

Wording filledWording(const JsonField& field, StepValues& values)
{
    Wording wording = readLessonWording(field);
    wording.original = values.fill(wording.original);
    for (QString& translation : wording.translations)
        translation = values.fill(translation);
    return wording;
}

LessonStep readLessonStep(const JsonField& field, const Scenario& base, const QJsonValue& edits,
                          const QString& source)
{
    const LessonObject object(field, {"scene", "values", "speed", "reveal", "coverCharts", "question",
                                      "choices", "explanation", "checks"});
    LessonStep step;
    QJsonObject scene = object.has("scene") ? object.at("scene").value().toObject() : QJsonObject();
    if (edits.isArray() &&
        !scene.contains("edits")) // they are laid over this step's set-up, not the lesson's
        scene.insert("edits", edits);
    step.scene = object.has("scene") ? scenarioFromJson(scene, source, base) : base;
    step.speed = object.has("speed") ? object.at("speed").number(0.05, 4) : 1;
    step.coverCharts = object.flag("coverCharts");
    step.revealShow = step.scene.view.show;
    if (object.has("reveal")) {
        const QStringList layers = toQStringList(layerIds);
        for (const JsonField& layer : object.at("reveal").items(0, layers.size()))
            step.revealShow << layers[layer.choice(layers)];
        step.revealShow.removeDuplicates();
    }

    StepValues values(step.scene, object.at("values").value().toObject());
    step.startTime = values.evaluate("start");
    step.decidingTime = values.evaluate("end");
    if (object.at("values").value().toObject().contains("back"))
        step.answerTime = values.evaluate("back");
    step.question = filledWording(object.at("question"), values);
    step.explanation = filledWording(object.at("explanation"), values);
    for (const JsonField& item : object.at("choices").items(2, 4)) {
        const LessonObject choice(item, {"text", "reply", "correct", "claim"});
        step.choices.push_back({filledWording(choice.at("text"), values),
                                filledWording(choice.at("reply"), values), choice.flag("correct")});
    }
    return step;
}

/// By id, in teaching order.
using LessonFiles = std::vector<std::pair<QString, QJsonObject>>;

const LessonFiles& lessonFiles()
{
    static const LessonFiles files = [] {
        linkLessons();
        LessonFiles found;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList({"*.json"})) {
            found.emplace_back(file.completeBaseName(),
                               parseJsonObject(readFile(file.filePath(), file.size()), file.fileName()));
        }
        std::ranges::stable_sort(found, {},
                                 [](const auto& file) { return file.second.value("order").toDouble(); });
        return found;
    }();
    return files;
}

const LessonFiles::value_type& lessonFile(const QString& id)
{
    QStringList ids;
    for (const auto& file : lessonFiles()) {
        if (foldedName(file.first) == foldedName(id))
            return file;
        ids << file.first;
    }
    throw Problem([id, ids] {
        return QCoreApplication::translate("Lessons", "There is no lesson “%1”. The lessons are %2.")
            .arg(excerpt(id), ids.join(", "));
    });
}

} // namespace

std::vector<LessonCover> lessonCovers()
{
    std::vector<LessonCover> covers;
    for (const auto& [id, object] : lessonFiles()) {
        const LessonObject root = lessonRoot(object, id);
        covers.push_back({id, readLessonWording(root.at("title")), readLessonWording(root.at("summary")),
                          static_cast<int>(root.at("steps").items(1, mostLessonSteps).size())});
    }
    return covers;
}

Lesson loadLesson(const QString& id)
{
    const auto& [known, object] = lessonFile(id);
    return lessonFromJson(object, known);
}

QJsonObject lessonJson(const QString& id)
{
    return lessonFile(id).second;
}

Lesson lessonFromJson(const QJsonObject& object, const QString& id)
{
    const LessonObject root = lessonRoot(object, id);
    Lesson lesson{id, readLessonWording(root.at("title")), readLessonWording(root.at("summary")), {}};
    Scenario base = scenarioFromJson(root.at("scene").value().toObject(), id + ".json");
    base.title = lesson.title;
    base.description = lesson.summary;
    for (const JsonField& step : root.at("steps").items(1, mostLessonSteps))
        lesson.steps.push_back(readLessonStep(step, base, root.at("scene").value()["edits"], id + ".json"));
    return lesson;
}

} // namespace springlab
