import QtQuick
import SpringLab
import SpringLab.Models

Rectangle {
    id: toast

    required property Notice notice
    property real widest: Theme.px(640)

    objectName: "toast"
    visible: notice.text !== ""
    width: message.x + message.width + Theme.touch + Theme.px(4)
    height: Math.max(Theme.px(44), message.height + Theme.px(20))
    radius: Theme.cardRadius
    color: Theme.surface
    border.color: notice.isProblem ? Theme.wrong : Theme.accent
    border.width: Theme.px(2)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: notice.text

    Glyph {
        x: Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        visible: toast.notice.isProblem
        name: "warning"
        color: Theme.wrong
    }
    PlainText {
        id: message

        x: Theme.px(toast.notice.isProblem ? 44 : 16)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, toast.widest - x - Theme.touch)
        text: toast.notice.text
        wrapMode: Text.Wrap
        maximumLineCount: 8
        font.pixelSize: Theme.px(16)
    }
    LabButton {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(3)
        anchors.verticalCenter: parent.verticalCenter
        glyph: "close"
        hint: qsTr("Close")
        onClicked: toast.notice.dismiss()
    }
}
