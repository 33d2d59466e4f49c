pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SpringLab
import SpringLab.Models

// In a world: what each trial reads and when, or what should only just happen.
ColumnLayout {
    id: chooser

    required property EventsModel events
    required property list<string> bodies
    property bool seeks: false

    spacing: Theme.px(4)

    Heading {
        topPadding: 0
        text: chooser.seeks ? qsTr("What should only just happen") : qsTr("What to read")
    }
    RowLayout {
        visible: !chooser.seeks
        spacing: Theme.gap

        Choice {
            objectName: "readBody"
            implicitWidth: Theme.px(110)
            visible: chooser.bodies.length > 1
            hint: qsTr("Which body")
            labels: chooser.bodies
            current: chooser.events.body
            onPicked: index => chooser.events.body = index
        }
        Choice {
            objectName: "readQuantity"
            implicitWidth: Theme.px(120)
            Layout.fillWidth: true
            labels: Array.from(chooser.events.quantities)
            current: chooser.events.quantity
            onPicked: index => chooser.events.quantity = index
        }
        Segments {
            objectName: "readAfter"
            labels: [qsTr("When"), qsTr("Just after")]
            current: chooser.events.after ? 1 : 0
            onPicked: index => chooser.events.after = index === 1
        }
    }
    Choice {
        objectName: "event"
        implicitWidth: Theme.px(120)
        Layout.fillWidth: true
        enabled: labels.length > 0
        labels: Array.from(chooser.events.events)
        current: chooser.events.event
        text: labels[current] ?? (chooser.events.task.running ? "…" : qsTr("Nothing happens in this range"))
        onPicked: index => chooser.events.event = index
    }
}
