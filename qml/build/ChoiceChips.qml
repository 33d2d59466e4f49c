pragma ComponentBehavior: Bound
import QtQuick
import SpringLab

// A heading, and a button for each of a few answers.
Column {
    id: chips

    property string key
    property string heading
    // A line for each.
    property string labels
    property int current: -1

    signal picked(int index)

    Heading {
        visible: text !== ""
        text: chips.heading
    }
    Flow {
        width: chips.heading ? chips.width : undefined
        spacing: Theme.px(4)

        Each {
            model: chips.labels ? chips.labels.split("\n") : []

            LabButton {
                required property int index
                required property string modelData
                readonly property bool selected: index === chips.current

                objectName: "choice-" + chips.key + index
                width: Math.max(implicitWidth, Theme.touch)
                text: modelData
                horizontalPadding: Theme.px(10)
                font.pixelSize: Theme.smallType
                filled: true
                primary: selected
                onClicked: chips.picked(index)
            }
        }
    }
}
