pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

// A lesson has its number beside its summary. An experiment is known by its picture.
T.Button {
    id: tile

    required property Library library
    required property int place
    readonly property string key: library.ids[place] ?? ""
    readonly property bool lesson: library.lessons

    signal copyWanted

    objectName: "tile-" + key
    height: Theme.px(!lesson ? 146 : width < Theme.px(340) ? 138 : 104)
    hoverEnabled: true
    Accessible.name: heading.text
    Accessible.description: Words.plain(summary.markup)
    Keys.onReturnPressed: clicked()

    background: Face {
        focused: tile.visualFocus
        color: tile.hovered || tile.down ? Theme.accentSoft : Theme.well
    }

    Card {
        id: picture

        x: Theme.px(tile.lesson ? 8 : 5)
        y: x
        width: tile.lesson ? Theme.px(44) : tile.width - 2 * x
        height: Theme.px(tile.lesson ? 44 : 96)
        radius: Theme.px(6)

        PlainText {
            anchors.centerIn: parent
            visible: tile.lesson
            text: tile.place + 1
            color: Theme.accent
            font.pixelSize: Theme.titleType
        }
        When {
            active: !tile.lesson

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
        visible: tile.lesson
        glyph: "edit"
        hint: qsTr("Copy this lesson and change it")
        ink: Theme.muted
        onClicked: tile.copyWanted()
    }
    Column {
        x: tile.lesson ? picture.x + picture.width + Theme.px(10) : Theme.px(6)
        y: tile.lesson ? Theme.px(10) : (picture.y + picture.height + tile.height - height) / 2
        width: tile.width - x - Theme.px(tile.lesson ? 10 : 6)
        spacing: Theme.px(4)

        PlainText {
            id: heading

            width: parent.width
            text: tile.library.titles[tile.place] ?? ""
            horizontalAlignment: tile.lesson ? Text.AlignLeft : Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: tile.lesson ? Theme.px(16) : Theme.smallType
            font.weight: Font.Medium
        }
        MathText {
            id: summary

            visible: tile.lesson
            width: parent.width
            markup: tile.library.summaries[tile.place] ?? ""
            wrapMode: Text.Wrap
            color: Theme.muted
            font.pixelSize: Theme.smallType
        }
    }
}
