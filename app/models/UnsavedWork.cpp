#include "app/models/UnsavedWork.h"

#include "app/io/ScenarioFile.h"
#include "app/io/Translations.h"
#include "app/models/Preferences.h"
#include "app/models/text/Words.h"

#include <QFileInfo>

namespace springlab {
namespace {

QStringList rescueFolders(const QString& settingsFile)
{
    if (settingsFile.isEmpty())
        return {};
    QStringList folders{QFileInfo(settingsFile).path() + "/unsaved"};
    if (settingsFile == Preferences::usualFile()) // a stick may be read-only
        folders << QFileInfo(Preferences::fileInHome()).path() + "/unsaved";
    folders.removeDuplicates();
    return folders;
}

} // namespace

UnsavedWork::UnsavedWork(const QString& settingsFile, Experiment& experiment,
                         const MeasurementModel& measurement, const LessonEditor& editor)
    : m_experiment(experiment), m_measurement(measurement), m_editor(editor),
      m_folder(rescueFolders(settingsFile)), m_leftBehind(m_folder.leftBehind())
{
    m_writer.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, &UnsavedWork::keep);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &UnsavedWork::changed);
    connect(experiment.changes(), &Changes::stepBeginning, this, [this](Changes::Kind kind) {
        if (kind == Changes::Kind::Replacement && m_soon.isActive())
            keep();
    });
    connect(experiment.changes(), &Changes::made, this, [this] {
        m_saved = isSaved();
        m_begun = m_begun || !m_saved;
        if (!m_saved && !m_soon.isActive())
            m_soon.start();
        emit changed();
    });
    connect(&editor, &LessonEditor::changed, this, [this] {
        m_begun = m_begun || !m_editor.isSaved();
        if (!m_soon.isActive())
            m_soon.start();
        emit changed();
    });
}

bool UnsavedWork::isSaved() const
{
    return m_measurement.borrowed() ? m_saved : m_experiment.document()->saved == m_experiment.scenario();
}

QString UnsavedWork::windowTitle() const
{
    const OwnLesson& lesson = m_editor.own();
    const QString file = QFileInfo(lesson.document->path).fileName();
    const QString name = !file.isEmpty() ? file : lesson.name().isEmpty() ? tr("My lesson") : lesson.name();
    if (m_editor.inUse() && lesson.isSaved())
        return file.isEmpty() ? tr("SpringLab") : tr("%1 (saved) – SpringLab").arg(file);
    if (m_editor.inUse())
        return tr("%1 (not saved) – SpringLab").arg(name);
    return lesson.isSaved() && m_editor.setAside().empty()
               ? sceneTitle()
               : tr("A lesson is not saved – %1").arg(sceneTitle());
}

QString UnsavedWork::sceneTitle() const
{
    const auto& borrowed = m_measurement.borrowed();
    const QString name =
        QFileInfo((borrowed ? borrowed->document : m_experiment.document())->path).fileName();
    if (m_saved)
        return name.isEmpty() ? tr("SpringLab") : tr("%1 (saved) – SpringLab").arg(name);
    return tr("%1 (not saved) – SpringLab").arg(name.isEmpty() ? tr("Untitled") : name);
}

QStringList UnsavedWork::names() const
{
    QStringList names;
    for (const Rescued& work : m_leftBehind) {
        const QString time = QLocale(installedLanguage()).toString(work.time, tr("d MMM, HH:mm"));
        const QString name = work.name.isEmpty() ? tr("Untitled") : work.name;
        names << time + " · " + (work.isLesson ? tr("Lesson: %1").arg(name) : name);
    }
    return names;
}

QList<int> UnsavedWork::lessonPlaces() const
{
    QList<int> places;
    for (int place = 0; place < m_leftBehind.size(); ++place) {
        if (m_leftBehind[place].isLesson)
            places << place;
    }
    return places;
}

void UnsavedWork::takeOver(const Rescued& work)
{
    Document& document = *m_experiment.document();
    if (!work.isLesson) {
        document.path = work.path;
        document.saved.reset();
    }
    m_takenOver.insert(work.isLesson ? m_editor.own().document->id : document.id, work);
    m_leftBehind.removeIf([file = work.file](const Rescued& other) { return other.file == file; });
    keep();
    emit changed();
}

void UnsavedWork::markSaved(const QString& path, const Scenario& scenario)
{
    Document& document = *m_experiment.document();
    document.path = path;
    document.saved = scenario;
    m_saved = isSaved();
    m_writer.start([this, id = document.id.toString(QUuid::Id128)] { m_folder.discard(id); });
    emit changed();
}

void UnsavedWork::flush()
{
    if (m_soon.isActive())
        keep();
    m_writer.waitForDone();
}

void UnsavedWork::keep()
{
    m_soon.stop();
    keepScene();
    for (const OwnLesson& lesson : m_editor.setAside())
        keepLesson(lesson);
    keepLesson(m_editor.own()); // last, so that it is the last work that the next launch offers
}

void UnsavedWork::keepLesson(const OwnLesson& lesson)
{
    m_writer.start([this, id = lesson.document->id.toString(QUuid::Id128), name = lesson.name(),
                    path = lesson.document->path, draft = lesson.draft, saved = lesson.isSaved(),
                    old = m_takenOver.value(lesson.document->id).file] {
        try {
            if (saved)
                m_folder.discard(id);
            else if (m_folder.keepLesson(id, name, path, *draft) && !old.isEmpty())
                QFile::remove(old);
        } catch (const Problem&) { // Save says why, if it is asked
        }
    });
}

void UnsavedWork::keepScene()
{
    const Document& document = *m_experiment.document();
    if (m_measurement.borrowed() || isSaved())
        return;
    const Rescued earlier = m_takenOver.value(document.id);
    QString name = QFileInfo(document.path).fileName();
    if (name.isEmpty())
        name = earlier.file.isEmpty() ? m_experiment.opening().scenario.title.in(installedLanguage())
                                      : earlier.name;
    m_writer.start([this, id = document.id.toString(QUuid::Id128), name, path = document.path,
                    old = earlier.file, scenario = m_experiment.scenario(),
                    present = m_experiment.run()->restartSetup()] {
        try {
            if (m_folder.keep(id, name, path, textThatFits(scenario, present).bytes) && !old.isEmpty())
                QFile::remove(old);
        } catch (const Problem&) { // Save says why, if it is asked
        }
    });
}

} // namespace springlab
