pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Goes to the moments that exam questions ask about. It stays open for the next one.
Flyout {
    id: pad

    required property Lab lab
    readonly property Playback playback: lab.playback
    readonly property PartsModel parts: lab.parts

    Column {
        Repeater {
            model: 8

            Row {
                id: row

                required property int index
                readonly property string name: [qsTr("Lowest point"), qsTr("Highest point"), qsTr("Greatest speed"), qsTr("Natural length"), qsTr("Same velocity"), qsTr("Leaves contact"), qsTr("Goes slack"), qsTr("Comes to rest")][index]

                visible: Array.from(pad.parts.landmarks).includes(index)

                LabButton {
                    objectName: "previous" + row.index
                    glyph: "left"
                    Accessible.name: qsTr("Previous: %1").arg(row.name)
                    onClicked: pad.playback.jump(row.index, -1)
                }
                LabButton {
                    objectName: "next" + row.index
                    width: Theme.px(190)
                    text: row.name
                    Accessible.name: qsTr("Next: %1").arg(row.name)
                    onClicked: pad.playback.jump(row.index, 1)

                    Glyph {
                        x: parent.width - width - Theme.px(9)
                        anchors.verticalCenter: parent.verticalCenter
                        name: "right"
                    }
                }
            }
        }
    }
}
