pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Items
import SpringLab.Models

// Two columns against each other, and what the line through them gives.
Scroller {
    id: page

    required property TrialsModel trials
    required property Pen pen
    property bool offersReveal: true
    readonly property bool wide: width > Theme.px(600)

    component Finding: MathText {
        Layout.fillWidth: true
        visible: markup !== ""
        wrapMode: Text.Wrap
        font.pixelSize: Theme.px(page.wide ? 22 : page.width > Theme.px(340) ? 17 : 15)
    }

    spacing: Theme.px(6)

    GridLayout {
        id: axes

        width: page.columnWidth
        columns: page.wide ? 2 : 1
        rowSpacing: Theme.px(4)
        columnSpacing: Theme.padding

        TrialAxisRow {
            trials: page.trials
            axis: 1
        }
        TrialAxisRow {
            trials: page.trials
            axis: 0
        }
    }
    TrialsGraph {
        objectName: "trialsGraph"
        width: page.columnWidth
        height: Math.max(Theme.px(176), page.height - axes.height - findings.height - switches.height - 3 * page.spacing)
        ink: Theme.ink
        trials: page.trials
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("The graph of the trials")

        InkLayer {
            objectName: "trialsInk"
            anchors.fill: parent
            ink: Theme.ink
            pen: page.pen
            over: parent
        }
    }
    GridLayout {
        id: findings

        width: page.columnWidth
        columns: page.wide ? 2 : 1
        rowSpacing: Theme.px(4)
        columnSpacing: Theme.px(24)

        Finding {
            objectName: "trialsResults"
            Layout.alignment: Qt.AlignTop
            markup: page.trials.results
            font.weight: Font.Medium
        }
        Finding {
            objectName: "trialsTheoryText"
            Layout.alignment: Qt.AlignTop
            markup: page.trials.theory
            color: Theme.accent
        }
        Finding {
            objectName: "trialsRemark"
            Layout.columnSpan: findings.columns
            markup: page.trials.remark
            color: Theme.wrong
            font.pixelSize: page.wide ? Theme.largeType : Theme.smallType
        }
    }
    RowLayout {
        id: switches

        width: page.columnWidth
        spacing: Theme.px(6)

        LabButton {
            objectName: "trialsLine"
            Layout.fillWidth: true
            horizontalPadding: Theme.gap
            text: qsTr("Fitted line")
            hint: qsTr("A least-squares line, or the points joined up")
            filled: true
            lit: page.trials.line
            onClicked: page.trials.line = !lit
        }
        LabButton {
            objectName: "trialsTheory"
            Layout.fillWidth: true
            horizontalPadding: Theme.gap
            text: qsTr("Theory")
            hint: qsTr("The formula, and its graph as a dashed line")
            filled: true
            lit: page.trials.theoryShown
            onClicked: page.trials.theoryShown = !lit
        }
        RevealButton {
            Layout.fillWidth: true
            visible: page.offersReveal && page.trials.unknown > 0
            trials: page.trials
        }
    }
}
