pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// First what was understood of a student's file, then what the fit found.
GuideCard {
    id: panel

    required property MeasurementModel measurement

    objectName: "measurement"
    heading: measurement.fileName
    step: measurement.fitted ? 1 : 0
    stepCount: 2
    forwardText: measurement.fitted ? qsTr("Use as the experiment") : qsTr("Fit the model")
    canGoForward: measurement.fitted ? measurement.adoptable : !measurement.task.running && measurement.columns.obstacle === ""
    onBack: measurement.discardFit()
    onForward: {
        // A mass that is still being typed counts.
        forceActiveFocus();
        measurement.fitted ? measurement.adopt() : measurement.fit();
    }
    onClosed: measurement.close()

    footer: When {
        active: panel.measurement.task.running

        ProgressLine {
            task: panel.measurement.task
        }
    }

    When {
        active: !panel.measurement.fitted

        ColumnsForm {
            width: panel.columnWidth
            enabled: !panel.measurement.task.running
            measurement: panel.measurement
        }
    }
    When {
        active: panel.measurement.fitted

        Column {
            spacing: Theme.gap

            PlainText {
                objectName: "verdict"
                text: panel.measurement.verdict
                color: panel.measurement.sound ? Theme.right : Theme.wrong
                font.pixelSize: Theme.titleType
                font.weight: Font.Medium
            }
            Remark {
                width: panel.columnWidth
                text: panel.measurement.warnings
                color: Theme.wrong
            }
            Each {
                model: panel.measurement.suggestions.length

                LabButton {
                    required property int index

                    objectName: "suggestion" + index
                    width: panel.columnWidth
                    text: panel.measurement.suggestions[index] ?? ""
                    lit: true
                    elides: true
                    onClicked: panel.measurement.takeSuggestion(index)
                }
            }
            Grid {
                columns: 2

                Each {
                    model: panel.measurement.results.length

                    PlainText {
                        required property int index
                        readonly property bool isName: index % 2 === 0
                        readonly property string cell: panel.measurement.results[index] ?? ""

                        width: Math.floor(panel.columnWidth * (isName ? 0.33 : 0.67))
                        height: Theme.px(30)
                        text: isName ? Words.html(cell) : cell
                        textFormat: isName ? Text.RichText : Text.PlainText
                        font.weight: isName ? Font.Normal : Font.Medium
                    }
                }
            }
            NamedNumber {
                objectName: "fitLengthField"
                visible: panel.measurement.swing
                span: panel.columnWidth
                markup: panel.measurement.length === "" ? qsTr("To get $g$, type the string’s length $L$") : qsTr("The string’s length $L$")
                shown: panel.measurement.length
                unit: "m"
                onEntered: text => panel.measurement.enterLength(text)
            }
            Remark {
                width: panel.columnWidth
                text: panel.measurement.notes
            }
        }
    }
}
