pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Stands in for the stage and the charts until a fit gives them something to show.
Card {
    id: view

    required property Lab lab
    readonly property MeasurementModel measurement: lab.measurement
    readonly property ColumnsModel columns: measurement.columns

    objectName: "measurementView"
    visible: !measurement.adoptable

    When {
        active: view.visible && view.columns.asksRun

        RunTiles {
            anchors.fill: parent
            anchors.margins: Theme.padding
            columns: view.columns
        }
    }
    When {
        active: view.visible && view.columns.hasPoints

        SpanPicker {
            anchors.fill: parent
            anchors.margins: Theme.padding
            enabled: !view.measurement.task.running
            measurement: view.measurement
        }
    }
    PlainText {
        anchors.fill: parent
        anchors.margins: Theme.px(32)
        visible: !view.columns.asksRun && !view.columns.hasPoints
        text: qsTr("The points appear here once the columns are chosen.")
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        color: Theme.muted
        font.pixelSize: Theme.largeType
    }
}
