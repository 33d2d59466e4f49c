pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

// The parts to build with, low on the board where a hand can reach. Each is tapped, or dragged onto the stage.
Card {
    id: tray

    required property Builder builder
    required property StageItem stage
    // In the order of the models' Tool.
    readonly property list<string> ids: ["ball", "block", "plank", "wedge", "cart", "spring", "string", "rod", "pulley", "floor", "wall", "slope", "arc", "loop", "belt", "force", "velocity", "letter"]
    readonly property list<string> names: [qsTr("Ball"), qsTr("Block"), qsTr("Plank"), qsTr("Wedge"), qsTr("Arc cart"), qsTr("Spring"), qsTr("String"), qsTr("Rod"), qsTr("Pulley"), qsTr("Floor"), qsTr("Wall"), qsTr("Slope"), qsTr("Arc"), qsTr("Loop"), qsTr("Belt"), qsTr("Force"), qsTr("Velocity"), qsTr("Letter")]
    readonly property bool named: !Theme.low
    readonly property int columns: named && width < Theme.px(55) * ids.length ? ids.length / 2 : ids.length
    readonly property int margin: Theme.px(4)

    implicitHeight: grid.height + 2 * margin

    Grid {
        id: grid

        anchors.centerIn: parent
        columns: tray.columns

        Each {
            model: tray.ids.length

            T.Button {
                id: part

                required property int index
                readonly property bool waiting: tray.builder.tool === index

                objectName: "tool-" + tray.ids[index]
                width: Math.floor(Math.min(Theme.px(76), (tray.width - 2 * tray.margin) / tray.columns))
                height: Theme.px(!tray.named ? 42 : tray.columns < tray.ids.length ? 50 : 60)
                text: tray.names[index] ?? ""
                focusPolicy: Qt.TabFocus
                hoverEnabled: Theme.hovers
                Accessible.name: text
                Keys.onReturnPressed: clicked()
                onClicked: tray.stage.takeTool(index)

                background: Face {
                    focused: part.visualFocus
                    color: part.waiting ? Theme.accent : carry.active ? Theme.accentSoft : part.hovered || part.down ? Theme.hover : "transparent"
                }

                DragHandler {
                    id: carry

                    target: null
                    onCentroidChanged: {
                        if (active)
                            tray.stage.carryTool(part.index, centroid.scenePosition);
                    }
                    onActiveChanged: active ? tray.stage.carryTool(part.index, centroid.scenePosition) : tray.stage.dropTool()
                }
                Column {
                    anchors.centerIn: parent

                    Glyph {
                        anchors.horizontalCenter: parent.horizontalCenter
                        width: Theme.px(28)
                        name: "tool-" + tray.ids[part.index]
                        color: part.waiting ? Theme.surface : part.index < 5 || (part.index > 14 && part.index < 17) ? Theme.accent : Theme.muted
                    }
                    PlainText {
                        visible: tray.named
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: part.text
                        color: part.waiting ? Theme.surface : Theme.text
                        font.pixelSize: Theme.smallType
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
