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
    property bool listsOlder: false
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
            Each {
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
            Each {
                id: unsaved

                model: flyout.listsOlder ? flyout.lab.unsaved.names.length : Math.min(2, flyout.lab.unsaved.names.length)

                Entry {
                    required property int index

                    objectName: "unsaved" + index
                    text: flyout.lab.unsaved.names[index] ?? ""
                    onClicked: flyout.lab.openUnsaved(index)
                }
            }
            MenuEntry {
                objectName: "olderUnsaved"
                visible: unsaved.count < flyout.lab.unsaved.names.length
                width: flyout.columnWidth
                text: qsTr("Older work…")
                onClicked: flyout.listsOlder = true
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
                text: flyout.lab.parts.isWorld ? qsTr("Worksheet on this problem…")
                                               : qsTr("Worksheet on this instant…")
                keys: "PDF"
                onClicked: flyout.files.exportWorksheet()
            }
            Entry {
                objectName: "exportCsv"
                text: qsTr("The run’s data…")
                keys: "CSV"
                onClicked: flyout.files.exportCsv()
            }
            Heading {
                leftPadding: Theme.px(10)
                text: qsTr("Pictures")
            }
            Each {
                // The stage, and the two charts or the graph that has taken their place.
                model: !flyout.lab.trials.active ? 3 : flyout.lab.trials.count > 0 ? 2 : 1

                Row {
                    id: row

                    required property int index
                    readonly property bool ofTrials: index > 0 && flyout.lab.trials.active
                    readonly property string name: ofTrials ? qsTr("Trials’ graph") : flyout.chartAt(index - 1)?.heading ?? qsTr("Stage")

                    spacing: Theme.px(4)
                    topPadding: Theme.px(4)

                    PlainText {
                        width: flyout.columnWidth - Theme.px(3 * 62 + 16)
                        height: Theme.touch
                        leftPadding: Theme.px(10)
                        text: row.name
                        wrapMode: Text.Wrap
                        maximumLineCount: 2
                        elide: Text.ElideRight
                        font.pixelSize: text.length > 14 ? Theme.smallType : Theme.bodyType
                    }
                    Each {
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
                                if (row.ofTrials)
                                    index === 2 ? flyout.files.copyTrialsGraph() : flyout.files.exportTrialsGraph(text.toLowerCase());
                                else
                                    index === 2 ? flyout.files.copyPicture(chart) : flyout.files.exportPicture(chart, text.toLowerCase());
                            }
                        }
                    }
                }
            }
        }
    }
}
