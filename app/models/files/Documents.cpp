#include "app/models/files/Documents.h"

#include "app/io/Files.h"
#include "app/io/RunCsv.h"
#include "app/io/ScenarioFile.h"
#include "app/io/lessons/LessonFile.h"

#include <QDir>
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
    // Messages show the path, so it is written as the system writes it.
    return [&lab = m_lab,
            path = QDir::toNativeSeparators(path)](const KeepGoing& keepGoing) -> std::function<void()> {
        refuseSpecialFile(path);
        const QString whole = QFileInfo(path).absoluteFilePath();
        if (isScenarioFile(path)) {
            // First, so that a change while it is being read counts as one.
            const QByteArray fingerprint = fingerprintOf(path);
            const QJsonObject keys = readScenarioJson(path);
            if (isLessonJson(keys))
                return lessonOpening(lab, keys, path, fingerprint, keepGoing);
            return
                [&lab, whole, fingerprint, opening = Opening(scenarioFromJson(keys, path), keepGoing, path)] {
                    lab.open(opening, whole);
                    lab.experiment()->document()->fingerprint = fingerprint;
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
                                               const QByteArray& fingerprint, const KeepGoing& keepGoing)
{
    const QFileInfo file(path);
    Lesson lesson = lessonOf(lessonDraftFromJson(keys, path), path, partOf(keepGoing, 0, 0.9));
    lesson.fingerprint = fingerprint;
    lesson.path = file.absoluteFilePath();
    for (LessonStep& step : lesson.steps) {
        if (step.scene.title == Wording())
            step.scene.title.original = file.completeBaseName();
    }
    return [&lab, start = LessonModel::Start(std::move(lesson), 0, partOf(keepGoing, 0.9, 1))] {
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
        return [&lab, lesson, whole = QFileInfo(path).absoluteFilePath(), fingerprint = fingerprintOf(path)] {
            lab.editor()->markSaved(lesson, whole, fingerprint);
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
    return [&lab = m_lab, path, scenario = experiment.scenario(), present = experiment.run()->restarted(),
            remembered = experiment.run()->history().remembersAll(),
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
        return [=, &lab, whole = text.whole && remembered, fingerprint = fingerprintOf(path)] {
            const QFileInfo file(path);
            lab.unsaved()->markSaved(file.absoluteFilePath(), scenario, fingerprint);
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

Task::Work Documents::savingPiece(const QString& path, const UnsavedWork::Piece& piece) const
{
    const Task::Work write = saving(path, [piece] { return textThatFits(piece.scene, piece.present).bytes; });
    return [&lab = m_lab, write, id = piece.id](const KeepGoing& keepGoing) {
        return [&lab, id, tell = write(keepGoing)] {
            lab.unsaved()->release(id);
            tell();
        };
    };
}

Task::Work Documents::savingCsv(const QString& path, const QLocale& locale) const
{
    return [&lab = m_lab, path, locale, runs = m_lab.experiment()->records()](const KeepGoing& keepGoing) {
        refuseSpecialFile(path);
        writeFile(path, [&](QIODevice& device) {
            writeRuns(device, CsvStyle::spreadsheet(locale), runs, keepGoing);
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

Documents::OnDisk Documents::onDisk(const QString& path) const
{
    const QFileInfo file(path);
    if (!file.isFile())
        return OnDisk::Nothing;
    const Document& scene = *m_lab.experiment()->document();
    const LessonDocument& lesson = *m_lab.editor()->own().document;
    const auto isOf = [&file](const QString& own) { return !own.isEmpty() && QFileInfo(own) == file; };
    const QByteArray known = isOf(lesson.path)  ? lesson.fingerprint
                             : isOf(scene.path) ? scene.fingerprint
                                                : QByteArray();
    if (known.isEmpty())
        return OnDisk::Unknown;
    return known == fingerprintOf(path) ? OnDisk::AsKnown : OnDisk::Changed;
}

void Documents::saySaved(Lab& lab, const QString& path)
{
    lab.notice()->say([name = QFileInfo(path).fileName()] { return tr("Saved “%1”.").arg(name); });
}

} // namespace springlab
