import QtQuick
import SpringLab

// A control's background, with a ring while it has the keyboard.
Rectangle {
    property bool focused: false

    radius: Theme.radius
    color: "transparent"
    border.color: Theme.text
    border.width: focused ? Theme.px(2) : 0
}
