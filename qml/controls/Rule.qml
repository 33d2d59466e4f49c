import QtQuick
import SpringLab

Item {
    implicitHeight: Theme.px(9)

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        height: 1
        color: Theme.border
    }
}
