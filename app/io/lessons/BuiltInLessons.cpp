#include "app/io/Files.h"
#include "app/io/JsonField.h"
#include "app/io/JsonText.h"
#include "app/io/lessons/Lesson.h"
#include "app/io/lessons/LessonFile.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>

#include <algorithm>

// Q_INIT_RESOURCE works only outside any namespace.
static void linkLessons()
{
    Q_INIT_RESOURCE(lessons);
}

namespace springlab {
namespace {

constexpr double firstOrderBeyondSyllabus = 100;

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
        const LessonDraft words = lessonWordsFromJson(object, id + ".json");
        covers.push_back({id, words.title.wording(), words.summary.markup({}),
                          static_cast<int>(object.value("steps").toArray().size()),
                          object.value("order").toDouble() < firstOrderBeyondSyllabus});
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

} // namespace springlab
