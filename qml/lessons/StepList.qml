pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

// The lesson's title, and its steps in order.
Column {
    id: list

    required property Lab lab
    readonly property LessonEditor editor: lab.editor
    readonly property int count: editor.stepNames.length

    spacing: Theme.px(6)

    TextBox {
        objectName: "lessonTitle"
        width: list.width
        oneLine: true
        placeholderText: qsTr("The lesson’s title")
        shown: list.editor.title
        font.weight: Font.Medium
        onWritten: typed => list.editor.title = typed
    }
    Each {
        model: list.count

        Row {
            id: row

            required property int index
            readonly property string gap: list.editor.stepGaps[index] ?? ""

            T.Button {
                id: tile

                objectName: "step" + row.index
                width: list.width - (list.count > 1 ? 2 * Theme.touch : 0)
                height: Math.max(Theme.px(48), words.height + Theme.px(12))
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                Accessible.name: qsTr("Step %1").arg(row.index + 1)
                Accessible.description: name.text
                Keys.onReturnPressed: clicked()
                onClicked: list.editor.select(row.index)

                background: Face {
                    focused: tile.visualFocus
                    color: tile.hovered || tile.down ? Theme.accentSoft : Theme.well
                }

                PlainText {
                    width: words.x
                    height: parent.height
                    text: row.index + 1
                    horizontalAlignment: Text.AlignHCenter
                    color: Theme.accent
                    font.pixelSize: Theme.largeType
                    font.weight: Font.Medium
                }
                Column {
                    id: words

                    x: Theme.px(34)
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width - x - Theme.gap

                    PlainText {
                        id: name

                        width: parent.width
                        text: list.editor.stepNames[row.index] ?? ""
                        wrapMode: Text.Wrap
                        maximumLineCount: 2
                        elide: Text.ElideRight
                    }
                    Remark {
                        width: parent.width
                        text: row.gap
                        color: Theme.wrong
                    }
                }
            }
            Each {
                model: list.count > 1 ? 2 : 0

                LabButton {
                    required property int index
                    readonly property int target: row.index + 2 * index - 1

                    objectName: (index === 0 ? "stepUp" : "stepDown") + row.index
                    height: tile.height
                    glyph: index === 0 ? "up" : "down"
                    hint: index === 0 ? qsTr("Move earlier") : qsTr("Move later")
                    enabled: target >= 0 && target < list.count
                    onClicked: list.editor.moveStep(row.index, target)
                }
            }
        }
    }
    Remark {
        width: list.width
        topPadding: Theme.gap
        text: list.count === 0 ? qsTr("Set up a scene, or pick one under Experiments. Run it, and pause at the moment that answers your question. Then add it: the step starts at the beginning and stops there.") : qsTr("Tap a step to change it. For another, set up its scene, pause where it should stop, and add it.")
    }
    Remark {
        width: list.width
        text: qsTr("A step keeps the charts too. To see or change them, close this panel for a moment.")
    }
}
