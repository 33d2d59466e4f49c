import QtQuick
import QtQuick.Templates as T
import SpringLab

T.MenuItem {
    id: entry

    property bool ticked: false
    property string keys

    implicitHeight: Theme.touch
    horizontalPadding: Theme.px(10)
    hoverEnabled: Theme.hovers
    Accessible.name: text
    focusPolicy: Qt.TabFocus

    background: Face {
        focused: entry.visualFocus
        color: entry.highlighted || entry.hovered || entry.down ? Theme.hover : "transparent"
    }

    PlainText {
        x: entry.leftPadding
        width: entry.availableWidth - Math.max(shortcut.width, entry.ticked ? Theme.px(24) : 0)
        height: parent.height
        text: entry.text
        elide: Text.ElideMiddle
        color: !entry.enabled ? Theme.steel : entry.ticked ? Theme.accent : Theme.text
        Accessible.ignored: true
    }
    Glyph {
        x: entry.width - entry.rightPadding - width
        anchors.verticalCenter: parent.verticalCenter
        visible: entry.ticked
        name: "check"
        color: Theme.accent
    }
    PlainText {
        id: shortcut

        x: entry.width - entry.rightPadding - width
        height: parent.height
        text: Theme.presenting && entry.keys.startsWith("Ctrl") ? "" : entry.keys
        color: Theme.muted
        font.pixelSize: Theme.smallType
    }
}
