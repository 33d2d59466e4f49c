#include "app/models/files/UnsavedWork.h"

#include "app/io/ScenarioFile.h"
#include "app/io/Translations.h"
#include "app/io/trials/TrialColumns.h"
#include "app/models/files/Preferences.h"
#include "app/models/text/Words.h"

#include <QCoreApplication>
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

Effort effortOf(const Experiment& experiment, const Scenario& now)
{
    constexpr qsizetype mostNudged = 2;
    const Scenario& opened = experiment.opening().scenario;
    if (experiment.hasOwnWords() || now.trials.rows != opened.trials.rows)
        return Effort::Record;
    if (now.world) // it came from a file or a lesson, and has no ready experiment to be nudged from
        return Effort::Staging;
    const Setup present = experiment.run()->restarted().apparatus()->origin();
    const bool staged = !experiment.document()->path.isEmpty() || now.notes.ink != opened.notes.ink ||
                        now.compare != opened.compare || !sameParts(present, opened.setup) ||
                        differingKeys(std::array{Trial{opened.setup}, Trial{present}}).size() > mostNudged;
    return staged ? Effort::Staging : Effort::Nudge;
}

LessonDraft withoutNotes(LessonDraft draft)
{
    for (StepDraft& step : draft.steps)
        step.scene.notes = {};
    return draft;
}

} // namespace

UnsavedWork::UnsavedWork(const QString& settingsFile, Experiment& experiment,
                         const MeasurementModel& measurement, const LessonEditor& editor)
    : m_experiment(experiment), m_measurement(measurement), m_editor(editor),
      m_folder(rescueFolders(settingsFile)), m_leftBehind(m_folder.leftBehind()),
      m_keeps(!settingsFile.isEmpty())
{
    m_writer.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, &UnsavedWork::keep);
    m_again.setSingleShot(true);
    m_again.setInterval(10'000);
    connect(&m_again, &QTimer::timeout, this, &UnsavedWork::keep);
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &UnsavedWork::changed);
    connect(experiment.changes(), &Changes::stepBeginning, this, [this](Changes::Kind kind) {
        if (kind == Changes::Kind::Replacement && m_soon.isActive())
            keep();
    });
    connect(experiment.changes(), &Changes::made, this, [this] {
        m_saved = isSaved();
        m_begun = m_begun || !m_saved;
        if ((!m_saved || atRisk()) && !m_soon.isActive())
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
    m_takenOver.insert(work.isLesson ? m_editor.own().document->id : m_experiment.sitting(), work);
    m_leftBehind.removeIf([file = work.file](const Rescued& other) { return other.file == file; });
    keep();
    emit changed();
}

void UnsavedWork::markSaved(const QString& path, const Scenario& scenario, const QByteArray& fingerprint)
{
    *m_experiment.document() = {path, scenario, fingerprint};
    m_saved = isSaved();
    release(m_experiment.sitting());
}

void UnsavedWork::release(QUuid id)
{
    ++m_turns[id];
    m_unkept.removeIf([id](const Piece& piece) { return piece.id == id; });
    m_writer.start([this, id, old = m_takenOver.value(id).file] {
        m_folder.discard(id.toString(QUuid::Id128));
        if (!old.isEmpty())
            QFile::remove(old);
    });
    emit changed();
}

void UnsavedWork::flush()
{
    if (m_soon.isActive() || atRisk())
        keep();
    m_writer.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void UnsavedWork::keep()
{
    m_soon.stop();
    if (!m_keeps)
        return;
    std::vector<OwnLesson> lessons = m_editor.setAside();
    lessons.push_back(m_editor.own()); // last, so that it is the last work that the next launch offers
    // A scene that has left the stage is tried again as it was, unless it was only nudged.
    for (const Piece& piece : QList(m_unkept)) {
        const bool onStage = piece.id == m_experiment.sitting() && !m_measurement.borrowed();
        if (piece.lesson || (onStage && !isSaved()))
            continue;
        onStage || piece.effort == Effort::Nudge ? release(piece.id) : write(piece);
    }
    if (!m_measurement.borrowed() && !isSaved())
        write(pieceOfScene());
    for (const OwnLesson& lesson : lessons)
        lesson.isSaved() ? release(lesson.document->id) : write(pieceOf(lesson));
}

UnsavedWork::Piece UnsavedWork::pieceOf(const OwnLesson& lesson)
{
    const LessonDocument& document = *lesson.document;
    const bool onlyDrawnOn = document.saved && withoutNotes(*document.saved) == withoutNotes(*lesson.draft);
    return {document.id, lesson.name(), document.path, onlyDrawnOn ? Effort::Staging : Effort::Record,
            lesson.draft};
}

UnsavedWork::Piece UnsavedWork::pieceOfScene() const
{
    const QString path = m_experiment.document()->path;
    const Scenario scene = m_experiment.scenario();
    Piece piece{m_experiment.sitting(),
                QFileInfo(path).fileName(),
                path,
                effortOf(m_experiment, scene),
                {},
                scene,
                m_experiment.run()->restarted()};
    const auto earlier = m_takenOver.find(piece.id);
    if (piece.name.isEmpty())
        piece.name = earlier == m_takenOver.end()
                         ? m_experiment.opening().scenario.title.in(installedLanguage())
                         : earlier->name;
    if (earlier != m_takenOver.end())
        piece.effort = std::max(piece.effort, earlier->effort);
    return piece;
}

void UnsavedWork::write(const Piece& piece)
{
    m_writer.start([this, turn = ++m_turns[piece.id], old = m_takenOver.value(piece.id).file, piece] {
        const QString id = piece.id.toString(QUuid::Id128);
        bool kept = false;
        try {
            kept = piece.lesson ? m_folder.keepLesson(id, piece.name, piece.path, *piece.lesson, piece.effort)
                                : m_folder.keep(id, piece.name, piece.path,
                                                textThatFits(piece.scene, piece.present).bytes, piece.effort);
        } catch (const Problem&) { // no file could hold it; Save says why
        }
        if (kept && !old.isEmpty())
            QFile::remove(old);
        QMetaObject::invokeMethod(this, [=, this] { hear(piece, kept, turn); });
    });
}

void UnsavedWork::hear(const Piece& piece, bool kept, int turn)
{
    if (turn != m_turns.value(piece.id))
        return;
    const bool was = m_unkept.removeIf([&piece](const Piece& other) { return other.id == piece.id; }) > 0;
    if (!kept) {
        m_unkept << piece;
        m_again.start();
    }
    if (was == kept)
        emit changed();
}

} // namespace springlab
