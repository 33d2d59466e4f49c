import QtQuick
import SpringLab
import SpringLab.Models

// The table and the graph side by side, over the whole window.
Sheet {
    id: sheet

    required property TrialsModel trials
    required property Pen pen

    title: qsTr("Trials")
    width: parent.width - Theme.px(24)
    height: parent.height - Theme.px(24)

    // It covers the window's own pen.
    Item {
        parent: sheet.contentItem
        x: sheet.width - Theme.touch - 2 * Theme.gap
        y: Theme.gap

        LabButton {
            objectName: "trialsPen"
            x: -width
            visible: !sheet.pen.active
            glyph: "pen"
            hint: qsTr("Pen")
            onClicked: sheet.pen.active = true
        }
        PenBar {
            x: -width
            y: -Theme.px(3)
            visible: sheet.pen.active
            pen: sheet.pen
        }
    }
    Row {
        id: halves

        height: sheet.height - Theme.px(68)

        TrialsTablePage {
            width: Math.round(0.36 * sheet.columnWidth)
            height: halves.height
            trials: sheet.trials
        }
        TrialsGraphPage {
            width: Math.round(0.64 * sheet.columnWidth)
            height: halves.height
            offersReveal: false
            pen: sheet.pen
            trials: sheet.trials
        }
    }
}
