import QtQuick
import SpringLab
import SpringLab.Models

// A task's progress, with a button that cancels it.
Row {
    id: line

    required property Task task

    spacing: Theme.padding

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(120)
        height: Theme.px(6)
        radius: height / 2
        color: Theme.border
        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("Working")

        Rectangle {
            width: Math.max(height, line.task.progress * parent.width)
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }
    LabButton {
        objectName: "cancelTask"
        text: qsTr("Cancel")
        filled: true
        onClicked: line.task.cancel()
    }
}
