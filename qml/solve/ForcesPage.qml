pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

GuideCard {
    id: panel

    required property Lab lab
    readonly property AnalysisModel analysis: lab.analysis
    readonly property bool atEnd: step === stepCount - 1

    objectName: "analysis"
    closable: false
    heading: qsTr("Force analysis")
    step: analysis.step
    stepCount: analysis.stepCount
    forwardText: atEnd ? qsTr("Done") : qsTr("Next")
    onBack: analysis.step -= 1
    onForward: atEnd ? closed() : analysis.step += 1
    onPicked: step => analysis.step = step
    onClosed: analysis.active = false

    footer: [
        Grid {
            columns: 4
            visible: panel.analysis.vectorForm

            Each {
                model: panel.analysis.table.length

                MathText {
                    required property int index
                    readonly property bool isName: index % 4 === 0
                    readonly property bool isSum: index >= panel.analysis.table.length - 4

                    width: Math.floor(panel.columnWidth * (isName ? 0.4 : 0.2))
                    height: Theme.px(25)
                    horizontalAlignment: isName ? Text.AlignLeft : Text.AlignRight
                    markup: panel.analysis.table[index] ?? ""
                    color: index < 4 ? Theme.muted : Theme.text
                    font.weight: isSum ? Font.Medium : Font.Normal

                    Rectangle {
                        visible: parent.isSum || Math.floor(parent.index / 4) === 1
                        width: parent.width
                        height: 1
                        color: parent.isSum ? Theme.text : Theme.border
                    }
                }
            }
        },
        Segments {
            objectName: "axes"
            span: panel.columnWidth
            labels: Array.from(panel.analysis.axesNames)
            current: Math.min(panel.analysis.axes, 2)
            onPicked: index => panel.analysis.axes = index === 2 && panel.analysis.onRail ? 3 : index
        },
        Segments {
            objectName: "form"
            span: panel.columnWidth
            labels: [qsTr("With angles"), qsTr("With vectors")]
            current: panel.analysis.vectorForm ? 1 : 0
            onPicked: index => panel.analysis.vectorForm = index === 1
        }
    ]

    LabButton {
        objectName: "betterInstant"
        visible: panel.analysis.betterInstant !== ""
        width: panel.columnWidth
        glyph: "clock"
        text: qsTr("A clearer figure at %1 s").arg(panel.analysis.betterInstant)
        lit: true
        onClicked: panel.analysis.goToBetterInstant()
    }
    PlainText {
        text: panel.analysis.title
        font.pixelSize: Theme.titleType
        font.weight: Font.Medium
    }
    MathText {
        width: panel.columnWidth
        markup: panel.analysis.remark
        wrapMode: Text.Wrap
    }
    Rectangle {
        visible: panel.analysis.lines.length > 0
        width: panel.columnWidth
        height: lines.height + 2 * lines.y
        radius: Theme.radius
        color: Theme.well

        Column {
            id: lines

            x: Theme.px(10)
            y: Theme.gap
            width: parent.width - 2 * x
            spacing: Theme.px(6)

            Each {
                model: panel.analysis.lines.length

                MathText {
                    required property int index

                    width: lines.width
                    markup: Typesetter.withUnitsKept(panel.analysis.lines[index] ?? "")
                    font.pixelSize: Theme.px(panel.width > Theme.px(440) && panel.height > Theme.px(560) && panel.analysis.lines.length < 5 ? 20 : 17)
                    wrapMode: Text.Wrap
                }
            }
        }
    }
    MathText {
        visible: markup !== ""
        width: panel.columnWidth
        markup: panel.analysis.axesRemark
        color: Theme.wrong
        wrapMode: Text.Wrap
    }
    Verdict {
        width: panel.columnWidth
        lab: panel.lab
    }
}
