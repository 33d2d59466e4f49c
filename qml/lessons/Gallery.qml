pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// The experiments, or the lessons, to pick from.
Sheet {
    id: gallery

    required property Lab lab
    property bool lessons: false
    readonly property int columns: columnWidth > Theme.px(860) ? 3 : 2

    title: lessons ? qsTr("Lessons") : qsTr("Experiments")

    Library {
        id: shelf

        lessons: gallery.lessons
    }
    Repeater {
        model: shelf.topics.length

        Column {
            id: topic

            required property int index
            readonly property int first: shelf.topicStarts[index] ?? 0

            bottomPadding: Theme.gap

            Heading {
                visible: text !== ""
                text: shelf.topics[topic.index] ?? ""
                font.pixelSize: Theme.largeType
            }
            Grid {
                id: grid

                columns: gallery.columns
                spacing: Theme.px(10)

                Repeater {
                    model: (shelf.topicStarts[topic.index + 1] ?? topic.first) - topic.first

                    GalleryTile {
                        required property int index

                        width: Math.floor((gallery.columnWidth + grid.spacing) / grid.columns - grid.spacing)
                        library: shelf
                        place: topic.first + index
                        onClicked: {
                            gallery.lessons ? gallery.lab.openLesson(key) : gallery.lab.openPreset(key);
                            gallery.close();
                        }
                    }
                }
            }
        }
    }
}
