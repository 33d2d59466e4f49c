pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import SpringLab

// A choice among a few short labels, which are markup. An empty one is left out.
Rectangle {
    id: segments

    property list<string> labels
    property int current: 0
    // Above zero, the segments share this width instead of fitting their labels.
    property real span: 0
    readonly property int offered: Array.from(labels).filter(label => label !== "").length

    signal picked(int index)

    implicitWidth: row.implicitWidth
    implicitHeight: Theme.touch
    radius: Theme.radius
    color: Theme.well

    Row {
        id: row

        Each {
            model: segments.labels.length

            T.Button {
                id: segment

                required property int index
                readonly property bool selected: index === segments.current

                objectName: segments.objectName + index
                visible: label.markup !== ""
                width: segments.span / segments.offered || Math.max(Theme.touch, label.implicitWidth + Theme.px(16))
                height: segments.height
                focusPolicy: Qt.TabFocus
                Accessible.role: Accessible.RadioButton
                Accessible.name: label.Accessible.name
                Accessible.checked: selected
                Keys.onReturnPressed: clicked()
                onClicked: segments.picked(index)

                background: Item {
                    Face {
                        anchors.fill: parent
                        anchors.margins: Theme.px(3)
                        radius: Theme.px(6)
                        focused: segment.visualFocus
                        color: segment.selected ? Theme.accent : "transparent"
                    }
                }

                MathText {
                    id: label

                    anchors.centerIn: parent
                    markup: segments.labels[segment.index] ?? ""
                    font.weight: Font.Medium
                    color: segment.selected ? Theme.surface : Theme.text
                    Accessible.ignored: true
                }
            }
        }
    }
}
