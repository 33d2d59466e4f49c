import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// The table, what was kept the same, and the choice of an unknown.
Scroller {
    id: page

    required property TrialsModel trials
    // What a lab asks the class to do.
    property string brief
    readonly property real room: height - below.height - spacing

    spacing: Theme.px(6)

    TrialsGrid {
        width: page.columnWidth
        height: Math.max(Theme.px(118), page.room)
        visible: page.trials.count > 0
        trials: page.trials
    }
    Item {
        width: page.columnWidth
        height: Math.max(invitation.height, page.room)
        visible: page.trials.count === 0

        Column {
            id: invitation

            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            spacing: Theme.padding

            Remark {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: page.trials.isLab && page.brief !== "" ? Typesetter.withUnitsKept(page.brief) : qsTr("No trials yet. Record this one, change one thing, and record again. Or let Vary fill in a series.")
                font.pixelSize: Theme.bodyType
            }
            MathText {
                width: parent.width
                visible: markup !== ""
                topPadding: Theme.padding
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
                markup: page.trials.planText
                font.pixelSize: Theme.largeType
            }
            LabButton {
                objectName: "runPlan"
                anchors.horizontalCenter: parent.horizontalCenter
                visible: page.trials.planText !== ""
                glyph: "play"
                text: qsTr("Run this series")
                lit: true
                onClicked: page.trials.runPlan()
            }
        }
    }
    ColumnLayout {
        id: below

        width: page.columnWidth
        spacing: Theme.px(6)

        Remark {
            objectName: "trialNote"
            Layout.fillWidth: true
            text: page.trials.note
            color: Theme.wrong
        }
        MathText {
            objectName: "trialConstants"
            Layout.fillWidth: true
            visible: markup !== ""
            wrapMode: Text.Wrap
            markup: Array.from([page.trials.legend, page.trials.constants]).filter(text => text !== "").join("\n")
            color: Theme.muted
            font.pixelSize: Theme.smallType
        }
        RowLayout {
            visible: page.trials.selected >= 0
            spacing: Theme.px(6)

            LabButton {
                objectName: "replayTrial"
                visible: !page.trials.isLab
                Layout.fillWidth: true
                glyph: "play"
                text: qsTr("Watch it")
                filled: true
                onClicked: page.trials.replay()
            }
            LabButton {
                objectName: "deleteTrial"
                Layout.fillWidth: true
                glyph: "trash"
                text: qsTr("Delete the row")
                filled: true
                onClicked: page.trials.removeSelected()
            }
        }
        RowLayout {
            visible: page.trials.unknowns.length > 1
            spacing: Theme.px(6)

            Choice {
                objectName: "unknown"
                implicitWidth: Theme.px(120)
                Layout.fillWidth: true
                labels: Array.from(page.trials.unknowns)
                current: page.trials.unknown
                hint: qsTr("Hide a value for the class to find")
                onPicked: index => page.trials.unknown = index
            }
            RevealButton {
                trials: page.trials
            }
        }
    }
}
