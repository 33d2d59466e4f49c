pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Puts instruments on the stage, and takes them away.
MenuButton {
    id: button

    required property InstrumentsModel instruments

    objectName: "instruments"
    glyph: "ruler"
    hint: qsTr("Instruments")
    filled: true

    menu: PopMenu {
        Each {
            model: 5

            MenuEntry {
                required property int index

                objectName: "instrument" + index
                text: [qsTr("Ruler"), qsTr("Hanging weights"), qsTr("Stopwatch"), qsTr("Light gates"), qsTr("Readings with scatter")][index]
                ticked: button.instruments.present[index] ?? false
                onTriggered: button.instruments.toggle(index)
            }
        }
        MenuEntry {
            objectName: "addGate"
            text: qsTr("One more light gate")
            enabled: (button.instruments.present[3] ?? false) && button.instruments.canAddGate
            onTriggered: button.instruments.addGate()
        }
    }
}
