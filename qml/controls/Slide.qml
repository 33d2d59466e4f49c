import QtQuick
import SpringLab

// For a popup that says where it is by `hidden`: 0 in its place, and 1 off the screen.
Transition {
    property alias until: move.to

    NumberAnimation {
        id: move

        property: "hidden"
        duration: Theme.slideTime
        easing.type: Easing.OutCubic
    }
}
