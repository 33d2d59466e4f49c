pragma ComponentBehavior: Bound
import QtQuick
import SpringLab

// The keys that no keyboard has. The first four put a pair of brackets round the cursor.
Flow {
    id: bar

    readonly property list<string> labels: ["x₂", "x²", "a/b", "√", "α", "β", "θ", "μ", "ω", "π", "Δ", "°"]
    readonly property list<string> openings: ["₍", "⁽", "‹", "√‹"]
    readonly property list<string> closings: ["₎", "⁾", "¦›", "›"]

    signal picked(string opening, string closing)

    Each {
        model: bar.labels.length

        LabButton {
            required property int index

            objectName: "symbol" + index
            width: Theme.touch
            text: bar.labels[index] ?? ""
            hint: [qsTr("Subscript"), qsTr("Power"), qsTr("Fraction"), qsTr("Square root")][index] ?? ""
            ink: Theme.accent
            focusPolicy: Qt.NoFocus
            onClicked: bar.picked(bar.openings[index] ?? text, bar.closings[index] ?? "")
        }
    }
}
