pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

// Asks which of a file's runs to fit, with a picture of each. The panel lists those that find no room.
Item {
    id: tiles

    required property ColumnsModel columns
    readonly property int count: Math.min(columns.runs.length, Math.max(1, Math.floor(width / Theme.px(260))) * Math.max(2, Math.floor((height - question.height) / Theme.px(170))), 9)
    readonly property int across: Math.min(Math.max(1, Math.floor(width / Theme.px(260))), Math.ceil(count / (Theme.low ? 2 : 3)))
    readonly property int down: Math.ceil(count / Math.max(across, 1))

    PlainText {
        id: question

        width: parent.width
        height: Theme.touch
        text: tiles.count < tiles.columns.runs.length ? qsTr("Which run? The panel lists them all.") : qsTr("Which run?")
        elide: Text.ElideRight
        font.pixelSize: Theme.titleType
        font.weight: Font.Medium
    }
    Grid {
        y: question.height + Theme.gap
        columns: tiles.across
        spacing: Theme.gap

        Each {
            model: tiles.count

            T.Button {
                id: tile

                required property int index

                objectName: "runTile" + index
                width: Math.floor((tiles.width + Theme.gap) / Math.max(tiles.across, 1)) - Theme.gap
                height: Math.floor((tiles.height - question.height) / Math.max(tiles.down, 1)) - Theme.gap
                text: tiles.columns.runs[index] ?? ""
                focusPolicy: Qt.TabFocus
                hoverEnabled: true
                Accessible.name: text
                Keys.onReturnPressed: clicked()
                onClicked: tiles.columns.chooseRun(index)

                background: Rectangle {
                    radius: Theme.radius
                    color: "transparent"
                    border.color: tile.hovered || tile.down || tile.visualFocus ? Theme.accent : Theme.border
                    border.width: Theme.px(2)
                }

                PlainText {
                    id: name

                    x: Theme.padding
                    y: Theme.px(4)
                    width: parent.width - 2 * x
                    height: Theme.px(28)
                    text: tile.text
                    elide: Text.ElideRight
                    color: Theme.accent
                    font.pixelSize: Theme.largeType
                    font.weight: Font.Medium
                    Accessible.ignored: true
                }
                PointsItem {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    anchors.topMargin: name.height
                    ink: Theme.ink
                    columns: tiles.columns
                    run: tile.index
                    leftRoom: Theme.px(56)
                    rightRoom: Theme.px(8)
                }
            }
        }
    }
}
