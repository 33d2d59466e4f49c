pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

Card {
    id: panel

    required property Lab lab
    property int page: 0

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(4)

        Segments {
            objectName: "page"
            Layout.margins: Theme.gap
            Layout.bottomMargin: 0
            span: panel.width - 2 * Theme.gap
            labels: [qsTr("Set-up"), qsTr("Show"), qsTr("Theory")]
            current: panel.page
            onPicked: index => panel.page = index
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: compare.visible ? 0 : Theme.gap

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
        LabButton {
            objectName: "trials"
            Layout.fillWidth: true
            visible: panel.page === 0
            text: qsTr("Trials")
            lit: panel.lab.trials.active
            onClicked: panel.lab.trials.active = !lit
        }
        LabButton {
            id: compare

            objectName: "compare"
            Layout.fillWidth: true
            Layout.margins: Theme.padding
            Layout.topMargin: 0
            visible: panel.page === 0
            glyph: "compare"
            text: panel.lab.experiment.comparing ? qsTr("Stop comparing") : qsTr("Compare")
            hint: panel.lab.experiment.comparing ? "" : qsTr("Pin this set-up as A, then change one thing for B")
            filled: true
            lit: panel.lab.experiment.comparing
            onClicked: lit ? panel.lab.experiment.unpin() : panel.lab.experiment.pin()
        }
    }
}
