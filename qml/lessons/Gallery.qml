pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

// The experiments, or the lessons, to pick from.
Sheet {
    id: gallery

    required property Lab lab
    required property FileCommands files
    property bool lessons: false
    readonly property list<string> ownFiles: lessons ? Array.from(lab.preferences.lessonFiles()) : []
    readonly property int columns: !lessons ? Math.floor(columnWidth / Theme.px(172)) : columnWidth > Theme.px(860) ? 3 : 2

    title: lessons ? qsTr("Lessons") : qsTr("Experiments")

    Library {
        id: shelf

        lessons: gallery.lessons
    }
    Flow {
        visible: gallery.lessons
        width: gallery.columnWidth
        spacing: Theme.px(10)
        bottomPadding: Theme.padding

        LabButton {
            objectName: "newLesson"
            glyph: "plus"
            text: qsTr("Make a lesson")
            lit: true
            onClicked: {
                gallery.lab.editor.beginNew();
                gallery.close();
            }
        }
        LabButton {
            objectName: "openLessonFile"
            glyph: "folder"
            text: qsTr("Open my lesson…")
            filled: true
            onClicked: {
                gallery.files.open();
                gallery.close();
            }
        }
        Each {
            model: gallery.lab.editor.begun.length

            LabButton {
                required property int index

                objectName: "resumeLesson" + index
                width: Theme.px(320)
                elides: true
                glyph: "edit"
                text: qsTr("Go on with “%1”").arg(gallery.lab.editor.begun[index] ?? "")
                filled: true
                onClicked: {
                    gallery.close();
                    gallery.lab.editor.resume(index);
                }
            }
        }
        Each {
            model: gallery.lab.unsaved.lessonPlaces.length

            LabButton {
                required property int index
                readonly property int place: gallery.lab.unsaved.lessonPlaces[index] ?? 0

                objectName: "unsavedLesson" + index
                width: Theme.px(320)
                elides: true
                glyph: "clock"
                text: gallery.lab.unsaved.names[place] ?? ""
                hint: qsTr("Left unsaved")
                filled: true
                onClicked: {
                    gallery.close();
                    gallery.lab.openUnsaved(place);
                }
            }
        }
    }
    Heading {
        visible: gallery.ownFiles.length > 0
        text: qsTr("My lessons")
        font.pixelSize: Theme.largeType
    }
    Grid {
        id: own

        visible: gallery.ownFiles.length > 0
        columns: gallery.columns
        spacing: Theme.px(10)
        bottomPadding: Theme.gap

        Each {
            model: gallery.ownFiles.length

            LabButton {
                required property int index
                readonly property string path: gallery.ownFiles[index] ?? ""

                objectName: "ownLesson" + index
                width: Math.floor((gallery.columnWidth + own.spacing) / own.columns - own.spacing)
                elides: true
                glyph: "book"
                text: gallery.lab.preferences.nameOfFile(path)
                filled: true
                onClicked: {
                    gallery.files.openPath(path);
                    gallery.close();
                }
            }
        }
    }
    Each {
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

                Each {
                    model: (shelf.topicStarts[topic.index + 1] ?? topic.first) - topic.first

                    GalleryTile {
                        required property int index

                        width: Math.floor((gallery.columnWidth + grid.spacing) / grid.columns - grid.spacing)
                        library: shelf
                        place: topic.first + index
                        onCopyWanted: {
                            gallery.lab.editor.copyBuiltIn(key);
                            gallery.close();
                        }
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
