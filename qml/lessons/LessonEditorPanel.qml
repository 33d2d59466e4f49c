pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

// Makes a lesson, beside the stage: the list of its steps, or the form of one.
Card {
    id: panel

    required property Lab lab
    readonly property LessonEditor editor: lab.editor
    readonly property int selected: editor.selected
    readonly property bool listing: selected < 0
    readonly property int stepCount: editor.stepNames.length

    objectName: "editor"
    onSelectedChanged: scroller.contentY = 0

    FileCommands {
        id: files

        lab: panel.lab
        ink: Theme.ink
        window: panel.Window.window
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: Theme.px(2)
            Layout.leftMargin: panel.listing ? Theme.padding : Theme.px(2)
            spacing: 0

            LabButton {
                objectName: "editorList"
                visible: !panel.listing
                glyph: "left"
                hint: qsTr("All the steps")
                onClicked: panel.editor.select(-1)
            }
            PlainText {
                Layout.fillWidth: true
                text: panel.listing ? qsTr("My lesson") : qsTr("Step %1 of %2").arg(panel.selected + 1).arg(panel.stepCount)
                font.pixelSize: Theme.largeType
                font.weight: Font.Medium
            }
            LabButton {
                objectName: "removeStep"
                visible: !panel.listing
                glyph: "trash"
                hint: qsTr("Delete this step")
                onClicked: panel.editor.removeStep(panel.selected)
            }
            LabButton {
                objectName: "editorPrint"
                visible: panel.listing && panel.stepCount > 0
                glyph: "print"
                hint: qsTr("A worksheet with answers, to print")
                onClicked: files.exportLessonSheet()
            }
            LabButton {
                objectName: "editorClose"
                visible: panel.listing
                glyph: "close"
                hint: qsTr("Close. The lesson stays under Lessons.")
                onClicked: panel.editor.active = false
            }
        }
        Scroller {
            id: scroller

            Layout.fillWidth: true
            Layout.fillHeight: true

            StepList {
                visible: panel.listing
                width: scroller.columnWidth
                lab: panel.lab
            }
            When {
                active: !panel.listing

                StepPage {
                    width: scroller.columnWidth
                    lab: panel.lab
                }
            }
        }
        GridLayout {
            Layout.margins: Theme.low ? Theme.gap : Theme.padding
            Layout.topMargin: Theme.px(Theme.low ? 4 : 8)
            columns: 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.px(Theme.low ? 4 : 8)

            LabButton {
                objectName: "addStep"
                Layout.fillWidth: true
                Layout.columnSpan: 2
                visible: panel.listing
                glyph: "plus"
                text: qsTr("Add this scene as a step")
                primary: true
                onClicked: panel.editor.addStep()
            }
            LabButton {
                objectName: "editorPlay"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                visible: panel.stepCount > 0
                glyph: "play"
                text: panel.listing ? qsTr("Play") : qsTr("Try it")
                filled: true
                onClicked: panel.editor.play(panel.selected)
            }
            LabButton {
                objectName: "editorSave"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                visible: panel.listing && panel.stepCount > 0
                glyph: "save"
                text: qsTr("Save")
                filled: true
                lit: !panel.editor.saved
                onClicked: files.saveLesson()
            }
            LabButton {
                objectName: "stepDone"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                visible: !panel.listing
                glyph: "check"
                text: qsTr("Done")
                primary: true
                onClicked: panel.editor.select(-1)
            }
        }
    }
}
