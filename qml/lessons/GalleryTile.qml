pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

T.Button {
    id: tile

    required property Library library
    required property int place
    readonly property string key: library.ids[place] ?? ""

    signal copyWanted

    objectName: "tile-" + key
    height: Theme.px((tile.library.lessons ? 104 : 140) + (width < Theme.px(340) ? 34 : 0))
    hoverEnabled: true
    Accessible.name: heading.text
    Keys.onReturnPressed: clicked()

    background: Face {
        focused: tile.visualFocus
        color: tile.hovered || tile.down ? Theme.accentSoft : Theme.well
    }

    Card {
        id: picture

        x: Theme.gap
        y: Theme.gap
        width: Theme.px(tile.library.lessons ? 44 : tile.width < Theme.px(340) ? 84 : 100)
        height: tile.library.lessons ? width : tile.height - 2 * y
        radius: Theme.px(6)

        PlainText {
            anchors.centerIn: parent
            visible: tile.library.lessons
            text: tile.place + 1
            color: Theme.accent
            font.pixelSize: Theme.titleType
        }
        When {
            active: !tile.library.lessons

            PathPicture {
                anchors.fill: parent
                ink: Theme.ink
                preset: tile.key
            }
        }
    }
    LabButton {
        objectName: "copy-" + tile.key
        x: picture.x + (picture.width - width) / 2
        y: picture.y + picture.height + Theme.px(4)
        visible: tile.library.lessons
        glyph: "edit"
        hint: qsTr("Copy this lesson and change it")
        ink: Theme.muted
        onClicked: tile.copyWanted()
    }
    Column {
        anchors.left: picture.right
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.px(10)
        spacing: Theme.px(4)

        PlainText {
            id: heading

            width: parent.width
            text: tile.library.titles[tile.place] ?? ""
            wrapMode: Text.Wrap
            font.pixelSize: Theme.px(16)
            font.weight: Font.Medium
        }
        MathText {
            width: parent.width
            markup: tile.library.summaries[tile.place] ?? ""
            wrapMode: Text.Wrap
            color: Theme.muted
            font.pixelSize: Theme.smallType
        }
    }
}
