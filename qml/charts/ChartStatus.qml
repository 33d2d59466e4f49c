pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// What stands in a chart in place of its curves.
Column {
    id: status

    required property PlotModel plot
    required property ViewOptions view
    property real room: 0

    LabButton {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: status.view.curvesCovered
        glyph: "eye"
        text: qsTr("Reveal")
        lit: true
        onClicked: status.view.curvesCovered = false
    }
    Card {
        visible: status.plot.remark !== "" && !status.view.curvesCovered
        width: remark.width
        height: remark.height

        PlainText {
            id: remark

            width: Math.min(0.85 * status.room, Theme.px(320))
            padding: Theme.gap
            text: status.plot.remark
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            color: Theme.muted
        }
    }
    When {
        active: status.plot.task.running

        ProgressLine {
            task: status.plot.task
        }
    }
    LabButton {
        objectName: "compute"
        visible: status.plot.task.cancelled
        text: qsTr("Compute")
        lit: true
        onClicked: status.plot.reopen()
    }
}
