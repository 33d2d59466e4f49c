#include "app/items/FileCommands.h"

#include "app/items/export/Worksheet.h"
#include "app/models/Documents.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QStandardPaths>

namespace springlab {
namespace {

/// For desktops with no file dialog of their own, where Qt draws one.
void dressDialog(QFileDialog& dialog, const Palette& colours)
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
    dialog.resize(colours.unit * QSize(780, 520));
}

} // namespace

FileCommands::~FileCommands()
{
    delete m_dialog;
}

void FileCommands::ask(const QString& title, const QStringList& filters, const QString& suffix,
                       const Use& use)
{
    m_lab->playback()->pause();
    if (m_folder.isEmpty()) {
        const QStringList recent = m_lab->preferences()->recentFiles();
        m_folder = recent.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                    : QFileInfo(recent.first()).path();
    }
    // Not QML's FileDialog: in Qt 6.4 that overwrites without asking.
    auto* dialog = new QFileDialog(nullptr, title, QFileInfo(m_folder).isDir() ? m_folder : QDir::homePath());
    m_dialog = dialog;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dressDialog(*dialog, *m_ink);
    if (suffix.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        QString name = m_lab->experiment()
                           ->title()
                           .replace(QRegularExpression(R"([\\/:*?"<>|.\x00-\x1f])"), " ")
                           .simplified()
                           .left(60);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(suffix);
        dialog->selectFile((name.isEmpty() ? "SpringLab" : name) + u'.' + suffix);
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        m_folder = QFileInfo(path).path();
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        m_lab->notice()->attempt([&] { use(path); });
        QGuiApplication::restoreOverrideCursor();
    });
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // gives it a window, to be kept above ours in full screen
    dialog->windowHandle()->setTransientParent(m_window);
    dialog->show();
}

void FileCommands::open()
{
    ask(tr("Open"),
        {tr("Scenarios and measurements") + " (*.json *.csv *.txt *.tsv *.dat)", tr("All files") + " (*)"},
        {}, [this](const QString& path) { Documents(*m_lab).open(path); });
}

void FileCommands::openMeasurements()
{
    ask(tr("Open measurements from Tracker, phyphox or a spreadsheet"),
        {tr("Measurements") + " (*.csv *.txt *.tsv *.dat)", tr("All files") + " (*)"}, {},
        [this](const QString& path) { Documents(*m_lab).open(path); });
}

void FileCommands::openPath(const QString& path)
{
    m_lab->notice()->attempt([&] { Documents(*m_lab).open(path); });
}

void FileCommands::openDropped(const QList<QUrl>& urls)
{
    if (urls.size() == 1 && urls.first().isLocalFile())
        openPath(urls.first().toLocalFile());
    else
        m_lab->notice()->warn([] { return tr("Drop one file at a time, from this computer."); });
}

void FileCommands::save()
{
    ask(tr("Save"), {tr("Scenarios") + " (*.json)"}, "json",
        [this](const QString& path) { Documents(*m_lab).saveScenario(path); });
}

void FileCommands::exportCsv()
{
    if (m_lab->run()->endTime() == 0) {
        m_lab->notice()->warn(
            [] { return tr("Nothing is recorded yet. Press Start, let it run, and then export."); });
        return;
    }
    ask(tr("Export the run’s data"), {"CSV (*.csv)"}, "csv",
        [this](const QString& path) { Documents(*m_lab).saveCsv(path, QLocale::system()); });
}

void FileCommands::exportWorksheet()
{
    ask(tr("Export a worksheet"), {"PDF (*.pdf)"}, "pdf",
        [this](const QString& path) { Documents(*m_lab).saveBytes(path, Worksheet::pdf(*m_lab)); });
}

Picture FileCommands::pictureOf(PlotModel* chart) const
{
    return chart ? Picture::ofChart(*chart, *m_ink) : Picture::ofStage(*m_lab, *m_ink);
}

void FileCommands::exportPicture(PlotModel* chart, const QString& suffix)
{
    ask(tr("Export a picture"), {suffix.toUpper() + " (*." + suffix + u')'}, suffix,
        [this, chart](const QString& path) {
            const Picture picture = pictureOf(chart);
            Documents(*m_lab).saveBytes(path, path.endsWith(".svg", Qt::CaseInsensitive) ? picture.svg()
                                                                                         : picture.png());
        });
}

void FileCommands::copyPicture(PlotModel* chart)
{
    QGuiApplication::clipboard()->setImage(pictureOf(chart).image());
    m_lab->notice()->say([] { return tr("The picture is on the clipboard."); });
}

} // namespace springlab
