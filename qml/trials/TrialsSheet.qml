import QtQuick
import SpringLab
import SpringLab.Models

// The table and the graph side by side, over the whole window.
Sheet {
    id: sheet

    required property TrialsModel trials

    title: qsTr("Trials")
    width: parent.width - Theme.px(24)
    height: parent.height - Theme.px(24)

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
            trials: sheet.trials
        }
    }
}
