pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// One trial of a lab: what is set, and a field for each reading that the class makes.
ColumnLayout {
    id: entry

    required property InstrumentsModel instruments
    readonly property bool weighs: instruments.present[1] ?? false

    spacing: Theme.px(2)

    RowLayout {
        visible: entry.instruments.setting !== ""
        spacing: Theme.px(6)

        MathText {
            objectName: "labSetting"
            Layout.fillWidth: true
            markup: entry.instruments.setting
            wrapMode: Text.Wrap
            font.pixelSize: Theme.px(16)
        }
        LabButton {
            objectName: "labLess"
            glyph: "minus"
            hint: entry.weighs ? qsTr("Take a weight off") : qsTr("Less")
            filled: true
            enabled: entry.instruments.canLessen
            onClicked: entry.instruments.step(-1)
        }
        LabButton {
            objectName: "labMore"
            glyph: "plus"
            hint: entry.weighs ? qsTr("Hook a weight on") : qsTr("More")
            filled: true
            enabled: entry.instruments.canIncrease
            onClicked: entry.instruments.step(1)
        }
    }
    Grid {
        id: fields

        readonly property int count: entry.instruments.symbols.length

        Layout.fillWidth: true
        // Its cells take their width from it, so until it is laid out it has no size of its own.
        Layout.preferredHeight: Math.ceil(count / columns) * Theme.touch
        columns: count > 1 ? 2 : 1
        columnSpacing: Theme.gap

        Each {
            model: fields.count

            Item {
                id: cell

                required property int index
                readonly property string symbol: entry.instruments.symbols[index] ?? ""

                width: Math.floor((fields.width + fields.columnSpacing) / fields.columns - fields.columnSpacing)
                height: Theme.touch

                MathText {
                    x: fields.count > 1 ? field.x - width - Theme.px(6) : 0
                    height: cell.height
                    markup: fields.count > 1 ? cell.symbol : qsTr("The class reads %1").arg(cell.symbol)
                    font.pixelSize: Theme.px(16)
                }
                NumberField {
                    id: field

                    objectName: "labReading" + cell.index
                    anchors.right: parent.right
                    width: Theme.px(94)
                    shown: entry.instruments.entries[cell.index] ?? ""
                    unit: entry.instruments.units[cell.index] ?? ""
                    keypadBelow: true
                    Accessible.name: qsTr("The class reads %1").arg(Words.plain(cell.symbol))
                    onEntered: typed => entry.instruments.enter(cell.index, typed)
                }
            }
        }
    }
}
