pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Models

// The rows of the table. A tap picks one out.
Item {
    id: grid

    required property TrialsModel trials
    readonly property int columns: trials.headings.length
    readonly property int numberWidth: Theme.px(26)
    readonly property real room: width - numberWidth - Theme.px(6)
    readonly property real narrowestCharacter: 0.56 * Theme.smallType
    // Each column's share of the width, in characters. One that is spare and does not fit has none.
    readonly property list<real> lengths: {
        const longest = Array.from(trials.headings).map(heading => Math.max(4, metrics.advanceWidth(Words.plain(heading)) / narrowestCharacter) + 1);
        Array.from(trials.cells).forEach((cell, place) => longest[place % longest.length] = Math.max(longest[place % longest.length], cell.length + 0.7));
        for (const spare of Array.from(trials.spareColumns)) {
            if (longest.reduce((sum, length) => sum + length, 0) * narrowestCharacter > room)
                longest[spare] = 0;
        }
        return longest;
    }
    readonly property real perCharacter: Math.max(narrowestCharacter, room / Array.from(lengths).reduce((sum, length) => sum + length, 0.01))
    readonly property int typeSize: Math.max(Theme.smallType, Math.min(Theme.px(22), perCharacter / 0.62))

    function widthOf(column: int): int {
        return Math.floor((lengths[column] ?? 0) * perCharacter);
    }

    function showSelected(): void {
        if (trials.selected >= 0)
            list.positionViewAtIndex(trials.selected, ListView.Contain);
    }

    clip: true

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.smallType
        font.weight: Font.Medium
    }
    Connections {
        target: grid.trials

        function onLookChanged(): void {
            Qt.callLater(grid.showSelected); // qmllint disable type
        }
    }
    Row {
        id: heading

        x: grid.numberWidth - list.contentX

        Each {
            model: grid.columns

            Item {
                id: head

                required property int index

                width: grid.widthOf(index)
                height: Theme.px(34)
                visible: width > 0

                MathText {
                    anchors.right: parent.right
                    height: parent.height
                    markup: grid.trials.headings[head.index] ?? ""
                    font.pixelSize: grid.typeSize
                    font.weight: Font.Medium
                }
            }
        }
    }
    Rectangle {
        y: heading.height - height
        width: grid.width
        height: Theme.px(2)
        color: Theme.steel
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.topMargin: heading.height
        contentWidth: Math.max(width, grid.numberWidth + heading.width + Theme.px(6))
        flickableDirection: Flickable.AutoFlickIfNeeded
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        cacheBuffer: 0
        currentIndex: -1
        model: grid.trials.count
        onHeightChanged: grid.showSelected()

        T.ScrollBar.vertical: T.ScrollBar {
            anchors.right: parent?.right
            width: Theme.px(4)
            visible: size < 1
            contentItem: Rectangle {
                radius: width / 2
                color: Theme.steel
            }
        }
        delegate: T.AbstractButton {
            id: row

            required property int index
            readonly property bool picked: index === grid.trials.selected

            objectName: "trial" + index
            width: list.contentWidth
            height: Theme.touch
            focusPolicy: Qt.TabFocus
            Accessible.role: Accessible.Button
            Accessible.name: qsTr("Trial %1").arg(index + 1)
            Keys.onReturnPressed: clicked()
            onClicked: grid.trials.selected = picked ? -1 : index

            background: Face {
                focused: row.visualFocus
                color: row.picked ? Theme.accentSoft : row.index % 2 === 1 ? Theme.well : "transparent"
            }

            Row {
                PlainText {
                    width: grid.numberWidth
                    height: row.height
                    horizontalAlignment: Text.AlignHCenter
                    text: row.index + 1
                    color: Theme.muted
                    font.pixelSize: Theme.smallType
                }
                Each {
                    model: grid.columns

                    PlainText {
                        required property int index

                        width: grid.widthOf(index)
                        height: row.height
                        visible: width > 0
                        horizontalAlignment: Text.AlignRight
                        text: grid.trials.cells[row.index * grid.columns + index] ?? ""
                        font.pixelSize: grid.typeSize
                    }
                }
            }
        }
    }
}
