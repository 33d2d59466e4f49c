pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Goes to the moments that exam questions ask about. It stays open for the next one.
Flyout {
    id: pad

    required property Playback playback

    Column {
        Repeater {
            model: 4

            Row {
                id: row

                required property int index
                readonly property string name: [qsTr("Lowest point"), qsTr("Highest point"), qsTr("Greatest speed"), qsTr("Natural length")][index]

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
