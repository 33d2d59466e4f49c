import QtQuick
import QtQuick.Templates as T
import SpringLab

Item {
    id: hint

    property string text

    Component.onCompleted: tip.visible = true
    // Its delay would otherwise still run out, after the hint has been taken from the window.
    Component.onDestruction: tip.visible = false

    T.ToolTip {
        id: tip

        x: (hint.width - width) / 2
        y: hint.mapToItem(null, 0, 0).y > 2 * Theme.touch ? -height - Theme.px(4) : hint.height + Theme.px(4)
        implicitWidth: implicitContentWidth + 2 * padding
        implicitHeight: implicitContentHeight + 2 * padding
        padding: Theme.gap
        margins: Theme.gap
        delay: 700
        timeout: 4000
        closePolicy: T.Popup.NoAutoClose
        background: Rectangle {
            color: Theme.text
            radius: Theme.radius
        }
        contentItem: PlainText {
            text: hint.text
            color: Theme.surface
            font.pixelSize: Theme.smallType
        }
    }
}
