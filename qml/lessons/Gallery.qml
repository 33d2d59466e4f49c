pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab
import SpringLab.Items
import SpringLab.Models

// The experiments, or the lessons, to pick from.
Sheet {
    id: gallery

    required property Lab lab
    property bool lessons: false

    title: lessons ? qsTr("Lessons") : qsTr("Experiments")

    Library {
        id: library

        lessons: gallery.lessons
    }
    Grid {
        id: grid

        columns: gallery.columnWidth > Theme.px(860) ? 3 : 2
        spacing: Theme.px(10)

        Repeater {
            model: library.ids.length

            T.Button {
                id: tile

                required property int index
                readonly property string key: library.ids[index] ?? ""

                objectName: "tile-" + key
                width: Math.floor((gallery.columnWidth + grid.spacing) / grid.columns - grid.spacing)
                height: Theme.px((gallery.lessons ? 104 : 140) + (width < Theme.px(340) ? 34 : 0))
                hoverEnabled: true
                Accessible.name: heading.text
                Keys.onReturnPressed: clicked()
                onClicked: {
                    gallery.lessons ? gallery.lab.openLesson(key) : gallery.lab.openPreset(key);
                    gallery.close();
                }

                background: Face {
                    focused: tile.visualFocus
                    color: tile.hovered || tile.down ? Theme.accentSoft : Theme.well
                }

                Card {
                    id: picture

                    x: Theme.gap
                    y: Theme.gap
                    width: Theme.px(gallery.lessons ? 44 : tile.width < Theme.px(340) ? 84 : 100)
                    height: gallery.lessons ? width : tile.height - 2 * y
                    radius: Theme.px(6)

                    PlainText {
                        anchors.centerIn: parent
                        visible: gallery.lessons
                        text: tile.index + 1
                        color: Theme.accent
                        font.pixelSize: Theme.titleType
                    }
                    When {
                        active: !gallery.lessons

                        PathPicture {
                            anchors.fill: parent
                            ink: Theme.ink
                            preset: tile.key
                        }
                    }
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
                        text: library.titles[tile.index] ?? ""
                        wrapMode: Text.Wrap
                        font.pixelSize: Theme.px(16)
                        font.weight: Font.Medium
                    }
                    MathText {
                        width: parent.width
                        markup: library.summaries[tile.index] ?? ""
                        wrapMode: Text.Wrap
                        color: Theme.muted
                        font.pixelSize: Theme.smallType
                    }
                }
            }
        }
    }
}
