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
    readonly property list<string> names: [qsTr("Lowest point"), qsTr("Highest point"), qsTr("Greatest speed"), qsTr("Natural length"), qsTr("Same velocity"), qsTr("Leaves contact"), qsTr("Goes slack"), qsTr("Comes to rest"), qsTr("Impact")]
    property bool level: false

    function go(landmark: int, direction: int): void {
        close();
        landmark < names.length ? playback.jump(landmark, direction) : playback.reach(landmark - names.length, direction);
    }

    function openWork(): void {
        close();
        lab.work.active = lab.work.active || !lab.work.marking;
    }

    onAboutToShow: level = playback.staysLevel()

    Column {
        Each {
            // The lettered points follow the landmarks.
            model: pad.names.length + pad.parts.letters.length

            Row {
                id: row

                required property int index
                readonly property string name: pad.names[index] ?? qsTr("Reaches %1").arg(pad.parts.letters[index - pad.names.length] ?? "")

                visible: index >= pad.names.length || (Array.from(pad.parts.landmarks).includes(index) && !(pad.level && index <= Playback.Highest))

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
                    elides: true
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
