pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

Card {
    id: panel

    required property Lab lab
    property int page: 0
    property bool closable: false

    signal closed

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(4)

        RowLayout {
            Layout.margins: Theme.gap
            Layout.bottomMargin: 0
            Layout.rightMargin: panel.closable ? 0 : Theme.gap
            spacing: 0

            Segments {
                objectName: "page"
                span: panel.width - Theme.gap - (panel.closable ? Theme.touch : Theme.gap)
                labels: [qsTr("Set-up"), qsTr("Show"), qsTr("Theory")]
                current: panel.page
                onPicked: index => panel.page = index
            }
            LabButton {
                objectName: "closeDrawer"
                visible: panel.closable
                glyph: "left"
                hint: qsTr("Put the panel away")
                onClicked: panel.closed()
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: tools.visible ? 0 : Theme.gap

            When {
                active: panel.page === 0

                SetupPage {
                    anchors.fill: parent
                    lab: panel.lab
                }
            }
            When {
                active: panel.page === 1

                ShowPage {
                    anchors.fill: parent
                    lab: panel.lab
                }
            }
            When {
                active: panel.page === 2

                TheoryPage {
                    anchors.fill: parent
                    lab: panel.lab
                }
            }
        }
        RowLayout {
            id: tools

            readonly property bool comparing: panel.lab.experiment.comparing
            readonly property bool roomy: panel.width >= Theme.px(240)

            Layout.margins: Theme.gap
            Layout.topMargin: 0
            visible: panel.page === 0 && !panel.lab.lesson.active
            spacing: Theme.px(6)

            LabButton {
                objectName: "compare"
                Layout.fillWidth: true
                glyph: tools.roomy ? "compare" : ""
                text: tools.comparing ? qsTr("Stop comparing") : qsTr("Compare")
                hint: tools.comparing ? "" : qsTr("Pin this set-up as A, then change one thing for B")
                horizontalPadding: Theme.px(4)
                filled: true
                lit: tools.comparing
                onClicked: lit ? panel.lab.experiment.unpin() : panel.lab.experiment.pin()
            }
            LabButton {
                objectName: "trials"
                Layout.fillWidth: !tools.comparing
                glyph: tools.roomy || tools.comparing ? "table" : ""
                text: tools.comparing ? "" : qsTr("Trials")
                hint: qsTr("A table of trials, and a line through them")
                horizontalPadding: Theme.px(4)
                filled: true
                lit: panel.lab.trials.active
                onClicked: panel.lab.trials.active = !lit
            }
        }
    }
}
