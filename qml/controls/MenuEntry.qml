import QtQuick
import QtQuick.Templates as T
import SpringLab

T.MenuItem {
    id: entry

    property bool ticked: false
    property string keys

    implicitHeight: Theme.touch
    horizontalPadding: Theme.px(10)
    hoverEnabled: true

    background: Face {
        color: entry.highlighted || entry.down ? Theme.hover : "transparent"
    }
    contentItem: PlainText {
        text: entry.text
        elide: Text.ElideMiddle
        rightPadding: Math.max(shortcut.width, entry.ticked ? Theme.px(24) : 0)
        color: !entry.enabled ? Theme.steel : entry.ticked ? Theme.accent : Theme.text
        Accessible.ignored: true

        Glyph {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            visible: entry.ticked
            name: "check"
            color: Theme.accent
        }
        PlainText {
            id: shortcut

            anchors.right: parent.right
            height: parent.height
            text: entry.keys
            color: Theme.muted
            font.pixelSize: Theme.smallType
        }
    }
}
