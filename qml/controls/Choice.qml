pragma ComponentBehavior: Bound
import QtQuick
import SpringLab

// A drop-down list.
MenuButton {
    id: choice

    property list<string> labels
    property int current: 0
    // An entry that is left out, unless it is the current one.
    property int spare: -1

    signal picked(int index)

    text: labels[current] ?? ""
    trailingGlyph: "down"
    filled: true
    elides: true
    horizontalPadding: Theme.gap
    Accessible.role: Accessible.ComboBox

    menu: PopMenu {
        width: Math.max(choice.width, Theme.px(choice.width > Theme.px(100) ? 240 : 120))

        Each {
            model: choice.labels.length

            MenuEntry {
                required property int index

                objectName: choice.objectName + index
                visible: index !== choice.spare || ticked
                height: index !== choice.spare || ticked ? implicitHeight : 0
                text: choice.labels[index] ?? ""
                ticked: index === choice.current
                onTriggered: choice.picked(index)
            }
        }
    }
}
