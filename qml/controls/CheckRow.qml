import QtQuick
import QtQuick.Templates as T
import SpringLab

T.AbstractButton {
    id: row

    property bool on: false
    property string symbol
    property color tint: Theme.accent

    implicitHeight: Theme.touch
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checked: on
    Keys.onReturnPressed: clicked()

    background: Face {
        focused: row.visualFocus
    }

    Rectangle {
        id: box

        x: Theme.px(4)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(22)
        height: width
        radius: Theme.px(6)
        color: row.on ? row.tint : "transparent"
        border.color: row.tint
        border.width: Theme.px(2)

        Glyph {
            anchors.fill: parent
            visible: row.on
            name: "check"
            color: Theme.surface
        }
    }
    PlainText {
        id: label

        anchors.left: box.right
        anchors.leftMargin: Theme.px(10)
        height: parent.height
        text: row.text
        Accessible.ignored: true
    }
    MathText {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(6)
        height: parent.height
        visible: label.x + label.width + Theme.px(4) < x
        markup: row.symbol
        color: Theme.muted
    }
}
