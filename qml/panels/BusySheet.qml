import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

// Holds the window still while long work runs.
T.Popup {
    id: sheet

    required property Task task

    parent: T.Overlay.overlay
    x: Math.round(((parent?.width ?? 0) - width) / 2)
    y: Math.round(((parent?.height ?? 0) - height) / 2)
    implicitWidth: contentWidth + 2 * padding
    implicitHeight: contentHeight + 2 * padding
    padding: Theme.px(20)
    modal: true
    focus: true
    closePolicy: T.Popup.NoAutoClose
    Component.onCompleted: open()
    // Or the keyboard would not go back to the window.
    Component.onDestruction: close()

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    background: Card {}

    Column {
        spacing: Theme.padding
        focus: true
        Keys.onEscapePressed: sheet.task.cancel()

        PlainText {
            text: qsTr("Working… %1%").arg(Math.round(100 * sheet.task.progress))
            font.pixelSize: Theme.largeType
            font.weight: Font.Medium
        }
        ProgressLine {
            task: sheet.task
        }
    }
}
