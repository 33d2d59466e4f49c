#pragma once

#include "app/io/Files.h"
#include "tests/window/WindowRig.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace springlab {

/// Types a path into the open file dialog and presses Enter. Returns false if there is no dialog.
inline bool answerDialog(const QString& path)
{
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    auto* name = dialog ? dialog->findChild<QLineEdit*>("fileNameEdit") : nullptr;
    if (!name)
        return false;
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    return true;
}

/// Does something, and answers the question that it raises. Returns its text, or nothing if none was asked.
inline QString questionFrom(const std::function<void()>& deed, QMessageBox::StandardButton answer)
{
    QString asked;
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [&] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            asked = question->text();
            question->button(answer)->click();
        }
    });
    user.start(5);
    deed();
    return asked;
}

inline void dropOn(WindowRig& rig, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point(500, 400);
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&rig.window(), &enter);
    QCoreApplication::sendEvent(&rig.window(), &drop);
    rig.settle();
}

inline QByteArray bytesIn(const QString& path)
{
    return readFile(path, 100'000'000);
}

} // namespace springlab
