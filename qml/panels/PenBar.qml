pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

Card {
    id: bar

    required property Pen pen

    width: tools.width + Theme.px(6)
    height: tools.height + Theme.px(6)
    border.color: Theme.steel

    // What falls between the buttons must not draw.
    MouseArea {
        anchors.fill: parent
    }
    Row {
        id: tools

        anchors.centerIn: parent

        Each {
            model: 4

            LabButton {
                id: swatch

                required property int index

                objectName: "penColour" + index
                hint: [qsTr("Red"), qsTr("Blue"), qsTr("Green"), Theme.dark ? qsTr("Yellow") : qsTr("Black")][index]
                lit: bar.pen.colour === index && !bar.pen.erasing
                onClicked: {
                    bar.pen.colour = index;
                    bar.pen.erasing = false;
                }

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.px(swatch.lit ? 28 : 18)
                    height: width
                    radius: width / 2
                    color: bar.pen.colourOf(swatch.index, Theme.dark)
                }
            }
        }
        LabButton {
            objectName: "eraser"
            glyph: "eraser"
            hint: qsTr("Eraser")
            primary: bar.pen.erasing
            onClicked: bar.pen.erasing = !bar.pen.erasing
        }
        LabButton {
            objectName: "clearInk"
            glyph: "trash"
            hint: qsTr("Wipe off all ink")
            enabled: !bar.pen.blank
            onClicked: bar.pen.clear()
        }
        LabButton {
            objectName: "penAway"
            glyph: "check"
            hint: qsTr("Put the pen down")
            onClicked: bar.pen.active = false
        }
    }
}
