pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

// Beside the stage: the table of trials, or their graph.
Card {
    id: panel

    required property Lab lab
    readonly property TrialsModel trials: lab.trials
    property bool planning: false
    property bool enlarged: false

    objectName: "trialsPanel"

    FileCommands {
        id: exports

        lab: panel.lab
        ink: Theme.ink
        window: panel.Window.window
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.gap
        anchors.bottomMargin: Theme.gap
        spacing: Theme.px(6)

        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.px(4)
            spacing: 0

            Segments {
                objectName: "trialsPage"
                span: Math.min(Theme.px(190), panel.width - 3 * Theme.touch - Theme.px(20))
                labels: [qsTr("Table"), qsTr("Graph")]
                current: panel.trials.graphShown ? 1 : 0
                onPicked: index => panel.trials.graphShown = index === 1
            }
            Item {
                Layout.fillWidth: true
            }
            MenuButton {
                objectName: "trialsMenu"
                glyph: "menu"
                hint: qsTr("Export or clear the table")
                enabled: panel.trials.count > 0

                menu: PopMenu {
                    MenuEntry {
                        objectName: "exportTrials"
                        text: qsTr("Export the table as CSV…")
                        onTriggered: exports.exportBytes(qsTr("Export the trials"), "csv", panel.trials.csv())
                    }
                    MenuEntry {
                        objectName: "clearTrials"
                        text: qsTr("Clear the table")
                        onTriggered: panel.trials.clear()
                    }
                }
            }
            LabButton {
                objectName: "enlargeTrials"
                glyph: "expand"
                hint: qsTr("Table and graph, large")
                enabled: panel.trials.count > 0
                onClicked: panel.enlarged = true
            }
            LabButton {
                objectName: "closeTrials"
                glyph: "close"
                hint: qsTr("Back to the charts")
                onClicked: panel.trials.active = false
            }
        }
        LabEntry {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            Layout.fillHeight: false
            visible: panel.trials.isLab && !panel.trials.graphShown
            instruments: panel.lab.instruments
        }
        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: Theme.padding
            visible: !panel.trials.isLab || !panel.trials.graphShown
            spacing: Theme.px(6)

            LabButton {
                objectName: "recordTrial"
                Layout.fillWidth: true
                text: panel.trials.isLab && !panel.lab.instruments.hasEntries ? qsTr("Take the reading") : qsTr("Record this trial")
                horizontalPadding: Theme.px(6)
                primary: true
                onClicked: panel.trials.isLab ? panel.lab.instruments.record() : panel.trials.canRecord ? panel.trials.record() : panel.planning = true
            }
            LabButton {
                objectName: "vary"
                Layout.fillWidth: true
                text: qsTr("Vary…")
                horizontalPadding: Theme.px(6)
                filled: true
                onClicked: panel.planning = true
            }
            InstrumentsButton {
                instruments: panel.lab.instruments
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            When {
                active: !panel.trials.graphShown

                TrialsTablePage {
                    anchors.fill: parent
                    trials: panel.trials
                    brief: panel.lab.experiment.altered ? "" : panel.lab.experiment.description
                }
            }
            When {
                active: panel.trials.graphShown

                TrialsGraphPage {
                    anchors.fill: parent
                    pen: panel.lab.pen
                    trials: panel.trials
                }
            }
        }
    }
    When {
        active: panel.planning

        Item {
            VarySheet {
                lab: panel.lab
                onClosed: panel.planning = false
            }
        }
    }
    When {
        active: panel.enlarged

        Item {
            TrialsSheet {
                pen: panel.lab.pen
                trials: panel.trials
                onClosed: panel.enlarged = false
            }
        }
    }
}
