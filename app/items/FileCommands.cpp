#include "app/items/FileCommands.h"

#include "app/io/Files.h"
#include "app/io/ScenarioFile.h"
#include "app/io/Translations.h"
#include "app/items/export/LessonSheet.h"
#include "app/items/export/Worksheet.h"
#include "app/models/files/Documents.h"
#include "app/models/lessons/StepPicture.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QStandardPaths>

namespace springlab {
namespace {

/// For desktops with no file dialog of their own, where Qt draws one.
void dressDialog(QDialog& dialog, const Palette& colours, QWindow* owner)
{
    const QString sheet = QStringLiteral(
        "QWidget { background: %1; color: %2; font-size: %6px; selection-background-color: %5; "
        "selection-color: %1; }"
        "QLineEdit, QComboBox, QPushButton, QToolButton { background: %3; border: 2px solid %3; "
        "border-radius: 8px; min-height: 2em; padding: 0 8px; }"
        "QToolButton { padding: 0; min-width: 2em; }"
        "QLineEdit:focus, QPushButton:focus, QToolButton:checked { border-color: %5; }"
        "QPushButton { min-width: 4em; } QPushButton:default { background: %5; color: %1; } "
        "QPushButton:disabled { background: %3; color: %4; }"
        "QComboBox::drop-down { border: none; } QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }"
        "QListView, QTreeView { border: 1px solid %3; } QAbstractItemView::item { min-height: 2em; }"
        "QHeaderView::section { background: %3; border: none; padding: 4px; }");
    dialog.setStyleSheet(sheet.arg(colours.surface.name(), colours.text.name(), colours.grid.name(),
                                   colours.steel.name(), colours.ball.name(),
                                   QString::number(qRound(15 * colours.unit))));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.winId(); // gives it a window, to be kept above ours in full screen
    dialog.windowHandle()->setTransientParent(owner);
}

/// With no keyboard, the name on offer is the only one that a teacher has.
QString unusedName(const QDir& folder, const QString& name)
{
    const QFileInfo parts(name);
    QString unused = name;
    for (int copy = 2; folder.exists(unused); ++copy)
        unused =
            QStringLiteral("%1 (%2).%3").arg(parts.completeBaseName(), QString::number(copy), parts.suffix());
    return unused;
}

QString pathForCopy(const QFileInfo& file)
{
    return file.dir().filePath(unusedName(file.dir(), file.fileName()));
}

} // namespace

FileCommands::~FileCommands()
{
    delete m_dialog;
}

QString FileCommands::suggestedPath(const QString& suffix, const QString& part) const
{
    const Experiment& experiment = *m_lab->experiment();
    const QFileInfo own(experiment.document()->path);
    if (suffix == scenarioSuffixes().first() && own.dir().exists() && !own.fileName().isEmpty())
        return own.filePath();
    const QString name = own.fileName().isEmpty() ? experiment.title() : own.completeBaseName();
    return fileNameFor(part.isEmpty() ? name : cutTo(name, 36) + " – " + part, suffix);
}

QString FileCommands::fileNameFor(QString title, const QString& suffix)
{
    const QString name =
        cutTo(title.replace(QRegularExpression(R"([\\/:*?"<>|\x00-\x1f])"), " "), 60).simplified();
    return (name.isEmpty() ? "SpringLab" : name) + u'.' + suffix;
}

void FileCommands::ask(const Question& question, const QString& suggestion)
{
    m_lab->playback()->pause();
    if (m_folder.isEmpty()) {
        const QStringList recent = m_lab->preferences()->recentFiles();
        m_folder = recent.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                    : QFileInfo(recent.first()).path();
    }
    // Not QML's FileDialog, which in Qt 6.4 labels Save as Open.
    auto* dialog =
        new QFileDialog(nullptr, question.title, QFileInfo(m_folder).isDir() ? m_folder : QDir::homePath());
    m_dialog = dialog;
    dialog->setNameFilters(question.filters);
    if (question.suffixes.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        // Platforms differ on when they add a suffix, and on whether they ask before or after. So none does
        // either.
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        const QString name = suggestion.isEmpty() ? suggestedPath(question.suffixes.first()) : suggestion;
        const QFileInfo named(name);
        if (named.isAbsolute()) // Windows' own dialog takes only the name from `selectFile`
            dialog->setDirectory(named.path());
        dialog->selectFile(named.isAbsolute() ? named.fileName() : unusedName(dialog->directory(), name));
    }
    // Not WA_DeleteOnClose: the question about replacing runs an event loop, which would delete the dialog
    // while it is still in this signal.
    const auto finish = [this, dialog, question](int result) {
        if (result == QDialog::Accepted)
            answer(question, dialog->selectedFiles().value(0));
        dialog->deleteLater();
    };
    // Enter reaches both the name's field and the default button, and each may accept.
    connect(dialog, &QFileDialog::finished, this, finish, Qt::SingleShotConnection);
    dressDialog(*dialog, *m_ink, m_window);
    dialog->resize(
        (m_ink->unit * QSize(780, 520)).boundedTo(m_window->screen()->availableSize() - QSize(16, 48)));
    dialog->show();
}

void FileCommands::answer(const Question& question, const QString& chosen)
{
    const bool saves = !question.suffixes.isEmpty();
    const QString path = saves ? withSuffix(chosen, question.suffixes) : chosen;
    m_folder = QFileInfo(path).path();
    if (saves && QFileInfo(path).isFile() && !mayReplace(path))
        ask(question, pathForCopy(QFileInfo(path)));
    else
        m_lab->task()->run(question.work(path));
}

void FileCommands::dress(QMessageBox& box) const
{
    box.setTextFormat(Qt::PlainText);
    for (QAbstractButton* button : box.buttons())
        button->setIcon({});
    dressDialog(box, *m_ink, m_window);
}

bool FileCommands::mayReplace(const QString& path) const
{
    const bool changed = Documents(*m_lab).onDisk(path) == Documents::OnDisk::Changed;
    const QString question =
        changed
            ? tr("“%1” has changed on disk since this window read it. Replace it, and lose those changes?")
            : tr("“%1” already exists. Replace it?");
    QMessageBox box(QMessageBox::NoIcon, tr("Replace the file?"), question.arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No);
    box.button(QMessageBox::Yes)->setText(tr("Replace"));
    box.button(QMessageBox::No)->setText(tr("Save a copy…"));
    box.setDefaultButton(QMessageBox::No);
    dress(box);
    return box.exec() == QMessageBox::Yes;
}

bool FileCommands::mayQuit()
{
    m_lab->unsaved()->flush();
    if (!m_lab->unsaved()->atRisk())
        return true;
    m_lab->playback()->pause();
    QMessageBox box(QMessageBox::NoIcon, tr("Quit without saving?"),
                    tr("Some of your work is not saved, and could not be kept for next time. If you quit "
                       "now, it is lost."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Save)->setText(tr("Save…"));
    box.button(QMessageBox::Discard)->setText(tr("Quit and lose it"));
    box.button(QMessageBox::Cancel)->setText(tr("Cancel"));
    box.setDefaultButton(QMessageBox::Save);
    dress(box);
    const int choice = box.exec();
    if (choice == QMessageBox::Save)
        saveUnkept();
    return choice == QMessageBox::Discard;
}

void FileCommands::saveUnkept()
{
    m_lab->unsaved()->flush();
    if (!m_lab->unsaved()->atRisk())
        return;
    const UnsavedWork::Piece piece = m_lab->unsaved()->unkept().last();
    LessonEditor& editor = *m_lab->editor();
    if (piece.lesson) {
        const auto aside = std::ranges::find(editor.setAside(), piece.lesson, &OwnLesson::draft);
        if (aside != editor.setAside().end())
            editor.begin(OwnLesson(*aside));
        saveLesson();
    } else if (piece.id == m_lab->experiment()->sitting()) {
        saveScene();
    } else {
        ask({tr("Save"),
             {tr("Scenarios") + " (*.springlab *.json)"},
             scenarioSuffixes(),
             [this, piece](const QString& path) { return Documents(*m_lab).savingPiece(path, piece); }},
            fileNameFor(piece.path.isEmpty() ? piece.name : QFileInfo(piece.path).completeBaseName(),
                        scenarioSuffixes().first()));
    }
}

void FileCommands::askToOpen(const QString& title, const QString& filter)
{
    ask({title, {filter, tr("All files") + " (*)"}, {}, [this](const QString& path) {
             return Documents(*m_lab).opening(path);
         }});
}

void FileCommands::open()
{
    askToOpen(tr("Open"), tr("Scenarios, lessons and measurements") +
                              " (*.springlab *.json *.csv *.xlsx *.txt *.tsv *.dat)");
}

void FileCommands::openMeasurements()
{
    askToOpen(tr("Open measurements from Tracker, phyphox or a spreadsheet"),
              tr("Measurements") + " (*.csv *.xlsx *.txt *.tsv *.dat)");
}

void FileCommands::openPath(const QString& path)
{
    m_lab->playback()->pause();
    m_lab->task()->run(Documents(*m_lab).opening(path));
}

void FileCommands::openDropped(const QList<QUrl>& urls)
{
    const QString path = urls.value(0).toLocalFile();
    if (urls.size() == 1 && isPictureFile(path) && m_lab->editor()->active() &&
        m_lab->editor()->selected() >= 0)
        m_lab->editor()->setPicture([path] { return readPicture(path); });
    else if (urls.size() == 1 && urls.first().isLocalFile())
        openPath(urls.first().toLocalFile());
    else
        m_lab->notice()->warn([] { return tr("Drop one file at a time, from this computer."); });
}

void FileCommands::save()
{
    m_lab->editor()->inUse() ? saveLesson() : saveScene();
}

void FileCommands::saveLesson()
{
    const QFileInfo own(m_lab->editor()->own().document->path);
    m_lab->playback()->pause();
    if (!m_lab->editor()->checkFinished())
        return;
    if (!own.isFile() || !own.isWritable())
        saveLessonAs();
    else if (Documents(*m_lab).onDisk(own.filePath()) == Documents::OnDisk::AsKnown)
        m_lab->task()->run(Documents(*m_lab).savingLesson(own.filePath()));
    else
        answer(lessonQuestion(), own.filePath());
}

FileCommands::Question FileCommands::lessonQuestion()
{
    return {tr("Save the lesson"),
            {tr("Lessons") + " (*.springlab *.json)"},
            scenarioSuffixes(),
            [this](const QString& path) { return Documents(*m_lab).savingLesson(path); }};
}

void FileCommands::saveLessonAs()
{
    if (!m_lab->editor()->checkFinished())
        return;
    const OwnLesson& lesson = m_lab->editor()->own();
    const QFileInfo own(lesson.document->path);
    ask(lessonQuestion(), !own.fileName().isEmpty() && own.dir().exists()
                              ? own.filePath()
                              : fileNameFor(lesson.name().isEmpty() ? tr("My lesson") : lesson.name(),
                                            scenarioSuffixes().first()));
}

void FileCommands::saveScene()
{
    ask({tr("Save"),
         {tr("Scenarios") + " (*.springlab *.json)"},
         scenarioSuffixes(),
         [this](const QString& path) { return Documents(*m_lab).savingScenario(path); }});
}

void FileCommands::exportCsv()
{
    if (!m_lab->experiment()->hiddenKey().isEmpty()) {
        m_lab->notice()->warn(
            [] { return tr("Reveal the unknown in Trials first: the data would give it away."); });
        return;
    }
    if (m_lab->run()->endTime() == 0) {
        m_lab->notice()->warn(
            [] { return tr("Nothing is recorded yet. Press Start, let it run, and then export."); });
        return;
    }
    ask({tr("Export the run’s data"), {"CSV (*.csv)"}, {"csv"}, [this](const QString& path) {
             return Documents(*m_lab).savingCsv(path, QLocale::system());
         }});
}

void FileCommands::exportBytes(const QString& title, const QString& suffix, const QByteArray& bytes)
{
    ask({title, {suffix.toUpper() + " (*." + suffix + u')'}, {suffix}, [this, bytes](const QString& path) {
             return Documents(*m_lab).saving(path, [bytes] { return bytes; });
         }});
}

void FileCommands::exportLessonSheet()
{
    const LessonModel& player = *m_lab->lesson();
    if (!player.active() && !m_lab->editor()->checkFinished())
        return;
    const OwnLesson& own = m_lab->editor()->own();
    const QString title = player.active()        ? player.title()
                          : own.name().isEmpty() ? tr("My lesson")
                                                 : own.name();
    const auto print = [title, playing = player.lesson(), draft = own.draft,
                        language = installedLanguage()](const KeepGoing& keepGoing) {
        const Lesson lesson =
            playing.steps.empty() ? lessonOf(*draft, {}, partOf(keepGoing, 0, 0.3)) : playing;
        return LessonSheet::pdf(lesson, title, language, partOf(keepGoing, 0.3, 0.9));
    };
    ask({tr("Export a worksheet"),
         {"PDF (*.pdf)"},
         {"pdf"},
         [this, print](const QString& path) { return Documents(*m_lab).savingSlowly(path, print); }},
        fileNameFor(title, "pdf"));
}

void FileCommands::exportWorksheet()
{
    if (!m_lab->experiment()->hiddenKey().isEmpty()) {
        m_lab->notice()->warn(
            [] { return tr("Reveal the unknown in Trials first: the worksheet would give it away."); });
        return;
    }
    ask({tr("Export a worksheet"), {"PDF (*.pdf)"}, {"pdf"}, [this](const QString& path) {
             return Documents(*m_lab).saving(path, [title = m_lab->experiment()->title(),
                                                    instant = m_lab->run()->snapshot(),
                                                    subject = m_lab->experiment()->subject()] {
                 return Worksheet::pdf(title, instant, subject);
             });
         }});
}

Picture FileCommands::pictureOf(PlotModel* chart) const
{
    return chart ? Picture::ofChart(*chart, *m_ink) : Picture::ofStage(*m_lab, *m_ink);
}

void FileCommands::askToExport(const std::function<Picture()>& draw, const QString& part,
                               const QString& suffix)
{
    ask({tr("Export a picture"),
         {suffix.toUpper() + " (*." + suffix + u')'},
         {suffix, "png", "svg"},
         [this, draw](const QString& path) {
             const Picture picture = draw();
             if (path.endsWith(".svg", Qt::CaseInsensitive))
                 return Documents(*m_lab).saving(path, [bytes = picture.svg()] { return bytes; });
             return Documents(*m_lab).saving(path,
                                             [image = picture.image()] { return Picture::pngOf(image); });
         }},
        suggestedPath(suffix, part));
}

void FileCommands::copy(const Picture& picture)
{
    QGuiApplication::clipboard()->setImage(picture.image());
    m_lab->notice()->say([] { return tr("The picture is on the clipboard."); });
}

void FileCommands::exportPicture(PlotModel* chart, const QString& suffix)
{
    askToExport([this, chart] { return pictureOf(chart); }, chart ? chart->heading() : QString(), suffix);
}

void FileCommands::copyPicture(PlotModel* chart)
{
    copy(pictureOf(chart));
}

void FileCommands::exportTrialsGraph(const QString& suffix)
{
    askToExport([this] { return Picture::ofTrials(*m_lab, *m_ink); }, tr("Trials"), suffix);
}

void FileCommands::copyTrialsGraph()
{
    copy(Picture::ofTrials(*m_lab, *m_ink));
}

} // namespace springlab
