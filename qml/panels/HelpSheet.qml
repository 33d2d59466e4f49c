pragma ComponentBehavior: Bound
import QtQuick
import SpringLab

Sheet {
    id: sheet

    required property Commands commands

    title: qsTr("Help and keys")
    width: Math.min(Theme.px(980), parent.width - Theme.px(32))

    PlainText {
        x: Theme.px(4)
        width: sheet.columnWidth - 2 * x
        bottomPadding: Theme.padding
        wrapMode: Text.Wrap
        text: qsTr("Drag the ball to place it, the ring on its velocity arrow to launch it, and the background to pan. Tap a chart to go to that moment, and a legend to hide a curve. An eye covers arrows, values or curves while the class predicts.")
    }
    Grid {
        flow: Grid.TopToBottom
        rows: Math.ceil(sheet.commands.children.length / 2)

        Each {
            model: sheet.commands.children.length

            Row {
                id: row

                required property int index
                readonly property Command command: sheet.commands.children[index] as Command

                width: sheet.columnWidth / 2
                height: Math.max(Theme.px(34), meaning.contentHeight + Theme.px(4))
                leftPadding: Theme.px(4)
                spacing: Theme.padding

                Rectangle {
                    width: Theme.px(112)
                    height: Theme.px(28)
                    radius: Theme.px(6)
                    color: Theme.well

                    PlainText {
                        anchors.centerIn: parent
                        text: row.command.label
                        font.pixelSize: Theme.smallType
                        font.weight: Font.Medium
                    }
                }
                PlainText {
                    id: meaning

                    width: row.width - x
                    height: Math.max(Theme.px(28), contentHeight)
                    wrapMode: Text.Wrap
                    text: row.command.meaning
                }
            }
        }
    }
}
