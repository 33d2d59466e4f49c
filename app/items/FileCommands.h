#pragma once

#include "app/items/Ink.h"
#include "app/items/export/Picture.h"

#include <QPointer>
#include <QQuickWindow>

class QMessageBox;

namespace springlab {

/// The File menu: asks for a name, does the work, and shows what went wrong.
class FileCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(springlab::Lab* lab MEMBER m_lab REQUIRED)
    Q_PROPERTY(springlab::Ink* ink MEMBER m_ink REQUIRED)
    Q_PROPERTY(QQuickWindow* window MEMBER m_window REQUIRED)

public:
    using QObject::QObject;
    ~FileCommands() override;
    Q_DISABLE_COPY_MOVE(FileCommands)

    Q_INVOKABLE void open();
    Q_INVOKABLE void openMeasurements();
    Q_INVOKABLE void openPath(const QString& path);
    Q_INVOKABLE void openDropped(const QList<QUrl>& urls);
    /// The lesson while the editor is in use, and otherwise the scene.
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveScene();
    /// It asks for a name only if the lesson has none yet.
    Q_INVOKABLE void saveLesson();
    Q_INVOKABLE void saveLessonAs();
    /// The latest piece of work that could not be kept.
    Q_INVOKABLE void saveUnkept();
    /// It asks first if quitting would lose work.
    Q_INVOKABLE bool mayQuit();
    Q_INVOKABLE void exportCsv();
    Q_INVOKABLE void exportWorksheet();
    /// Of the lesson that is playing, or else of the one in the editor.
    Q_INVOKABLE void exportLessonSheet();
    Q_INVOKABLE void exportBytes(const QString& title, const QString& suffix, const QByteArray& bytes);
    // With no chart, these take the stage.
    Q_INVOKABLE void exportPicture(springlab::PlotModel* chart, const QString& suffix);
    Q_INVOKABLE void copyPicture(springlab::PlotModel* chart);
    Q_INVOKABLE void exportTrialsGraph(const QString& suffix);
    Q_INVOKABLE void copyTrialsGraph();

private:
    struct Question {
        QString title;
        QStringList filters;
        QStringList suffixes; // none to open a file; to save, the first is added unless one is there
        std::function<Task::Work(const QString& path)> work;
    };

    [[nodiscard]] Question lessonQuestion();
    void ask(const Question& question, const QString& suggestion = {});
    void answer(const Question& question, const QString& chosen);
    [[nodiscard]] bool mayReplace(const QString& path) const;
    void dress(QMessageBox& box) const;
    /// `part` tells a picture from the others of its scene.
    [[nodiscard]] QString suggestedPath(const QString& suffix, const QString& part = {}) const;
    [[nodiscard]] static QString fileNameFor(QString title, const QString& suffix);
    void askToOpen(const QString& title, const QString& filter);
    [[nodiscard]] Picture pictureOf(PlotModel* chart) const;
    void askToExport(const std::function<Picture()>& draw, const QString& part, const QString& suffix);
    void copy(const Picture& picture);

    Lab* m_lab = nullptr;
    Ink* m_ink = nullptr;
    QQuickWindow* m_window = nullptr;
    QPointer<QObject> m_dialog;
    QString m_folder;
};

} // namespace springlab
