pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// Asks what to vary, and over which values.
Sheet {
    id: sheet

    required property Lab lab

    title: qsTr("Vary one thing")
    width: Math.min(Theme.px(460), parent.width - Theme.px(32))

    ColumnLayout {
        width: sheet.columnWidth
        spacing: Theme.gap

        VaryModel {
            id: plan

            lab: sheet.lab
        }
        Choice {
            objectName: "varyKey"
            implicitWidth: Theme.px(120)
            Layout.fillWidth: true
            labels: Array.from(plan.keyNames)
            current: plan.key
            onPicked: index => plan.key = index
        }
        RowLayout {
            spacing: Theme.gap

            Each {
                model: 3

                Column {
                    id: entry

                    required property int index
                    readonly property string name: [qsTr("First value"), qsTr("Last value"), qsTr("How many")][index]

                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.px(100)

                    Heading {
                        text: entry.name
                    }
                    NumberField {
                        objectName: ["varyFrom", "varyTo", "varyCount"][entry.index]
                        width: entry.width
                        shown: plan.fields[entry.index] ?? ""
                        unit: entry.index < 2 ? plan.unit : ""
                        Accessible.name: entry.name
                        onEntered: typed => plan.enter(entry.index, typed)
                    }
                }
            }
        }
        MathText {
            Layout.fillWidth: true
            wrapMode: Text.Wrap
            markup: plan.preview
            font.pixelSize: Theme.largeType
        }
        Remark {
            Layout.fillWidth: true
            text: qsTr("Each value is run and measured. Everything else stays as it is on the stage, including the start’s angle and its distance from rest.")
        }
        Remark {
            objectName: "varyProblem"
            Layout.fillWidth: true
            text: plan.problem
            color: Theme.wrong
        }
        LabButton {
            objectName: "runVary"
            Layout.fillWidth: true
            enabled: plan.trialCount > 0
            text: enabled ? qsTr("Run %1 trials").arg(plan.trialCount) : qsTr("Run the trials")
            primary: true
            onClicked: {
                const shown = plan.problem;
                forceActiveFocus(); // a value that is still being typed counts
                if (plan.problem !== "" && plan.problem !== shown)
                    return;
                plan.run();
                sheet.close();
            }
        }
    }
}
