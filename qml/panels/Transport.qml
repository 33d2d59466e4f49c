pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// Time under the teacher's control.
Card {
    id: bar

    required property Lab lab
    property bool presenting: false
    readonly property Playback playback: lab.playback
    // While measured points cover the stage there is nothing to play.
    readonly property bool idle: lab.measurement.active && !lab.measurement.adoptable
    readonly property bool roomy: width > Theme.px(presenting ? 1200 : 1100)
    readonly property bool cramped: width < Theme.px(presenting ? 960 : 860)

    signal presentingEnded
    signal experimentsWanted
    signal lessonsWanted
    signal filesWanted

    implicitHeight: Theme.px(Theme.low ? 52 : 60)

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: Theme.px(bar.cramped ? 2 : 4)

        LabButton {
            objectName: "reset"
            visible: !bar.presenting
            text: qsTr("Reset all")
            hint: qsTr("Back to the experiment as it came")
            onClicked: bar.lab.experiment.reset()
        }
        LabButton {
            objectName: "undoPresenting"
            visible: bar.presenting
            glyph: "undo"
            repeats: true
            hint: qsTr("Undo")
            enabled: bar.lab.history.canUndo
            onClicked: bar.lab.history.undo()
        }
        LabButton {
            objectName: "restart"
            enabled: !bar.idle
            glyph: "restart"
            text: bar.roomy ? qsTr("Restart") : ""
            hint: qsTr("This set-up again, from the start")
            onClicked: bar.lab.experiment.restart()
        }
        LabButton {
            objectName: "stepBack"
            enabled: !bar.idle
            glyph: "step-back"
            hint: qsTr("Step back")
            autoRepeat: true
            onClicked: bar.playback.step(-1)
        }
        LabButton {
            objectName: "start"
            enabled: !bar.idle
            Layout.preferredWidth: Theme.px(108)
            Layout.preferredHeight: Theme.px(46)
            primary: true
            glyph: bar.playback.playing ? "pause" : "play"
            text: bar.playback.playing ? qsTr("Pause") : qsTr("Start")
            font.pixelSize: Theme.largeType
            onClicked: bar.playback.toggle()
        }
        LabButton {
            objectName: "stepForward"
            enabled: !bar.idle
            glyph: "step-forward"
            hint: qsTr("Step forward")
            autoRepeat: true
            onClicked: bar.playback.step(1)
        }
        MenuButton {
            objectName: "jump"
            enabled: !bar.idle
            glyph: "flag"
            text: bar.roomy ? qsTr("Go to") : ""
            hint: qsTr("Go to the lowest point, the greatest speed…")
            menu: JumpPad {
                lab: bar.lab
            }
        }
        Timeline {
            enabled: !bar.idle
            Layout.fillWidth: true
            Layout.minimumWidth: Theme.touch
            Layout.leftMargin: Theme.px(4)
            Layout.rightMargin: Theme.px(4)
            lab: bar.lab
        }
        Item {
            Layout.preferredWidth: Theme.px(112)
            Layout.fillHeight: true

            MathText {
                id: timeSymbol

                height: parent.height
                markup: "$t$ ="
                font.pixelSize: Theme.largeType
            }
            PlainText {
                objectName: "clock"
                anchors.baseline: timeSymbol.baseline
                x: timeSymbol.width + Theme.px(5)
                text: bar.lab.run.clock + " s"
                font.pixelSize: Theme.largeType
                font.weight: Font.Medium
            }
        }
        Choice {
            objectName: "speed"
            enabled: !bar.idle
            Layout.preferredWidth: Theme.px(80)
            hint: qsTr("Playback speed")
            labels: Array.from(bar.playback.speedNames)
            current: bar.playback.speedIndex
            onPicked: index => bar.playback.speedIndex = index
        }
        LabButton {
            objectName: "pen"
            enabled: !bar.idle
            visible: bar.presenting || !bar.cramped
            glyph: "pen"
            hint: qsTr("Draw on the stage, the charts and a lesson")
            primary: bar.lab.pen.active
            onClicked: {
                bar.lab.pen.erasing = false;
                bar.lab.pen.active = !bar.lab.pen.active;
            }
        }
        LabButton {
            objectName: "analyse"
            enabled: !bar.idle
            Layout.leftMargin: Theme.px(4)
            glyph: "analysis"
            text: bar.cramped ? "" : qsTr("Analysis")
            hint: qsTr("The worked solution, the forces and the work")
            lit: true
            primary: bar.lab.mode.page !== WindowMode.Closed
            onClicked: bar.lab.mode.togglePanel()
        }
        MenuButton {
            objectName: "presenterMenu"
            visible: bar.presenting
            glyph: "menu"
            hint: qsTr("Menu")
            menu: PopMenu {
                MenuEntry {
                    text: qsTr("Experiments")
                    onTriggered: bar.experimentsWanted()
                }
                MenuEntry {
                    text: qsTr("Lessons")
                    onTriggered: bar.lessonsWanted()
                }
                MenuEntry {
                    objectName: "newScenePresenting"
                    text: qsTr("New scene")
                    onTriggered: bar.lab.newScene()
                }
                MenuEntry {
                    text: qsTr("File")
                    onTriggered: bar.filesWanted()
                }
                MenuEntry {
                    text: qsTr("Light or dark")
                    onTriggered: bar.lab.preferences.dark = !bar.lab.preferences.dark
                }
                MenuEntry {
                    text: qsTr("Redo")
                    enabled: bar.lab.history.canRedo
                    onTriggered: bar.lab.history.redo()
                }
                MenuEntry {
                    text: qsTr("Reset all")
                    onTriggered: bar.lab.experiment.reset()
                }
            }
        }
        LabButton {
            objectName: "leavePresenting"
            visible: bar.presenting
            text: qsTr("Exit")
            hint: qsTr("Leave full screen")
            horizontalPadding: Theme.gap
            onClicked: bar.presentingEnded()
        }
    }
}
