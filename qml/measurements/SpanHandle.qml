import QtQuick
import SpringLab

// One end of the span: a line through the plot, and a grip below it for a finger.
Item {
    id: handle

    property bool lit: false
    property bool focused: false

    width: Theme.px(48)

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(2)
        height: grip.y - Theme.px(26)
        color: Theme.accent
    }
    Rectangle {
        id: grip

        anchors.bottom: parent.bottom
        width: parent.width
        height: width
        radius: width / 2
        color: handle.lit ? Qt.darker(Theme.accent, 1.15) : Theme.accent
        border.color: handle.focused ? Theme.text : Theme.surface
        border.width: Theme.px(3)

        Row {
            anchors.centerIn: parent
            spacing: -Theme.px(5)

            Glyph {
                name: "left"
                color: Theme.surface
            }
            Glyph {
                name: "right"
                color: Theme.surface
            }
        }
    }
}
