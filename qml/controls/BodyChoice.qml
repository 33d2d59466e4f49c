pragma ComponentBehavior: Bound
import QtQuick
import SpringLab
import SpringLab.Models

// Picks one of several bodies by name: side by side where the names fit, and else from a list.
Item {
    id: chooser

    property list<string> names
    property int current: 0
    readonly property bool abreast: Array.from(names).every(name => (metrics.advanceWidth(name) + Theme.px(12)) * names.length <= width) && width >= Theme.touch * names.length

    signal picked(int index)

    implicitHeight: Theme.touch

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.bodyType
        font.weight: Font.Medium
    }
    When {
        active: chooser.abreast

        Segments {
            objectName: chooser.objectName
            span: chooser.width
            labels: Array.from(chooser.names).map(name => Words.asMarkup(name))
            current: chooser.current
            onPicked: index => chooser.picked(index)
        }
    }
    When {
        active: !chooser.abreast

        Choice {
            objectName: chooser.objectName
            width: chooser.width
            hint: qsTr("Which body")
            labels: Array.from(chooser.names)
            current: chooser.current
            onPicked: index => chooser.picked(index)
        }
    }
}
