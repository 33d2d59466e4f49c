#include "app/models/Documents.h"

#include "app/io/Files.h"
#include "app/io/RunCsv.h"
#include "app/io/ScenarioFile.h"
#include "app/io/lessons/LessonFile.h"

#include <QFileInfo>

namespace springlab {
namespace {

bool holdsLesson(const QString& path)
{
    try {
        return isLessonJson(readScenarioJson(path));
    } catch (const Problem&) {
        return false;
    }
}

} // namespace

Task::Work Documents::opening(const QString& path) const
{
    return [&lab = m_lab, path](const KeepGoing& keepGoing) -> std::function<void()> {
        refuseSpecialFile(path);
        const QString whole = QFileInfo(path).absoluteFilePath();
        if (isScenarioFile(path)) {
            const QJsonObject keys = readScenarioJson(path);
            if (isLessonJson(keys))
                return lessonOpening(lab, keys, path, keepGoing);
            return [&lab, whole, opening = Opening(scenarioFromJson(keys, path), keepGoing, path)] {
                lab.open(opening, whole);
                lab.preferences()->addRecentFile(whole);
            };
        }
        return [&lab, whole, reading = ColumnsModel::Reading(readMeasurements(path, keepGoing))] {
            lab.openMeasurements(reading);
            lab.preferences()->addRecentFile(whole);
        };
    };
}

std::function<void()> Documents::lessonOpening(Lab& lab, const QJsonObject& keys, const QString& path,
                                               const KeepGoing& keepGoing)
{
    const QFileInfo file(path);
    if (file.size() > LessonLimits::bytes)
        throw oversized(path, LessonLimits::bytes);
    Lesson lesson = lessonOf(lessonDraftFromJson(keys, path), path, keepGoing);
    lesson.path = file.absoluteFilePath();
    for (LessonStep& step : lesson.steps) {
        if (step.scene.title == Wording())
            step.scene.title.original = file.completeBaseName();
    }
    return [&lab, start = LessonModel::Start(std::move(lesson), 0, keepGoing)] {
        lab.openLesson(start);
        lab.preferences()->addRecentFile(start.lesson.path);
    };
}

Task::Work Documents::savingLesson(const QString& path) const
{
    return [&lab = m_lab, path, lesson = m_lab.editor()->own()](const KeepGoing& keepGoing) {
        const QByteArray bytes = lessonBytes(*lesson.draft);
        const QString name = QFileInfo(path).fileName();
        lessonOf(parseLessonDraft(bytes, name), name, keepGoing); // what is saved at home must open in class
        refuseSpecialFile(path);
        writeFile(path, bytes);
        return [&lab, lesson, whole = QFileInfo(path).absoluteFilePath()] {
            lab.editor()->markSaved(lesson, whole);
            lab.preferences()->addRecentFile(whole);
            saySaved(lab, whole);
        };
    };
}

Task::Work Documents::savingScenario(const QString& path) const
{
    const Experiment& experiment = *m_lab.experiment();
    const Scenario& opened = experiment.opening().scenario;
    const bool hadWords = !experiment.opening().fileName.isEmpty() &&
                          (opened.title != Wording() || opened.description != Wording());
    return [&lab = m_lab, path, scenario = experiment.scenario(), present = experiment.run()->restartSetup(),
            remembered = experiment.run()->history().edits().has_value(),
            losesWords = hadWords && experiment.altered()](const KeepGoing& keepGoing) {
        const ScenarioText text = textThatFits(scenario, present);
        checkIn(keepGoing, 0.5);
        refuseSpecialFile(path);
        if (holdsLesson(path)) { // a scene from a lesson bears its title, and so is offered its name
            throw Problem([name = QFileInfo(path).fileName()] {
                return tr("“%1” is a lesson, so it was left as it is. Save the scene under another name.")
                    .arg(name);
            });
        }
        writeFile(path, text.bytes);
        return [=, &lab, whole = text.whole && remembered] {
            const QFileInfo file(path);
            lab.unsaved()->markSaved(file.absoluteFilePath(), scenario);
            lab.preferences()->addRecentFile(file.absoluteFilePath());
            if (!whole) {
                lab.notice()->warn([] {
                    return tr("The present set-up was saved, from t = 0. The changes made during the run do "
                              "not fit "
                              "in a file.");
                });
            } else if (losesWords) {
                lab.notice()->say([name = file.fileName()] {
                    return tr("Saved “%1”, without the title and caption of the earlier set-up.").arg(name);
                });
            } else {
                saySaved(lab, path);
            }
        };
    };
}

Task::Work Documents::savingCsv(const QString& path, const QLocale& locale) const
{
    return [&lab = m_lab, path, locale, runs = m_lab.experiment()->records()](const KeepGoing& keepGoing) {
        constexpr double interval = 0.01; // s, as on the command line
        refuseSpecialFile(path);
        writeFile(path, [&](QIODevice& device) {
            RunCsv csv(device, CsvStyle::spreadsheet(locale), setupsIn(runs), runs.size() > 1);
            const double share = 1.0 / static_cast<double>(runs.size());
            for (int place = 0; Run run : runs) {
                if (runs.size() > 1)
                    csv.beginRun(static_cast<char>('A' + place));
                csv.write(run, std::min(run.endTime(), runs.back().endTime()), interval,
                          partOf(keepGoing, place * share, (place + 1) * share));
                ++place;
            }
        });
        return [&lab, path] { saySaved(lab, path); };
    };
}

Task::Work Documents::saving(const QString& path, std::function<QByteArray()> makeBytes) const
{
    return savingSlowly(path, [makeBytes = std::move(makeBytes)](const KeepGoing&) { return makeBytes(); });
}

Task::Work Documents::savingSlowly(const QString& path,
                                   std::function<QByteArray(const KeepGoing&)> makeBytes) const
{
    return [&lab = m_lab, path, makeBytes = std::move(makeBytes)](const KeepGoing& keepGoing) {
        const QByteArray bytes = makeBytes(keepGoing);
        checkIn(keepGoing, 0.9);
        refuseSpecialFile(path);
        writeFile(path, bytes);
        return [&lab, path] { saySaved(lab, path); };
    };
}

void Documents::saySaved(Lab& lab, const QString& path)
{
    lab.notice()->say([name = QFileInfo(path).fileName()] { return tr("Saved “%1”.").arg(name); });
}

} // namespace springlab
