import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// Which column an axis takes, and whether it is squared or inverted.
RowLayout {
    id: row

    required property TrialsModel trials
    // 0 for x, and 1 for y.
    required property int axis

    spacing: Theme.px(6)

    PlainText {
        Layout.preferredWidth: Theme.px(16)
        horizontalAlignment: Text.AlignHCenter
        text: row.axis === 0 ? "→" : "↑"
        color: Theme.muted
        Accessible.ignored: true
    }
    Choice {
        objectName: row.axis === 0 ? "xColumn" : "yColumn"
        implicitWidth: Theme.px(80)
        Layout.fillWidth: true
        labels: Array.from(row.trials.columnNames)
        current: row.trials.axisColumns[row.axis] ?? 0
        hint: row.axis === 0 ? qsTr("The horizontal axis") : qsTr("The vertical axis")
        onPicked: index => row.trials.setAxisColumn(row.axis, index)
    }
    Segments {
        objectName: row.axis === 0 ? "xForm" : "yForm"
        span: Theme.px(126)
        labels: Array.from(row.trials.formSymbols).slice(3 * row.axis, 3 * row.axis + 3)
        current: row.trials.axisForms[row.axis] ?? 0
        onPicked: index => row.trials.setAxisForm(row.axis, index)
    }
}
