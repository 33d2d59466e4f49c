pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Goes to the moments that exam questions ask about, and marks them.
Flyout {
    id: pad

    required property Lab lab
    readonly property Playback playback: lab.playback
    readonly property PartsModel parts: lab.parts
    property bool level: false

    function go(landmark: int, direction: int): void {
        close();
        playback.jump(landmark, direction);
    }

    function openWork(): void {
        close();
        lab.work.active = lab.work.active || !lab.work.marking;
    }

    onAboutToShow: level = playback.staysLevel()

    Column {
        Each {
            model: 8

            Row {
                id: row

                required property int index
                readonly property string name: [qsTr("Lowest point"), qsTr("Highest point"), qsTr("Greatest speed"), qsTr("Natural length"), qsTr("Same velocity"), qsTr("Leaves contact"), qsTr("Goes slack"), qsTr("Comes to rest")][index]

                visible: Array.from(pad.parts.landmarks).includes(index) && !(pad.level && index <= Playback.Highest)

                LabButton {
                    objectName: "previous" + row.index
                    glyph: "left"
                    Accessible.name: qsTr("Previous: %1").arg(row.name)
                    onClicked: pad.go(row.index, -1)
                }
                LabButton {
                    objectName: "next" + row.index
                    width: Theme.px(190)
                    text: row.name
                    Accessible.name: qsTr("Next: %1").arg(row.name)
                    onClicked: pad.go(row.index, 1)

                    Glyph {
                        x: parent.width - width - Theme.px(9)
                        anchors.verticalCenter: parent.verticalCenter
                        name: "right"
                    }
                }
            }
        }
        Rule {
            width: Theme.px(190) + Theme.touch
        }
        Heading {
            leftPadding: Theme.px(10)
            topPadding: 0
            text: qsTr("Mark this instant")
        }
        Row {
            spacing: Theme.px(4)

            Each {
                model: 2

                MarkButton {
                    required property int index

                    objectName: "markHere" + index
                    width: Theme.px(113)
                    work: pad.lab.work
                    which: index
                    onClicked: pad.openWork()
                }
            }
        }
    }
}
