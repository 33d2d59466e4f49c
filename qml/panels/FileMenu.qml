pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Items
import SpringLab.Models

Flyout {
    id: flyout

    required property FileCommands files
    required property Lab lab
    required property Workbench bench
    readonly property Preferences preferences: lab.preferences
    readonly property int columnWidth: Theme.px(320)
    readonly property Component titleSheet: TitleSheet {
        experiment: flyout.lab.experiment
    }

    component Entry: MenuEntry {
        width: flyout.columnWidth
        onClicked: flyout.close()
    }

    // The stage is −1.
    function chartAt(place: int): PlotModel {
        return place < 0 ? null : bench.plotAt(place);
    }

    Row {
        spacing: Theme.gap

        Column {
            Heading {
                leftPadding: Theme.px(10)
                text: qsTr("Open and save")
            }
            Entry {
                objectName: "open"
                text: qsTr("Open…")
                keys: "Ctrl+O"
                onClicked: flyout.files.open()
            }
            Entry {
                objectName: "save"
                text: flyout.lab.editor.inUse || flyout.lab.lesson.active ? qsTr("Save this scene alone…") : qsTr("Save…")
                keys: flyout.lab.editor.inUse ? "" : "Ctrl+S"
                onClicked: flyout.files.saveScene()
            }
            Entry {
                objectName: "saveLesson"
                visible: flyout.lab.editor.inUse
                text: qsTr("Save the lesson as…")
                onClicked: flyout.files.saveLessonAs()
            }
            Entry {
                objectName: "sceneWords"
                visible: !flyout.lab.lesson.active && !flyout.lab.measurement.active
                text: qsTr("Title and caption…")
                onClicked: flyout.titleSheet.createObject(flyout.bench)
            }
            Entry {
                objectName: "myLesson"
                visible: !flyout.lab.editor.active
                text: flyout.lab.editor.begun.length > 0 ? qsTr("Go on with my lesson") : qsTr("Make a lesson")
                onClicked: flyout.lab.editor.resume(0)
            }
            Entry {
                objectName: "openMeasurements"
                text: qsTr("Fit students’ measurements…")
                onClicked: flyout.files.openMeasurements()
            }
            Entry {
                objectName: "pasteMeasurements"
                text: qsTr("Paste cells from a spreadsheet")
                keys: "Ctrl+V"
                onClicked: PastedCells.openIn(flyout.lab)
            }
            Heading {
                visible: recent.count > 0
                leftPadding: Theme.px(10)
                text: qsTr("Recent")
            }
            Repeater {
                id: recent

                model: flyout.preferences.recentFiles.length

                Entry {
                    required property int index
                    readonly property string path: flyout.preferences.recentFiles[index] ?? ""

                    objectName: "recent" + index
                    text: path.slice(path.lastIndexOf("/") + 1)
                    onClicked: flyout.files.openPath(path)
                }
            }
            Heading {
                visible: unsaved.count > 0
                leftPadding: Theme.px(10)
                text: qsTr("Left unsaved")
            }
            Repeater {
                id: unsaved

                model: flyout.lab.unsaved.names.length

                Entry {
                    required property int index

                    objectName: "unsaved" + index
                    text: flyout.lab.unsaved.names[index] ?? ""
                    onClicked: flyout.lab.openUnsaved(index)
                }
            }
        }
        Column {
            Heading {
                leftPadding: Theme.px(10)
                text: qsTr("Export")
            }
            Entry {
                objectName: "exportLessonSheet"
                visible: flyout.lab.lesson.active || flyout.lab.editor.active
                text: qsTr("Worksheet on this lesson…")
                keys: "PDF"
                onClicked: flyout.files.exportLessonSheet()
            }
            Entry {
                objectName: "exportWorksheet"
                text: qsTr("Worksheet on this instant…")
                keys: "PDF"
                onClicked: flyout.files.exportWorksheet()
            }
            Entry {
                objectName: "exportCsv"
                text: qsTr("The run’s data…")
                keys: "CSV"
                onClicked: flyout.files.exportCsv()
            }
            Repeater {
                model: 3

                Row {
                    id: row

                    required property int index
                    readonly property string name: [qsTr("Stage"), qsTr("Upper chart"), qsTr("Lower chart")][index]

                    spacing: Theme.px(4)
                    topPadding: Theme.px(4)

                    PlainText {
                        width: flyout.columnWidth - Theme.px(3 * 62 + 16)
                        height: Theme.touch
                        leftPadding: Theme.px(10)
                        text: row.name
                    }
                    Repeater {
                        model: 3

                        LabButton {
                            required property int index

                            objectName: "picture" + row.index + "-" + index
                            width: Theme.px(62)
                            filled: true
                            text: ["PNG", "SVG", qsTr("Copy")][index]
                            Accessible.name: row.name + " " + text
                            onClicked: {
                                const chart = flyout.chartAt(row.index - 1);
                                flyout.close();
                                index === 2 ? flyout.files.copyPicture(chart) : flyout.files.exportPicture(chart, text.toLowerCase());
                            }
                        }
                    }
                }
            }
        }
    }
}
